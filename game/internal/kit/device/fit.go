package device

// A Fit is a family of window sizes that share a layout.
type Fit int

// The fits.
const (
	Stacked Fit = iota // phones, upright tablets and strong zoom: one column that scrolls
	Compact            // a frame in a school site: board and one side column
	Wide               // room for a second side column, for the tall views
)

// Lengths, in CSS pixels.
const (
	Margin = 12 // around the root
	Gap    = 8
	// ControlSize is the height of every control, and the width of an icon button.
	ControlSize = 44
	// WidthForColumns is the narrowest window with a column beside the board. Moodle's frame, 714, passes it even with a scroll bar.
	WidthForColumns = 690
	// WideWidth is the narrowest window in which a tall view fits beside the side panel.
	WideWidth = 1180
)

// Fit returns the layout for the window.
func (d Device) Fit() Fit {
	switch {
	case d.Width < WidthForColumns || d.Height < 440 || d.Width < 900 && d.Height > d.Width*6/5:
		return Stacked
	case d.Width < WideWidth || d.Height < 560:
		return Compact
	}
	return Wide
}

// InnerWidth returns the window's width inside its margins.
func (d Device) InnerWidth() int { return d.Width - 2*Margin }

// SideWidth returns the width of a side panel of controls.
func (d Device) SideWidth() int { return min(max(d.Width*24/100, 268), 380) }

// ReadingWidth returns the width of a side panel that is mostly text.
func (d Device) ReadingWidth() int { return min(max(d.Width*30/100, 300), 480, d.WidestSide()) }

// WidestSide returns the most that a side panel may take, which leaves the board room for its transport on one line.
func (d Device) WidestSide() int { return d.InnerWidth() - Gap - 382 }

// Piled reports whether the views under the board lie one above another, and so need heights of their own.
func (d Device) Piled() bool { return d.Fit() == Stacked && d.InnerWidth() < 640 }

// WidthForTabs is the narrowest window whose header has the screens beside the title, and not in a row of their own.
const WidthForTabs = WidthForColumns
