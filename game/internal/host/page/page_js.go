// Package page answers the calls of the page's script.
package page

import (
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"hanoi/game/internal/feature"
	"hanoi/game/internal/host/driver"
	"hanoi/game/internal/host/render"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/shell"
)

// New returns the function that takes the calls, and gives their results as JSON.
func New() func(name string, args ...string) string {
	p := &page{}
	return func(name string, args ...string) string {
		result, _ := json.Marshal(p.call(name, append(args, "", "", "", ""))) // every result is plain data
		return string(result)
	}
}

type page struct {
	*driver.Driver
	screen render.Screen
	// canvas holds the placements for the page's own painter.
	canvas           sprite.Canvas
	ebitengineFailed bool
}

// A frame is the driver's, and what only the page needs to hear.
type frame struct {
	driver.Frame
	EbitengineFailed bool `json:"ebitengineFailed,omitempty"`
}

func (p *page) call(name string, args []string) any {
	switch name {
	case "link-key":
		link, _ := shell.Vocabulary.Parse(settings.FromQueries(args...))
		return shell.SaveKey(link)
	case "start":
		return p.start(args[0])
	case "show":
		go p.show()
	case "place":
		p.place(args[0])
	case "frame":
		return frame{p.Frame(time.Now()), p.ebitengineFailed}
	case "picture":
		p.canvas.Reset()
		p.Draw(&p.canvas)
		return pictureOf(&p.canvas)
	case "outline":
		return sprite.OutlineOf(rune(number(args[0])), args[1] == "1")
	case "go-to":
		p.GoTo(ui.Place{Screen: args[0], Part: args[1]})
	case "device":
		p.Do(func() { describe(&p.Device, args[0], args[1]) })
	case "notice":
		p.Warn(args[0])
	case "control":
		p.Use(args[0], args[1])
	case "enter":
		p.PressEnter(args[0])
	case "scroll":
		return p.Scroll(args[0], number(args[1]))
	case "key":
		return p.Key(args[0])
	case "pointer":
		at := sprite.Point{X: number(args[1]), Y: number(args[2])}
		return p.Pointer(driver.Pointer{Phase: driver.Phase(number(args[0])), At: at, Touch: args[3] == "touch"})
	case "file":
		p.OpenFile(args[0], []byte(args[1]))
	case "save":
		return map[string]string{"key": p.SaveKey(), "game": string(p.Save()), "preferences": string(p.SavePreferences())}
	case "state":
		return p.Report()
	case "move":
		return locale.Strip(p.Lang.Say(p.Move(int(number(args[0])), int(number(args[1])))))
	case "seek":
		return locale.Strip(p.Lang.Say(p.Seek(args[0])))
	case "load":
		p.Load(args[0], args[1])
	case "share-page":
		return p.locate(feature.Page{Address: args[0], BuiltIn: args[1], Sandboxed: args[2] == "1"})
	case "worksheet":
		return p.Worksheet(args[0] == "key")
	case "platform-resume":
		p.ResumePlatform(args[0])
	case "platform-report":
		return p.PlatformReport()
	}
	return nil
}

func number(text string) float64 {
	n, _ := strconv.ParseFloat(text, 64)
	return n
}

// describe takes a fact about the device.
func describe(d *feature.Device, fact, value string) {
	switch on := value == "1"; fact {
	case "size":
		width, height, _ := strings.Cut(value, " ")
		d.Width, d.Height = int(number(width)), int(number(height))
	case "dark":
		d.Dark = on
	case "reduced-motion":
		d.ReducedMotion = on
	case "printing":
		d.Printing = on
	case "no-fullscreen":
		d.NoFullScreen = on
	case "framed":
		d.Framed = on
	case "lms":
		d.LMS = on
	}
}

// locate records where the game is running, and reports whether that was news.
func (p *page) locate(where feature.Page) bool {
	if p.Device.Page == where {
		return false
	}
	p.Do(func() { p.Device.Page = where })
	return true
}

// start begins the game, and reports whether the save given was unreadable.
func (p *page) start(request string) bool {
	var launch struct {
		Queries, Languages       []string
		Seed, Saved, Preferences string
		Reloaded                 bool
	}
	_ = json.Unmarshal([]byte(request), &launch) // whatever is missing has a default
	link, problems := shell.Vocabulary.Parse(settings.FromQueries(launch.Queries...))
	lang, _ := locale.Match(launch.Languages...)
	p.Driver = driver.New(shell.Launch{
		Settings: link, Problems: problems, Lang: lang, Seed: launch.Seed,
		Saved: []byte(launch.Saved), Preferences: []byte(launch.Preferences), Reloaded: launch.Reloaded,
	})
	return p.Unreadable
}

func (p *page) place(request string) {
	var layout struct {
		Width, Height int
		Scale         float64
		Areas         []driver.Area
	}
	if json.Unmarshal([]byte(request), &layout) == nil {
		p.screen.Resize(layout.Width, layout.Height, layout.Scale)
		p.Place(layout.Areas)
	}
}

// show runs Ebitengine, which returns only if it cannot draw.
func (p *page) show() { p.ebitengineFailed = p.screen.Run(p.Draw) != nil }
