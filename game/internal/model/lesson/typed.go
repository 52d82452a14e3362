package lesson

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/internal/kit/locale"
)

// MaxTyped is the most bytes of an answer that are read.
const MaxTyped = 120

// Read returns what a typed answer can mean: one number, or two where the pupil
// must be asked which. If it is no answer to this step, advice says why; that
// is not a try.
func (q *Step) Read(text string) (readings []float64, advice locale.Msg) {
	if q.binary {
		text = strings.Join(strings.Fields(text), "")
		if text == "" || strings.Trim(text, "01") != "" {
			return nil, locale.M("lessons.only-bits")
		}
	}
	readings = read(text)
	if len(readings) == 0 {
		return nil, locale.M("lessons.unreadable")
	}
	if q.Tolerance == 0 {
		// 1.023 moves can only be a thousand and twenty-three.
		readings = slices.DeleteFunc(readings, func(n float64) bool { return n != math.Floor(n) })
		if len(readings) == 0 {
			return nil, locale.M("lessons.only-whole")
		}
	}
	if n := readings[0]; len(readings) == 1 && n == math.Floor(n) && math.Abs(n-q.Answer.Number) < 1 && math.Abs(n-q.Answer.Number) > q.Tolerance {
		return nil, locale.M("lessons.one-decimal")
	}
	return readings, locale.Msg{}
}

// read returns the values of a number or a sum, with the dot as its decimal
// point and with the comma. The other mark can then only group thousands.
func read(text string) (readings []float64) {
	if len(text) > MaxTyped {
		return nil
	}
	// In "T(5) = 2·15 + 1 = 31", the answer is what comes last.
	text = plainSum(text[strings.LastIndex(text, "=")+1:])
	for _, point := range []byte(".,") {
		r := reader{rest: text, point: point}
		n := r.sum()
		r.unit()
		if !r.failed && r.rest == "" && math.Abs(n) < 1e30 && !slices.Contains(readings, n) {
			readings = append(readings, n)
		}
	}
	return readings
}

// plainSum rewrites the signs that keyboards and calculators offer in ASCII.
func plainSum(text string) string {
	signs, plain := []rune("×·÷:−–’\u00a0\u202f\u2009≈~⁰¹²³⁴⁵⁶⁷⁸⁹"), "**//--'     0123456789"
	var out []rune
	wasRaised := false
	for _, r := range strings.ToLower(strings.ReplaceAll(text, "**", "^")) {
		i := slices.Index(signs, r)
		raised := i >= len(signs)-10
		if raised && !wasRaised {
			out = append(out, '^')
		}
		wasRaised = raised
		if i >= 0 {
			r = rune(plain[i])
		}
		out = append(out, r)
	}
	return strings.TrimRight(string(out), " .")
}

// A reader works out a sum by recursive descent.
type reader struct {
	rest   string
	point  byte
	failed bool
}

// take consumes the next character if it is one of these.
func (r *reader) take(characters string) bool {
	r.rest = strings.TrimLeft(r.rest, " ")
	found := r.rest != "" && strings.IndexByte(characters, r.rest[0]) >= 0
	if found {
		r.rest = r.rest[1:]
	}
	return found
}

func (r *reader) sum() float64 {
	for n := r.product(); ; {
		switch {
		case r.take("+"):
			n += r.product()
		case r.take("-"):
			n -= r.product()
		default:
			return n
		}
	}
}

func (r *reader) product() float64 {
	for n := r.power(); ; {
		switch {
		case r.take("*x"):
			n *= r.power()
		case r.take("/"):
			n /= r.power()
		case strings.HasPrefix(r.rest, "("):
			n *= r.power()
		default:
			return n
		}
	}
}

func (r *reader) power() (n float64) {
	switch {
	case r.take("-"):
		return -r.power()
	case r.take("("):
		n = r.sum()
		r.failed = !r.take(")") || r.failed
	default:
		n = r.number()
	}
	if r.take("^") {
		return math.Pow(n, r.power())
	}
	// A billion is a thousand million, and a billón a million million.
	for _, word := range strings.Fields("millones:6 millón:6 millon:6 millions:6 million:6 mil:3 thousand:3 billones:12 billón:12 billon:12 billions:9 billion:9 millones:6 million:6") {
		word, zeros, _ := strings.Cut(word, ":")
		if rest, found := strings.CutPrefix(r.rest+" ", word+" "); found {
			scale, _ := strconv.ParseFloat("1e"+zeros, 64)
			n, r.rest = n*scale, strings.TrimSpace(rest)
		}
	}
	return n
}

func (r *reader) number() float64 {
	rest := strings.TrimLeft(r.rest, "0123456789., '")
	written := strings.TrimSpace(r.rest[:len(r.rest)-len(rest)])
	point := string(r.point)
	// In Spain an apostrophe is a decimal point too, unless three digits follow it.
	if i := strings.LastIndex(written, "'"); i >= 0 && len(written)-i != 4 {
		point = "'"
	}
	whole, decimals, _ := strings.Cut(written, point)
	groups := strings.FieldsFunc(whole, func(c rune) bool { return c < '0' })
	for i, group := range groups {
		if i > 0 && (len(group) != 3 || len(groups[0]) > 3 || whole[0] <= '0') {
			r.failed = true
		}
	}
	digits := strings.Join(groups, "")
	r.failed = r.failed || len(whole)-len(digits) != max(len(groups)-1, 0)
	// A calculator writes 5.8e11.
	if exponent, found := strings.CutPrefix(rest, "e"); found {
		rest = strings.TrimLeft(strings.TrimPrefix(exponent, "+"), "0123456789")
		decimals += "e" + exponent[:len(exponent)-len(rest)]
	}
	n, err := strconv.ParseFloat(digits+"."+decimals, 64)
	r.rest, r.failed = rest, r.failed || err != nil
	return n
}

// unit consumes a word such as "moves" or "de años". It knows only what the
// lessons ask for, since any other word might change the number.
func (r *reader) unit() {
	word := strings.TrimPrefix(strings.TrimSpace(r.rest), "de ")
	for _, stem := range strings.Fields("mov day día dia year año ano gra disc call llamada posi time vez veces") {
		if strings.HasPrefix(word, stem) && !strings.ContainsAny(word, " 0123456789") {
			r.rest = ""
		}
	}
}
