package notebook

import (
	"cmp"
	"slices"

	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/task"
)

// A record is how the work on a task has gone. Nothing in it is ever taken back.
type record struct {
	Passed  bool `json:"passed,omitempty"`
	Runs    int  `json:"runs,omitempty"`
	Hints   int  `json:"hints,omitempty"`
	Seconds int  `json:"seconds,omitempty"`
	// Helped means that the lines of the recursion were given.
	Helped   bool     `json:"helped,omitempty"`
	Solution solution `json:"solution,omitzero"`
}

// A solution is a program that has passed.
type solution struct {
	Code string `json:"code,omitempty"`
	// Same is only in a save, in place of a Code that is the draft's.
	Same bool `json:"same,omitempty"`
	// Run is the number of the run in which it passed.
	Run       int        `json:"run,omitempty"`
	Questions []Question `json:"questions,omitempty"`
}

// A Question is one about a solution, and how it has gone.
type Question struct {
	task.Question
	Outcome handin.Outcome `json:"outcome,omitempty"`
	// Wrong is the first wrong answer.
	Wrong string `json:"wrong,omitempty"`
}

// standings lists the outcomes so that none ever gives way to an earlier one.
var standings = []handin.Outcome{handin.NotReached, handin.FirstTry, handin.Missed, handin.Later, handin.Shown}

func further(a, b handin.Outcome) handin.Outcome {
	return standings[max(slices.Index(standings, a), slices.Index(standings, b), 0)]
}

// Open reports whether the pupil has yet to find the answer, or to be shown it.
func (q Question) Open() bool { return q.Outcome == handin.NotReached || q.Outcome == handin.Missed }

func (s solution) tried() (questions int) {
	for _, q := range s.Questions {
		if q.Outcome != handin.NotReached {
			questions++
		}
	}
	return questions
}

// asked tells one set of questions from another, whatever the answers.
func (s solution) asked() (text string) {
	for _, q := range s.Questions {
		text += string(save.JSON(q.Question))
	}
	return text
}

// merged returns the solution whose questions have got further, or else the later one.
// As in a lesson, a question that either copy missed was missed.
func (s solution) merged(other solution) solution {
	if cmp.Or(other.tried()-s.tried(), other.Run-s.Run, cmp.Compare(other.asked(), s.asked()), cmp.Compare(other.Code, s.Code)) > 0 {
		s, other = other, s
	}
	s.Questions = slices.Clone(s.Questions)
	for i := range s.Questions {
		q, theirs := &s.Questions[i], Question{}
		if i < len(other.Questions) {
			theirs = other.Questions[i]
		}
		q.Outcome = further(q.Outcome, theirs.Outcome)
		if s.asked() == other.asked() {
			q.Wrong = max(q.Wrong, theirs.Wrong)
		}
	}
	return s
}

func mergedRecord(r, other record) record {
	return record{
		Passed: r.Passed || other.Passed, Helped: r.Helped || other.Helped, Solution: r.Solution.merged(other.Solution),
		Runs: max(r.Runs, other.Runs, 0), Hints: max(r.Hints, other.Hints, 0), Seconds: max(r.Seconds, other.Seconds, 0),
	}
}

// note changes a task's record, and counts the time since the pupil last did something.
func (n *Notebook) note(id string, change func(*record)) {
	const longestPause = 120 // seconds; a longer one is taken for a break
	p := n.pages[id]
	if n.countedUntil != 0 {
		seconds := (n.env.Now - n.countedUntil) / 1000
		p.Seconds, n.countedUntil = p.Seconds+int(min(max(seconds, 0), longestPause)), n.countedUntil+1000*seconds
	}
	change(&p.record)
	n.pages[id] = p
}

// StopClock leaves out the time until StartClock, which is spent elsewhere.
func (n *Notebook) StopClock() { n.countedUntil = 0 }

// StartClock begins to count the time on a task, unless it already does.
func (n *Notebook) StartClock() { n.countedUntil = cmp.Or(n.countedUntil, n.env.Now) }

// CountRun records a run that has had its verdict.
func (n *Notebook) CountRun(id string) { n.note(id, func(r *record) { r.Runs++ }) }

// CountHints records that so many of a task's hints have been seen.
func (n *Notebook) CountHints(id string, seen int) {
	n.note(id, func(r *record) { r.Hints = max(r.Hints, seen) })
}

// CountHelp records that the lines of the recursion were given.
func (n *Notebook) CountHelp(id string) { n.note(id, func(r *record) { r.Helped = true }) }

// Passed reports whether a task has ever been passed.
func (n *Notebook) Passed(id string) bool { return n.pages[id].Passed }

// Pass records a program that has passed, and any questions about it. It takes
// the place of an earlier one, unless the pupil has begun on that one's questions.
func (n *Notebook) Pass(id, code string, questions ...task.Question) {
	n.note(id, func(r *record) {
		r.Passed = true
		if r.Solution.tried() > 0 || r.Solution.Code == code {
			return
		}
		r.Solution = solution{Run: r.Runs}
		if len(code) <= MaxCode {
			r.Solution.Code = code
		}
		for _, q := range questions {
			r.Solution.Questions = append(r.Solution.Questions, Question{Question: q})
		}
	})
}

// Questions returns those about the program that passed a task.
func (n *Notebook) Questions(id string) []Question { return n.pages[id].Solution.Questions }

// Answer records how a question stands after an answer, and that answer if it is wrong.
func (n *Notebook) Answer(id string, question int, outcome handin.Outcome, wrong string) {
	n.note(id, func(r *record) {
		q := &r.Solution.Questions[question]
		q.Outcome, q.Wrong = further(q.Outcome, outcome), cmp.Or(q.Wrong, wrong)
	})
}

// Work returns what is handed in for a task.
func (n *Notebook) Work(id string) handin.Task {
	p := n.pages[id]
	work := handin.Task{
		ID: id, Passed: p.Passed, Tried: p.Passed || p.Runs > 0 || p.Lost || n.Touched(id), Code: cmp.Or(p.Solution.Code, p.code()),
		Runs: p.Runs, Hints: p.Hints, Seconds: p.Seconds, Helped: p.Helped,
	}
	if work.Code != "" {
		work.Code = task.Python(id, work.Code, n.env.Lang)
	}
	for _, q := range p.Solution.Questions {
		work.Questions = append(work.Questions, handin.ProgramQuestion{Kind: q.Kind, About: q.About, Outcome: q.Outcome, Answer: q.Wrong})
	}
	return work
}
