package write

import (
	"strconv"
	"strings"

	"hanoi/game/internal/board"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/model/trace"
	"hanoi/solver"
)

// blocksPage gives the blocks all the room that it can, so what there is to say about them goes under the board.
func (t *Tab) blocksPage() *ui.Node {
	const leastBesideBlocks = 284
	d := t.env.Device
	tools := ui.If(t.tools, t.toolButtons())
	if d.Fit() == device.Stacked {
		// A tablet has room for the blocks and the board at once. A phone needs a screen for each.
		height := min(max(d.Height-300, 300), 520)
		if t.task == task.BlocksTwo { // three blocks, for someone who has yet to see the board
			height = 230
		} else if d.Width >= device.WidthForColumns {
			height = min(height, max(d.Height*38/100, 380))
		}
		card := t.blocksCard(d.InnerWidth(), t.blocksOrPython().Sized(height))
		return ui.Column(card.Add(t.buttons(), tools, t.feedback()), t.stage(d.InnerWidth(), min(max(d.InnerWidth()/2, 170), 220)))
	}
	side := max(d.InnerWidth()*38/100, leastBesideBlocks)
	card := t.blocksCard(d.InnerWidth()-device.Gap-side, t.blocksOrPython().Growing(1))
	watch := ui.Column(t.stage(side, 0).Growing(1), t.feedback().Styled(ui.Scroll)).Named("task-watch").Sized(side)
	if d.Fit() == device.Compact {
		watch.Add(tools, t.buttons()).Styled(ui.Tight)
	} else {
		card.Add(tools, t.buttons())
	}
	return ui.Row(card.Growing(1), watch).Styled(ui.Fill)
}

func (t *Tab) blocksCard(width int, content *ui.Node) *ui.Node {
	const widthForOneLine, widthForLargeTabs, tabsWidth = 380, 560, 200
	e, shown := t.env, "blocks"
	if t.asPython {
		shown = "python"
	}
	tabs := ui.Tabs("blocks-view", e.Plain("blocks.views"), shown, e.Options("blocks.view", []string{"blocks", "python"}), func(view string) { t.asPython = view == "python" })
	statement := ui.Text(e.Lang.Say(task.Statement(t.task)), t.env.TextSize()).Named("task-statement")
	card := ui.Column().Named("task-card").Labelled(e.Plain("blocks.view.blocks")).Styled(ui.Card, ui.Tight)
	if width < widthForLargeTabs {
		tabs.Styled(ui.Small)
	}
	switch {
	case len(t.listed) > 1 && !e.Plan.Alone:
		card.Add(ui.Row(t.taskChoice().Styled(ui.Small).Sized(min(width-tabsWidth, 260)), ui.Spacer(), tabs).Named("task-top"), statement)
	case width >= widthForOneLine:
		card.Add(ui.Row(statement.Growing(1), tabs).Named("task-top"))
	default:
		card.Add(statement, tabs)
	}
	return card.Add(content)
}

func (t *Tab) blocks() task.Blocks { return task.ReadBlocks(t.task, t.code(), t.env.Lang) }

// markedLines returns the lines that made the move at the playhead, the outermost first, and the one that is at fault.
func (t *Tab) markedLines() (lit []int, faulty int) {
	if t.trial() == nil || t.run != nil || t.edited() {
		return nil, 0
	}
	if len(t.outcome.Replay) == 0 {
		return nil, t.outcome.Line
	}
	if line, isFault := t.litLine(); line > 0 && !isFault {
		lit = []int{line}
	}
	if call := t.ownBlockInUse(); call != nil {
		lit = append([]int{call.Line}, lit...)
	}
	return lit, t.outcome.Line
}

// ownBlockInUse returns the use of the pupil's own block that the playhead is in, or nil.
func (t *Tab) ownBlockInUse() *trace.Call {
	if t.task != task.BlocksThree || t.trial() == nil {
		return nil
	}
	if moment, known := t.moment(); known && moment.Call != trace.NoCall {
		return &t.trial().Calls[moment.Call]
	}
	return nil
}

// rolesInOwnBlock names the pegs as the pupil's own block does while it runs. The puzzle's
// own roles are not shown with blocks, since they would suggest that the source is always peg 1, nor with scattered discs.
type rolesInOwnBlock struct {
	board.NoOverlay
	tab *Tab
}

func (r rolesInOwnBlock) DrawOver(*board.Painter, board.Geometry) []string {
	if !task.UsesBlocks(r.tab.task) && r.tab.task != task.Tidy {
		return nil
	}
	names := make([]string, solver.MinPegs)
	if call := r.tab.ownBlockInUse(); call != nil {
		for i, arg := range call.Args {
			if peg, _ := call.Number(i); peg >= 1 && peg <= len(names) {
				names[peg-1] = arg.Name
			}
		}
	}
	return names
}

func (t *Tab) blocksOrPython() *ui.Node {
	e, blocks := t.env, t.blocks()
	lit, faulty := t.markedLines()
	if t.asPython {
		return t.blocksAsPython(blocks.Python, lit, faulty)
	}
	editor := ui.Editor(codeID+t.task, e.Plain("blocks.editor"), blocks.Text, t.edit).Styled(ui.Blocks).Limited(task.MaxBlocksText)
	editor.OnEnter, editor.Items, editor.MarkedRow = t.start, strings.Fields(task.Palette(t.task)), blocks.At(faulty)
	for _, line := range lit {
		editor.Lit = append(editor.Lit, blocks.At(line))
	}
	return editor
}

func (t *Tab) blocksAsPython(python string, lit []int, faulty int) *ui.Node {
	e := t.env
	page := ui.Column(ui.Text(e.T("blocks.as-python"), ui.Small, ui.Muted)).Named("blocks-python").Labelled(e.Plain("blocks.view.python")).Styled(ui.Scroll)
	for i, text := range strings.Split(strings.TrimSuffix(python, "\n"), "\n") {
		line := ui.Text(text+" ", ui.Code).Named("blocks-line:" + strconv.Itoa(i+1))
		if i+1 == faulty {
			line.Styled(ui.Note, ui.Bad)
		} else if len(lit) > 0 && i+1 == lit[len(lit)-1] {
			line.Styled(ui.Note)
		}
		page.Add(line)
	}
	return page
}

// actsOutMistake reports whether a failed run is played from its start. Someone who is new to programs needs to see theirs run.
func (t *Tab) actsOutMistake() bool {
	const fewMoves = 15
	return task.UsesBlocks(t.task) && len(t.outcome.Replay) <= fewMoves
}

// looseNote explains why some blocks took no part in a run that failed.
func (t *Tab) looseNote() *ui.Node {
	if !task.UsesBlocks(t.task) || t.report.Passed() || !t.blocks().Loose {
		return nil
	}
	return ui.Text(t.env.T("blocks.loose")).Named("blocks-loose")
}
