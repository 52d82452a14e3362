// Answers prints, as JSON, how to answer every lesson for a seed. The browser test runs it.
package main

import (
	"encoding/json"
	"log"
	"os"
	"slices"

	"hanoi/game/internal/model/lesson"
	"hanoi/game/internal/model/lesson/pupil"
)

type step struct {
	Key    string      `json:"key"`
	Scored bool        `json:"scored"`
	Right  []pupil.Use `json:"right,omitempty"`
	Wrong  []pupil.Use `json:"wrong,omitempty"`
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: answers SEED")
	}
	lessons := map[string][]step{}
	for _, id := range lesson.IDs {
		l := lesson.New(id, os.Args[1])
		for _, q := range slices.Concat(l.Introduction(), l.Steps()) {
			lessons[id] = append(lessons[id], step{q.Key, q.Scored(), pupil.Right(q), pupil.Wrong(q)})
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(lessons); err != nil {
		log.Fatal(err)
	}
}
