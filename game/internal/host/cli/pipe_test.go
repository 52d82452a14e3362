//go:build !js

package cli

import (
	"io/fs"
	"syscall"
	"testing"
)

func TestWindowsNamesAClosedPipeInThreeWays(t *testing.T) {
	const diskFull = 112
	for number, want := range map[syscall.Errno]bool{109: true, 232: true, 233: true, diskFull: false} {
		if isClosedWindowsPipe(&fs.PathError{Op: "write", Err: number}) != want {
			t.Errorf("error %d: want %v", number, want)
		}
	}
}
