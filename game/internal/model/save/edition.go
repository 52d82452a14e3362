package save

import "encoding/json"

// An edition is one state of a part that is kept whole, and how many changes led to it.
type edition struct {
	changes int
	value   string
}

// A trackedPart knows how the part on show stands with the stored one. If shown has more changes
// than stored, it has yet to be written. If it has fewer, it is apart: it was left as it was.
type trackedPart struct {
	Part
	shown, stored edition
}

func (p *trackedPart) isWhole() bool { return p.Replace != nil }
func (p *trackedPart) isAhead() bool { return p.shown.changes > p.stored.changes }
func (p *trackedPart) isApart() bool { return p.shown.changes < p.stored.changes }
func (p *trackedPart) now() string   { return string(p.Save(Unlimited)) }

func (p *trackedPart) newest() edition {
	if p.isAhead() {
		return p.shown
	}
	return p.stored
}

// count notices a change that was made here.
func (p *trackedPart) count() {
	switch now := p.now(); {
	case now == p.shown.value:
	case p.isApart():
		p.overtake()
	default:
		p.shown = edition{p.stored.changes + 1, now}
	}
}

// overtake puts the part on show after a stored one that it has not seen.
func (p *trackedPart) overtake() {
	if p.Spare != nil && p.stored.value != p.shown.value {
		p.Spare(json.RawMessage(p.stored.value))
	}
	p.shown = edition{p.stored.changes + 1, p.now()}
}

// merge takes note of a stored edition, and with catchUp shows it, unless there is a change here to put after it.
func (p *trackedPart) merge(theirs edition, catchUp bool) error {
	if theirs.changes <= p.stored.changes {
		return nil
	}
	ahead := p.isAhead()
	if catchUp && !ahead && !p.isApart() {
		if err := p.show(theirs); err != nil {
			return err
		}
	}
	p.stored = theirs
	if ahead {
		p.overtake()
	}
	return nil
}

func (p *trackedPart) show(e edition) error {
	if e.value != p.shown.value {
		if err := p.Replace(json.RawMessage(e.value)); err != nil {
			return err
		}
	}
	p.shown = edition{e.changes, p.now()}
	return nil
}
