package panel

import "hanoi/game/internal/ui"

func (p *page) legendScreen() *ui.Node { return p.playScreen() }
