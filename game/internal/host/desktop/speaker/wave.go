package speaker

import (
	"encoding/binary"
	"math"

	"hanoi/game/internal/kit/tone"
)

// The envelope is the page's, in web/src/browser/sound.js.
const (
	sampleRate = 48000
	// attack, in seconds, is just long enough not to click.
	attack = 0.005
	// faded is the share of its volume at which a tone ends.
	faded = 0.001
)

// wave returns tones mixed into one channel of 32-bit floats.
func wave(tones []tone.Tone) (data []byte) {
	length := 0.0
	for _, t := range tones {
		length = max(length, t.Delay+t.Length)
	}
	for i := range int(length * sampleRate) {
		sum := 0.0
		for _, t := range tones {
			sum += level(t, float64(i)/sampleRate-t.Delay)
		}
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(sum)))
	}
	return data
}

// level returns a tone's value some seconds after its start.
func level(t tone.Tone, seconds float64) float64 {
	if seconds < 0 || seconds > t.Length {
		return 0
	}
	envelope := min(seconds/attack, math.Pow(faded, (seconds-attack)/(t.Length-attack)))
	triangle := math.Asin(math.Sin(2*math.Pi*t.Hertz*seconds)) * 2 / math.Pi
	return t.Volume * envelope * triangle
}
