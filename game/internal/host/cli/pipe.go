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
	const brokenPipe, pipeClosing = syscall.Errno(109), syscall.Errno(232) // on Windows
	return errors.Is(err, syscall.EPIPE) || errors.Is(err, io.ErrClosedPipe) ||
		runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, pipeClosing))
}
