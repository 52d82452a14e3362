package movelist

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
	"hanoi/solver"
)

// pegNames maps the list's names to pegs. Peg p is element p-1.
type pegNames struct {
	values [solver.MaxPegs]meaning
	spelt  [solver.MaxPegs]string
	pegs   int
}

// peg returns the peg with a name, or 0.
func (n *pegNames) peg(name meaning) int {
	for i := range n.pegs {
		if n.values[i] == name {
			return i + 1
		}
	}
	return 0
}

// A nameUse is one name that moves use for a peg.
type nameUse struct {
	meaning
	spelt string
	uses  int
}

// A naming chooses the pegs' names.
type naming struct {
	pegNames
	options Options
	used    []nameUse // in order of appearance
	total   int
	stated  int        // pegs, if the list says
	title   *statement // "from Madrid to Lima", if the list opens so
}

func (n *naming) collect(s *statement, at int8) {
	if at < 0 {
		return
	}
	n.total++
	name := s.values[at].meaning
	for i := range n.used {
		if n.used[i].meaning == name {
			n.used[i].uses++
			return
		}
	}
	if len(n.used) < 4*solver.MaxPegs {
		n.used = append(n.used, nameUse{name, s.spell(at), 1})
	}
}

// cover returns how many uses are of names that pass a test.
func (n *naming) cover(test func(meaning) bool) (uses int) {
	for _, name := range n.used {
		if test(name.meaning) {
			uses += name.uses
		}
	}
	return uses
}

// choose names the pegs, or says why it cannot.
func (n *naming) choose() locale.Msg {
	given, _ := n.options.pegNames()
	most := func(c class) bool { return 2*n.cover(func(m meaning) bool { return m.class == c }) > n.total }
	var ok bool
	switch {
	case len(given) > 0:
		n.pegs, ok = copy(n.values[:], given), true
		for i, name := range n.options.PegNames {
			n.spelt[i] = locale.Excerpt(strings.TrimSpace(name), 24)
		}
	case most(number):
		ok = n.byNumber()
	case most(letter) && n.byLetter():
		ok = true
	default:
		ok = n.byMeaning()
	}
	var all []string
	for _, name := range n.used {
		if all = append(all, name.spelt); n.peg(name.meaning) > 0 {
			n.spelt[n.peg(name.meaning)-1] = name.spelt
		}
	}
	if !ok {
		return locale.M("judge.ambiguous.names", strings.Join(all[:min(len(all), solver.MaxPegs+1)], ", "))
	}
	for i, name := range n.values[:n.pegs] {
		switch {
		case n.spelt[i] != "":
		case name.class == letter:
			n.spelt[i] = string('A' + name.n - 1)
		case name.class == number:
			n.spelt[i] = strconv.Itoa(int(name.n))
		default:
			n.spelt[i] = strconv.Itoa(i + 1)
		}
	}
	return locale.Msg{}
}

// count fixes the number of pegs, given how many the moves need.
func (n *naming) count(needed int) {
	if n.pegs = n.options.Pegs; n.pegs == 0 && n.stated >= solver.MinPegs && n.stated <= solver.MaxPegs {
		n.pegs = max(n.stated, n.options.leastPegs())
	} else if n.pegs == 0 {
		n.pegs = min(max(needed, n.options.leastPegs()), solver.MaxPegs)
	}
}

// countUsed is count for names that are in order already.
func (n *naming) countUsed() {
	n.pegs = solver.MaxPegs
	needed := 0
	for _, name := range n.used {
		needed = max(needed, n.peg(name.meaning))
	}
	n.count(needed)
}

func (n *naming) byNumber() bool {
	has := func(peg int) bool {
		return n.cover(func(m meaning) bool { return m == meaning{number, int32(peg)} }) > 0
	}
	// A lone 0 among pegs 1, 2 and 3 is a mistake, not a fourth peg.
	first := int32(1)
	if has(0) && (int(n.used[0].n) == max(n.options.From, 1)-1 || n.options.Start != "" && n.options.Pegs == 0 || !has(max(n.options.Pegs, solver.MinPegs))) {
		first = 0
	}
	for i := range n.values {
		n.values[i] = meaning{number, first + int32(i)}
	}
	n.countUsed()
	return 2*n.cover(func(m meaning) bool { return n.peg(m) > 0 }) >= n.total
}

func (n *naming) byLetter() bool {
	best, bestUses := "", 0
	for _, scheme := range strings.Fields(letterSchemes + " " + roleInitials) {
		uses := n.cover(func(m meaning) bool { return m.class == letter && strings.ContainsRune(scheme, 'a'+m.n-1) })
		if uses > bestUses {
			best, bestUses = scheme, uses
		}
	}
	// Letters outside the scheme are mistakes only if they are rare, or the list is plainly ABC.
	plain := best[:min(len(best), 3)] == "abc" && n.used[0].meaning == meaning{letter, 1} && 4*bestUses >= 3*n.total
	if bestUses < n.total && !plain && 8*bestUses < 7*n.total {
		return false
	}
	if strings.Contains(roleInitials, best) {
		names := make([]meaning, 0, len(best))
		for _, initial := range best {
			names = append(names, meaning{letter, initial - 'a' + 1})
		}
		n.byRole(names[0], names[2], names[1:2])
		return true
	}
	for i, initial := range best {
		n.values[i] = meaning{letter, initial - 'a' + 1}
	}
	n.countUsed()
	return true
}

// byRole puts the start's name on the starting peg and the goal's on the goal.
func (n *naming) byRole(start, goal meaning, spares []meaning) {
	n.count(2 + len(spares))
	from := max(n.options.From, 1)
	to := n.options.To
	if to <= 0 || to == from {
		to = settings.DefaultGoal(n.pegs, from)
	}
	for i := range n.pegs {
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

// byMeaning names pegs by words for places and roles. One name that means
// nothing takes the place that is left.
func (n *naming) byMeaning() bool {
	var known [goalRole + 1]meaning
	var spares, strange []meaning
	places := false
	for _, name := range n.used {
		switch part := name.n % 4; {
		case name.class == role && part == spareRole:
			spares = append(spares, name.meaning)
		case (name.class == role || name.class == place) && known[part].class == unknown:
			known[part], places = name.meaning, places || name.class == place && part != spareRole
		default:
			strange = append(strange, name.meaning)
		}
	}
	if known[spareRole].class != unknown {
		spares = append(spares, known[spareRole])
	}
	for i := range spares { // aux1 before aux2, without the weight of a sorting library
		for ; i > 0 && spares[i].n&255 < spares[i-1].n&255; i-- {
			spares[i], spares[i-1] = spares[i-1], spares[i]
		}
	}
	start, goal := known[startRole], known[goalRole]
	if t := n.title; t != nil && len(strange) > 1 && slices.Contains(strange, t.values[t.from].meaning) && slices.Contains(strange, t.values[t.to].meaning) {
		start, goal = t.values[t.from].meaning, t.values[t.to].meaning
		spares = append(spares, slices.DeleteFunc(strange, func(m meaning) bool { return m == start || m == goal })...)
		strange = nil
	}
	var none meaning
	switch missing := len(strange); {
	case missing == 0 || start != none && goal != none && len(spares) > 0:
	case start != none && goal != none:
		spares = strange[:1]
	case missing == 1 && len(spares) > 0 && goal != none:
		start = strange[0]
	case missing == 1 && len(spares) > 0 && start != none:
		goal = strange[0]
	case missing == 1 && len(n.used) == 2:
	default:
		return false
	}
	if !places {
		n.byRole(start, goal, spares)
		return true
	}
	n.count(2 + len(spares))
	copy(n.values[1:], spares)
	n.values[0], n.values[n.pegs-1] = start, goal
	return true
}
