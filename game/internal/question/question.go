// Package question has the controls with which a pupil answers a lesson.Step, on any screen, and keeps and hands in the marks.
//
// They are arranged so that presses repeated in one place, however slowly, give no answer.
// Choosing is not answering until Check. Whatever can spend a try is on the right, and whatever
// leads to it is on the left or leaves it where it is.
package question

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/arithmetic"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
)

// FieldID names the field of a typed answer.
const FieldID = "answer"

// A Form is an answer that is being put together.
type Form struct {
	Env  *feature.Env
	Step *lesson.Step
	// Prefix begins the IDs of the buttons, as in "lesson-check".
	Prefix string
	// Check is called by its button, and by Enter in the field.
	Check func()

	Typed string
	// Chosen is the option, the peg or the reading that is chosen, counted from 1.
	Chosen int
	// readings are the two numbers that Typed may mean, while the pupil is asked which.
	readings []float64
	// rejected holds the choices that were checked and are wrong.
	rejected []int
	// warned means that Show me has been pressed, and has yet to be confirmed.
	warned bool
}

// Answer returns what has been typed or chosen. If that is no answer, advice says why; it is not a try.
func (f *Form) Answer() (answer lesson.Answer, advice locale.Msg) {
	f.warned = false
	switch f.Step.Kind {
	case lesson.Formula:
		answer.Terms, advice = f.Step.ReadFormula(f.Typed)
	case lesson.Number:
		var readings []float64
		readings, advice = f.Step.Read(f.Typed)
		if len(readings) > 1 && f.Chosen == 0 {
			f.readings, advice = readings, locale.M("lessons.ambiguous", f.Typed)
		} else if advice.IsZero() {
			answer.Number = readings[max(f.Chosen-1, 0)]
		}
	case lesson.Peg:
		answer.Peg = f.Chosen
	default:
		answer.Option = f.Chosen - 1
	}
	return answer, advice
}

// Reject clears a choice that was wrong, so that it is not checked twice.
func (f *Form) Reject() {
	f.rejected, f.Chosen, f.readings, f.warned = append(f.rejected, f.Chosen), 0, nil, false
}

// CheckButton returns Check. It belongs at the right-hand end of a row.
func (f *Form) CheckButton() *ui.Node {
	return ui.Button(f.Prefix+"-check", f.Env.T("lessons.check"), f.Check).Styled(ui.Primary)
}

// Typing returns the field, and Check beside it. It does not ask for the number pad, which has no ^.
func (f *Form) Typing() *ui.Node {
	field := ui.Field(FieldID, "", f.Typed, func(typed string) { f.Typed, f.Chosen, f.readings = strings.ToValidUTF8(typed, ""), 0, nil })
	field.Limited(arithmetic.MaxTyped).Labelled(f.Env.Plain("lessons.answer")).Styled(ui.Eager).OnEnter = f.Check
	return ui.Row(field.Growing(1), f.CheckButton()).Named(f.Prefix + "-typing").Styled(ui.Bottom)
}

// Readings returns the choice between two readings of a typed number, or nil.
func (f *Form) Readings() *ui.Node {
	column := ui.Column().Named(f.Prefix + "-readings").Styled(ui.Tight)
	for i, reading := range f.readings {
		// It is written so that it cannot be read in two ways.
		text, decimals, found := strings.Cut(strconv.FormatFloat(reading, 'f', -1, 64), ".")
		if found {
			text = f.Env.T("lessons.decimal", text, decimals[:min(len(decimals), 6)])
		}
		column.Add(f.choice("reading", i, text))
	}
	return column.OrNil()
}

func (f *Form) choice(kind string, index int, text string) *ui.Node {
	return ui.Toggle(f.Prefix+"-"+kind+":"+strconv.Itoa(index), text, f.Chosen == index+1, func() { f.Chosen = index + 1 }).Styled(ui.Answer)
}

// Options returns a button for each option, side by side where they are short.
func (f *Form) Options(size ui.Style) *ui.Node {
	const shortOption = 18 // characters
	lang, longest, across := f.Env.Lang, 0, 1
	for _, option := range f.Step.Options {
		longest = max(longest, utf8.RuneCountInString(locale.Strip(lang.Say(option))))
	}
	switch {
	case longest == 1:
		across = 4 + len(f.Step.Options)%2
	case longest <= shortOption:
		across = 2
	}
	options := ui.Column().Named(f.Prefix + "-options").Labelled(f.Env.Plain("lessons.answer")).Styled(ui.Tight)
	for i, option := range f.Step.Options {
		if i%across == 0 {
			options.Add(ui.Row().Styled(ui.Tight))
		}
		button := f.choice("option", i, lang.Say(option)).Enabled(!slices.Contains(f.rejected, i+1))
		options.Children[i/across].Add(button.Styled(size).Growing(1))
	}
	return options
}

// ShowButton returns Show me, which belongs on the left. Where that would spend the first try, it brings up the Warning.
func (f *Form) ShowButton(spendsTry bool, show func()) *ui.Node {
	if spendsTry {
		show = func() {
			f.warned = true
			f.Env.Focus(f.Prefix + "-warning")
			f.Env.ScrollTo(f.Prefix + "-warning-buttons")
		}
	}
	return ui.Button(f.Prefix+"-show", f.Env.T("lessons.show"), show)
}

// Warning returns what Show me would cost, with the ways back and on, or nil if it has not been pressed.
func (f *Form) Warning(show func()) *ui.Node {
	keep := ui.Button(f.Prefix+"-keep-trying", f.Env.T("lessons.keep-trying"), func() {
		f.warned = false
		f.Env.Focus(f.Prefix + "-show")
	})
	return ui.If(f.warned, ui.Column(
		ui.Text(f.Env.T("lessons.show-costs"), ui.Note, ui.Warn, ui.Small).Named(f.Prefix+"-warning"),
		Halves(keep, ui.Button(f.Prefix+"-show-anyway", f.Env.T("lessons.show-anyway"), show)).Named(f.Prefix+"-warning-buttons"),
	).Styled(ui.Tight))
}

// Halves returns a row with a button on each side. Either may be nil, and with neither so is the row.
func Halves(left, right *ui.Node) *ui.Node {
	// A button's padding would make it wider than an empty half, so each has a column round it.
	row := ui.Row(ui.Column(left).Growing(1), ui.Column(right).Growing(1)).Styled(ui.Tight)
	return ui.If(left != nil || right != nil, row)
}
