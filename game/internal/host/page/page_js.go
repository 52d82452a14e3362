// Package page answers the calls of the page's script.
package page

import (
	"encoding/json"
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"hanoi/game/internal/host/driver"
	"hanoi/game/internal/host/render"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/save"
	"hanoi/game/internal/model/settings"
	"hanoi/game/internal/shell"
)

// New returns the function that takes the calls, and gives their results as JSON.
func New() func(name string, args ...string) string {
	fetchMessages(js.Global().Get("hanoiLanguages"))
	p := &page{stores: js.Global().Get("hanoiItems")}
	return func(name string, args ...string) string {
		result, _ := json.Marshal(p.call(name, append(args, "", "", "", ""))) // every result is plain data
		return string(result)
	}
}

type page struct {
	*driver.Driver
	stores js.Value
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
	case "work-id":
		link, _ := shell.Vocabulary.Parse(settings.FromQueries(args...))
		return save.WorkID(link)
	case "start":
		p.start(args[0])
	case "take-over":
		return p.TakeOver(args[0], int(number(args[1])))
	case "warmed-up":
		p.WarmedUp()
	case "show":
		go p.show()
	case "place":
		p.place(args[0])
	case "frame":
		next := p.Frame(time.Now())
		for i, each := range next.Effects {
			if each.Kind == "download" {
				next.Effects[i].Data = addressOfFile(each.Data)
			}
		}
		return frame{next, p.ebitengineFailed}
	case "picture":
		p.canvas.Reset()
		p.Draw(&p.canvas)
		return pictureOf(&p.canvas)
	case "still":
		p.canvas.Reset()
		p.Tree().Find(args[0]).PaintPicture(&p.canvas, sprite.Box(0, 0, number(args[1]), number(args[2])), p.Palette())
		return pictureOf(&p.canvas)
	case "outline":
		return sprite.OutlineOf(rune(number(args[0])), args[1] == "1")
	case "go-to":
		p.GoTo(ui.Place{Screen: args[0], Page: args[1]})
	case "device":
		p.Do(func() { describe(&p.Device, args[0], args[1]) })
	case "language":
		p.languageArrived(args[0] == "1")
	case "notice":
		p.Warn(args[0])
	case "control":
		p.Use(args[0], args[1])
	case "too-long":
		p.RefuseText(args[0])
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
	case "ran":
		p.Ran(args[0], args[1])
	case "keep":
		return p.keep(args[0] == "1")
	case "platform-sent":
		before := p.Revision
		p.ReportSent(args[0] == "1")
		return p.Revision != before
	case "confirm":
		p.Confirm()
	case "state":
		return p.Report()
	case "move":
		return locale.Strip(p.Lang.Say(p.Move(int(number(args[0])), int(number(args[1])))))
	case "seek":
		return locale.Strip(p.Lang.Say(p.Seek(args[0])))
	case "load":
		p.Load(args[0], args[1])
	case "worksheet":
		return p.Worksheet(args[0] == "key")
	case "platform-mode":
		p.SetPlatformMode(args[0])
	case "platform-report":
		return p.PlatformReport()
	}
	return nil
}

// addressOfFile gives the browser a download's bytes as they are. A large one would hold the page up as JSON.
func addressOfFile(content string) string {
	bytes := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(bytes, []byte(content))
	file := js.Global().Get("Blob").New([]any{bytes}, map[string]any{"type": "text/plain;charset=utf-8"})
	return js.Global().Get("URL").Call("createObjectURL", file).String()
}

func number(text string) float64 {
	n, _ := strconv.ParseFloat(text, 64)
	return n
}

// describe takes a fact about the device.
func describe(d *device.Device, fact, value string) {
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
	}
}

// keep brings the game and its stores into step, and returns what the page must hold.
func (p *page) keep(catchUp bool) any {
	before := p.Revision
	p.Keep(catchUp)
	return map[string]any{"handover": p.Handover(), "news": p.Revision != before}
}

func (p *page) start(request string) {
	var launch struct {
		Queries, Languages, Scopes []string
		Seed                       string
		Reloaded, Afresh           bool
		Device                     device.Device
		Handover                   shell.Handover
		// Attempt is a learning platform's, unless the visit does not count.
		Attempt string
	}
	_ = json.Unmarshal([]byte(request), &launch) // whatever is missing has a default
	link, problems := shell.Vocabulary.Parse(settings.FromQueries(launch.Queries...))
	lang := locale.Match(launch.Languages...)
	l := shell.Launch{
		Settings: link, Problems: problems, Lang: lang, Seed: launch.Seed, Device: launch.Device,
		Store: save.Browser{Items: items{p.stores.Get("local")}, Scopes: launch.Scopes}, Tab: save.Browser{Items: items{p.stores.Get("tab")}, Scopes: launch.Scopes},
		Reloaded: launch.Reloaded, Afresh: launch.Afresh, Handover: launch.Handover,
	}
	if launch.Device.LMS {
		platform := &save.Platform{Items: items{p.stores.Get("platform")}, Attempt: launch.Attempt}
		if launch.Attempt != "" {
			platform.Browser = save.Browser{Items: items{p.stores.Get("local")}, Scopes: []string{""}}
		}
		l.Store, l.Tab = platform, nil // the next pupil may log in in this same tab
	}
	p.Driver = driver.New(l)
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
