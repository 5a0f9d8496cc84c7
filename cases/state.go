package cases

import (
	"slices"
	"strings"
)

// statefulWords has DO for the variable of a FOR loop.
var statefulWords = strings.Fields("declare do temp temporary transaction")

// isStateful judges from a step's text, and errs towards yes.
func isStateful(step Step) bool {
	return step.Query != nil && slices.ContainsFunc(wordsOf(step.Query.SQL), func(word string) bool {
		return slices.Contains(statefulWords, word) || word == "set" && strings.Contains(step.Query.SQL, "@@")
	})
}
