// Codes prints the hand-in codes of a made-up class, for the browser's tests and benchmarks: codes PUPILS PART…
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"

	"hanoi/game/internal/model/gradebook/classtest"
)

func main() {
	pupils, err := strconv.Atoi(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(classtest.Codes(pupils, os.Args[2:]...))
}
