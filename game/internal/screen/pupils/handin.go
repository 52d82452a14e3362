package pupils

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"hanoi/game/internal/kit/letters"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/handin"
	"hanoi/game/internal/model/steps"
)

const codeField = "hand-in-code"

// OpenHandIn opens Hand in. A pupil who has given a name has the code at once.
func (d *Dialogs) OpenHandIn() {
	d.shell.Rest()
	e := d.env
	e.Dialog, d.page, d.subject = handInDialog, choosing, e.Roster.Current()
	d.typed, d.entered, d.done, d.handedAt, d.showsContents = d.subject.Name, false, locale.Msg{}, e.Now, false
	if d.typed == "" {
		e.Focus(nameField)
	} else {
		e.Focus("hand-in-copy")
	}
}

func (d *Dialogs) handInControls() *ui.Node {
	e, work := d.env, d.shell.Work()
	work.Time = time.UnixMilli(d.handedAt)
	dialog := e.Modal(e.T("hand-in.title"), 560, ui.Text(d.describe(work)).Named("hand-in-work")).Add(d.contents(work)...)
	if work.Name != "" && work.Name == d.name() {
		return announcing(dialog.Add(d.nameForm("", d.sign)).Add(d.codeControls(work)...))
	}
	return announcing(dialog.Add(d.nameForm(e.T("hand-in.get-code"), d.sign), d.whoseWork()))
}

// sign takes the name for the code, unless it may be that of someone other than the work's owner.
func (d *Dialogs) sign(name string) bool {
	owner := d.env.Roster.Current()
	_, taken := d.namesake(owner)
	isOwner := !taken && (owner.Name == "" || letters.Same(owner.Name, name) || d.env.OnePupil)
	if isOwner {
		d.signAs(name)
	}
	return isOwner
}

func (d *Dialogs) signAs(name string) {
	if owner := d.env.Roster.Current(); owner.Name != name {
		d.env.Roster.Rename(owner, name)
	}
	d.typed = name
	d.env.Focus(codeField)
}

// whoseWork asks a pupil who has entered someone else's name, or a new one, what they mean.
func (d *Dialogs) whoseWork() *ui.Node {
	e, owner, name := d.env, d.env.Roster.Current(), d.name()
	other, taken := d.namesake(owner)
	switch {
	case !d.entered && e.Device.LMS:
		return ui.Text(e.T("hand-in.platform"), ui.Small, ui.Muted)
	case !d.entered:
		return ui.Text(e.T("hand-in.ask-name"), ui.Small, ui.Muted)
	case name == "":
		return d.reply(ui.Warn, locale.M("pupils.no-name"))
	case taken && owner.Name == "":
		return ui.Column(d.reply(ui.Warn, locale.M("hand-in.taken", other.Name)), d.openButton(other))
	case taken:
		return ui.Column(d.reply(ui.Warn, locale.M("hand-in.whose", owner.Name)), d.openButton(other))
	}
	return ui.Column(
		d.reply(ui.Warn, locale.M("hand-in.whose", owner.Name)),
		ui.Button("hand-in-start", e.T("hand-in.start-mine", name), func() { d.Start(name, "") }),
		ui.Button("hand-in-rename", e.T("hand-in.rename", owner.Name, name), func() { d.signAs(name) }),
	)
}

// describe names the activity, and says how far the work has got.
func (d *Dialogs) describe(work handin.Work) string {
	var said []locale.Msg
	right, asked, total := work.Score()
	for _, r := range steps.OfWork(work).Results(work, nil) {
		if r.Kind == steps.Explain {
			answered := slices.DeleteFunc(slices.Clone(work.Task(r.ID).Questions), func(q handin.ProgramQuestion) bool { return q.Outcome == handin.NotReached })
			right, asked, total = right+r.Points, asked+len(answered), total+r.Weight
		}
	}
	if total > 0 {
		said = append(said, locale.M("hand-in.questions", asked, total, right))
	}
	if n := len(work.Challenges); n > 0 {
		said = append(said, locale.M("hand-in.stars", work.Stars(), n*handin.MostStars))
	}
	if n := len(work.Tasks); n > 0 {
		said = append(said, locale.M("hand-in.tasks", work.Passed(), n))
	}
	if t := work.Tower; t != nil && t.Solved {
		said = append(said, locale.M("hand-in.tower-solved", t.Discs, t.Moves))
	} else if t != nil {
		said = append(said, locale.M("hand-in.tower-unsolved", t.Discs))
	}
	if n := len(work.Written); n > 0 {
		blank := func(a handin.Written) bool { return a.Text == "" }
		said = append(said, locale.M("hand-in.written", len(slices.DeleteFunc(slices.Clone(work.Written), blank)), n))
	}
	if title := d.env.Link.Title; title != "" {
		return locale.Bold(title) + "\n" + d.env.Lang.Join(said...)
	}
	return d.env.Lang.Join(said...)
}

func (d *Dialogs) codeControls(work handin.Work) []*ui.Node {
	e, code := d.env, handin.Encode(work)
	// No letter of a code is wider than this, and the field has margins.
	const letterWidth, margins, mostLines = 9, 80, 5
	across := max((min(e.Device.Width, 576)-margins)/letterWidth, 1)
	field := ui.ReadOnlyField(codeField, e.T("hand-in.code"), code, min((len(code)+across-1)/across, mostLines))
	// The host reports success later, or else raises a notice.
	doing := func(done locale.Msg) func() {
		d.done = locale.Msg{}
		return func() { d.done = done }
	}
	file := fileName(work.Name)
	copyCode := func() { e.Copy(code, doing(locale.M("hand-in.copied"))) }
	saveCode := func() { e.Download(file, code+"\n", doing(locale.M("hand-in.saved", file))) }
	copyButton, saveButton := ui.Button("hand-in-copy", e.T("hand-in.copy"), copyCode), ui.Button("hand-in-save", e.T("hand-in.save"), saveCode)
	isLong := len(code) > handin.LongestForForm
	if isLong {
		saveButton.Styled(ui.Primary)
	} else {
		copyButton.Styled(ui.Primary)
	}
	return []*ui.Node{
		field,
		ui.If(isLong, ui.Text(e.T("hand-in.long", len(code)), ui.Note, ui.Warn, ui.Small).Named("hand-in-long")),
		ui.Equal(copyButton, saveButton),
		d.advice(),
		ui.Text(e.T("hand-in.holds"), ui.Small, ui.Muted),
	}
}

// advice says what to do with the code. The host's notices lie behind the dialog, so it speaks for them.
func (d *Dialogs) advice() *ui.Node {
	switch notices := d.env.PassingNotices(); {
	case !d.done.IsZero():
		return d.reply(ui.Good, append(append([]locale.Msg{d.done}, notices...), locale.M("hand-in.where"))...)
	case len(notices) > 0:
		return d.reply(ui.Warn, append(notices, locale.M("hand-in.by-hand"))...)
	case d.env.Device.LMS:
		return d.reply("", locale.M("hand-in.platform"))
	}
	return d.reply("", locale.M("hand-in.where"))
}

// fileName keeps only letters and digits of a name, which every system accepts.
func fileName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(append([]string{"hanoi"}, words...), "-") + ".txt"
}
