package panel

import "hanoi/game/internal/ui"

func (p *page) lessonsScreen() *ui.Node { return p.playScreen() }
