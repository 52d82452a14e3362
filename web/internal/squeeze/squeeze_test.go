package squeeze

import (
	"bytes"
	"testing"
)

func TestDataBecomesOneSegmentAndOtherSectionsStay(t *testing.T) {
	const before, after = "\x05\x03\x01\x00\x01", "\x00\x04\x01nhi"
	segments := "\x02" + "\x00\x41\x06\x0b\x01c" + "\x00\x41\x02\x0b\x02ab"
	got, err := mergeData([]byte(header + before + "\x0b\x0e" + segments + after))
	want := header + before + "\x0b\x0d" + "\x01\x00\x41\x00\x0b\x07" + "\x00\x00ab\x00\x00c" + after
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestMalformedFilesAreRefused(t *testing.T) {
	for name, file := range map[string]string{
		"no header":       "<html>",
		"cut short":       header + "\x0a\x09abc",
		"passive segment": header + "\x0b\x04\x01\x01\x01a",
	} {
		if _, err := Pack([]byte(file)); err == nil {
			t.Errorf("%s: packed without an error", name)
		}
	}
}

func TestSuccessiveCallsBecomeAlike(t *testing.T) {
	call := func(block, depth byte) []byte {
		return []byte{0x24, 0, 0x20, 1, 0x42, block, 0x80, 0x88, 0xbc, 2, 0x37, 3, 0, 0x23, 0, 0x21, 1, 0x0d, depth}
	}
	got := subtractCounters(bytes.Join([][]byte{call(0xa9, 9), call(0xaa, 8), call(0xab, 7)}, nil))
	alike := []byte{0x24, 0, 0x20, 1, 0x42, 1, 0, 0, 0, 0, 0x37, 3, 0, 0x23, 0, 0x21, 1, 0x0d, 0xff}
	if want := bytes.Join([][]byte{call(0xa9, 9), alike, alike}, nil); !bytes.Equal(got, want) {
		t.Errorf("got  % x\nwant % x", got, want)
	}
}
