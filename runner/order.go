package runner

import (
	"slices"
	"strings"

	"github.com/bqconform/bqconform/cases"
)

// inRunningOrder puts two kinds of case at the ends. Those that list the project's jobs go first, while there are few
// to page through. Scripts go last, so that what one leaves behind in a faulty engine can reach as few others as possible.
func inRunningOrder(all []*cases.Case) []*cases.Case {
	var first, middle, last []*cases.Case
	for _, c := range all {
		switch {
		case c.Stateful || (c.Control != nil && c.Control.Stateful):
			last = append(last, c)
		case listsJobs(c):
			first = append(first, c)
		default:
			middle = append(middle, c)
		}
	}
	return slices.Concat(first, middle, last)
}

func listsJobs(c *cases.Case) bool {
	return c.Method == "jobs.list" || slices.ContainsFunc(c.Steps, func(s cases.Step) bool {
		return s.Query != nil && strings.Contains(s.Query.SQL, "INFORMATION_SCHEMA.JOBS")
	})
}
