package classtest

import (
	"strconv"
	"strings"

	"hanoi/game/internal/kit/chance"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/steps"
)

// Program passes the task "tower".
const Program = `def hanoi(n, source, spare, target):
    if n > 0:
        hanoi(n - 1, source, target, spare)
        move(source, target)
        hanoi(n - 1, spare, source, target)
`

// doUnit does a unit's steps. One pupil in four stops before the end.
func doUnit(work *handin.Work, unit *steps.Unit, seed string, random *chance.Source) {
	work.Unit, work.Steps = unit.ID, steps.Words(unit.Steps)
	reach := random.Between(len(unit.Steps)/2, 5*len(unit.Steps)/2)
	for i, s := range unit.Steps {
		reached, luck := i < reach, random.Between(0, 9)
		switch s.Kind {
		case steps.Lesson, steps.Chapter:
			l := answer(lesson.New(s.ID, seed), random)
			for at := 0; !reached && at < len(l.Questions); at++ {
				l.Questions[at] = handin.Question{ID: l.Questions[at].ID}
			}
			work.Lessons = append(work.Lessons, l)
		case steps.Challenge:
			work.Challenges = append(work.Challenges, handin.Challenge{ID: s.ID})
			if reached {
				work.Challenges[len(work.Challenges)-1].Stars = min(1+luck/2, handin.MostStars)
			}
		case steps.Task:
			work.Tasks = append(work.Tasks, handin.Task{ID: s.ID})
			if reached {
				work.Tasks[len(work.Tasks)-1] = doTask(s.ID, luck > 1, random)
			}
		case steps.Write:
			written := handin.Written{ID: s.ID, Origin: handin.TagOf(seed), Edits: 1}
			if words := strings.Fields(locale.Strip(locale.Any.Say(steps.Plan{Unit: unit}.Question(s.ID).Model))); reached && luck > 0 {
				written.Text = strings.Join(words[:len(words)*luck/9], " ")
			}
			work.Written = append(work.Written, written)
		case steps.Play:
			work.Tower = &handin.Tower{Discs: 3, Solved: true, Moves: uint64(7 + luck), Shortest: luck == 0}
		case steps.Legend:
			work.SawLegend = reached
		}
	}
}

func doTask(id string, passed bool, random *chance.Source) handin.Task {
	t := handin.Task{ID: id, Tried: true, Passed: passed, Runs: random.Between(1, 14), Hints: random.Between(0, 2), Seconds: random.Between(40, 900)}
	t.Code, t.Helped = "# try "+strconv.Itoa(t.Runs)+"\n"+Program, t.Hints == 2 && id == "tower"
	if !passed {
		t.Code = strings.Replace(t.Code, "source, target, spare", "source, spare, target", 1)
	} else if id == "tower" {
		t.Questions = []handin.ProgramQuestion{{Kind: "call", About: 4, Outcome: handin.FirstTry}, {Kind: "open", About: 4, Outcome: handin.FirstTry}}
		if t.Runs%3 == 0 {
			t.Questions[0].Outcome, t.Questions[0].Answer = handin.Later, "hanoi(4, 1, 2, 3)"
		}
	}
	return t
}

// addWords lengthens each answer with words that do not pack well.
func addWords(work *handin.Work, random *chance.Source) {
	for i := range work.Written {
		for range 65 {
			work.Written[i].Text += " " + strconv.FormatUint(random.Uint64()>>40, 36)
		}
	}
}
