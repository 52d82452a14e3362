package shell

import (
	"hanoi/game/internal/kit/tone"
	"hanoi/game/internal/kit/ui"
)

// The loudspeaker, with waves or with a cross.
const (
	iconSound   ui.Icon = "M3 10L7 10L11 6L11 18L7 14L3 14L3 10M15 9Q17 12 15 15M18 6Q23 12 18 18"
	iconNoSound ui.Icon = "M3 10L7 10L11 6L11 18L7 14L3 14L3 10M16 9L22 15M22 9L16 15"
)

func (a *App) soundButton() *ui.Node {
	icon := iconNoSound
	if a.Sound {
		icon = iconSound
	}
	return ui.Toggle("sound", "", a.Sound, a.toggleSound).Iconic(icon, a.Plain("sound.label")).Styled(ui.Quiet)
}

func (a *App) toggleSound() {
	a.Sound = !a.Sound
	a.Preferences.Sound = a.Sound
	if a.Sound {
		// It shows the volume, and a browser starts its audio only during a press.
		a.tones = append(a.tones, tone.Note(1))
	}
}

// listen follows every change, even in silence, so that turning sound on plays nothing old.
func (a *App) listen() {
	tones := a.listener.Hear(a.Board())
	if a.Sound {
		a.tones = append(a.tones, tones...)
	}
}

// TakeTones returns the sounds that the host has not played yet.
func (a *App) TakeTones() []tone.Tone {
	tones := a.tones
	a.tones = nil
	return tones
}
