package write

import (
	"bytes"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/textfile"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/task"
	"hanoi/game/internal/screen/program/notebook"
)

// toolButtons returns what acts on the code as a whole.
func (t *Tab) toolButtons() *ui.Node {
	e := t.env
	return ui.Row(
		e.Button("task-restart", t.startAgain).Enabled(t.notebook.Touched(t.task)),
		ui.If(t.news.IsZero(), t.takeBackButton()),
		t.typeButton(),
		ui.If(!task.UsesBlocks(t.task), e.Button("task-download", t.download)),
		ui.If(task.IsTyped(t.task), ui.FileButton("task-file", e.T("button.task-file"))),
	).Named("task-tools").Styled(ui.Wrap, ui.Tight, ui.Small)
}

func (t *Tab) takeBackButton() *ui.Node {
	return ui.If(t.notebook.Earlier(t.task) != "", t.env.Button("task-take-back", t.takeBack))
}

// replace puts other code in the editor, in a way that can be undone, and says so.
func (t *Tab) replace(code string, news locale.Msg) {
	t.stop()
	t.notebook.Replace(t.task, code)
	hint := t.hint
	t.resetTask(t.task)
	t.hint = hint
	t.tell(news)
}

func (t *Tab) startAgain() {
	t.replace(task.Skeleton(t.task, t.env.Lang), locale.M("task.restarted"))
	t.env.Focus(moreID)
}

func (t *Tab) takeBack() {
	t.replace(t.notebook.Earlier(t.task), locale.M("task.taken-back"))
	t.env.Focus(moreID)
}

func (t *Tab) download() { t.env.Download("hanoi_"+t.task+".py", t.code(), nil) }

// RunInstead replaces the code with a program from elsewhere, and runs it.
func (t *Tab) RunInstead(code string) {
	t.replace(code, locale.Msg{})
	t.start()
	t.env.Focus(runID)
}

// OpenFile replaces the code with a file's text, or says why it cannot.
func (t *Tab) OpenFile(name string, content []byte) {
	name = locale.Excerpt(name, 40)
	switch {
	case len(content) > notebook.MaxCode:
		t.env.Mention("code-file", locale.M("task.file.too-long", name, notebook.MaxCode))
	case bytes.IndexByte(content, 0) >= 0:
		t.env.Mention("code-file", locale.M("task.file.not-text", name))
	case len(bytes.TrimSpace(content)) == 0:
		t.env.Mention("code-file", locale.M("task.file.empty", name))
	case bytes.ContainsRune(content, textfile.Unreadable):
		t.replace(lineEnds.Replace(string(content)), locale.M("task.file.letters-lost", name))
	default:
		t.replace(lineEnds.Replace(string(content)), locale.M("task.file.opened", name))
	}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
