// Package help is the dialog "How to play".
package help

import (
	"hanoi/game/internal/board"
	"hanoi/game/internal/feature"
	"hanoi/game/internal/kit/ui"
)

// Dialog returns the dialog, for the board in front or none.
func Dialog(e *feature.Env, b *board.Board) *ui.Node {
	keys := [][]string{{e.T("help.key"), e.T("help.does")}}
	for _, key := range []string{"pegs", "escape", "undo", "hint", "play", "step", "ends", "tab"} {
		keys = append(keys, []string{e.T("help.key-" + key), e.T("help.does-" + key)})
	}
	flipShortcuts := func() { e.Preferences.NoShortcuts = !e.Preferences.NoShortcuts }
	return e.Modal(e.T("help.title"), 640,
		ui.Text(e.T("help.aim")),
		ui.List(e.T("help.rule-one"), e.T("help.rule-top"), e.T("help.rule-size")),
		ruleInForce(e, b),
		ui.Text(e.T("help.how"), ui.Note),
		ui.Heading(3, e.T("help.views")),
		ui.List(e.T("help.rhythm"), e.T("help.binary")),
		ui.Heading(3, e.T("help.keyboard")),
		ui.Table(e.Plain("help.keyboard"), keys),
		ui.Row(ui.Toggle("no-shortcuts", e.T("help.shortcuts"), !e.Preferences.NoShortcuts, flipShortcuts)).Styled(ui.Wrap),
	)
}

// ruleInForce adds the rule of the board in front to the classic ones.
func ruleInForce(e *feature.Env, b *board.Board) *ui.Node {
	if b == nil {
		return nil
	}
	return ui.Text(e.Lang.Say(board.RuleSentence(b.Game.Puzzle.Rule)), ui.Note, ui.Warn)
}
