package share

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/challenge"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// summary says what pupils will meet, and offers the real thing.
func (s *Dialog) summary(d settings.Settings) *ui.Node {
	var board *ui.Node
	sentences, kind := workOf(d), kindOf(d)
	hasPuzzle := kind == "play" || kind == pasteKind
	if hasPuzzle {
		shown := d
		shown.Seed = cmp.Or(d.Seed, s.env.Link.Seed)
		board = &ui.Node{Kind: ui.KindEmbed, ID: "share-board", Value: d.Value("pegs") + " " + openingPosition(shown).String() + " " + d.Value("to")}
		if !d.Move.IsZero() {
			sentences = append(sentences, locale.M("share.at-move", d.Move))
		}
		if d.Rule != solver.Classic {
			sentences = append(sentences, locale.M("share.ruled", locale.RuleName(d.Rule)))
		}
	}
	if kind == "lessons" || kind == "why" || hasPuzzle && d.Start == settings.RandomStart {
		key := "share.same"
		if d.Seed == "" {
			key = "share.varied"
		}
		sentences = append(sentences, locale.M(key))
	}
	var hidden []string
	for _, word := range d.Hide.InOrder(settings.Hideable) {
		hidden = append(hidden, s.env.Plain("share.hide."+word))
	}
	if len(hidden) > 0 {
		sentences = append(sentences, locale.M("share.hidden", strings.Join(hidden, ", ")))
	}
	try := ui.Button("share-try", s.env.T("share.try"), func() { s.teacher.Preview(s.Shared()) })
	words := ui.Column(ui.Text(s.env.Lang.Join(sentences...), ui.Small).Named("share-summary"), try)
	return ui.Row(board.Growing(1), words.Growing(1)).Named("share-preview").Labelled(s.env.Plain("share.preview")).Styled(ui.Note)
}

// workOf says what an activity holds.
func workOf(d settings.Settings) (sentences []locale.Msg) {
	switch kindOf(d) {
	case "play":
		if d.Present {
			return []locale.Msg{locale.M("share.opens-present", d.Discs, d.Pegs)}
		}
		return []locale.Msg{locale.M("share.opens-game", d.Discs, d.Pegs)}
	case pasteKind:
		return []locale.Msg{locale.M("share.opens-paste", d.Discs, d.Pegs)}
	case "legend":
		return []locale.Msg{locale.M("share.opens", locale.M("screen."+d.Screen))}
	}
	screens := d.ListedScreens().With(d.Screen, true)
	switch count := cmp.Or(len(d.Lessons), len(lesson.IDs)); {
	case !screens.Has("lessons"):
	case count == 1 && slices.Contains(lesson.IDs, d.Lessons[0]):
		sentences = append(sentences, locale.M("share.opens-lesson", lessonTitle(d.Lessons[0])))
	default:
		sentences = append(sentences, locale.M("share.opens-lessons", count, 5*count, 10*count))
	}
	if count := cmp.Or(len(d.Chapters), len(lesson.Chapters)); screens.Has("why") {
		sentences = append(sentences, locale.M("share.opens-chapters", count, 5*count))
	}
	if chosen, _ := challenge.Select(d.Challenges); screens.Has("challenges") {
		if len(chosen) == 0 {
			chosen = challenge.All
		}
		sentences = append(sentences, locale.M("share.opens-challenges", len(chosen), challenge.MostStars*len(chosen)))
	}
	if screens.Has("program") {
		sentences = append(sentences, locale.M("share.opens-tasks", len(d.Tasks)))
	}
	return sentences
}
