package feature

import "hanoi/game/internal/kit/device"

// Present lays out a small window and enlarges it, so that its least text is 3% of the real one's height.
const (
	// PresentText is the least size of type, before it is enlarged.
	PresentText = 16
	// The small window is at least this large, where the real one allows.
	presentWidth, presentHeight = 660, 528
)

// Scale returns how many times everything is enlarged.
func (e *Env) Scale() float64 {
	if !e.Present {
		return 1
	}
	return max(min(float64(e.Device.Width)/presentWidth, float64(e.Device.Height)/presentHeight), 1)
}

// ShrinkWindow has the Device be Present's small window until restore is called, so
// that a layout made for the ordinary one can be enlarged. It does not become Stacked.
func (e *Env) ShrinkWindow() (restore func()) {
	whole, scale, stacked := e.Device, e.Scale(), e.Device.Fit() == device.Stacked
	e.Device.Width, e.Device.Height = int(float64(whole.Width)/scale), int(float64(whole.Height)/scale)
	if !stacked {
		e.Device.Width = max(e.Device.Width, device.WidthForTabs)
	}
	return func() { e.Device = whole }
}
