package challenges

import (
	"slices"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/steps"
)

const (
	tableID = "challenge-records"
	// What a table shows for a challenge that is not solved, and for a minimum that is not known.
	noRecord, unknown = "–", "?"
)

// table returns a group's records, with the row of a challenge marked if it is there.
func (s *Screen) table(g *challenge.Group, marked *challenge.Challenge) *ui.Node {
	return s.tableOf(g.Among(s.listed), marked).Labelled(s.env.Plain("challenges.records-of", groupName(g)))
}

func (s *Screen) tableOf(some []*challenge.Challenge, marked *challenge.Challenge) *ui.Node {
	e := s.env
	rows := [][]string{{e.T("setup.discs"), e.T("challenges.best"), e.T("challenges.minimum")}}
	for _, c := range some {
		row := []string{e.Lang.Number(c.Discs()), noRecord, unknown}
		if best := s.records.Of(c).Best; best > 0 {
			row[1] = e.Lang.Number(best)
		}
		if s.records.KnowsMinimum(c) {
			row[2] = e.Lang.Number(c.Minimum)
		}
		rows = append(rows, row)
	}
	if !e.May.SeeMinimum {
		for i := range rows {
			rows[i] = rows[i][:2]
		}
	}
	table := ui.Table("", rows).Named(tableID)
	table.MarkedRow = slices.Index(some, marked) + 1
	return table
}

// Evidence returns the records of the link's challenges that are in one group with a step's.
func (s *Screen) Evidence(id string) *ui.Node {
	return ui.Column(ui.Heading(3, s.env.T("challenges.records")), s.table(challenge.Named(id).Group, nil)).Styled(ui.Tight)
}

// patternOffers returns where a group's table leads: to a question, and then to the lesson that
// explains it. The question is left out if it is the next step, and that has a button of its own.
func (s *Screen) patternOffers(g *challenge.Group, stepShown bool) []*ui.Node {
	e, rows := s.env, g.Among(s.listed)
	switch {
	case g.Lesson == "" || e.Plan.Alone || len(rows) < challenge.RowsToPredict:
		return nil
	case s.records.ToPredict(rows) == nil:
		when := e.T("challenges.keep-filling", challenge.RowsToPredict, len(s.records.Filled(rows)))
		return []*ui.Node{ui.If(e.May.SeeMinimum, ui.Text(when, ui.Note, ui.Small))}
	}
	due := s.toPredict(g) != nil && (!stepShown || s.nextStep().question != g)
	predict := ui.Button("challenge-predict", e.T("challenges.predict"), func() { s.ask(g) })
	return []*ui.Node{ui.If(due, predict), s.lessonButton(g)}
}

// lessonButton leads to the lesson that explains a group's pattern, if the link allows going there.
func (s *Screen) lessonButton(g *challenge.Group) *ui.Node {
	e := s.env
	if !e.May.UseMenu || !slices.Contains(e.Plan.Offered(steps.Lesson), g.Lesson) {
		return nil
	}
	text := e.T("challenges.lesson", locale.M("lesson."+g.Lesson+".title"))
	return ui.Button("challenge-lesson", text, func() { e.Visit("lessons", g.Lesson) })
}

// legend says what each number of stars takes.
func (s *Screen) legend() *ui.Node {
	legend := ui.Column().Named("challenge-legend").Styled(ui.Tight)
	for i, key := range []string{"challenges.for-one", "challenges.for-two", "challenges.for-three"} {
		stars := starsPicture("", s.env.Plain("challenges.stars", i+1), i+1)
		legend.Add(ui.Row(stars, ui.Text(s.env.T(key), ui.Small, ui.Muted)).Styled(ui.Fill))
	}
	return legend
}
