package movelist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist/statement"
	"hanoi/game/internal/model/movelist/token"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

const fromZeroScheme = "012345"

// A scheme is the characters that name pegs 1, 2, 3… or, by role, the start, the spare and the goal.
type scheme struct {
	characters string
	byRole     bool
}

// schemes are tried in order, so the alphabet comes before initials.
var schemes = locale.FromWords(func() (all []scheme) {
	for _, characters := range []string{"123456", fromZeroScheme, "abcdef", "xyz", "wxyz", "pqrstu"} {
		all = append(all, scheme{characters: characters})
	}
	for _, lang := range locale.Understood() {
		for i, key := range []string{"words.list.place-initials", "words.list.role-initials"} {
			for initials := range lang.Words(key) {
				if utf8.RuneCountInString(initials) == solver.MinPegs {
					all = append(all, scheme{initials, i == 1})
				}
			}
		}
	}
	return all
})

// pegNames maps the list's names to pegs. Peg p is element p-1.
type pegNames struct {
	values  []token.Meaning
	spelt   []string
	problem locale.Msg // if nothing shows their order; they are then as they first appear
}

// peg returns the peg with a name, or 0.
func (n *pegNames) peg(name token.Meaning) int { return slices.Index(n.values, name) + 1 }

// A naming chooses the pegs' names from those that the moves use.
type naming struct {
	*opening
	pegNames
	all       []token.Meaning // each use
	used      []token.Meaning // in order of appearance
	spellings []string        // of used
}

func (n *naming) add(s *statement.Statement, at int) {
	if at == absent {
		return
	}
	name := s.Tokens[at].Meaning
	n.all = append(n.all, name)
	if len(n.used) <= solver.MaxPegs && !slices.Contains(n.used, name) {
		n.used, n.spellings = append(n.used, name), append(n.spellings, s.Spell(at))
	}
}

// cover returns how many uses are of some names.
func (n *naming) cover(names []token.Meaning) int {
	return count(n.all, func(name token.Meaning) bool { return slices.Contains(names, name) })
}

func (n *naming) choose() pegNames {
	switch {
	case len(n.given) > 0:
		n.values = n.given
		if 2*n.cover(n.given) < len(n.all) {
			n.problem = locale.M("judge.names-differ", strings.Join(n.spellings, ", "))
		}
	case !n.byScheme() && !n.byMeaning():
		n.resize(len(n.used))
		copy(n.values, n.used)
		n.problem = locale.M("judge.ambiguous.names", strings.Join(n.spellings, ", "))
	}
	for i, name := range n.values {
		spelt := strconv.Itoa(i + 1)
		switch at := slices.Index(n.used, name); {
		case len(n.given) > 0:
			spelt = locale.Excerpt(strings.TrimSpace(n.options.PegNames[i]), 24)
		case at >= 0:
			spelt = n.spellings[at]
		case name.Class == token.Letter:
			spelt = string('A' + name.N - 1)
		case name.Class == token.Number:
			spelt = strconv.Itoa(int(name.N))
		}
		n.spelt = append(n.spelt, spelt)
	}
	return n.pegNames
}

// resize fixes the number of pegs, given how many the moves need.
func (n *naming) resize(needed int) {
	if n.statedPegs >= solver.MinPegs && n.statedPegs <= solver.MaxPegs {
		needed = n.statedPegs
	}
	pegs := cmp.Or(n.options.Pegs, min(max(needed, n.options.LeastPegs()), solver.MaxPegs))
	n.values = slices.Repeat([]token.Meaning{{Class: token.Code}}, pegs) // which no value is
}

// byScheme names pegs by numbers or letters. A rare name outside the scheme is a mistake.
func (n *naming) byScheme() bool {
	// A lone 0 among pegs 1, 2 and 3 is one too, and not a fourth peg.
	leavesZero := len(n.used) > 0 && n.used[0] == token.NumberOf(n.options.startPeg()-1) || n.options.Start != "" && n.options.Pegs == 0
	mayBeFromZero := leavesZero || !slices.Contains(n.used, token.NumberOf(max(n.options.Pegs, solver.MinPegs)))
	var best []token.Meaning
	var byRole bool
	for _, scheme := range schemes() {
		var names []token.Meaning
		for _, character := range scheme.characters {
			names = append(names, token.CharacterOf(character))
		}
		coversMore := n.cover(best) < len(n.all) && n.cover(names) > n.cover(best) && (scheme.characters != fromZeroScheme || mayBeFromZero)
		if best == nil || coversMore || n.startsOnlyIn(names, best) {
			best, byRole = names, scheme.byRole
		}
	}
	switch covered := n.cover(best); {
	case covered < len(n.all) && (len(n.used) <= solver.MinPegs || 4*covered < 3*len(n.all)):
		return false
	case byRole:
		n.byRole(best[0], best[2], best[1:2], false)
	default:
		needed := 0
		for _, name := range n.used {
			needed = max(needed, slices.Index(best, name)+1)
		}
		n.resize(needed)
		copy(n.values, best)
	}
	return true
}

// startsOnlyIn reports whether initials fit where the alphabet would leave its first peg
// out: E, C and D are the Catalan left, centre and right, and not the last three of five pegs.
func (n *naming) startsOnlyIn(initials, alphabet []token.Meaning) bool {
	return len(initials) == solver.MinPegs && n.options.FixedPegs() <= solver.MinPegs && len(n.used) == solver.MinPegs &&
		n.used[0] == initials[0] && n.cover(initials) == len(n.all) && !slices.Contains(n.used, alphabet[0])
}

// byRole puts the start's name on the starting peg and the goal's on the goal,
// or else, if they are places, on the first peg and the last.
func (n *naming) byRole(start, goal token.Meaning, spares []token.Meaning, places bool) {
	n.resize(2 + len(spares))
	from, to := n.options.startPeg(), n.options.To
	if places {
		from, to = 1, len(n.values)
	} else if to <= 0 || to == from {
		to = settings.DefaultGoal(len(n.values), from)
	}
	for i := range n.values {
		switch {
		case i+1 == from:
			n.values[i] = start
		case i+1 == to:
			n.values[i] = goal
		case len(spares) > 0:
			n.values[i], spares = spares[0], spares[1:]
		}
	}
}

// byMeaning names pegs by words for places and roles, or by a title such as "from
// Madrid to Lima". One name that means nothing takes the place that is left.
func (n *naming) byMeaning() bool {
	var none token.Meaning
	start, goal := n.titleStart, n.titleGoal
	var spares, strange []token.Meaning
	for _, name := range n.used {
		switch {
		case name == start || name == goal:
		case name.Class == token.Spare || name == token.Middle:
			later := count(spares, func(m token.Meaning) bool { return m.N > name.N && m.N-name.N < solver.MaxPegs })
			spares = slices.Insert(spares, len(spares)-later, name) // aux1 before aux2
		case (name.Class == token.Start || name == token.Left) && start == none:
			start = name
		case (name.Class == token.Goal || name == token.Right) && goal == none:
			goal = name
		default:
			strange = append(strange, name)
		}
	}
	switch {
	case len(strange) == 0 || start != none && goal != none && len(spares) > 0:
	case start != none && goal != none:
		spares = strange[:1]
	case len(strange) > 1 || len(spares) == 0 || start == goal:
		return false
	case start == none:
		start = strange[0]
	default:
		goal = strange[0]
	}
	n.byRole(start, goal, spares, start == token.Left || goal == token.Right)
	return true
}
