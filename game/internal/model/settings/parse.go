package settings

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

// The longest texts, in characters.
const (
	LongestID    = 64 // an id, a seed or a unit
	LongestTitle = 80
	LongestNote  = 500
	LongestAsk   = 300
)

// revealing holds the settings that make "reveal" 1 unless it is given.
var revealing = []string{"views", "method", "move", "autoplay"}

// A Problem is a value that a setting cannot take.
type Problem struct {
	Name, Value string
	Takes       locale.Msg // the setting's range
	Used        string     // the nearest valid value
}

// Message names the setting, the value and the range.
func (p Problem) Message() locale.Msg {
	return locale.M("setting.problem", p.Name, locale.Excerpt(p.Value, 24), p.Takes)
}

// Notice is Message followed by the value used instead.
func (p Problem) Notice() []locale.Msg {
	if p.Used == "" {
		return []locale.Msg{p.Message()}
	}
	return []locale.Msg{p.Message(), locale.M("setting.used", locale.Excerpt(p.Used, LongestTitle))}
}

// Parse returns valid settings whatever the values: each bad one is replaced
// by the nearest valid one and reported.
func (v Vocabulary) Parse(values Values) (Settings, []Problem) {
	p := parser{Settings: Default(), values: values}
	for _, name := range Names {
		if _, ok := values[name]; ok {
			p.Given = append(p.Given, name)
		}
	}
	p.rule()
	p.whole("discs", &p.Discs, 1, p.Rule.MaxDiscs())
	p.whole("pegs", &p.Pegs, solver.MinPegs, p.Rule.MaxPegs())
	p.whole("from", &p.From, 1, p.Pegs)
	p.start()
	p.goal()
	p.move()
	p.work()
	p.oneOf("screen", &p.Screen, v.Screens)
	p.list("views", &p.Views, v.Views)
	p.oneOf("method", &p.Method, Methods)
	p.speed()
	p.flag("autoplay", &p.Autoplay)
	p.list("hide", &p.Hide, Hideable)
	p.ID = p.text("id", LongestID)
	p.Seed = p.text("seed", LongestID)
	p.Title, p.Note = p.line("title", LongestTitle), p.line("note", LongestNote)
	for i, name := range AskNames() {
		p.Asks[i] = p.line(name, LongestAsk)
	}
	p.Unit, p.Steps = p.text("unit", LongestID), words(values["steps"])
	p.lang()
	p.oneOf("theme", &p.Theme, Themes)
	// Links that show something off did so before there was a choice.
	p.Reveal = slices.ContainsFunc(revealing, p.Given.Has)
	p.flag("reveal", &p.Reveal)
	p.flag("present", &p.Present)
	p.flag("sound", &p.Sound)
	for i := range p.problems {
		p.problems[i].Used = p.Value(p.problems[i].Name)
	}
	return p.Settings, p.problems
}

type parser struct {
	Settings
	values   Values
	problems []Problem
}

func (p *parser) reject(name string, takes locale.Msg) {
	p.problems = append(p.problems, Problem{Name: name, Value: p.values[name], Takes: takes})
}

// number reads a decimal number with a point or a comma.
func number(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return n, (err == nil || errors.Is(err, strconv.ErrRange)) && !math.IsNaN(n) && !strings.ContainsAny(text, "xi_")
}

// nearestWhole moves *n to the value in range nearest to text, and reports
// whether text was exactly that.
func nearestWhole(text string, n *int, low, high int) bool {
	given, ok := number(text)
	if ok {
		*n = int(min(max(math.Round(given), float64(low)), float64(high)))
	}
	return ok && given == float64(*n) && !strings.ContainsAny(text, ".,e")
}

func (p *parser) whole(name string, n *int, low, high int) {
	if text, ok := p.values[name]; ok && !nearestWhole(text, n, low, high) {
		takes := locale.M("setting.range", low, high)
		if low == high {
			takes = locale.M("setting.only", low)
		}
		p.reject(name, p.underRule(takes))
	}
}

func (p *parser) rule() {
	name := p.Rule.String()
	p.oneOf("rule", &name, Rules)
	p.Rule, _ = solver.ParseRule(name) // it is one of them
}

// underRule adds the rule to a range that it has narrowed.
func (p *parser) underRule(takes locale.Msg) locale.Msg {
	if p.Rule == solver.Classic {
		return takes
	}
	return locale.M("setting.under-rule", takes, p.Rule.String())
}

func (p *parser) start() {
	text, ok := p.values["start"]
	if !ok || text == RandomStart {
		p.Start = text
		return
	}
	if text != "" && strings.Trim(text, "0123456789") == "" {
		p.Start = strings.Map(func(digit rune) rune {
			return min(max(digit, '1'), '0'+rune(p.Pegs))
		}, text[:min(len(text), p.Rule.MaxDiscs())])
		p.Discs = len(p.Start)
	}
	if text == "" || p.Start != text {
		p.reject("start", p.underRule(locale.M("setting.start", p.Pegs, p.Rule.MaxDiscs())))
	}
}

func (p *parser) goal() {
	p.To = DefaultGoal(p.Pegs, p.From)
	text, ok := p.values["to"]
	if !ok {
		return
	}
	if text == "any" {
		p.To = AnyPeg
		return
	}
	ok = nearestWhole(text, &p.To, 1, p.Pegs)
	// A given position may be gathered on any peg, but a tower must go somewhere.
	if p.To == p.From && (p.Start == "" || p.Start == RandomStart && p.Discs == 1) {
		p.To, ok = DefaultGoal(p.Pegs, p.From), false
	}
	if !ok {
		p.reject("to", locale.M("setting.goal", p.Pegs))
	}
}

func (p *parser) move() {
	if text, ok := p.values["move"]; ok {
		p.Move, ok = locale.ParseWhole(text)
		if !ok {
			p.reject("move", locale.M("setting.move"))
		}
	}
}

func (p *parser) speed() {
	text, ok := p.values["speed"]
	if !ok {
		return
	}
	given, ok := number(text)
	if ok {
		p.Speed = min(max(given, MinSpeed), MaxSpeed)
	}
	if !ok || p.Speed != given {
		p.reject("speed", locale.M("setting.speed", uint64(MaxSpeed)))
	}
}

func (p *parser) oneOf(name string, value *string, vocabulary []string) {
	text, ok := p.values[name]
	if !ok {
		return
	}
	if word := Nearest(text, vocabulary); word != "" {
		*value = word
	}
	if *value != text {
		p.reject(name, locale.M("setting.one-of", strings.Join(vocabulary, ", ")))
	}
}

func (p *parser) flag(name string, on *bool) {
	value := DigitOf(*on)
	p.oneOf(name, &value, []string{"0", "1"})
	*on = value == "1"
}

func (p *parser) list(name string, set *Set, vocabulary []string) {
	text, ok := p.values[name]
	if !ok {
		return
	}
	if text == "none" || text == "" {
		*set = nil
		return
	}
	chosen, ok := Choose(words(text), vocabulary)
	if len(chosen) > 0 {
		*set = Set(chosen).InOrder(vocabulary)
	}
	if !ok || len(chosen) == 0 {
		p.reject(name, locale.M("setting.list-of", strings.Join(vocabulary, ", ")))
	}
}

func (p *parser) work() {
	for _, list := range slices.Backward(p.Lists()) {
		text, ok := p.values[list.Name]
		if !ok {
			continue
		}
		p.Screen, p.Given = list.screen, p.Given.With(list.Name, text != "") // an empty one undoes a list that is built in
		if ids := words(text); !slices.Contains(ids, "all") {
			*list.IDs = ids
		}
	}
}

func (p *parser) text(name string, longest int) string {
	letters := []rune(p.values[name])
	if len(letters) > longest {
		p.reject(name, locale.M("setting.text", longest))
	}
	return strings.TrimSpace(string(letters[:min(len(letters), longest)]))
}

// line returns a teacher's words, which a pasted line break does not spoil.
func (p *parser) line(name string, longest int) string {
	return locale.Clean(strings.Join(strings.Fields(p.text(name, longest)), " "))
}

func (p *parser) lang() {
	if text, ok := p.values["lang"]; ok {
		if lang, known := locale.Named(text); known {
			p.Lang = lang
		} else {
			p.reject("lang", locale.M("setting.one-of", strings.Join(locale.Codes(), ", ")))
		}
	}
}

func words(list string) []string {
	return strings.Fields(strings.ReplaceAll(list, ",", " "))
}

// Choose returns the vocabulary's nearest word to each given one, in order and
// without repeats, and reports whether all were spelt exactly.
func Choose(given, vocabulary []string) (chosen []string, exact bool) {
	exact = true
	for _, text := range given {
		word := Nearest(text, vocabulary)
		exact = exact && word == text
		if word != "" && !slices.Contains(chosen, word) {
			chosen = append(chosen, word)
		}
	}
	return chosen, exact
}

// Nearest returns the word that text spells or begins like ("colors",
// "binario"), or "" if there is none.
func Nearest(text string, vocabulary []string) string {
	const stem = 3
	if slices.Contains(vocabulary, text) {
		return text
	}
	for _, word := range vocabulary {
		if len(text) >= stem && strings.HasPrefix(word, text[:stem]) {
			return word
		}
	}
	return ""
}
