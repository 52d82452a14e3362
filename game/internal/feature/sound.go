package feature

import (
	"hanoi/game/internal/kit/tone"
	"hanoi/game/internal/kit/ui"
)

// The loudspeaker, with waves or with a cross.
const (
	iconSound   ui.Icon = "M3 10L7 10L11 6L11 18L7 14L3 14L3 10M15 9Q17 12 15 15M18 6Q23 12 18 18"
	iconNoSound ui.Icon = "M3 10L7 10L11 6L11 18L7 14L3 14L3 10M16 9L22 15M22 9L16 15"
)

// SoundButton returns the switch of the sound.
func (e *Env) SoundButton() *ui.Node {
	icon := iconNoSound
	if e.Sound {
		icon = iconSound
	}
	return ui.Toggle("sound", "", e.Sound, e.toggleSound).Iconic(icon, e.Plain("sound.label")).Styled(ui.Quiet)
}

func (e *Env) toggleSound() {
	e.Sound = !e.Sound
	e.Preferences.Sound = e.Sound
	e.Play(tone.Note(1)) // it shows the volume, and a browser starts its audio only during a press
}

// Play sounds tones, if the sound is on.
func (e *Env) Play(tones ...tone.Tone) {
	if e.Sound {
		e.tones = append(e.tones, tones...)
	}
}

// TakeTones returns the sounds that the host has not played yet.
func (h *Host) TakeTones() []tone.Tone {
	tones := h.tones
	h.tones = nil
	return tones
}
