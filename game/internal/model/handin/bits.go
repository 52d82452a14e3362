package handin

// A symbol is one character of a code, as its value from 0 to 31.
type symbol = byte

const symbolBits = 5

// A writer packs bits into symbols, the highest first.
type writer struct {
	symbols []symbol
	bits    int
}

func (w *writer) fixed(value uint64, bits int) {
	for i := bits - 1; i >= 0; i-- {
		if w.bits%symbolBits == 0 {
			w.symbols = append(w.symbols, 0)
		}
		w.symbols[len(w.symbols)-1] |= symbol(value>>i&1) << (symbolBits - 1 - w.bits%symbolBits)
		w.bits++
	}
}

// flag writes one bit, and returns it.
func (w *writer) flag(set bool) bool {
	if set {
		w.fixed(1, 1)
	} else {
		w.fixed(0, 1)
	}
	return set
}

// count writes four bits at a time, the lowest first, each after a bit that says whether more follow.
func (w *writer) count(n uint64) {
	for more := true; more; n >>= 4 {
		more = w.flag(n > 15)
		w.fixed(n, 4)
	}
}

// A reader unpacks what a writer packed. After a fault it reads zeros.
type reader struct {
	symbols []symbol
	bits    int
	// fault is the first that was met.
	fault Fault
}

func (r *reader) fail(fault Fault) {
	if r.fault == NoFault {
		r.fault = fault
	}
}

func (r *reader) left() int { return len(r.symbols)*symbolBits - r.bits }

func (r *reader) fixed(bits int) (value uint64) {
	if bits > r.left() {
		r.fail(Damaged)
	}
	if r.fault != NoFault {
		return 0
	}
	at, unread := r.bits/symbolBits, uint(symbolBits-r.bits%symbolBits)
	r.bits += bits
	for wanted := uint(bits); wanted > 0; at, unread = at+1, symbolBits {
		taken := min(wanted, unread)
		value, wanted = value<<taken|uint64(r.symbols[at])>>(unread-taken)&(1<<taken-1), wanted-taken
	}
	return value
}

func (r *reader) flag() bool { return r.fixed(1) == 1 }

func (r *reader) count() (n uint64) {
	for shift, more := 0, true; more; shift += 4 {
		more = r.flag()
		n |= r.fixed(4) << shift
	}
	return n
}

// upTo reads a count, which is a fault if it is above a limit.
func (r *reader) upTo(most int) int {
	n := r.count()
	if n > uint64(most) {
		r.fail(Damaged)
		return 0
	}
	return int(n)
}

const checksumMask = 1<<30 - 1

// checksum is the 30-bit CRC of CDMA. No change within six neighbouring characters escapes it.
func checksum(symbols []symbol) uint64 {
	crc := uint64(checksumMask)
	for _, s := range symbols {
		crc = crc<<symbolBits&checksumMask ^ remainders[symbol(crc>>(30-symbolBits))^s]
	}
	return crc ^ checksumMask
}

// remainders holds what each symbol adds to a checksum.
var remainders = func() (table [1 << symbolBits]uint64) {
	const polynomial = 0x2030b9c7
	for s := range table {
		crc := uint64(s) << (30 - symbolBits)
		for range symbolBits {
			crc = (crc<<1 ^ crc>>29*polynomial) & checksumMask
		}
		table[s] = crc
	}
	return table
}()
