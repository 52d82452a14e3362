package settings

import (
	"slices"
	"strconv"
	"strings"
)

// Values maps a setting's name to the text given for it.
type Values map[string]string

// Set records a value under the setting's main name, and reports whether there
// is such a setting. Letter case and surrounding spaces make no difference,
// but a teacher's own words keep their capitals.
func (v Values) Set(name, value string) bool {
	name = strings.ToLower(strings.TrimSpace(name))
	if main, ok := Aliases[name]; ok {
		name = main
	}
	if !slices.Contains(Names, name) {
		return false
	}
	if name != "title" && name != "note" && !slices.Contains(AskNames(), name) {
		value = strings.ToLower(value)
	}
	v[name] = strings.TrimSpace(value)
	return true
}

// FromQueries reads query strings or fragments; a later one beats an earlier.
// Unknown names, such as utm_source, are ignored.
func FromQueries(queries ...string) Values {
	values := Values{}
	for _, query := range queries {
		layer := Values{}
		for pair := range strings.SplitSeq(strings.TrimLeft(query, "?# "), "&") {
			name, value, _ := strings.Cut(pair, "=")
			// A link pasted from HTML has "&amp;", perhaps escaped more than once.
			name = unescape(name)
			layer.Set(name[strings.LastIndexByte(name, ';')+1:], unescape(value))
		}
		// A position fixes the number of discs, so it would undo a later "discs".
		if _, ok := layer["discs"]; ok && values["start"] != RandomStart {
			delete(values, "start")
		}
		for name, value := range layer {
			values[name] = value
		}
	}
	return values
}

// unescape decodes what it can and keeps a stray "%" as it is.
func unescape(text string) string {
	var plain []byte
	for i := 0; i < len(text); i++ {
		b := text[i]
		if b == '+' {
			b = ' '
		} else if b == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				b, i = byte(code), i+2
			}
		}
		plain = append(plain, b)
	}
	return strings.ToValidUTF8(string(plain), "\ufffd")
}

func escape(text string) string {
	const hex = "0123456789ABCDEF"
	var escaped []byte
	for _, b := range []byte(text) {
		if b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' || b >= '0' && b <= '9' || strings.IndexByte(",.-_", b) >= 0 {
			escaped = append(escaped, b)
		} else {
			escaped = append(escaped, '%', hex[b>>4], hex[b&15])
		}
	}
	return string(escaped)
}

// Query writes the named settings, or all of them, as a query string without
// the "?". It leaves out those at their default.
func (s Settings) Query(names ...string) string {
	defaults := Default()
	defaults.To = DefaultGoal(s.Pegs, s.From)
	if s.Start != "" && s.Start != RandomStart {
		defaults.Discs = s.Discs
	}
	for _, list := range slices.Backward(s.Lists()) {
		if len(*list.IDs) > 0 {
			defaults.Screen = list.screen
		}
	}
	var pairs []string
	for _, name := range Names {
		if len(names) > 0 && !slices.Contains(names, name) {
			continue
		}
		if value := s.Value(name); value != defaults.Value(name) {
			value = escape(value)
			if name == "steps" { // no stored key has its colons escaped, and a teacher may read them
				value = strings.ReplaceAll(value, "%3A", ":")
			}
			pairs = append(pairs, name+"="+value)
			defaults.Reveal = defaults.Reveal || slices.Contains(revealing, name) // they come before it
		}
	}
	return strings.Join(pairs, "&")
}

// DigitOf writes a setting that is on or off.
func DigitOf(on bool) string {
	if on {
		return "1"
	}
	return "0"
}

// Value writes one setting as a link would.
func (s Settings) Value(name string) string {
	switch name {
	case "discs":
		return strconv.Itoa(s.Discs)
	case "pegs":
		return strconv.Itoa(s.Pegs)
	case "from":
		return strconv.Itoa(s.From)
	case "to":
		if s.To == AnyPeg {
			return "any"
		}
		return strconv.Itoa(s.To)
	case "move":
		return s.Move.String()
	case "views":
		if len(s.Views) == 0 {
			return "none"
		}
		return strings.Join(s.Views, ",")
	case "speed":
		return strconv.FormatFloat(s.Speed, 'f', -1, 64)
	case "autoplay":
		return DigitOf(s.Autoplay)
	case "reveal":
		return DigitOf(s.Reveal)
	case "present":
		return DigitOf(s.Present)
	case "sound":
		return DigitOf(s.Sound)
	case "hide":
		return strings.Join(s.Hide.InOrder(Hideable), ",")
	case "lesson":
		return strings.Join(s.Lessons, ",")
	case "challenge":
		return strings.Join(s.Challenges, ",")
	case "chapter":
		return strings.Join(s.Chapters, ",")
	case "task":
		return strings.Join(s.Tasks, ",")
	case "steps":
		return strings.Join(s.Steps, ",")
	}
	if i := slices.Index(AskNames(), name); i >= 0 {
		return s.Asks[i]
	}
	return map[string]string{
		"start": s.Start, "rule": s.Rule.String(), "screen": s.Screen, "method": s.Method,
		"id": s.ID, "seed": s.Seed, "lang": string(s.Lang), "theme": s.Theme, "title": s.Title,
		"unit": s.Unit, "note": s.Note,
	}[name]
}
