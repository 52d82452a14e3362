package challenges

import (
	"slices"

	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
)

const (
	// nameWidth is that of the column of the groups' names, in a wide window.
	nameWidth = 160
	// roomyTile is the narrowest with room for its stars beside its name.
	roomyTile = 150
)

func tileID(c *challenge.Challenge) string { return "challenge:" + c.ID }

func (s *Screen) ladderControls() *ui.Node {
	e, next := s.env, s.nextStep()
	if e.Device.Fit() == device.Stacked {
		return s.foldedLadder(next)
	}
	// Where they can, the rows fill the window.
	const aroundRows, aroundPicture = 56, 64
	groups, width := s.groups(), e.Device.InnerWidth()-e.Device.SideWidth()-device.Gap
	pictureHeight := min(max((e.Device.Height-aroundRows)/len(groups)-aroundPicture, 44), 130)
	across := 3
	for _, g := range groups {
		across = max(across, len(g.Among(s.listed)))
	}
	ladder := ui.Column().Named("ladder").Styled(ui.Scroll)
	for _, g := range groups {
		heading, about := ui.Heading(2, e.Lang.Say(groupName(g))), ui.Text(s.about(g), ui.Small, ui.Muted)
		if e.Device.Fit() == device.Wide {
			tiles := s.tiles(g, next, across, (width-nameWidth)/across, pictureHeight)
			ladder.Add(ui.Row(ui.Column(heading, about).Styled(ui.Tight).Sized(nameWidth), tiles.Growing(1)))
		} else {
			ladder.Add(ui.Row(heading, about), s.tiles(g, next, across, width/across, pictureHeight))
		}
	}
	side := ui.Column(s.progress(next)...).Add(s.recordsHeading(), s.table(s.group, nil)).Add(s.patternOffers(s.group, true)...)
	side.Add(ui.Spacer(), s.legend()).Named("side").Labelled(e.Plain("challenges.side")).Styled(ui.Card, ui.Scroll)
	return ui.Row(ladder.Growing(1), side.Sized(e.Device.SideWidth())).Styled(ui.Fill)
}

// foldedLadder is for one column that scrolls. Only one group is unfolded, with its records once it has any.
func (s *Screen) foldedLadder(next step) *ui.Node {
	e, across := s.env, 5
	if e.Device.InnerWidth() < 520 {
		across = 3
	}
	page := ui.Column(ui.Column(s.progress(next)...).Named("challenge-progress").Styled(ui.Card))
	for _, g := range s.groups() {
		unfolded := g == s.group && !s.folded
		page.Add(s.groupButton(g, unfolded))
		if unfolded {
			stars, _, _ := s.records.Tally(g.Among(s.listed))
			records := ui.Column(ui.Heading(2, e.T("challenges.records")), s.table(g, nil)).Add(s.patternOffers(g, true)...)
			page.Add(s.tiles(g, next, across, e.Device.InnerWidth()/across, 52), ui.If(stars > 0, records).Named("challenge-group-records").Styled(ui.Card))
		}
	}
	return page.Add(ui.Column(s.legend()).Named("challenge-key").Styled(ui.Card))
}

func (s *Screen) about(g *challenge.Group) string { return s.env.T("challenges.about." + g.ID) }

func (s *Screen) groupButton(g *challenge.Group, unfolded bool) *ui.Node {
	e, id := s.env, "challenge-group:"+g.ID
	stars, outOf, _ := s.records.Tally(g.Among(s.listed))
	button := ui.Button(id, locale.Bold(e.Lang.Say(groupName(g))), func() {
		s.group, s.folded = g, unfolded
		if !unfolded {
			e.ScrollTo("challenge-tiles:" + g.ID)
		}
	}).Labelled(e.Plain("challenges.group-label", groupName(g), stars, outOf)).Styled(ui.Quiet).Unfolding(unfolded)
	about := ui.Text(s.about(g), ui.Small, ui.Muted).Growing(1)
	count := ui.Text(locale.Bold(e.Lang.Number(stars)))
	return ui.Row(button, about, ui.Row(count, starPicture(stars > 0).Sized(22), ui.Row().Sized(2)).Styled(ui.Fill, ui.Tight)).Named(id+":card").Styled(ui.Card, ui.Slim, ui.Tile)
}

// progress returns the count of stars, and the next step with its reason.
func (s *Screen) progress(next step) []*ui.Node {
	e := s.env
	stars, outOf, _ := s.records.Tally(s.listed)
	total := ui.Row(starPicture(true).Sized(30), ui.Text(e.T("challenges.total", stars, outOf), ui.Large).Named("challenge-total")).Styled(ui.Fill)
	if next.label.IsZero() {
		return []*ui.Node{total, ui.Text(e.T("challenges.all-stars"), ui.Note, ui.Good).Named("challenge-reason")}
	}
	return []*ui.Node{total, s.stepButton(next), ui.Text(e.Lang.Say(next.reason), ui.Small, ui.Muted).Named("challenge-reason")}
}

// recordsHeading has the choice of the group whose records are on show.
func (s *Screen) recordsHeading() *ui.Node {
	e, groups := s.env, s.groups()
	var names []string
	for _, g := range groups {
		names = append(names, e.Lang.Say(groupName(g)))
	}
	choice := ui.IndexChoice("challenge-group", e.Plain("challenges.records"), slices.Index(groups, s.group), names, func(i int) { s.group = groups[i] })
	return ui.Row(ui.Heading(2, e.T("challenges.records")), ui.If(len(groups) > 1, choice.Styled(ui.Small).Growing(1))).Named("challenge-records-head")
}

// tiles returns a group's challenges, which are one stop for the Tab key.
func (s *Screen) tiles(g *challenge.Group, next step, across, width, pictureHeight int) *ui.Node {
	some := g.Among(s.listed)
	stop := max(slices.Index(some, next.challenge), 0)
	var tiles []*ui.Node
	for i, c := range some {
		tile := s.tile(c, width >= roomyTile, pictureHeight)
		if c == next.challenge {
			tile.Styled(ui.Ringed)
		}
		if i != stop {
			tile.Find(tileID(c)).Styled(ui.Skipped)
		}
		tiles = append(tiles, ui.Column(tile)) // without padding, as the spacers of a short row are
	}
	return ui.Column(ui.Grid(across, tiles)...).Named("challenge-tiles:" + g.ID).Labelled(s.env.Lang.Say(groupName(g))).Styled(ui.Toolbar)
}

func (s *Screen) tile(c *challenge.Challenge, roomy bool, pictureHeight int) *ui.Node {
	e, earned := s.env, s.records.Of(c).Stars
	position, label := c.Puzzle.Start, "challenges.tile"
	if t := s.tries[c]; t.halfDone() {
		position, label = t.game.Position, "challenges.tile-half-done"
	}
	button := ui.Button(tileID(c), e.Lang.Say(height(c)), func() { s.open(c) }).Styled(ui.Quiet, ui.Small)
	button.Label = e.Plain(label, name(c), locale.M("challenges.stars", earned))
	tile := ui.Column(puzzlePicture(c, position).Sized(pictureHeight)).Named("tile:"+c.ID).Styled(ui.Card, ui.Slim, ui.Tile, ui.Tight)
	stars := starsPicture("stars:"+c.ID, "", earned)
	if roomy {
		return tile.Add(ui.Row(button.Growing(1), stars.Sized(stars.Size+6)).Styled(ui.Fill, ui.Tight))
	}
	return tile.Add(stars.Sized(starSize), button)
}
