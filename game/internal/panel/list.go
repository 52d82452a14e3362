package panel

import "hanoi/game/internal/ui"

func (p *page) listView() *ui.Node { return ui.Spacer() }
