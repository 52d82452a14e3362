//go:build !js

package cli

import (
	"errors"
	"io"
	"os/signal"
	"runtime"
	"syscall"
)

// reportClosedPipes makes a write to a closed pipe fail, where it would
// otherwise kill the program with a status that scripts take for an error.
func reportClosedPipes() { signal.Ignore(syscall.SIGPIPE) }

func isClosedPipe(err error) bool {
	if errors.Is(err, syscall.EPIPE) || errors.Is(err, io.ErrClosedPipe) {
		return true
	}
	return runtime.GOOS == "windows" && isClosedWindowsPipe(err)
}

func isClosedWindowsPipe(err error) bool {
	// Wine gives the last of these.
	const broken, closing, notConnected = syscall.Errno(109), syscall.Errno(232), syscall.Errno(233)
	return errors.Is(err, broken) || errors.Is(err, closing) || errors.Is(err, notConnected)
}
