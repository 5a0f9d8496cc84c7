package ownsql

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/internal/printable"
	"github.com/bqconform/bqconform/runner"
)

// Obstructed counts the cases that cannot be sent to any engine.
func Obstructed(selected []*cases.Case) (count int) {
	for _, c := range selected {
		if c.Obstacle != "" {
			count++
		}
	}
	return count
}

// WriteNotes says of each SQL file, and each case that could not be sent, what its verdicts leave out.
// A failure is for the report to show.
func (p *Project) WriteNotes(w io.Writer, results *runner.Results) {
	noted := map[string]bool{}
	for _, c := range p.Cases {
		if p.files[c] != nil || c.Obstacle != "" {
			noted[c.ID] = true
		}
	}
	var lines []string
	for _, c := range results.Cases {
		for _, engine := range results.Engines {
			verdict := c.Verdicts[engine.Name]
			saysNothing := verdict.Message == "" || strings.HasPrefix(verdict.Message, "this is the oracle") || engine.Stopped != ""
			isRepeated := engine.Name == results.Oracle && len(results.Engines) > 1
			if noted[c.ID] && !verdict.Status.Failed() && !saysNothing && !isRepeated {
				lines = append(lines, printable.Line(fmt.Sprintf("%s %s: %s", verdict.Status, c.ID, verdict.Message)))
			}
		}
	}
	if len(p.files) > 0 && len(results.Engines) == 1 && results.Engines[0].Name == results.Oracle {
		lines = append(lines, "The SQL files ran on the oracle alone; --engine names an engine to compare with it.")
	}
	if len(lines) > 0 {
		fmt.Fprintf(w, "%s\n\n", strings.Join(slices.Compact(lines), "\n"))
	}
}
