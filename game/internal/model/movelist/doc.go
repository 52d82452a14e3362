// Package movelist reads what a pupil's program printed as a series of moves.
// docs/your-program.md describes the forms it reads; package judge gives the verdict.
//
// One rule does the work: what stays the same from line to line is wording, in
// any language, and what varies is the values.
//
//  1. Packages token and statement cut the text into statements.
//  2. The opening's statements are grouped into forms, one for each print
//     statement in the program (form.go).
//  3. A form's values are matched to a move's parts, by how they vary and by any
//     words that are known (parts.go).
//  4. The likeliest form is taken for the moves, and each other form is compared
//     with it (kinship.go, layout.go).
//  5. Where the text allows several layouts, the opening is played under each,
//     and a pupil is given the benefit of the doubt (learn.go).
//  6. The rest streams through that layout (reader.go), and is divided into runs
//     (runs.go). A line that disagrees with it is a question, not a fault.
package movelist
