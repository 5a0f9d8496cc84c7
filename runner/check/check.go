// Package check answers "will my queries work?": it finds the features that SQL files use, and looks up in the results
// of a run how each engine does on them. docs/check.md describes its output.
package check

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/internal/spell"
	"github.com/bqconform/bqconform/runner"
)

// Options are the settings of a check. The zero value works.
type Options struct {
	// Engines are the names to report on; every engine in the results when empty.
	Engines []string
	// Legacy reads text with no #legacySQL or #standardSQL line as legacy SQL.
	Legacy bool
	// Stdin is read for the path "-"; os.Stdin when nil.
	Stdin io.Reader
}

// Report is the outcome of a check.
type Report struct {
	files   []file
	engines []engine
	partial bool // the results cover a selection of the cases
}

// outlook is what the results say of a feature, worst first.
type outlook string

const (
	silent   outlook = "silent"
	loud     outlook = "loud"
	blocked  outlook = "blocked"
	untested outlook = "untested"
	passes   outlook = "passes"
)

var outlooks = []outlook{silent, loud, blocked, untested, passes}

type engine struct {
	Name     string    `json:"name"`
	Version  string    `json:"version,omitempty"`
	Features []finding `json:"features"`
}

// finding is how one engine does on one feature that the files use.
type finding struct {
	Feature  string                `json:"feature"`
	Outlook  outlook               `json:"outlook"`
	Cases    int                   `json:"cases"`
	Statuses map[runner.Status]int `json:"statuses"`
	Example  *example              `json:"example,omitempty"`
	Uses     []place               `json:"uses"`
}

type example struct {
	ID      string        `json:"id"`
	Status  runner.Status `json:"status"`
	SQL     string        `json:"sql,omitempty"`
	Message string        `json:"message,omitempty"`
	Source  string        `json:"source,omitempty"`
}

type place struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// Run checks the files at the paths, and the SQL files in any that are folders. A file that cannot be read or parsed
// is part of the report. The only error is an engine that the results lack.
func Run(results *runner.Results, paths []string, options Options) (*Report, error) {
	chosen, err := chooseEngines(results, options.Engines)
	if err != nil {
		return nil, err
	}
	selection := results.Selection
	r := &Report{files: readAll(paths, options), partial: len(selection.Only)+len(selection.Paths) > 0 || selection.Shard != ""}
	places := map[string][]place{}
	for _, f := range r.files {
		for _, use := range f.uses {
			places[use.Feature] = append(places[use.Feature], place{f.Name, use.Position.Line, use.Position.Column})
		}
	}
	scored := map[string][]*runner.CaseResult{}
	for i := range results.Cases {
		if c := &results.Cases[i]; c.Scored() {
			scored[c.Feature] = append(scored[c.Feature], c)
		}
	}
	for _, info := range chosen {
		e := engine{Name: info.Name, Version: info.Version, Features: []finding{}}
		for _, feature := range slices.Sorted(maps.Keys(places)) {
			found := assess(scored[feature], info.Name)
			found.Feature, found.Uses = feature, places[feature]
			e.Features = append(e.Features, found)
		}
		slices.SortStableFunc(e.Features, func(a, b finding) int { return slices.Index(outlooks, a.Outlook) - slices.Index(outlooks, b.Outlook) })
		r.engines = append(r.engines, e)
	}
	return r, nil
}

func chooseEngines(results *runner.Results, names []string) ([]runner.EngineInfo, error) {
	var known []string
	for _, e := range results.Engines {
		known = append(known, e.Name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("the results have no engine %q, only %s%s", name, strings.Join(known, ", "), spell.Hint(name, known))
		}
	}
	return slices.DeleteFunc(slices.Clone(results.Engines), func(e runner.EngineInfo) bool {
		return len(names) > 0 && !slices.Contains(names, e.Name)
	}), nil
}

// assess says that a feature passes only if it has cases, and the engine passed every one.
func assess(cases []*runner.CaseResult, engine string) finding {
	found := finding{Outlook: untested, Cases: len(cases), Statuses: map[runner.Status]int{}}
	var failures []*example
	for _, c := range cases {
		verdict := c.Verdicts[engine]
		found.Statuses[cmp.Or(verdict.Status, runner.NotRun)]++
		if verdict.Status.Failed() {
			failures = append(failures, exampleOf(c, verdict))
		}
	}
	if len(failures) == 0 {
		if len(cases) > 0 && found.Statuses[runner.Pass] == len(cases) {
			found.Outlook = passes
		}
		return found
	}
	order := runner.Statuses() // silent faults first
	found.Example = slices.MinFunc(failures, func(a, b *example) int {
		return cmp.Or(slices.Index(order, a.Status)-slices.Index(order, b.Status), len(a.SQL)-len(b.SQL))
	})
	switch status := found.Example.Status; {
	case status.Silent():
		found.Outlook = silent
	case status == runner.Blocked:
		found.Outlook = blocked
	default:
		found.Outlook = loud
	}
	return found
}

func exampleOf(c *runner.CaseResult, verdict runner.Verdict) *example {
	e := &example{ID: c.ID, Status: verdict.Status, Message: verdict.Message, Source: c.Source}
	step := len(c.Steps)
	if verdict.Step > 0 {
		step = min(step, verdict.Step)
	}
	if step > 0 {
		e.SQL = strings.TrimSpace(c.Steps[step-1].SQL)
	}
	return e
}

// Failing reports whether any engine fails a case of a feature that the files use.
func (r *Report) Failing() bool {
	return slices.ContainsFunc(r.engines, func(e engine) bool { return len(e.Features) > 0 && e.Features[0].Example != nil })
}

// Unread returns how many files could not be read or parsed.
func (r *Report) Unread() (count int) {
	for _, f := range r.files {
		if f.Error != nil {
			count++
		}
	}
	return count
}

// WriteJSON writes the whole report, with every use of every feature.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		Format  int      `json:"format"`
		Partial bool     `json:"partial_results"`
		Files   []file   `json:"files"`
		Engines []engine `json:"engines"`
	}{1, r.partial, r.files, r.engines})
}
