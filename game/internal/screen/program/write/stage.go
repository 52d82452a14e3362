package write

import (
	"strconv"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/task"
)

const stageID = "stage"

// stage returns the board's card. With no height, the board takes what there is.
func (t *Tab) stage(width, height int) *ui.Node {
	area := t.replay.Area(true, []board.Overlay{t.replay, rolesInOwnBlock{tab: t}})
	area.Style = "" // the card is its background
	if height > 0 {
		area.Sized(height)
	}
	card := ui.Column(t.trialRow(width-cardPadding), area).Named(stageID).Labelled(t.env.Plain("task.replay")).Styled(ui.Card, ui.Board, ui.Tight)
	return card.Add(t.transport(width - cardPadding))
}

// trialRow names the call that is on the board, and offers each tower that was tried.
func (t *Tab) trialRow(width int) *ui.Node {
	const buttonWidth, captionWidth, letterWidth = 52, 56, 8
	e := t.env
	if t.report == nil || len(t.report.Outcomes) == 1 || !t.report.Started() {
		return nil
	}
	towers := ui.Row().Named("task-trials").Labelled(e.Plain("task.trials")).Styled(ui.Tight, ui.Wrap)
	for i, o := range t.report.Outcomes {
		// A narrow row does without the sixth of seven, unless that matters.
		const sixth, widthForSeven = 5, 336
		if i != sixth || len(t.report.Outcomes) == sixth+1 || width >= widthForSeven || o == t.outcome || o == t.report.First() {
			towers.Add(t.trialButton(o))
		}
	}
	room := width - buttonWidth*len(t.report.Outcomes) - captionWidth
	if room < 0 {
		return towers
	}
	call := ui.If(!task.UsesBlocks(t.task) && room >= letterWidth*len(t.outcome.Call), ui.Text(t.outcome.Call, ui.Code).Named("task-call"))
	return ui.Row(call, ui.Spacer(), ui.Text(e.T("task.discs"), ui.Small, ui.Muted), towers).Named("task-trial-row").Styled(ui.Tight)
}

func (t *Tab) trialButton(o *task.Outcome) *ui.Node {
	discs := strconv.Itoa(o.Discs)
	button := ui.Toggle("task-trial:"+discs, discs, o == t.outcome, func() { t.show(o) }).Styled(ui.Result)
	switch {
	case o.Passed:
		button.Icon, button.Label = ui.IconCheck, t.env.Plain("task.trial.passed", o.Discs)
		return button.Styled(ui.Good)
	case o.Trial == nil:
		return button.Labelled(t.env.Plain("task.trial.not-tried", o.Discs))
	}
	button.Icon, button.Label = ui.IconClose, t.env.Plain("task.trial.failed", o.Discs)
	return button.Styled(ui.Bad)
}

// transport returns the few controls that a replay needs, on one line. Only a long one has a choice of speed.
func (t *Tab) transport(width int) *ui.Node {
	const fewMoves, widthForSlider, widthForBoth = 15, 310, 480
	e, b := t.env, t.replay.Board
	head, made := b.Game.Head, b.Game.Made()
	if made.IsZero() {
		return nil
	}
	back, forward := b.StepButtons()
	slider := board.MoveSlider("scrub", e.Plain("watch.timeline"), e.Plain("watch.position", head, made), head, made, b.Seek)
	place := ui.Text(e.Lang.Number(head)+" / "+e.Lang.Number(made), ui.Small, ui.Muted, ui.Centred).Named("total")
	place.Sized(16*len(e.Lang.Number(made)) + 20)
	var speed *ui.Node
	if made.Uint64() > fewMoves || e.Speed != 1 {
		speed = b.SpeedChoice("speed", "", []float64{0.5, 1, 4, 16, 256, 1e4}).Labelled(e.Plain("watch.speed")).Styled(ui.Small).Sized(108)
	}
	if speed != nil && width < widthForSlider {
		slider = ui.Spacer()
	}
	row := ui.Row(back, b.PlayButton().Styled(ui.Quiet), forward, slider, ui.If(speed == nil || width >= widthForBoth, place), speed)
	return b.WithEndKeys(row).Named("transport").Labelled(e.Plain("watch.label")).Styled(ui.Tight)
}
