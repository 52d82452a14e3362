//go:build !windows && !darwin

package system

import (
	"context"
	"os/exec"
)

func desktopLanguages() []string { return nil } // the environment is the desktop's setting

// ReducedMotion reports whether the reader has turned animations off.
func ReducedMotion() bool {
	return ask("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"
}

// fileDialog returns a dialog that opens a file or many, or saves one if a path is suggested.
func fileDialog(ctx context.Context, title, suggested string, many bool) *exec.Cmd {
	zenity := exec.CommandContext(ctx, "zenity", "--file-selection", "--title="+title)
	kdialog := exec.CommandContext(ctx, "kdialog", "--title", title, "--getopenfilename")
	if many {
		zenity.Args = append(zenity.Args, "--multiple", "--separator=\n")
		kdialog.Args = append(kdialog.Args, "--multiple", "--separate-output")
	}
	if suggested != "" {
		zenity.Args = append(zenity.Args, "--save", "--confirm-overwrite", "--filename="+suggested)
		kdialog.Args = append(kdialog.Args[:3], "--getsavefilename", suggested)
	}
	for _, command := range []*exec.Cmd{zenity, kdialog} {
		if command.Err == nil {
			return command
		}
	}
	return nil
}
