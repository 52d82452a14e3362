// Package cli is the command line: solve, at, hint, check and marks, and the flags
// that open the window. docs/command-line.md describes it.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/movelist"
	"hanoi/game/internal/model/settings"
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
	if err == nil || isClosedPipe(err) {
		return c.status
	}
	text, status := err.Error(), 1
	if misuse := (UsageError{}); errors.As(err, &misuse) {
		text, status = c.say(misuse.Msg), 2
	}
	fmt.Fprintln(env.Stderr, "hanoi:", text)
	return max(status, c.status)
}

// A call is one run of the program.
type call struct {
	Env
	arguments
	lang     locale.Lang
	settings settings.Settings
	status   int
}

// A command has flags of its own besides the settings.
type command struct {
	name  string
	flags []string
	run   func(*call) error
}

// The first command is the one without a name.
var commands = []command{
	{"", []string{"open"}, (*call).window},
	{"solve", []string{"format", "count"}, (*call).solve},
	{"at", []string{"json"}, (*call).at},
	{"hint", []string{"json"}, (*call).hint},
	{"check", []string{"peg-names", "columns", "disc-order", "skip-lines", "run", "json", "csv", "show"}, (*call).check},
	{"marks", []string{"json", "csv", "by-pupil"}, (*call).marks},
}

func (c *call) run() error {
	var err error
	c.arguments, err = parseArguments(c.Args)
	if lang, ok := locale.Named(c.values["lang"]); ok {
		c.lang = lang
	}
	if c.command.name != "" || c.has("help") {
		reportClosedPipes()
	}
	switch {
	case c.has("help"):
		return c.help()
	case err != nil:
		return err
	case c.has("version"):
		return c.print("hanoi " + c.Version)
	}
	if err := c.readSettings(); err != nil {
		return err
	}
	return c.command.run(c)
}

func (c *call) say(m locale.Msg) string { return locale.Strip(c.lang.Say(m)) }

func (c *call) print(lines ...string) error { return c.write(strings.Join(lines, "\n") + "\n") }

func (c *call) write(text string) error {
	_, err := io.WriteString(c.Stdout, text)
	return c.writeError(err)
}

func (c *call) writeError(err error) error {
	if err == nil || isClosedPipe(err) {
		return err
	}
	return errors.New(c.lang.Plain("cli.cannot-write", cause(err)))
}

func (c *call) help() error {
	name := c.command.name
	if name == "" {
		name = "hanoi"
	}
	codes := locale.Codes()
	last := len(codes) - 1
	var lines []string
	for _, part := range []string{"usage", "about", "flags", "settings", "examples"} {
		key := "help." + name + "." + part
		if !locale.Has(key) {
			key = "help." + part
		}
		lines = append(lines, c.lang.Plain(key, strings.Join(codes[:last], ", "), codes[last]))
	}
	return c.print(strings.Join(lines, "\n\n"))
}

func (c *call) window() error {
	if c.settings.Given.Has("move") && c.settings.Start != settings.RandomStart {
		if _, err := moveWithin(c.route(), c.settings.Move); err != nil {
			return err
		}
	}
	return c.Window(Launch{Settings: c.settings, Lang: c.lang, SaveFile: c.flags["open"]})
}
