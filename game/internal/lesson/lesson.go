// Package lesson holds the lessons' questions and their marking.
package lesson

// IDs names the lessons, in the order they are taught. The message
// "lesson.ID.title" is each one's title, and "lesson.ID.aim" what it is for.
var IDs = []string{"rules", "pattern", "tricks", "rhythm", "binary", "recursion", "growth", "beyond"}
