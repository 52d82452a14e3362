package panel

import "hanoi/game/internal/ui"

func (p *page) recursionView() *ui.Node { return ui.Spacer() }
