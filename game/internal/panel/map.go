package panel

import "hanoi/game/internal/ui"

func (p *page) mapView() *ui.Node { return ui.Spacer() }
