package speaker

import (
	"encoding/binary"
	"math"
	"testing"

	"hanoi/game/internal/kit/tone"
)

func TestAWaveHasItsTonesPitchDelayAndVolume(t *testing.T) {
	data := wave([]tone.Tone{{Hertz: 440, Delay: 0.25, Length: 1, Volume: 0.2}})
	var rises int
	var last, peak float64
	for i := 0; i < len(data); i += 4 {
		sample := float64(math.Float32frombits(binary.LittleEndian.Uint32(data[i:])))
		if sample != 0 && i/4 < sampleRate/4 {
			t.Fatalf("sample %d comes before the delay is over", i/4)
		}
		if last <= 0 && sample > 0 {
			rises++
		}
		last, peak = sample, max(peak, sample)
	}
	if rises != 440 || peak < 0.19 || peak > 0.2 || math.Abs(last) > 0.001 {
		t.Errorf("it rises %d times, as high as %v, and ends on %v", rises, peak, last)
	}
}
