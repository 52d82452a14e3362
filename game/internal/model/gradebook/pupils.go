package gradebook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/model/handin"
)

// A Pupil is one person, across activities and computers.
type Pupil struct {
	// Key is that of their first code, and Name as their latest spells it.
	Key  Key
	Name string
	// Email is empty if no form gave one, or if another pupil has the same.
	Email string
	// Namesake is 2 for the second pupil of a name, and so on.
	Namesake int
	// Alias numbers the pupil, from 1, in an order that has nothing to do with names.
	Alias int
	// ByName means that only the name joins some of their profiles, and that the teacher has not confirmed it.
	ByName bool
	// Rows has one for each activity that they handed in.
	Rows []*Row

	codes  []*Code
	folded string
}

// Label returns the name, numbered if another pupil has it.
func (p *Pupil) Label() string { return numbered(p.Name, p.Namesake) }

func numbered(name string, namesake int) string {
	if namesake > 1 {
		return name + " (" + strconv.Itoa(namesake) + ")"
	}
	return name
}

// In returns the pupil's row in an activity, or nil.
func (p *Pupil) In(a *Activity) *Row {
	for _, row := range p.Rows {
		if row.Of == a {
			return row
		}
	}
	return nil
}

// Has reports whether a key is one of the pupil's.
func (p *Pupil) Has(key Key) bool {
	return slices.ContainsFunc(p.codes, func(c *Code) bool { return c.key == key })
}

// Latest returns the work in their latest code.
func (p *Pupil) Latest() handin.Work { return p.codes[len(p.codes)-1].Work }

// A profile is a name on one computer's saved progress. All its codes are surely one pupil's.
type profile struct {
	id   handin.Tag
	name string
}

func (c *Code) profile() profile { return profile{c.Work.Pupil, c.folded} }

// Profiles returns the first code from each of the pupil's.
func (p *Pupil) Profiles() (codes []*Code) {
	seen := map[profile]bool{}
	for _, c := range p.codes {
		if !seen[c.profile()] {
			seen[c.profile()], codes = true, append(codes, c)
		}
	}
	return codes
}

// A group is the keys that have been found to be one pupil's so far.
type group struct {
	into *group
	// apart holds those that the teacher has said are someone else.
	apart  []*group
	byName bool
}

func (g *group) root() *group {
	for g.into != nil {
		g = g.into
	}
	return g
}

// join reports whether it has made two groups one. Only a ruling joins those that were ruled apart.
func (g *group) join(other *group, ruled bool) bool {
	g, other = g.root(), other.root()
	if g == other || !ruled && slices.ContainsFunc(other.apart, func(each *group) bool { return each.root() == g }) {
		return false
	}
	other.into, g.apart, g.byName = g, append(g.apart, other.apart...), g.byName || other.byName
	return true
}

// pupilsOf decides whose some codes are, which are in the order of their times. The teacher's rulings come
// first. Then a name is one pupil's if it has one profile or one address, or else if nothing says otherwise.
func pupilsOf(codes []*Code, rulings []ruling, addresses []address) (pupils []*Pupil) {
	groups, emails, named := make(map[Key]*group, len(codes)), map[Key]string{}, make(map[string][]*Code, len(codes))
	for _, c := range codes {
		groups[c.key], named[c.folded] = &group{}, append(named[c.folded], c)
	}
	for _, a := range addresses {
		emails[a.Key] = a.Email
	}
	for _, r := range rulings {
		switch first, second := groups[r.pair[0]], groups[r.pair[1]]; {
		case first == nil || second == nil:
		case r.samePupil:
			first.join(second, true)
		default:
			first.root().apart, second.root().apart = append(first.root().apart, second), append(second.root().apart, first)
		}
	}
	for _, c := range codes {
		if namesakes := named[c.folded]; len(namesakes) > 1 && namesakes[0] == c {
			joinNamesakes(namesakes, groups, emails)
		}
	}
	byGroup := make(map[*group]*Pupil, len(codes))
	for _, c := range codes {
		g := groups[c.key].root()
		if byGroup[g] == nil {
			byGroup[g] = &Pupil{Key: c.key, ByName: g.byName}
			pupils = append(pupils, byGroup[g])
		}
		p := byGroup[g]
		p.Name, p.folded, p.Email, p.codes = c.Work.Name, c.folded, cmp.Or(emails[c.key], p.Email), append(p.codes, c)
	}
	return pupils
}

// joinNamesakes takes the codes that have one name.
func joinNamesakes(codes []*Code, groups map[Key]*group, emails map[Key]string) {
	byID, byEmail := map[handin.Tag]*group{}, map[string]*group{}
	for _, c := range codes {
		byID[c.Work.Pupil] = cmp.Or(byID[c.Work.Pupil], groups[c.key])
		byID[c.Work.Pupil].join(groups[c.key], false)
	}
	for _, c := range codes {
		if email := strings.ToLower(emails[c.key]); email != "" {
			byEmail[email] = cmp.Or(byEmail[email], groups[c.key])
			byEmail[email].join(groups[c.key], false)
		}
	}
	// Two addresses, two hand-ins of one activity or a ruling show that the name may be two pupils'.
	isShared, byActivity := len(byEmail) > 1 || codes[0].folded == "", map[handin.Tag]*group{}
	for _, c := range codes {
		g := groups[c.key].root()
		byActivity[c.Work.Activity] = cmp.Or(byActivity[c.Work.Activity], g)
		isShared = isShared || byActivity[c.Work.Activity] != g || len(g.apart) > 0
	}
	for _, c := range codes {
		if first := groups[codes[0].key]; !isShared && first.join(groups[c.key], false) {
			first.root().byName = true
		}
	}
}

// A Doubt is two pupils who may be one.
type Doubt struct {
	First, Second *Pupil
	// Why is "same-name", "same-progress" or "same-email", and ends the keys of its messages.
	Why string
}

// findDoubts numbers namesakes, and pairs each pupil with the first like them that the teacher has not ruled on.
func (r *Results) findDoubts(rulings []ruling) {
	owner, users := make(map[Key]*Pupil, len(r.Pupils)), map[string]int{}
	for _, p := range r.Pupils {
		users[strings.ToLower(p.Email)]++
		for _, c := range p.codes {
			owner[c.key] = p
		}
	}
	settled := map[[2]*Pupil]bool{}
	for _, each := range rulings {
		first, second := owner[each.pair[0]], owner[each.pair[1]]
		settled[[2]*Pupil{first, second}], settled[[2]*Pupil{second, first}] = true, true
	}
	alike := make(map[[2]string][]*Pupil, 2*len(r.Pupils))
	doubt := func(p *Pupil, why, what string) (earlier int) {
		others := alike[[2]string{why, what}]
		alike[[2]string{why, what}] = append(others, p)
		if i := slices.IndexFunc(others, func(other *Pupil) bool { return other != p && !settled[[2]*Pupil{other, p}] }); i >= 0 {
			r.Doubts, settled[[2]*Pupil{others[i], p}] = append(r.Doubts, Doubt{others[i], p, why}), true
		}
		return len(others)
	}
	for _, p := range r.Pupils {
		p.Namesake = 1 + doubt(p, "same-name", p.folded)
		for _, c := range p.Profiles() {
			doubt(p, "same-progress", c.Work.Pupil.String())
		}
		// An address that many have is the teacher's, or the form's.
		email := strings.ToLower(p.Email)
		if email != "" && users[email] == 2 {
			doubt(p, "same-email", email)
		}
		if users[email] > 1 {
			p.Email = ""
		}
	}
}

// Settle records whether two pupils are one.
func (b *Book) Settle(first, second *Pupil, samePupil bool) (e Edit) {
	for _, r := range factsOf[ruling](b) {
		if first.Has(r.pair[0]) && second.Has(r.pair[1]) || first.Has(r.pair[1]) && second.Has(r.pair[0]) {
			b.edit(&e, r, false)
		}
	}
	b.confirm(&e, first.Profiles())
	b.confirm(&e, second.Profiles())
	b.edit(&e, rulingOn(first.Key, second.Key, samePupil), true)
	return e
}

// Confirm records that some pupils were rightly joined by name.
func (b *Book) Confirm(pupils []*Pupil) (e Edit) {
	for _, p := range pupils {
		b.confirm(&e, p.Profiles())
	}
	return e
}

func (b *Book) confirm(e *Edit, profiles []*Code) {
	for _, c := range profiles[1:] {
		b.edit(e, rulingOn(profiles[0].key, c.key, true), true)
	}
}

// Separate records that one of a pupil's Profiles is someone else's, however it came to be joined.
func (b *Book) Separate(p *Pupil, leaving *Code) (e Edit) {
	leaves := map[Key]bool{}
	for _, c := range p.codes {
		leaves[c.key] = c.profile() == leaving.profile()
	}
	for _, r := range factsOf[ruling](b) {
		if r.samePupil && leaves[r.pair[0]] != leaves[r.pair[1]] {
			b.edit(&e, r, false)
		}
	}
	rest := slices.DeleteFunc(p.Profiles(), func(c *Code) bool { return leaves[c.key] })
	b.confirm(&e, rest)
	b.edit(&e, rulingOn(rest[0].key, leaving.key, false), true)
	return e
}
