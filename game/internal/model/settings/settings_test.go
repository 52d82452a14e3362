package settings

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"hanoi/game/internal/kit/locale"
	"hanoi/solver"
)

func TestLinks(t *testing.T) {
	for _, c := range []struct{ link, means, problems string }{
		{"", "", ""},
		{"?discs=5&lang=es", "discs=5&lang=es", ""},
		{"#TORRES= 7 &Cols=4", "discs=7&pegs=4", ""},
		{"discs=5&amp;pegs=4&amp;amp;to=2", "discs=5&pegs=4&to=2", ""},
		{"discs=5&amp%3Bpegs=4", "discs=5&pegs=4", ""},
		{"utm_source=x&&=&discs=%36", "discs=6", ""},
		{"discs=100", "discs=64", "discs"},
		{"discs=0", "discs=1", "discs"},
		{"discs=-3", "discs=1", "discs"},
		{"discs=5.6", "discs=6", "discs"},
		{"discs=1e1", "discs=10", "discs"},
		{"discs=1e999", "discs=64", "discs"},
		{"discs=many", "", "discs"},
		{"discs=inf", "", "discs"},
		{"discs=nan", "", "discs"},
		{"discs=0x10", "", "discs"},
		{"pegs=2&from=9", "from=3", "pegs from"},
		{"from=3", "from=3", ""},
		{"to=ANY", "to=any", ""},
		{"to=1", "", "to"},
		{"to=9&pegs=4", "pegs=4", "to"},
		{"start=132&to=1&discs=9", "to=1&start=132", ""},
		{"start=1094", "start=1133", "start"},
		{"start=abc", "", "start"},
		{"start=", "", "start"},
		{"start=" + strings.Repeat("2", 65), "start=" + strings.Repeat("2", 64), "start"},
		{"start=Random&discs=6&seed=Class+4B", "discs=6&start=random&seed=class%204b", ""},
		{"move=18,446,744,073,709,551,615", "move=18446744073709551615", ""},
		{"move=-1", "reveal=1", "move"},
		{"views=list,map", "views=map,list", ""},
		{"views=none", "views=none", ""},
		{"views=colors", "views=colours", "views"},
		{"views=zzz", "reveal=1", "views"},
		{"hide=menu,+solve", "hide=solve,menu", ""},
		{"method=recursivo", "method=recursive", "method"},
		{"speed=0,5", "speed=0.5", ""},
		{"speed=0", "speed=0.25", "speed"},
		{"autoplay=1", "autoplay=1", ""},
		{"autoplay=2", "reveal=1", "autoplay"},
		{"lesson=b,a", "lesson=b,a", ""},
		{"lesson=all", "screen=lessons", ""},
		{"rule=Adjacent&discs=40", "discs=40&rule=adjacent", ""},
		{"rule=cyclic&discs=41&pegs=4&to=4", "discs=40&rule=cyclic", "discs pegs to"},
		{"rule=cyclic&start=" + strings.Repeat("2", 41), "start=" + strings.Repeat("2", 40) + "&rule=cyclic", "start"},
		{"rule=round", "", "rule"},
		{"task=tower&lesson=b", "lesson=b&task=tower", ""},
		{"TITLE=+2º+B:+Towers+", "title=2%C2%BA%20B%3A%20Towers", ""},
		{"title=" + strings.Repeat("X", 81), "title=" + strings.Repeat("X", 80), "title"},
		{"lang=es-MX", "lang=es", ""},
		{"lang=fr", "", "lang"},
		{"theme=proyector", "theme=projector", "theme"},
		{"id=100%", "id=100%25", ""},
		{"id=" + strings.Repeat("x", 65), "id=" + strings.Repeat("x", 64), "id"},
	} {
		s, problems := vocabulary.Parse(FromQueries(c.link))
		var names []string
		for _, p := range problems {
			names = append(names, p.Name)
		}
		if got := strings.Join(names, " "); s.Query() != c.means || got != c.problems {
			t.Errorf("%s means %q with problems %q, want %q and %q", c.link, s.Query(), got, c.means, c.problems)
		}
	}
}

func TestLaterQueriesWin(t *testing.T) {
	for _, c := range []struct{ first, second, means string }{
		{"discs=3&lang=es", "discs=5", "discs=5&lang=es"},
		{"start=132", "torres=5", "discs=5"},
		{"start=random", "discs=5", "discs=5&start=random"},
		{"discs=5", "start=132", "start=132"},
	} {
		if s, _ := vocabulary.Parse(FromQueries(c.first, c.second)); s.Query() != c.means {
			t.Errorf("%s then %s means %s, want %s", c.first, c.second, s.Query(), c.means)
		}
	}
}

func TestNoticeNamesTheSettingAndItsRange(t *testing.T) {
	_, problems := vocabulary.Parse(FromQueries("discs=99"))
	want := "The setting “discs” cannot be “99”: it takes a whole number from 1 to 64. Using “64” instead."
	if got := locale.English.Join(problems[0].Notice()...); got != want {
		t.Errorf("got %q", got)
	}
}

func TestPositionAndGoals(t *testing.T) {
	parse := func(link string) Settings { s, _ := vocabulary.Parse(FromQueries(link)); return s }
	if s := parse("discs=3&from=2&pegs=4&to=any"); s.Position().String() != "222" || !slices.Equal(s.Goals(), []int{4, 3, 1}) {
		t.Errorf("position %v, goals %v", s.Position(), s.Goals())
	}
	if s := parse("from=3"); !slices.Equal(s.Goals(), []int{1}) || !slices.Equal(s.Given, Set{"from"}) {
		t.Errorf("goals %v, given %v", s.Goals(), s.Given)
	}
	a, b := parse("start=random&discs=20&seed=a").Position(), parse("start=random&discs=20&seed=b").Position()
	if a == b || a != parse("seed=A&discs=20&start=random").Position() || a.TowerPeg() != 0 {
		t.Errorf("seeds give %v and %v", a, b)
	}
}

func TestSetsAreNeverChangedInPlace(t *testing.T) {
	set := Set{"map", "list"}
	without, with := set.With("map", false), set.With("rhythm", true).InOrder(vocabulary.Views)
	if !reflect.DeepEqual([]Set{set, without, with}, []Set{{"map", "list"}, {"list"}, {"rhythm", "map", "list"}}) {
		t.Errorf("got %v %v %v", set, without, with)
	}
}

// Any link gives a playable puzzle, and the link written for it means the same.
func FuzzParse(f *testing.F) {
	for _, link := range []string{
		"discs=5&pegs=4&from=2&to=any&move=1.000", "start=1323&to=1", "start=random&discs=1&seed=%C3%91",
		"views=map,list&hide=solve&speed=2,5&autoplay=1", "lesson=a,b&screen=play&id=x+y&lang=es_ES&theme=dark&method=colours",
		"lesson=all,", "lesson=,", "id=%ff%", "speed=1e400",
	} {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		s, problems := vocabulary.Parse(FromQueries(link))
		for _, p := range problems {
			for _, lang := range locale.All {
				if text := lang.Join(p.Notice()...); text != locale.Clean(text) || !strings.Contains(text, p.Name) {
					t.Errorf("notice %q", text)
				}
			}
		}
		p := s.Position()
		if p.Discs() != s.Discs || p.Pegs() != s.Pegs || s.Speed < MinSpeed || s.Speed > MaxSpeed {
			t.Fatalf("%+v starts at %v", s, p)
		}
		for _, goal := range s.Goals() {
			if route, err := solver.Solve(p, goal); err != nil || s.Start == "" && route.Len() == 0 {
				t.Errorf("goal %d of %+v: %v", goal, s, err)
			}
		}
		again, problems := vocabulary.Parse(FromQueries(s.Query()))
		for _, name := range Names {
			if again.Value(name) != s.Value(name) || len(problems) > 0 {
				t.Fatalf("%s: %q became %q through %q, with problems %v", name, s.Value(name), again.Value(name), s.Query(), problems)
			}
		}
	})
}

var vocabulary = Vocabulary{
	Screens: []string{"play", "lessons", "program", "legend"},
	Views:   []string{"rhythm", "binary", "recursion", "map", "colours", "list"},
}
