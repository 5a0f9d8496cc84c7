package check

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/runner"
)

// Unless the text is verbose, it shows this many places of a feature and lines of an example.
const (
	shownPlaces = 5
	shownLines  = 8
)

// WriteText writes, for each engine, the features that do not pass, worst first.
func (r *Report) WriteText(w io.Writer, verbose bool) error {
	t := text{verbose: verbose}
	var statements, legacy int
	for _, f := range r.files {
		statements += len(f.Statements)
		switch e := f.Error; {
		case e == nil && f.Dialect == bq.LegacySQL:
			legacy++
		case e == nil:
		case e.Line == 0:
			t.line("%s: not checked: %s", f.Name, e.Message)
		default:
			t.line("%s:%d:%d: not checked: %s", f.Name, e.Line, e.Column, e.Message)
		}
	}
	summary := fmt.Sprintf("Read %s in %s", count(statements, "statement"), count(len(r.files)-r.Unread(), "file"))
	if legacy > 0 {
		summary += fmt.Sprintf(", %d as legacy SQL", legacy)
	}
	t.line("%s.", summary)
	if r.partial {
		t.line("The results are of a selection of the cases, so they may miss faults.")
	}
	for _, e := range r.engines {
		if len(e.Features) > 0 {
			t.engine(e)
		}
	}
	_, err := io.WriteString(w, t.String())
	return err
}

type text struct {
	strings.Builder
	verbose bool
}

// line keeps file names and engines' messages from moving the cursor or starting lines of their own.
func (t *text) line(format string, args ...any) {
	t.WriteString(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf(format, args...)))
	t.WriteByte('\n')
}

func (t *text) engine(e engine) {
	totals := map[outlook]int{}
	for _, f := range e.Features {
		totals[f.Outlook]++
	}
	var parts []string
	for _, o := range outlooks {
		if totals[o] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", totals[o], strings.Replace(string(o), string(passes), "passing", 1)))
		}
	}
	t.line("")
	t.line("%s: %s used: %s", strings.TrimSpace(e.Name+" "+e.Version), count(len(e.Features), "feature"), strings.Join(parts, ", "))
	for _, f := range e.Features {
		if f.Outlook != passes || t.verbose {
			t.finding(f)
		}
	}
}

func (t *text) finding(f finding) {
	t.line("")
	t.line("  %-8s  %s: %s", f.Outlook, f.Feature, tally(f))
	var places []string
	for _, use := range f.Uses {
		places = append(places, fmt.Sprintf("%s:%d", use.File, use.Line))
	}
	t.field("used at", slices.Compact(places), shownPlaces)
	if e := f.Example; e != nil {
		t.field("example", []string{fmt.Sprintf("%s (%s)", e.ID, e.Status)}, 1)
		t.field("sql", slices.Collect(strings.Lines(e.SQL)), shownLines)
		t.field("problem", slices.Collect(strings.Lines(e.Message)), shownLines)
	}
}

func (t *text) field(label string, lines []string, limit int) {
	if !t.verbose && len(lines) > limit+1 {
		lines = append(lines[:limit], fmt.Sprintf("... and %d more", len(lines)-limit))
	}
	for _, line := range lines {
		t.line("    %-8s%s", label, strings.TrimRight(line, "\r\n"))
		label = ""
	}
}

func tally(f finding) string {
	if f.Cases == 0 {
		return "no scored case"
	}
	var parts []string
	for _, status := range runner.Statuses() {
		if n := f.Statuses[status]; n > 0 && status != runner.Pass {
			parts = append(parts, fmt.Sprintf("%d %s", n, status))
		}
	}
	if len(parts) == 0 {
		return count(f.Cases, "case")
	}
	return strings.Join(parts, ", ") + " of " + count(f.Cases, "case")
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
