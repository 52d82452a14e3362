// Package cli is the command line: solve, at, hint and check, and the flags
// that open the window. docs/command-line.md describes it.
package cli

import (
	"errors"
	"fmt"
	"io"

	"hanoi/game/internal/locale"
	"hanoi/game/internal/movelist"
	"hanoi/game/internal/settings"
)

// Env is everything outside the program that a command may touch, files aside.
type Env struct {
	Args           []string // without the program's name
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Terminal       bool // Stdout is one
	Getenv         func(string) string
	SystemLang     locale.Lang // the language when --lang is not given
	Version        string
	Window         func(Launch) error // returns when the window closes
}

// Launch is what the window opens with.
type Launch struct {
	Settings settings.Settings
	Lang     locale.Lang // Settings.Lang, or else the system's

	// With check --show, the list to replay and how to read it.
	ListName string
	List     []byte
	Reading  movelist.Options

	SaveFile string // with --open, the path of an exported game
}

// A UsageError is a fault in what the user typed. Its exit status is 2.
type UsageError struct{ Msg locale.Msg }

// Error returns the message in English; Run prints it in the user's language.
func (e UsageError) Error() string { return locale.Strip(locale.English.Say(e.Msg)) }

func usage(key string, args ...any) error { return UsageError{locale.M(key, args...)} }

// Run carries out a command line and returns its exit status.
func Run(env Env) int {
	c := &call{Env: env, lang: env.SystemLang}
	err := c.run()
	if err == nil {
		return c.status
	}
	text, status := err.Error(), 1
	if misuse := (UsageError{}); errors.As(err, &misuse) {
		text, status = c.say(misuse.Msg), 2
	} else if misuse := new(UsageError); errors.As(err, &misuse) {
		text, status = c.say(misuse.Msg), 2
	}
	fmt.Fprintln(env.Stderr, "hanoi:", text)
	return status
}

// A call is one run of the program.
type call struct {
	Env
	lang     locale.Lang
	settings settings.Settings
	status   int
}

func (c *call) say(m locale.Msg) string { return locale.Strip(c.lang.Say(m)) }

func (c *call) run() error {
	values, saveFile := settings.Values{}, ""
	for i := 0; i+1 < len(c.Args); i += 2 {
		if c.Args[i] == "--open" {
			saveFile = c.Args[i+1]
		} else if len(c.Args[i]) < 2 || !values.Set(c.Args[i][2:], c.Args[i+1]) {
			return usage("cli.unknown-flag", c.Args[i])
		}
	}
	var problems []settings.Problem
	if c.settings, problems = settings.Parse(values); len(problems) > 0 {
		return UsageError{problems[0].Message()}
	}
	if c.settings.Lang != "" {
		c.lang = c.settings.Lang
	}
	return c.Window(Launch{Settings: c.settings, Lang: c.lang, SaveFile: saveFile})
}
