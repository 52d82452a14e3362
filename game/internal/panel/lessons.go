package panel

import (
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
)

func (p *page) lessonsScreen() *ui.Node {
	switch l := &p.Lessons; {
	case l.Open == nil:
		return p.lessonList()
	case l.Step() == nil:
		return p.lessonSummary(l.Open)
	default:
		return p.lessonStep(l.Step())
	}
}

// lessonSize returns the style of running text, which is small where room is short.
func (p *page) lessonSize() ui.Style {
	if p.fit == compact {
		return ui.Small
	}
	return ""
}

// lessonPage centres a column of at most some width, which scrolls if the window does not.
func (p *page) lessonPage(width int, content *ui.Node) *ui.Node {
	if p.fit == stacked {
		return ui.Column(content)
	}
	width = min(width, p.Device.Width-2*margin-16)
	return ui.Column(ui.Row(ui.Spacer(), content.Sized(width), ui.Spacer())).Styled(ui.Scroll)
}

func (p *page) lessonList() *ui.Node {
	const widest, cardWidth = 1160, 200
	l := &p.Lessons
	right, asked, _, _ := p.LessonScore()
	lead := p.t("lessons.lead")
	if asked > 0 {
		lead = p.t("lessons.score", right, asked)
	}
	list := ui.Column(ui.Heading(2, p.t("screen.lessons")), ui.Text(lead, ui.Muted)).Named("lesson-cards")
	across := max(min(p.Device.Width/cardWidth, len(l.Listed), 4), 1)
	if p.Device.Width < 500 {
		across = 1
	} else if across == 3 && len(l.Listed)%3 != 0 {
		across = 2
	}
	var row *ui.Node
	for i := range (len(l.Listed) + across - 1) / across * across {
		if i%across == 0 {
			row = ui.Row().Styled(ui.Fill)
			list.Add(row)
		}
		if i < len(l.Listed) {
			row.Add(p.lessonCard(i+1, l.Listed[i]).Growing(1))
		} else {
			row.Add(ui.Spacer())
		}
	}
	return p.lessonPage(min(widest, max(across, 2)*400), list)
}

func (p *page) lessonCard(number int, each *lesson.Lesson) *ui.Node {
	right, asked, total := each.Score()
	status := p.t("lessons.new", total)
	if each.Done {
		status = p.t("lessons.finished", right, total)
	} else if asked > 0 {
		status = p.t("lessons.started", asked, total)
	}
	open := ui.Button("lesson:"+each.ID, p.t("lessons.numbered", number, each.Says("title")))
	if each == p.Lessons.Following() {
		open.Styled(ui.Primary)
	} else if each.Done {
		open.Icon = ui.IconCheck
	}
	return ui.Column(
		open, ui.Text(p.Lang.Say(each.Says("aim")), p.lessonSize()), ui.Spacer(),
		ui.Progress("progress-"+each.ID, p.Lang.Say(each.Says("title")), float64(asked)/float64(total)),
		ui.Text(status, ui.Small, ui.Muted).Named("status-"+each.ID),
	).Styled(ui.Card)
}

// lessonHead returns the open lesson's title, a line under it and the way back to the list.
func (p *page) lessonHead(under string) *ui.Node {
	title := ui.Heading(2, p.Lang.Say(p.Lessons.Open.Says("title")))
	return ui.Row(
		ui.If(len(p.Lessons.Listed) > 1, ui.IconButton("lesson-list", ui.IconLeft, p.plain("lessons.all"))),
		ui.Column(title, ui.Text(under, ui.Small, ui.Muted).Named("lesson-place")).Styled(ui.Tight).Growing(1),
	).Named("lesson-head")
}

func (p *page) lessonSummary(open *lesson.Lesson) *ui.Node {
	right, _, total := open.Score()
	keep := "lessons.print"
	if p.Device.Desktop {
		keep = "lessons.download"
	}
	var onward *ui.Node
	if next := p.Lessons.Following(); next != nil {
		onward = ui.Button("lesson:"+next.ID, p.t("lessons.onward", next.Says("title"))).Styled(ui.Primary)
	} else if all, _, of, _ := p.LessonScore(); len(p.Lessons.Listed) > 1 {
		onward = ui.Text(p.t("lessons.all-done", all, of), ui.Centred)
	}
	if p.Lessons.Speaking {
		p.announcement = p.Lang.Say(p.Lessons.Feedback)
	}
	return p.lessonPage(620, ui.Column(
		p.lessonHead(""),
		ui.Text(locale.Bold(p.t("lessons.complete"))+" "+p.t("lessons.score", right, total), ui.Note, ui.Good, ui.Large).Named("lesson-question"),
		ui.Heading(3, p.t("lessons.learnt")),
		ui.Text(p.Lang.Say(open.Says("summary"))),
		onward,
		equal(ui.Button("lesson-copy", p.t("lessons.copy")), ui.Button("lesson-print", p.t(keep)), ui.Button("lesson-again", p.t("lessons.again"))),
		ui.Text(p.Lang.Join(p.Lessons.Feedback, locale.M("lessons.marks-stay")), ui.Small, ui.Muted).Named("lesson-feedback"),
	).Named("lesson-summary").Styled(ui.Card))
}
