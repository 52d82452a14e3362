package share

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/model/steps"
)

const (
	maxAddress = 500
	// longestQuery is what any server takes. Longer settings go in the fragment, which is not sent to it.
	longestQuery = 2000
)

// webHost returns the host of an http or https address, or "" for anything else.
func webHost(address string) string {
	scheme, rest, _ := strings.Cut(strings.ToLower(address), "://")
	if scheme != "http" && scheme != "https" {
		return ""
	}
	host, _, _ := strings.Cut(rest, "/")
	return host
}

func isThisComputer(host string) bool {
	return slices.ContainsFunc([]string{"localhost:", "127.0.0.1:", "[::1]:"}, func(own string) bool { return strings.HasPrefix(host+":", own) })
}

// Unhosted returns why the page's own address is no use to pupils: "file",
// "platform" or "computer". It returns "" for a hosted copy.
func (s *Dialog) Unhosted() string {
	switch host := webHost(s.env.Device.Page.Address); {
	case s.env.Device.LMS:
		return "platform"
	case host == "":
		return "file"
	case isThisComputer(host):
		return "computer"
	}
	return ""
}

// hostedCopy returns the address that the teacher typed, as a link can use it, or
// "" if it is none. As in a browser, the "https://" may be left out.
func (s *Dialog) hostedCopy() string {
	address := strings.TrimSpace(locale.Clean(s.Address))
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	if host, _, _ := strings.Cut(address, "/"); isHostName(host) {
		address = "https://" + address
	}
	address = strings.ReplaceAll(address, " ", "%20")
	if webHost(address) == "" || len(address) > maxAddress {
		return ""
	}
	return address
}

// isHostName reports whether a text is like "school.example" or "school.example:8443".
func isHostName(text string) bool {
	name, port, _ := strings.Cut(text, ":")
	isStrange := func(r rune) bool { return r != '.' && r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	isFile := strings.HasSuffix(strings.ToLower(name), ".html")
	return strings.Contains(strings.Trim(name, "."), ".") && !strings.ContainsFunc(name, isStrange) && strings.Trim(port, "0123456789") == "" && !isFile
}

// addressProblem stays for as long as the field holds something that is no address.
func (s *Dialog) addressProblem() locale.Msg {
	if s.Unhosted() == "" || strings.TrimSpace(s.Address) == "" || s.hostedCopy() != "" {
		return locale.Msg{}
	}
	return locale.M("share.bad-address", locale.Excerpt(s.Address, 40), maxAddress)
}

// Link returns the link to the work, or "" if there is no copy to link to.
func (s *Dialog) Link() string {
	address, builtIn := s.hostedCopy(), ""
	switch why := s.Unhosted(); {
	case why == "" || why == "computer" && address == "":
		address, builtIn = s.env.Device.Page.Address, s.env.Device.Page.BuiltIn
	case address == "":
		return ""
	}
	query := s.queryOf(s.draft(), builtIn)
	if len(query) > longestQuery {
		return address + "#" + query
	}
	return strings.TrimSuffix(address+"?"+query, "?")
}

// writingOrder has first the settings from which others follow.
var writingOrder = slices.Concat([]string{"unit", "steps", "lesson", "challenge", "task", "chapter", "start"}, settings.Names)

// queryOf writes a draft for a page with some settings built in. It adds one setting after another, until the query reads as the draft.
func (s *Dialog) queryOf(d draft, builtIn string) string {
	var pairs []string
	done := d.unused()
	write := func(name string) {
		value := d.link.Value(name)
		if name == "start" {
			value = d.link.Position().String()
		}
		// Query leaves a default out, and a default needs no escaping.
		pairs, done = append(pairs, cmp.Or(d.link.Query(name), name+"="+value)), append(done, name)
	}
	if d.isPaste() { // the judge infers what a link leaves out
		write("discs")
		write("pegs")
		write("to")
	}
	for {
		query := strings.Join(pairs, "&")
		got, problems := s.read(settings.FromQueries(builtIn, query))
		next := slices.IndexFunc(writingOrder, func(name string) bool {
			clashes := slices.ContainsFunc(problems, func(p settings.Problem) bool { return p.Name == name })
			return !done.Has(name) && (clashes || got.link.Value(name) != d.link.Value(name))
		})
		if next < 0 {
			return query
		}
		write(writingOrder[next])
	}
}

// unused names the settings that the draft keeps for steps that are not in its list, and a language that is each pupil's own.
func (d draft) unused() settings.Set {
	names := settings.Set{}.With("lang", d.link.Lang == "")
	for _, id := range steps.Write.IDs() {
		names = names.With("ask"+id, !slices.Contains(d.IDs(steps.Write), id))
	}
	if d.Alone && !slices.ContainsFunc(d.Steps, d.hasTower) {
		return append(names, puzzleNames...)
	}
	return names
}

// Snippet returns the HTML that puts the activity in another page. A frame that is too narrow
// for columns follows the height that the game reports. Where an editor strips that handler,
// the style makes it tall enough for Play on a phone; where it strips that too, the attributes give a size.
func (s *Dialog) Snippet() string {
	columns := strconv.Itoa(device.WidthForColumns)
	style := "width:100%;height:auto;aspect-ratio:16/10;max-height:90vh;min-height:clamp(560px,(" + columns + "px - 100vw)*999,1100px);border:0"
	follow := "window.addEventListener('message',e=>{if(e.source===this.contentWindow&&e.data.event==='resize')" +
		"this.style.minHeight=Math.max(560,this.offsetWidth<" + columns + "?e.data.height:0)+'px'})"
	return `<iframe src="` + inAttribute(s.Link()) + `" title="` + inAttribute(s.pupilsTitle(s.draft())) +
		`" width="100%" height="600" style="` + style + `" allow="fullscreen; clipboard-write" onload="` + inAttribute(follow) + `"></iframe>`
}

func inAttribute(text string) string {
	for _, pair := range [][2]string{{"&", "&amp;"}, {`"`, "&quot;"}, {"<", "&lt;"}, {">", "&gt;"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}
