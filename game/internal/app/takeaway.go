package app

import (
	"encoding/json"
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
func (s *State) Unhosted() string {
	switch host := webHost(s.Share.Page.Address) + ":"; {
	case s.Device.LMS:
		return "platform"
	case host == ":":
		return "file"
	case strings.HasPrefix(host, "localhost:") || strings.HasPrefix(host, "127.0.0.1:") || strings.HasPrefix(host, "[::1]:"):
		return "computer"
	}
	return ""
}

func (sh *Share) setAddress(typed string) {
	address := strings.ReplaceAll(strings.TrimSpace(locale.Clean(typed)), " ", "%20")
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	if address != "" && (webHost(address) == "" || len(address) > maxAddress) {
		sh.Refusal = locale.M("share.bad-address", locale.Excerpt(typed, 40), maxAddress)
		return
	}
	sh.Address = address
}

// ShareLink returns the link to the shared activity, or "" if there is no copy to link to.
func (s *State) ShareLink() string {
	d, address := s.Shared(), s.Share.Address
	query := d.Query()
	if address == "" {
		if why := s.Unhosted(); why != "" && why != "computer" {
			return ""
		}
		address, query = s.Share.Page.Address, overruling(d, s.Share.Page.BuiltIn)
	}
	return strings.TrimSuffix(address+"?"+query, "?")
}

// overruling returns a query that gives d even on a page with other settings
// built in, which would fill in whatever the query left at its default.
func overruling(d settings.Settings, builtIn string) string {
	query := d.Query()
	for _, name := range settings.Names {
		got, _ := settings.Parse(settings.FromQueries(builtIn, query))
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

// ShareSnippet returns the HTML that puts the activity in another page. The
// attributes give a size where an editor strips the style.
func (s *State) ShareSnippet() string {
	return `<iframe src="` + inAttribute(s.ShareLink()) + `" title="` + inAttribute(s.ShareTitle()) +
		`" width="100%" height="600" style="width:100%;height:auto;aspect-ratio:16/10;min-height:560px;max-height:90vh;border:0"` +
		` allow="fullscreen; clipboard-write"></iframe>`
}

func inAttribute(text string) string {
	for _, pair := range [][2]string{{"&", "&amp;"}, {`"`, "&quot;"}, {"<", "&lt;"}, {">", "&gt;"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

// take asks the page for one of the things that a teacher takes away.
func (sh *Share) take(s *State, what string) bool {
	switch what {
	case "link", "snippet":
		text := s.ShareLink()
		if what == "snippet" {
			text = s.ShareSnippet()
		}
		s.ask(Effect{Kind: "copy", Data: text})
		sh.copied = s.Revision + 1
	case "projector":
		data, _ := json.Marshal([]string{s.ShareLink(), s.Lang.Plain("share.qr"), s.Lang.Plain("button.close")})
		s.ask(Effect{Kind: "share-projector", Name: s.ShareTitle(), Data: string(data)})
	case "file", "scorm":
		s.ask(Effect{Kind: "share-" + what, Name: s.ShareTitle(), Data: s.Shared().Query()})
	case "worksheet", "key":
		s.ask(Effect{Kind: "share-print", Name: what})
	default:
		return false
	}
	return true
}
