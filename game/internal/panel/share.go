package panel

import "hanoi/game/internal/ui"

func (p *page) shareDialog() *ui.Node { return nil }
