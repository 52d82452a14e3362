package panel

import "hanoi/game/internal/ui"

func (p *page) programScreen() *ui.Node { return p.playScreen() }
