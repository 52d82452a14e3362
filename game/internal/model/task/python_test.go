package task

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

const webFolder = "../../../../web"

// A python is the page's own, under Node. It ends with the tests, when its input closes.
type python struct {
	requests io.Writer
	traces   *json.Decoder
}

var startPython = sync.OnceValues(func() (python, error) {
	// Go's cache of results knows only the files that the test itself has looked at.
	err := filepath.WalkDir(webFolder+"/src/code/python", func(path string, _ fs.DirEntry, _ error) error {
		_, err := os.Stat(path)
		return err
	})
	if err != nil {
		return python{}, err
	}
	node := exec.Command("node", webFolder+"/tests/support/python-pipe.js")
	requests, _ := node.StdinPipe() // it has not started
	traces, _ := node.StdoutPipe()
	return python{requests, json.NewDecoder(bufio.NewReader(traces))}, node.Start()
})

// run runs an attempt as the screen does, typing the answers in turn, and returns its last report.
func run(t testing.TB, a Attempt, answers ...string) *Report {
	t.Helper()
	for {
		var text string
		python, err := startPython()
		if err == nil {
			_, err = fmt.Fprintln(python.requests, a.Request().JSON())
		}
		if err == nil {
			err = python.traces.Decode(&text)
		}
		if err != nil {
			t.Fatalf(`Python needs Node.js and "make web/node_modules": %v`, err)
		}
		switch r := Mark(a, text).Report(); {
		case r.Again != nil:
			a = *r.Again
		case r.Asks() && len(answers) > 0:
			a, answers = r.Answered(answers[0]), answers[1:]
		default:
			return r
		}
	}
}
