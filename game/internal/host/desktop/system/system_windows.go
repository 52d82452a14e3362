package system

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

func desktopLanguages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // none means English
	return tags
}

// ReducedMotion reports whether the reader has turned animations off.
func ReducedMotion() bool {
	const getClientAreaAnimation = 0x1042
	var animated int32
	ok, _, _ := windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW").
		Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animated)), 0)
	return ok != 0 && animated == 0
}

const dialogScript = `
Add-Type -AssemblyName System.Windows.Forms
if ($env:HANOI_SUGGESTED) {
  $d = New-Object System.Windows.Forms.SaveFileDialog
  $d.InitialDirectory = Split-Path $env:HANOI_SUGGESTED
  $d.FileName = Split-Path $env:HANOI_SUGGESTED -Leaf
  $d.DefaultExt = [IO.Path]::GetExtension($env:HANOI_SUGGESTED).TrimStart('.')
  $d.Filter = '*.{0}|*.{0}' -f $d.DefaultExt
} else {
  $d = New-Object System.Windows.Forms.OpenFileDialog
  $d.Multiselect = $env:HANOI_MANY -eq 'true'
}
$d.Title = $env:HANOI_TITLE
if ($d.ShowDialog() -eq 'OK') {
  $path = [Text.Encoding]::UTF8.GetBytes($d.FileNames -join [char]10)
  [Console]::OpenStandardOutput().Write($path, 0, $path.Length)
}`

// fileDialog returns a dialog that opens a file or many, or saves one if a path is
// suggested. Texts travel in the environment, never as part of the script.
// Cancelling prints nothing, so a script that fails must not exit with 1.
func fileDialog(ctx context.Context, title, suggested string, many bool) *exec.Cmd {
	command := exec.CommandContext(ctx, "powershell.exe", "-NoProfile", "-STA", "-Command",
		"$ErrorActionPreference = 'Stop'; try {"+dialogScript+"} catch { exit 2 }")
	command.Env = append(os.Environ(), "HANOI_TITLE="+title, "HANOI_SUGGESTED="+suggested, "HANOI_MANY="+strconv.FormatBool(many))
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	return command
}
