// Package speaker plays tones through the system's audio, if it has any.
package speaker

import (
	"bytes"
	"log"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"

	"hanoi/game/internal/kit/tone"
)

const (
	latency = 40 * time.Millisecond
	// rest is the silence after which the device is stopped, so that an idle window stays idle.
	rest = 4 * time.Second
	// backlog is how many sounds may wait for the device. Any more would come too late to mean anything.
	backlog = 2
)

// A Speaker opens the audio device at its first sound. The zero value is ready, and a program can have only one.
type Speaker struct{ waiting chan []tone.Tone }

// Play never waits, however slow or absent the device is.
func (s *Speaker) Play(tones []tone.Tone) {
	if s.waiting == nil {
		s.waiting = make(chan []tone.Tone, backlog)
		go func() { log.Printf("playing on without sound: %v", s.serve()) }()
	}
	select {
	case s.waiting <- tones:
	default:
	}
}

// serve returns only when the device fails.
func (s *Speaker) serve() error {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: latency, ApplicationName: "Hanoi",
	})
	if err != nil {
		return err
	}
	<-ready
	err = device.Err()
	// A player that is not held may be collected in the middle of its note.
	var sounding []*oto.Player
	silence := time.NewTimer(rest)
	for err == nil {
		select {
		case tones := <-s.waiting:
			err = device.Resume()
			player := device.NewPlayer(bytes.NewReader(wave(tones)))
			player.Play()
			sounding = slices.DeleteFunc(sounding, func(p *oto.Player) bool { return !p.IsPlaying() })
			sounding = append(sounding, player)
			silence.Reset(rest)
		case <-silence.C:
			err = device.Suspend()
		}
	}
	return err
}
