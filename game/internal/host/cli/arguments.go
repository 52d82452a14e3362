package cli

import (
	"slices"
	"strings"

	"hanoi/game/internal/kit/locale"
	"hanoi/game/internal/model/settings"
)

// arguments is a command line, sorted.
type arguments struct {
	command  command
	values   settings.Values
	flags    map[string]string // those that are not settings
	operands []string
}

// switches are the flags that take no value.
var switches = []string{"help", "version", "json", "csv", "show", "by-pupil"}

func (a *arguments) has(flag string) bool {
	_, ok := a.flags[flag]
	return ok
}

// parseArguments returns the first fault it meets, but reads on so that
// --lang and --help count wherever they are.
func parseArguments(args []string) (arguments, error) {
	a := arguments{command: commands[0], values: settings.Values{}, flags: map[string]string{}}
	var faults []error
	var own []string
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			a.operands = append(a.operands, args...)
			break
		}
		if len(arg) < 2 || arg[0] != '-' || arg[1] >= '0' && arg[1] <= '9' {
			a.operands = append(a.operands, arg)
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		name = strings.ToLower(name)
		if name == "h" || name == "?" {
			name = "help"
		}
		isSetting, isSwitch := settings.Values{}.Set(name, ""), slices.Contains(switches, name)
		switch {
		case !isSetting && !isSwitch && !isCommandFlag(name):
			faults = append(faults, unknownFlag(arg, name))
			continue
		case isSwitch && hasValue:
			faults = append(faults, usage("cli.takes-no-value", name))
		case isSwitch || hasValue:
		case slices.Contains([]string{"autoplay", "reveal", "present", "sound"}, name) && (len(args) == 0 || strings.HasPrefix(args[0], "-")):
			value = "1"
		case len(args) == 0 || strings.HasPrefix(args[0], "--"):
			faults = append(faults, usage("cli.needs-value", name))
			continue
		default:
			value, args = args[0], args[1:]
		}
		if !a.values.Set(name, value) {
			a.flags[name], own = value, append(own, name)
		}
	}
	if err := a.takeCommand(); err != nil {
		faults = append(faults, err)
	}
	for _, name := range own {
		if isCommandFlag(name) && !slices.Contains(a.command.flags, name) {
			faults = append(faults, usage("cli.flag-elsewhere", name, strings.TrimSpace("hanoi "+a.command.name)))
		}
	}
	return a, append(faults, nil)[0]
}

func (a *arguments) takeCommand() error {
	if len(a.operands) > 0 && a.operands[0] == "help" {
		a.flags["help"], a.operands = "", a.operands[1:]
	}
	if len(a.operands) == 0 {
		return nil
	}
	for _, c := range commands[1:] {
		if c.name == a.operands[0] {
			a.command, a.operands = c, a.operands[1:]
			return nil
		}
	}
	return usage("cli.unknown-command", locale.Excerpt(a.operands[0], 40))
}

func isCommandFlag(name string) bool {
	return slices.ContainsFunc(commands, func(c command) bool { return slices.Contains(c.flags, name) })
}

func unknownFlag(arg, name string) error {
	known := slices.Concat(settings.Names, switches)
	for _, c := range commands {
		known = append(known, c.flags...)
	}
	arg, _, _ = strings.Cut(locale.Excerpt(arg, 40), "=")
	if meant := settings.Nearest(name, known); meant != "" {
		return usage("cli.misspelt-flag", arg, meant)
	}
	return usage("cli.unknown-flag", arg)
}

// badValue names a flag, what it was given and what it takes.
func badValue(flag, value string, takes locale.Msg) error {
	return usage("cli.bad-value", "--"+flag, locale.Excerpt(value, 24), takes)
}

func (c *call) noOperands(allowed int) error {
	if len(c.operands) > allowed {
		return usage("cli.extra-argument", locale.Excerpt(c.operands[allowed], 40), c.command.name)
	}
	return nil
}
