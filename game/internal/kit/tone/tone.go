// Package tone is the game's sounds, as notes that each host plays in its own way.
package tone

import "math"

// A Tone is a triangle wave that rises to its Volume at once and then dies away, like a struck bar.
type Tone struct {
	Hertz float64 `json:"hertz"`
	// Delay and Length are in seconds.
	Delay  float64 `json:"delay"`
	Length float64 `json:"length"`
	// Volume is a share of the loudest that the host can play.
	Volume float64 `json:"volume"`
}

// Steps is the number of notes in the scale. A small loudspeaker cannot play lower ones.
const Steps = 16

// pitch returns a note some semitones above middle C.
func pitch(semitones int) float64 { return 261.63 * math.Pow(2, float64(semitones)/12) }

// Note returns a step of the scale, from 1, the highest. The scale is pentatonic,
// so any notes agree, and four discs end on its keynote.
func Note(step int) Tone {
	down := step - 1
	for down >= Steps { // later steps repeat the lowest octave
		down -= 5
	}
	semitones := [...]int{19, 16, 14, 12, 9}[down%5] - 12*(down/5)
	// Larger discs move less often, and have time to ring.
	return Tone{Hertz: pitch(semitones), Length: 0.35 + 0.05*float64(down), Volume: 0.2}
}

// Refusal returns two soft, low notes that fall.
func Refusal() []Tone {
	return []Tone{
		{Hertz: pitch(-2), Length: 0.16, Volume: 0.12},
		{Hertz: pitch(-6), Delay: 0.1, Length: 0.24, Volume: 0.12},
	}
}

// Win returns a rising chord, which waits for the last move's note.
func Win() (chord []Tone) {
	for i, semitones := range [...]int{12, 16, 19, 24} {
		chord = append(chord, Tone{Hertz: pitch(semitones), Delay: 0.3 + 0.11*float64(i), Length: 0.9, Volume: 0.14})
	}
	return chord
}
