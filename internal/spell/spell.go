// Package spell suggests the name that a user probably meant.
package spell

import (
	"fmt"
	"strings"
)

// Nearest returns the known name that takes the fewest edits to reach from word, and how many.
func Nearest(word string, known []string) (nearest string, edits int) {
	const longest = 100 // longer text is no misspelt name, and would be slow to measure
	word = strings.ToLower(word[:min(len(word), longest)])
	edits = longest + 1
	for _, name := range known {
		if d := distance(word, strings.ToLower(name)); d < edits {
			nearest, edits = name, d
		}
	}
	return nearest, edits
}

// Hint returns `; did you mean "name"?` when a known name is close to word, and otherwise nothing.
func Hint(word string, known []string) string {
	if nearest, edits := Nearest(word, known); nearest != "" && edits <= max(2, len(word)/3) {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}

func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			replace := diagonal
			if a[i] != b[j] {
				replace++
			}
			diagonal = row[j+1]
			row[j+1] = min(replace, row[j]+1, diagonal+1)
		}
	}
	return row[len(b)]
}
