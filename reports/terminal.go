package reports

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/runner"
)

// How many findings are shown in full, and how many in all, unless all are asked for.
const (
	shownInFull = 20
	shownAtAll  = 200
)

// Terminal prints a run's failures, silent faults first, and then each engine's scores. Under a baseline it prints
// the departures from that in place of the failures. Unless verbose, only the first are in full.
func Terminal(w io.Writer, r *runner.Results, verbose bool) {
	out := bufio.NewWriter(w)
	defer out.Flush()
	t := terminal{w: out, results: r, colour: isTerminal(w) && os.Getenv("NO_COLOR") == ""}
	t.printFindings(verbose)
	for _, engine := range r.Engines {
		t.printEngine(engine)
	}
	t.printOutcome()
}

type terminal struct {
	w       io.Writer
	results *runner.Results
	colour  bool
}

// ANSI styles.
const (
	bold   = "1"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
)

func (t terminal) paint(style, text string) string {
	if !t.colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// finding is a verdict worth showing.
type finding struct {
	c      *runner.CaseResult
	engine string
	status runner.Status
	note   string
	fatal  bool // it makes the run fail
}

var changeNotes = map[runner.ChangeKind]string{
	runner.Regression:   "regression",
	runner.TurnedSilent: "was a loud failure",
	runner.NowPasses:    "listed in the baseline",
	runner.NewCase:      "case added since the baseline",
	runner.ChangedCase:  "case changed since the baseline",
}

func findings(r *runner.Results) []finding {
	changes := map[[2]string]runner.ChangeKind{}
	for _, change := range cmp.Or(r.Baseline, &runner.BaselineOutcome{}).Changes {
		changes[[2]string{change.ID, change.Engine}] = change.Kind
	}
	var found []finding
	for i := range r.Cases {
		for _, engine := range r.Engines {
			f := finding{c: &r.Cases[i], engine: engine.Name, status: r.Cases[i].Verdicts[engine.Name].Status}
			switch kind, changed := changes[[2]string{f.c.ID, f.engine}]; {
			case changed:
				f.note, f.fatal = changeNotes[kind], kind.Fatal()
			case r.Baseline != nil || !f.status.Failed():
				continue
			case f.c.Evidence == cases.Unconfirmed:
				f.note = "unconfirmed, so not counted"
			default:
				f.fatal = true
			}
			if f.c.Verdicts[f.engine].Disputed {
				f.note = strings.TrimPrefix(f.note+"; disputed: the case is the suspect", "; ")
			}
			found = append(found, f)
		}
	}
	statuses := runner.Statuses()
	rank := func(f finding) int {
		if f.fatal {
			return slices.Index(statuses, f.status)
		}
		return len(statuses)
	}
	slices.SortStableFunc(found, func(a, b finding) int { return rank(a) - rank(b) })
	return found
}

func (t terminal) printFindings(verbose bool) {
	found, inFull := findings(t.results), 0
	for i, f := range found {
		if i == shownAtAll && !verbose {
			fmt.Fprintf(t.w, "and %d more; --verbose shows them all\n", len(found)-i)
			break
		}
		style := yellow
		if f.fatal {
			style = red
		}
		head := fmt.Sprintf("%s %s on %s", t.paint(style, string(f.status)), t.paint(bold, printable(f.c.ID)), printable(f.engine))
		if f.note != "" {
			head += " (" + f.note + ")"
		}
		// What does not fail the run is shown in full only where it is what the run was about.
		switch wanted := inFull < shownInFull && (f.fatal || len(t.results.Cases) <= shownInFull); {
		case f.status == runner.Pass:
			fmt.Fprintln(t.w, head)
		case wanted || verbose:
			inFull++
			fmt.Fprintf(t.w, "%s\n%s\n", head, Failure(t.results, f.c, f.engine))
		default:
			fmt.Fprintf(t.w, "%s: %s\n", head, oneLine(f.c.Verdicts[f.engine].Message))
		}
	}
	if len(found) > inFull {
		fmt.Fprintln(t.w)
	}
}

func (t terminal) printEngine(engine runner.EngineInfo) {
	fmt.Fprintln(t.w, t.paint(bold, oneLine(engine.Name+" "+engine.Version)))
	line := func(label, text string) { fmt.Fprintf(t.w, "  %-11s %s\n", label, text) }
	var reasons, messages runner.Tally
	for _, score := range t.results.Scores(engine.Name) {
		if score.Complete {
			line(dialectName(score.Dialect), fmt.Sprintf("%s  (%d of %d scored cases pass)", t.paint(bold, percent(score.Headline)), score.Passed, score.Total))
		} else {
			line(dialectName(score.Dialect), fmt.Sprintf("no score: %d of %d scored cases were not run", score.Statuses[runner.NotRun], score.Total))
		}
		reasons = runner.Tally{Passed: reasons.Passed + score.Reasons.Passed, Total: reasons.Total + score.Reasons.Total}
		messages = runner.Tally{Passed: messages.Passed + score.Messages.Passed, Total: messages.Total + score.Messages.Total}
	}
	line("all cases", t.statusCounts(engine.Name))
	if reasons.Total+messages.Total > 0 {
		line("errors", fmt.Sprintf("%d of %d with BigQuery's wording, %d of %d with its reason", messages.Passed, messages.Total, reasons.Passed, reasons.Total))
	}
	if engine.Restarts > 0 {
		line("restarts", fmt.Sprint(engine.Restarts))
	}
	if engine.Stopped != "" {
		line("stopped", t.paint(red, oneLine(engine.Stopped)))
	}
}

func (t terminal) statusCounts(engine string) string {
	counts := map[runner.Status]int{}
	for _, c := range t.results.Cases {
		counts[c.Verdicts[engine].Status]++
	}
	var parts []string
	for _, status := range runner.Statuses() {
		if counts[status] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[status], status))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}

func (t terminal) printOutcome() {
	r, unexpected := t.results, t.results.Unexpected()
	if b := r.Baseline; b != nil {
		fmt.Fprintf(t.w, "Baseline %s: %d known, %d unexpected, %d in new or changed cases\n", printable(b.File), b.Known, unexpected, len(b.Changes)-unexpected)
		if len(b.Changes) > 0 {
			fmt.Fprintln(t.w, "To accept these, run again with --update-baseline")
		}
	}
	switch {
	case slices.ContainsFunc(r.Engines, func(e runner.EngineInfo) bool { return e.Stopped != "" }):
		fmt.Fprintln(t.w, t.paint(red, "INCOMPLETE"), "the run ended early")
	case unexpected > 0:
		fmt.Fprintln(t.w, t.paint(red, "FAIL"), unexpected, "unexpected")
	default:
		fmt.Fprintln(t.w, t.paint(green, "PASS"), "nothing unexpected")
	}
}

func dialectName(dialect bq.Dialect) string {
	if dialect == bq.LegacySQL {
		return "legacy SQL"
	}
	return "GoogleSQL"
}

// percent rounds down, so that only a whole score reads 100.0%. The margin is for sums such as 0.7+0.1.
func percent(share float64) string {
	return fmt.Sprintf("%.1f%%", math.Floor(share*1000+1e-9)/10)
}
