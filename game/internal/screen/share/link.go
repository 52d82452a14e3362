package share

import (
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
)

// maxAddress keeps every link within what a QR code holds.
const maxAddress = 500

// webHost returns the host of an http or https address, or "" for anything else.
func webHost(address string) string {
	scheme, rest, _ := strings.Cut(strings.ToLower(address), "://")
	if scheme != "http" && scheme != "https" {
		return ""
	}
	host, _, _ := strings.Cut(rest, "/")
	return host
}

// Unhosted returns why the page's own address is no use to pupils: "file",
// "platform" or "computer". It returns "" for a hosted copy.
func (s *Dialog) Unhosted() string {
	switch host := webHost(s.env.Device.Page.Address) + ":"; {
	case s.env.Device.LMS:
		return "platform"
	case host == ":":
		return "file"
	case strings.HasPrefix(host, "localhost:") || strings.HasPrefix(host, "127.0.0.1:") || strings.HasPrefix(host, "[::1]:"):
		return "computer"
	}
	return ""
}

func (s *Dialog) setAddress(typed string) {
	address := strings.ReplaceAll(strings.TrimSpace(locale.Clean(typed)), " ", "%20")
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	if address != "" && (webHost(address) == "" || len(address) > maxAddress) {
		s.refusal = locale.M("share.bad-address", locale.Excerpt(typed, 40), maxAddress)
		return
	}
	s.address = address
}

// Link returns the link to the shared activity, or "" if there is no copy to link to.
func (s *Dialog) Link() string {
	d, address := s.Shared(), s.address
	query := d.Query()
	if address == "" {
		if why := s.Unhosted(); why != "" && why != "computer" {
			return ""
		}
		address, query = s.env.Device.Page.Address, s.overruling(d, s.env.Device.Page.BuiltIn)
	}
	return strings.TrimSuffix(address+"?"+query, "?")
}

// overruling returns a query that gives d even on a page with other settings
// built in, which would fill in whatever the query left at its default.
func (s *Dialog) overruling(d settings.Settings, builtIn string) string {
	query := d.Query()
	for _, name := range settings.Names {
		got, _ := s.env.Vocabulary.Parse(settings.FromQueries(builtIn, query))
		if value := d.Value(name); got.Value(name) != value && name != "lang" {
			if name == "start" {
				value = d.Position().String()
			}
			query += "&" + name + "=" + value // a default, so it needs no escaping
			if name == "lesson" && d.Screen != "lessons" {
				query += "&screen=" + d.Screen
			}
		}
	}
	return strings.TrimPrefix(query, "&")
}

// Snippet returns the HTML that puts the activity in another page. The
// attributes give a size where an editor strips the style.
func (s *Dialog) Snippet() string {
	return `<iframe src="` + inAttribute(s.Link()) + `" title="` + inAttribute(s.pupilsTitle()) +
		`" width="100%" height="600" style="width:100%;height:auto;aspect-ratio:16/10;min-height:560px;max-height:90vh;border:0"` +
		` allow="fullscreen; clipboard-write"></iframe>`
}

func inAttribute(text string) string {
	for _, pair := range [][2]string{{"&", "&amp;"}, {`"`, "&quot;"}, {"<", "&lt;"}, {">", "&gt;"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}
