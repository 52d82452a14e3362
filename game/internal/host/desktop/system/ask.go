//go:build !windows

package system

import (
	"context"
	"os/exec"
	"strings"
	"time"
)

// ask returns what a quick command prints, or "" if it fails or hangs.
func ask(name string, args ...string) string {
	limit, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	output, _ := exec.CommandContext(limit, name, args...).Output()
	return strings.TrimSpace(string(output))
}
