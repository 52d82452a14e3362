package app

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
)

// An Attempt is the work on the current step, which is not saved.
type Attempt struct {
	Typed string
	// Readings are the two numbers that Typed may mean, while the pupil is asked which.
	Readings []float64
	// Paint is each base's colour: 0 for none, or one more than its place in the pair.
	Paint [3]int
	// Recipe is the algorithm under repair, as a lesson.RecipeNumber.
	Recipe int
	// Rejected has a bit for each option that was chosen and is wrong.
	Rejected uint
	Misses   int
	// Feedback answers the last try. Missed says that the try was wrong, as
	// opposed to unreadable, and Earned that the pupil found the answer.
	Feedback       locale.Msg
	Missed, Earned bool
	// Speaking means that the lesson, not the board, is what a screen reader hears.
	Speaking bool

	serial int // of the announcement
	speed  float64
	// marked is the number of moves by hand that have been looked at.
	marked uint64
	demo   lesson.Demo
}

// Step returns the step on screen, or nil for the list and the summary.
func (l *Lessons) Step() *lesson.Step {
	if l.Open == nil {
		return nil
	}
	return l.Open.Step()
}

// CanGiveUp reports whether the answer may be asked for. A tower can defeat a
// pupil who has made no wrong move, so there it always may.
func (l *Lessons) CanGiveUp() bool { return l.Misses > 0 || l.Step().Kind == lesson.Solve }

func (l *Lessons) apply(s *State, a Action) bool {
	step := l.Step()
	switch {
	case a.Name == "lesson" && l.find(a.Value) != nil:
		l.Open = l.find(a.Value)
		l.turnTo(s)
	case a.Name == "lesson-list" && l.Open != nil && len(l.Listed) > 1:
		s.focus("lesson:" + l.Open.ID)
		l.Open = nil
		l.pose(false)
	case l.Open == nil:
		return false
	case step == nil:
		return l.applySummary(s, a)
	case a.Name == "speed":
		if parsed, problems := settings.Parse(settings.Values{a.Name: a.Value}); len(problems) == 0 {
			l.speed = parsed.Speed
		}
	case a.Name == "lesson-next" && l.Open.Shown:
		l.Open.At, l.Open.Shown = l.Open.At+1, false
		l.turnTo(s)
	case !l.Open.Shown && l.applyAnswer(s, step, a):
	default:
		// The board speaks again once the pupil works it.
		const boardActions = " peg drop move put-back play first last back forward scrub seek count bit "
		l.Speaking = l.Speaking && !strings.Contains(boardActions, " "+a.Name+" ") && !strings.HasPrefix(a.Name, "call-")
		return false
	}
	return true
}

func (l *Lessons) applySummary(s *State, a Action) bool {
	if !strings.HasPrefix(a.Name, "lesson-") {
		return false
	}
	summary := l.Summary(s.Lang, s.Link.Seed)
	switch {
	case a.Name == "lesson-again":
		l.Open.At = 0
		l.turnTo(s)
	case a.Name == "lesson-copy":
		s.ask(Effect{Kind: "copy", Data: summary})
		l.say(locale.M("lessons.copied"), false)
	case a.Name == "lesson-print" && s.Device.Desktop:
		s.ask(Effect{Kind: "download", Name: "hanoi-" + l.Open.ID + ".txt", Data: summary})
	case a.Name == "lesson-print":
		s.ask(Effect{Kind: "print-text", Name: s.Lang.Say(l.Open.Says("title")), Data: summary})
	default:
		return false
	}
	return true
}

func (l *Lessons) applyAnswer(s *State, step *lesson.Step, a Action) bool {
	n, kind := a.Int(), step.Kind
	onBoard := n >= 1 && n <= len(l.Paint)
	switch {
	case a.Name == "answer":
		l.Typed, l.Readings = strings.ToValidUTF8(a.Value[:min(len(a.Value), lesson.MaxTyped+4)], ""), nil
	case a.Name == "answer-enter", a.Name == "lesson-check":
		l.check(s, step)
	case a.Name == "lesson-reading" && n >= 0 && n < len(l.Readings):
		l.answer(s, l.Readings[n])
	case a.Name == "lesson-option" && n >= 0 && n < len(step.Options):
		l.Rejected |= 1 << n
		l.answer(s, float64(n))
	case a.Name == "peg" && kind == lesson.Peg && onBoard:
		l.answer(s, float64(n))
	case (a.Name == "peg" || a.Name == "lesson-paint") && kind == lesson.Paint && onBoard:
		l.Paint[n-1] = l.Paint[n-1]%2 + 1
		l.say(l.BaseSays(n), false)
	case a.Name == "lesson-line" && kind == lesson.Repair:
		// The value is the line's place in the recipe's number, and its new digit.
		line := a.Floats()
		if place, digit := int(line[0]), int(line[1]); (place == 1 || place == 10 || place == 100) && digit >= 0 && digit < 6 {
			l.Recipe += (digit - l.Recipe/place%10) * place
		}
	case a.Name == "lesson-restart" && step.ByHand():
		l.setBoard(step)
		l.say(locale.Msg{}, false)
	case a.Name == "lesson-show" && l.CanGiveUp():
		l.reveal(s, false)
	default:
		return false
	}
	return true
}

// BaseSays names a base and the colour that the pupil has painted it.
func (l *Lessons) BaseSays(peg int) locale.Msg {
	colour := locale.M("lessons.unpainted")
	if paint := l.Paint[peg-1]; paint != 0 {
		colour = locale.M("trick.colour-" + strconv.Itoa(paint-1))
	}
	return locale.M("lessons.base", peg, colour)
}

// check takes the answers that are put together first and committed after.
func (l *Lessons) check(s *State, step *lesson.Step) {
	switch step.Kind {
	case lesson.Number:
		readings, advice := step.Read(l.Typed)
		switch len(readings) {
		case 0:
			l.say(advice, false)
			s.focus("answer")
		case 1:
			l.answer(s, readings[0])
		default:
			l.say(locale.M("lessons.ambiguous", l.Typed), false)
			l.Readings = readings
			s.focus("lesson-reading:0")
		}
	case lesson.Build:
		if g := l.stage.Game; g.Head.IsZero() {
			l.say(locale.M("lessons.move-first"), false)
		} else {
			l.answer(s, lesson.Digits(g.Position))
		}
	case lesson.Paint:
		if l.Paint[0]*l.Paint[1]*l.Paint[2] == 0 {
			l.say(locale.M("lessons.paint-all"), false)
		} else {
			l.answer(s, float64(100*l.Paint[0]+10*l.Paint[1]+l.Paint[2]))
		}
	case lesson.Repair:
		// Running the algorithm as it came is a way to study it, and not a try.
		if l.Recipe == lesson.RecipeNumber(*step.Recipe) {
			l.say(locale.M("lessons.unchanged"), false)
		} else {
			l.answer(s, float64(l.Recipe))
		}
		if !l.Open.Shown {
			l.perform(step, step.Run(lesson.RecipeOf(l.Recipe)), true)
		}
	}
}

func (l *Lessons) answer(s *State, answer float64) {
	step := l.Step()
	switch feedback := step.Mark(answer); {
	case feedback.IsZero() || step.Kind == lesson.Guess:
		l.reveal(s, feedback.IsZero())
	default:
		l.miss(s, feedback)
		switch step.Kind {
		case lesson.Number:
			s.focus("answer")
		case lesson.Choice, lesson.Repair:
			s.focus("lesson-feedback") // a long list may have pushed it out of sight
		}
	}
}

func (l *Lessons) say(feedback locale.Msg, missed bool) {
	l.Feedback, l.Missed, l.Readings, l.Speaking = feedback, missed, nil, true
	l.serial++
}

func (l *Lessons) miss(s *State, feedback locale.Msg) {
	l.Misses++
	l.Open.Record(false)
	l.say(feedback, true)
	l.post(s)
}

// reveal shows the answer, which the pupil has earned or has asked for.
func (l *Lessons) reveal(s *State, earned bool) {
	step, firstVisit := l.Step(), l.Open.At == len(l.Open.Marks)
	verdict := "shown"
	switch {
	case step.Kind == lesson.Guess && earned:
		verdict = "good-guess"
	case step.Kind == lesson.Guess:
		verdict = "low-guess"
	case earned && firstVisit:
		verdict = "first-try"
	case earned:
		verdict = "right"
	}
	l.Open.Record(earned)
	l.Open.Show()
	l.Earned = earned
	l.say(locale.M("lessons."+verdict), false)
	l.demonstrate(step)
	l.post(s)
	s.focus("lesson-next")
}

// post tells the page's host how the open lesson is going.
func (l *Lessons) post(s *State) {
	right, asked, _ := l.Open.Score()
	fields := fmt.Sprintf(`{"lesson":%q,"right":%d,"asked":%d,"done":%t}`, l.Open.ID, right, asked, l.Open.Done)
	s.ask(Effect{Kind: "event", Name: "lesson", Data: fields})
}

// turnTo shows the open lesson's current step, or its summary, because the pupil asked.
func (l *Lessons) turnTo(s *State) {
	l.pose(true)
	// On a phone the keyboard would cover the board before the question is read.
	if step := l.Step(); step != nil && step.Kind == lesson.Number && !l.Open.Shown && !step.Free && s.Device.Width >= 720 {
		l.say(locale.Msg{}, false)
		s.focus("answer")
	} else {
		s.focus("lesson-question")
	}
	s.ask(Effect{Kind: "top"})
}

func (s *State) focus(id string) { s.ask(Effect{Kind: "focus", Name: id}) }
