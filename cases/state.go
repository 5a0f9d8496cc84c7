package cases

import (
	"slices"
	"strings"
)

// statefulWords has DO for the variable of a FOR loop, and COMMIT and ROLLBACK for a transaction that a bare BEGIN opens.
var statefulWords = strings.Fields("commit declare do rollback temp temporary transaction")

// isStateful judges from a step's text, and errs towards yes.
func isStateful(s Step) bool { return slices.ContainsFunc(s.Action().Reach().SQL, makesState) }

func makesState(sql string) bool {
	for word := range strings.FieldsFuncSeq(sql, endsWord) {
		is := func(other string) bool { return len(other) == len(word) && strings.EqualFold(word, other) }
		if slices.ContainsFunc(statefulWords, is) || (is("set") && strings.Contains(sql, "@@")) {
			return true
		}
	}
	return false
}
