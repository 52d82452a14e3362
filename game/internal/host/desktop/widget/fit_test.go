package widget

import (
	"fmt"
	"testing"
	"time"

	"hanoi/game/internal/board"
	"hanoi/game/internal/host/driver"
	"hanoi/game/internal/kit/device"
	"hanoi/game/internal/kit/ui"
	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
	"hanoi/game/internal/screen/lessons"
	"hanoi/game/internal/shell/shelltest"
)

// layOut lays a visit out in a window.
func layOut(v *shelltest.Visit, width, height int) *Screen {
	screen := New(recorder{})
	screen.Show(v.Resize(width, height).Tree(), v.Palette(), float64(width), float64(height))
	return screen
}

// boardFaults says whether the board is too small, or has kept its height only by making the window scroll.
func (s *Screen) boardFaults() (faults []string) {
	if area, ok := s.Bounds(board.AreaID); ok && (area.W < 270 || area.H < 150) {
		faults = append(faults, fmt.Sprintf("the board is %v × %v", area.W, area.H))
	}
	if root := s.layers[0]; root.Is(ui.Fixed) && root.scrolls() {
		faults = append(faults, fmt.Sprintf("the window scrolls by %v", root.overflow))
	}
	return faults
}

func TestTheBoardComesFirstAtEverySizeWithAnyViews(t *testing.T) {
	var visits []*shelltest.Visit
	for _, views := range []string{"none", "rhythm,binary", "recursion", "rhythm,binary,colours,recursion,map,list&method=iterative", "binary,colours"} {
		query := "lang=es&discs=5&move=3&views=" + views
		visits = append(visits, shelltest.Open(t, query), shelltest.Open(t, query, "more"), shelltest.Open(t, query+"&screen=legend"))
	}
	visits = append(visits, shelltest.Open(t, "lang=es&discs=64&move=123456789012345678"), shelltest.Open(t, "lang=es&challenge=four-5"), shelltest.Open(t, "lang=es&lesson=recursion"))
	for _, v := range visits {
		for _, width := range []int{360, 414, device.WidthForColumns, 714, 883, 884, 1024, device.WideWidth, 1280, 1366} {
			for _, height := range []int{440, 504, 560, 600, 640, 700} {
				screen := layOut(v, width, height)
				for _, fault := range append(screen.faults(), screen.boardFaults()...) {
					t.Errorf("%s at %d × %d: %s", v.Query, width, height, fault)
				}
			}
		}
	}
}

func TestViewsGiveWayBeforeTheBoardIsAtItsLeast(t *testing.T) {
	v := shelltest.Open(t, "lang=es&discs=5&views=rhythm,binary,colours,recursion&method=iterative")
	if area, _ := layOut(v, 1280, 600).Bounds(board.AreaID); area.H < 240 {
		t.Errorf("the board is %v high", area.H)
	}
}

func TestMoodlesFrameHoldsEveryScreenSideBySide(t *testing.T) {
	for _, query := range []string{"discs=4", "reveal=1", "method=iterative", "screen=challenges", "challenge=cyclic-3", "screen=why", "screen=lessons", "lesson=rhythm", "lesson=recursion", "screen=program", "screen=legend", "screen=legend&speed=1", "screen=class"} {
		for _, lang := range []string{"es", "en"} {
			v := shelltest.Open(t, query+"&lang="+lang).On(func(d *device.Device) { d.LMS, d.Desktop = true, true })
			screen := layOut(v, 714, 504)
			if faults := append(screen.faults(), screen.boardFaults()...); len(faults) > 0 || !screen.layers[0].Is(ui.Fixed) {
				t.Errorf("%s is stacked, or has faults: %q", v.Query, faults)
			}
		}
	}
}

func TestTheButtonsUnderTheBoardKeepToOneLine(t *testing.T) {
	for _, query := range []string{"lang=es&move=3", "lang=en&move=3", "lang=es&move=3&views=map"} {
		v := shelltest.Open(t, query)
		for width := device.WidthForColumns; width <= 1400; width += 10 {
			screen := layOut(v, width, 650)
			undo, _ := screen.Bounds("undo")
			if more, _ := screen.Bounds("more"); more.Y != undo.Y || len(screen.faults()) > 0 {
				t.Errorf("%s at %d: More is at %v, Undo at %v; %q", query, width, more, undo, screen.faults())
			}
		}
	}
}

// A window shows a game, and scrolls as the game asks.
type window struct {
	*driver.Driver
	screen *Screen
	now    time.Time
}

func (w *window) show() {
	frame := w.Frame(w.now)
	if frame.Tree != nil {
		w.screen.Show(frame.Tree, w.Palette(), float64(w.Device.Width), float64(w.Device.Height))
	}
	for _, effect := range frame.Effects {
		switch effect.Kind {
		case "focus", "scroll":
			w.screen.ScrollTo(effect.Name)
		case "top":
			w.screen.ScrollToTop()
		}
	}
}

// use scrolls to each control in turn, as a person must, and uses it.
func (w *window) use(uses ...pupil.Use) {
	for _, use := range uses {
		w.screen.ScrollTo(use.ID)
		w.Use(use.ID, use.Value)
		w.show()
	}
}

// inSight reports whether the whole of a node shows.
func (w *window) inSight(id string) bool {
	b := w.screen.byID[id]
	return b != nil && encloses(b.clip, b.rect)
}

func TestEveryLessonsFeedbackIsInSight(t *testing.T) {
	for _, size := range [][2]int{{360, 600}, {320, 256}, {714, 504}} {
		for _, id := range lesson.IDs {
			launch := shelltest.Launch("lang=es&seed=z&lesson=" + id)
			launch.Device = device.Device{Width: size[0], Height: size[1], ReducedMotion: true}
			w := &window{Driver: driver.New(launch), screen: New(recorder{})}
			w.show()
			expect := func(id string, step *lesson.Step) {
				if !w.inSight(id) {
					t.Errorf("at %v, %s of %s is out of sight", size, id, step.Key)
				}
				if faults := w.screen.boardFaults(); len(faults) > 0 {
					t.Errorf("at %v, %s: %q", size, step.Key, faults)
				}
			}
			course := w.Feature("lessons").(*lessons.Screen)
			for steps, step := 0, course.Step(); step != nil; steps, step = steps+1, course.Step() {
				if steps > 20 {
					t.Fatalf("%s is stuck at %s", id, step.Key)
				}
				if step.Kind != lesson.Tell {
					if w.use(pupil.Wrong(step)...); w.Tree().Find("lesson-verdict") == nil && pupil.Wrong(step) != nil {
						expect("lesson-feedback", step)
						w.use(pupil.Use{ID: "lesson-show"})
					}
					if w.Tree().Find("lesson-verdict") == nil {
						w.use(pupil.Right(step)...)
					}
					expect("lesson-verdict", step)
				}
				w.use(pupil.Use{ID: "lesson-next"})
			}
		}
	}
}
