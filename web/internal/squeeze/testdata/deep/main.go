// Command deep does what makes the runtime read its table of functions: it grows a stack, collects garbage, recovers and panics.
package main

import "runtime"

func descend(depth int, kept *int) int {
	if depth == 0 {
		runtime.GC()
		return *kept
	}
	next := *kept + 1
	return descend(depth-1, &next)
}

func fail() { panic("the end") }

func main() {
	defer func() {
		println("recovered", recover() != nil)
		fail()
	}()
	println("reached", descend(2000, new(int)))
	fail()
}
