package feature

import (
	"slices"

	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/steps"
)

// WhyScreen names the screen whose chapters explain the patterns.
const WhyScreen = "why"

// A WayBack is a screen, and the page of it that was open.
type WayBack struct{ Screen, Page string }

// WhyButton returns the way to a chapter, which offers the way back. It is nil where the link hides the menu or
// leaves that chapter out. Whoever shows it sees that it gives no open question away.
func (e *Env) WhyButton(chapter string) *ui.Node {
	offered := slices.Contains(e.Plan.Offered(steps.Chapter), chapter)
	button := ui.Button("why:"+chapter, e.T("why.button"), func() { e.Visit(WhyScreen, chapter) })
	button.Labelled(e.Plain("why.button-label", e.Plain("lesson."+chapter+".title"))).Styled(ui.Small)
	return ui.If(e.May.UseMenu && offered, button)
}
