package squeeze

import "slices"

// Go wraps every call in the same instructions, except for two operands that
// change a little from one call to the next. Each follows four fixed bytes.
const (
	beforeReturnAddress = 0x00200142 // global.set sp; local.get sp; i64.const
	returnAddressSize   = 5
	beforeUnwindDepth   = 0x0021010d // global.get sp; local.set sp; br_if
)

// subtractCounters replaces each of those operands with its difference, byte by
// byte, from the one before, so that gzip sees one call repeated. It can be
// undone whatever the bytes mean; a compiler that stops writing them only makes
// the download larger, which the size test reports.
func subtractCounters(wasm []byte) []byte {
	out := slices.Clone(wasm)
	var recent uint32
	var address [returnAddressSize]byte
	var depth [1]byte
	for i := 0; i < len(wasm); {
		recent, i = recent<<8|uint32(wasm[i]), i+1
		var last []byte
		switch recent {
		case beforeReturnAddress:
			last = address[:]
		case beforeUnwindDepth:
			last = depth[:]
		}
		for j := 0; j < len(last) && i < len(wasm); i, j = i+1, j+1 {
			out[i], last[j] = wasm[i]-last[j], wasm[i]
		}
	}
	return out
}
