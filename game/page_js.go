package game

import (
	"encoding/json"
	"strconv"
	"time"

	"hanoi/game/internal/app"
	"hanoi/game/internal/host/driver"
	"hanoi/game/internal/host/render"
	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/kit/sprite"
	"hanoi/game/internal/model/settings"
)

// NewPage returns the one function through which the page's script runs the
// game. It is plumbing between two halves of one build: web/src/engine/engine.js lists
// the calls. The result is JSON.
func NewPage() func(name string, args ...string) string {
	p := &page{}
	return func(name string, args ...string) string {
		result, _ := json.Marshal(p.call(name, append(args, "", "", "", ""))) // every result is plain data
		return string(result)
	}
}

type page struct {
	driver *driver.Driver
	screen render.Screen
}

func (p *page) call(name string, args []string) any {
	switch name {
	case "link-key":
		link, _ := settings.Parse(settings.FromQueries(args...))
		return app.SaveKey(link)
	case "start":
		return p.start(args[0])
	case "show":
		go p.show()
	case "place":
		p.place(args[0])
	case "frame":
		return p.driver.Frame(time.Now())
	case "control":
		p.driver.Control(args[0], args[1])
	case "key":
		return p.driver.Key(args[0])
	case "pointer":
		at := sprite.Point{X: number(args[1]), Y: number(args[2])}
		return p.driver.Pointer(driver.Pointer{Phase: driver.Phase(number(args[0])), At: at, Touch: args[3] == "touch"})
	case "file":
		p.driver.File(args[0], []byte(args[1]))
	default:
		return p.callState(p.driver.State(), name, args)
	}
	return nil
}

func (p *page) callState(s *app.State, name string, args []string) any {
	switch name {
	case "save":
		s = s.Kept()
		return map[string]string{"key": s.Key(), "game": string(s.Save()), "preferences": string(s.Preferences())}
	case "state":
		return s.Report()
	case "move":
		return locale.Strip(s.Lang.Say(s.Move(int(number(args[0])), int(number(args[1])))))
	case "seek":
		return locale.Strip(s.Lang.Say(s.Seek(args[0])))
	case "load":
		s.Load(args[0], args[1])
		return nil
	}
	return callShare(s, name, args)
}

func number(text string) float64 {
	n, _ := strconv.ParseFloat(text, 64)
	return n
}

// start begins the game, and reports whether the save given was unreadable.
func (p *page) start(request string) bool {
	var launch struct {
		Queries, Languages       []string
		Seed, Saved, Preferences string
		Reloaded                 bool
	}
	_ = json.Unmarshal([]byte(request), &launch) // whatever is missing has a default
	link, problems := settings.Parse(settings.FromQueries(launch.Queries...))
	lang, _ := locale.Match(launch.Languages...)
	p.driver = driver.New(app.Launch{
		Settings: link, Problems: problems, Lang: lang, Seed: launch.Seed,
		Saved: []byte(launch.Saved), Preferences: []byte(launch.Preferences), Reloaded: launch.Reloaded,
	})
	return p.driver.State().Unreadable
}

func (p *page) place(request string) {
	var layout struct {
		Width, Height int
		Scale         float64
		Areas         []driver.Area
	}
	if json.Unmarshal([]byte(request), &layout) == nil {
		p.screen.Resize(layout.Width, layout.Height, layout.Scale)
		p.driver.Place(layout.Areas)
	}
}

// show runs Ebitengine. If that fails, the game goes on without a canvas.
func (p *page) show() {
	if err := p.screen.Run(p.driver.Draw); err != nil {
		p.driver.Control("no-canvas", "1")
	}
}
