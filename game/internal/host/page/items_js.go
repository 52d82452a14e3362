package page

import (
	"errors"
	"strings"
	"syscall/js"
)

// items is one of the stores in web/src/storage/items.js, or a learning platform's. An exception
// would pass straight through Go, so each function there gives null instead.
type items struct{ functions js.Value }

var errRefused = errors.New("the store has refused")

func (i items) call(name string, args ...any) (string, error) {
	result := i.functions.Call(name, args...)
	if result.IsNull() {
		return "", errRefused
	}
	return result.String(), nil
}

func (i items) Get(name string) (string, error) { return i.call("get", name) }

func (i items) Set(name, value string) error {
	_, err := i.call("set", name, value)
	return err
}

func (i items) Names() ([]string, error) {
	names, err := i.call("names")
	return strings.Split(names, "\n"), err
}
