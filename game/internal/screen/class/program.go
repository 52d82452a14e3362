package class

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/effect"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/gradebook"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/task"
)

// A run is the teacher's, of a pupil's program. It changes no mark.
type run struct {
	task.Attempt
	// part names the program on screen.
	part string
	// id is set while the page has the program, marking while its trace is judged, and report from then on.
	id      string
	marking *task.Marking
	report  *task.Report
}

// program returns the facts about a task, the program, and the way to run it.
func (s *Screen) program(id, title string, row *gradebook.Row, t handin.Task) *ui.Node {
	const minute = 60
	e := s.env
	facts := []string{e.T("class.mark.tried")}
	if t.Passed {
		facts[0] = e.T("class.mark.passed")
	}
	if t.Runs+t.Hints+t.Seconds > 0 { // an older code has no counts
		spent := e.T("class.minutes", (t.Seconds+minute/2)/minute)
		if t.Seconds < 2*minute {
			spent = e.T("class.seconds", t.Seconds)
		}
		facts = append(facts, e.T("class.runs", t.Runs), e.T("class.hints", t.Hints), spent)
	}
	if t.Helped {
		facts = append(facts, e.T("class.helped"))
	}
	about := ui.Column(ui.Heading(3, title), ui.Text(strings.Join(facts, " · "), ui.Small)).Styled(ui.Tight)
	part := ui.Column(ui.Row(about.Growing(1), s.runButton(id, t))).Named(id).Styled(ui.Tight)
	if s.run.part == id && s.run.report != nil {
		part.Add(s.verdict(row)...)
	}
	if t.Code != "" {
		part.Add(ui.Text(listing(s.ownText(row, t.Code, s.book.NamesHidden())), ui.Code, ui.Note))
	}
	for _, q := range t.Questions {
		part.Add(ui.Text(s.ownText(row, e.Lang.Say(task.DescribeAnswer(q)), s.book.NamesHidden()), ui.Small))
	}
	return part
}

// listing numbers a program's lines, since questions and verdicts name them.
func listing(code string) string {
	lines := strings.Split(strings.TrimRight(code, "\n "), "\n")
	for i, line := range lines {
		word, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(line), ":", " "), " ")
		if slices.Contains(strings.Fields("def if elif else for while return"), word) {
			line = strings.Replace(line, word, locale.Bold(word), 1)
		}
		lines[i] = fmt.Sprintf("%*d  %s", len(strconv.Itoa(len(lines))), i+1, line)
	}
	return strings.Join(lines, "\n")
}

// runButton returns nil on the desktop, which has no Python.
func (s *Screen) runButton(id string, t handin.Task) *ui.Node {
	e := s.env
	if e.Device.Desktop || t.Code == "" || !slices.Contains(task.IDs, t.ID) {
		return nil
	}
	button := ui.Button("class-run:"+id, e.T("class.run"), func() {
		s.stopRun()
		s.run = run{Attempt: task.Attempt{Task: t.ID, Code: t.Code, Lang: e.Lang, Seed: 1}, part: id}
		s.send()
	})
	button.Icon = ui.IconPlay
	if s.run.part == id && s.run.report == nil {
		button.Text, button.Icon = e.T("class.stop"), ui.IconStop
		button.Pressing(s.stopRun)
	}
	return button
}

func (s *Screen) send() {
	s.run.id = "class-" + strconv.Itoa(int(s.env.ThisChange()))
	s.env.Ask(effect.Effect{Kind: "run", Name: s.run.id, Data: s.run.Request().JSON()})
}

func (s *Screen) stopRun() {
	if s.run.id != "" {
		s.env.Ask(effect.Effect{Kind: "stop"})
	}
	s.run = run{}
}

// Ran takes the trace of a run. Any but the one that is awaited is passed over.
func (s *Screen) Ran(id, trace string) {
	if id != "" && id == s.run.id {
		s.run.id, s.run.marking = "", task.Mark(s.run.Attempt, trace)
	}
}

func (s *Screen) judgeSome() {
	if !s.run.marking.Step() {
		return
	}
	report := s.run.marking.Report()
	s.run.marking = nil
	if report.Again != nil {
		s.run.Attempt = *report.Again
		s.send()
	} else {
		s.run.report = report
		s.env.ScrollTo("class-verdict")
	}
	s.env.Touch()
}

// verdict is what the pupil would be told of the run, and the start of what it printed.
func (s *Screen) verdict(row *gradebook.Row) []*ui.Node {
	const mostLines = 12
	e, report := s.env, s.run.report
	first, tone := report.First(), ui.Bad
	if report.Passed() {
		tone = ui.Good
	}
	var printed []string
	if first.Trial != nil {
		printed = strings.SplitN(strings.TrimSpace(first.Trial.Printed), "\n", mostLines+1)
	}
	for i, line := range printed {
		printed[i] = locale.Excerpt(line, 200)
		if i == mostLines {
			printed[i] = "…"
		}
	}
	own := func(text string) string { return s.ownText(row, text, s.book.NamesHidden()) }
	return []*ui.Node{
		ui.Text(own(e.T("class.verdict", report.Verdict(first))), ui.Note, ui.Small, tone, ui.Alert).Named("class-verdict"),
		ui.Text(own(strings.Join(printed, "\n")), ui.Code),
	}
}
