package feature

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
