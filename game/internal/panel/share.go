package panel

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// widthForShareColumns is the narrowest window in which Share has two columns.
const widthForShareColumns = 760

func (p *page) shareDialog() *ui.Node {
	if p.hides("menu") || p.Device.Desktop {
		return nil
	}
	if p.Previewing() {
		return p.modal(p.t("button.share"), 420, ui.Text(p.t("share.previewing")), ui.Button("share-back:dialog", p.t("share.back")).Styled(ui.Primary))
	}
	d := p.Draft()
	setup := ui.Column(p.shareSetup(d)...).Named("share-setup").Labelled(p.plain("share.setup"))
	result := ui.Column(p.sharePreview(d)).Add(p.takeaways()...).Named("share-result").Labelled(p.plain("share.take"))
	body := ui.Column(setup, result)
	if p.Device.Width >= widthForShareColumns {
		body = ui.Row(setup.Growing(1), result.Growing(1)).Styled(ui.Fill)
	}
	return p.modal(p.t("share.title"), 1120, body.Named("share-body"))
}

// previewBar is the way back from trying an activity as a pupil.
func (p *page) previewBar() *ui.Node {
	if !p.Previewing() {
		return nil
	}
	return ui.Row(ui.Text(p.t("share.previewing"), ui.Small).Growing(1), ui.Button("share-back", p.t("share.back")).Styled(ui.Primary)).
		Named("preview-bar").Labelled(p.plain("share.preview")).Styled(ui.Note, ui.Warn)
}

func (p *page) shareSetup(d settings.Settings) []*ui.Node {
	choice := func(name string, options ...ui.Option) *ui.Node {
		return ui.Choice("share-set:"+name, p.t("share."+name), d.Value(name), options)
	}
	language := choice("lang", ui.Option{Text: p.plain("share.lang-own")})
	for _, lang := range locale.All {
		language.Options = append(language.Options, ui.Option{Value: string(lang), Text: lang.Plain("language.name")})
	}
	nodes := []*ui.Node{equal(choice("screen", p.options("screen", settings.Screens)...), language).Named("share-what")}
	switch d.Screen {
	case "play":
		var pegs []ui.Option
		for peg := 1; peg <= d.Pegs; peg++ {
			pegs = append(pegs, ui.Option{Value: strconv.Itoa(peg), Text: p.plain("share.peg", peg)})
		}
		goals := append(slices.Clone(pegs), ui.Option{Value: "any", Text: p.plain("share.any-peg", d.From)})
		if d.Start == "" {
			goals = slices.Delete(goals, d.From-1, d.From)
		}
		discs, size := p.shareStepper(d, "discs", 1, solver.MaxDiscs), p.shareStepper(d, "pegs", solver.MinPegs, solver.MaxPegs)
		start, method := choice("start", p.starts(d)...), choice("method", p.options("method", settings.Methods)...)
		from, to := choice("from", pegs...).Enabled(d.Start == "" || d.To == settings.AnyPeg), choice("to", goals...)
		nodes = append(nodes, equal(discs, size), equal(from, to), equal(start, method))
	case "lessons":
		lessons, chosen := []ui.Option{{Value: "all", Text: p.plain("share.all")}}, settings.Set(d.Lessons)
		for _, id := range lesson.IDs {
			lessons = append(lessons, ui.Option{Value: id, Text: p.plain("lesson." + id + ".title")})
		}
		nodes = append(nodes, p.shareToggles("lesson", chosen.With("all", len(chosen) == 0), lessons))
	}
	return append(nodes,
		p.shareToggles("hide", d.Hide, p.options("share.hide", settings.Hideable)),
		ui.If(d.Screen == "play", p.shareToggles("views", d.Views, p.options("view", settings.Views))),
		equal(
			ui.Field("share-title", p.t("share.name"), p.Share.Title),
			ui.Field("share-set:seed", p.t("share.seed"), d.Seed),
			ui.Field("share-set:id", p.t("share.id"), d.ID),
		).Named("share-texts"),
		ui.Text(p.t("share.seed-and-id"), ui.Small, ui.Muted),
	)
}

func (p *page) shareStepper(d settings.Settings, name string, low, high int) *ui.Node {
	return &ui.Node{
		Kind: ui.KindStepper, ID: "share-set:" + name, Text: p.t("setup." + name), Value: d.Value(name), Min: low, Max: high,
		Options: p.options("setup."+name, []string{"fewer", "more"}),
	}
}

// starts offers a tower, a random position, and the positions of the teacher's own game.
func (p *page) starts(d settings.Settings) []ui.Option {
	options := []ui.Option{{Text: p.plain("share.start-tower")}, {Value: settings.RandomStart, Text: p.plain("share.start-random")}}
	offer := func(digits, key string) {
		if !slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == digits }) {
			options = append(options, ui.Option{Value: digits, Text: p.plain(key)})
		}
	}
	if g := p.Play.Game; g.Puzzle.Pegs() <= d.Pegs {
		if g.Puzzle.Start.TowerPeg() == 0 {
			offer(g.Puzzle.Start.String(), "share.start-game")
		}
		if g.Position.TowerPeg() == 0 {
			offer(g.Position.String(), "share.start-board")
		}
	}
	offer(d.Start, "share.start-game")
	return options
}

func (p *page) shareToggles(name string, on settings.Set, options []ui.Option) *ui.Node {
	row := ui.Row().Styled(ui.Wrap, ui.Tight).Labelled(p.plain("share." + name))
	for _, option := range options {
		row.Add(ui.Toggle("share-toggle:"+name+" "+option.Value, option.Text, on.Has(option.Value)))
	}
	return ui.Column(ui.Heading(3, p.t("share."+name)), row).Named("share-" + name).Styled(ui.Tight)
}

// sharePreview says what pupils will meet, and offers the real thing.
func (p *page) sharePreview(d settings.Settings) *ui.Node {
	var board *ui.Node
	summary := []locale.Msg{locale.M("share.opens", locale.M("screen."+d.Screen))}
	switch d.Screen {
	case "play":
		shown := d
		if shown.Seed == "" {
			shown.Seed = p.Link.Seed
		}
		board = &ui.Node{Kind: ui.KindEmbed, ID: "share-board", Value: d.Value("pegs") + " " + shown.Position().String() + " " + d.Value("to")}
		summary[0] = locale.M("share.opens-game", d.Discs, d.Pegs)
	case "lessons":
		count := len(d.Lessons)
		if count == 0 {
			count = len(lesson.IDs)
		}
		summary[0] = locale.M("share.opens-lessons", count, 5*count, 10*count)
	}
	if d.Screen == "lessons" || d.Screen == "play" && d.Start == settings.RandomStart {
		key := "share.same"
		if d.Seed == "" {
			key = "share.varied"
		}
		summary = append(summary, locale.M(key))
	}
	var hidden []string
	for _, word := range d.Hide.InOrder(settings.Hideable) {
		hidden = append(hidden, p.plain("share.hide."+word))
	}
	if len(hidden) > 0 {
		summary = append(summary, locale.M("share.hidden", strings.Join(hidden, ", ")))
	}
	words := ui.Column(ui.Text(p.Lang.Join(summary...), ui.Small).Named("share-summary"), ui.Button("share-try", p.t("share.try")))
	return ui.Row(board.Growing(1), words.Growing(1)).Named("share-preview").Labelled(p.plain("share.preview")).Styled(ui.Note)
}
