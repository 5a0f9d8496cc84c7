// Package results is the record of a run, as results.json holds it. Every report is made from it alone.
//
// [Results] has a [CaseResult] for each case, with a [Verdict] for each engine. [Results.Scores] weighs them, [Merge]
// joins the results of shards or engines, and [Classify] says whether one status after another is a regression.
// The package runs nothing, so a program that only reads results need not import the scheduler.
package results

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/internal/atomicfile"
	"github.com/bqconform/bqconform/internal/step"
)

// ResultsFormat is the version of results.json that this release writes, and the newest that it reads.
const ResultsFormat = 1

// Results is one run, or several merged.
type Results struct {
	Format    int       `json:"format"`
	Suite     string    `json:"suite"` // the suite's version
	Started   time.Time `json:"started,omitzero"`
	Finished  time.Time `json:"finished,omitzero"`
	Selection Selection `json:"selection"`
	Oracle    string    `json:"oracle,omitempty"` // the engine that differential cases were compared with
	// OracleFlag is the value of --oracle that chooses it again; the name when empty.
	OracleFlag string `json:"oracle_flag,omitempty"`
	// ReverseFixtures and ExactErrors are the Options of those names.
	ReverseFixtures bool `json:"reverse_fixtures,omitempty"`
	ExactErrors     bool `json:"exact_errors,omitempty"`
	// Weights is the rule by which the cases add up to a score.
	Weights Weighting `json:"weights,omitempty"`

	Engines []EngineInfo `json:"engines"`
	// Fixtures holds each distinct table once, by the key that cases list.
	Fixtures map[string]Fixture `json:"fixtures,omitempty"`
	// Baseline is set when the run was held to one.
	Baseline *BaselineOutcome `json:"baseline,omitempty"`
	Cases    []CaseResult     `json:"cases"` // in order of file and line
}

// Selection is which cases were asked for. The zero value is the whole embedded corpus.
type Selection struct {
	Paths []string `json:"paths,omitempty"`
	// Data and Legacy are the flags of those names, which say how SQL files among the paths were read.
	Data   string `json:"data,omitempty"`
	Legacy bool   `json:"legacy,omitempty"`
	cases.Selection
}

// EngineInfo describes an engine in a run.
type EngineInfo struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	// Flags are those of the run command that choose it again; --engine and the name when empty.
	Flags    []string `json:"flags,omitempty"`
	Real     bool     `json:"real,omitempty"` // it is BigQuery itself
	Restarts int      `json:"restarts,omitempty"`
	// RestartSeconds is the time that the restarts took.
	RestartSeconds int `json:"restart_seconds,omitempty"`
	// Stopped says why the engine's run ended early. Its remaining cases are not-run, and it has no score.
	Stopped string `json:"stopped,omitempty"`
}

// CaseResult is a case as text, with its verdict on each engine.
type CaseResult struct {
	ID           string              `json:"id"`
	Digest       string              `json:"digest"`
	Area         string              `json:"area,omitempty"`
	Feature      string              `json:"feature"`
	Dialect      bq.Dialect          `json:"dialect"`
	Evidence     cases.Evidence      `json:"evidence"`
	Source       string              `json:"source"`
	File         string              `json:"file,omitempty"`
	Line         int                 `json:"line,omitempty"`
	About        string              `json:"about,omitempty"`
	Requires     []cases.Requirement `json:"requires,omitempty"`
	Differential bool                `json:"differential,omitempty"`

	// API is "rest" or "storage" for a case that counts towards that score and not its dialect's.
	API    string `json:"api,omitempty"`
	Method string `json:"method,omitempty"` // of the API: the one that the case counts for
	Client string `json:"client,omitempty"` // the official client whose requests it copies

	Preview      bool                `json:"preview,omitempty"`
	Corroborated bool                `json:"corroborated"`
	Disagreement *cases.Disagreement `json:"disagreement,omitempty"` // with the witness

	Control     string   `json:"control,omitempty"`
	ControlFor  string   `json:"control_for,omitempty"` // of a control written inline: its error case
	Counterpart string   `json:"counterpart,omitempty"`
	Original    string   `json:"original,omitempty"` // of an equivalent: the case that it rewrites
	Equivalents []string `json:"equivalents,omitempty"`

	Fixtures []string   `json:"fixtures,omitempty"` // keys into Results.Fixtures
	Steps    []StepText `json:"steps,omitempty"`
	// Requests has what each step sends. It is kept only if an engine differs and a step is not a plain query.
	Requests []Request `json:"requests,omitempty"`

	Verdicts map[string]Verdict `json:"verdicts,omitempty"` // by engine name
}

// Scored reports whether the case counts towards a score.
func (c *CaseResult) Scored() bool {
	return c.ControlFor == "" && c.Evidence != cases.Unconfirmed && c.Evidence != cases.Saved && len(c.Requires) == 0 && !c.Differential
}

// Fixture is a table as text: its rows, or the query that makes them.
type Fixture struct {
	Name     string `json:"name"`
	Content  *Rows  `json:"content,omitempty"`
	Generate string `json:"generate,omitempty"`
	SQL      string `json:"sql,omitempty"` // makes the table; kept only if an engine differs on a case that has it
}

// Request is a step as a client sends it, with its placeholders.
type Request = step.Request

// StepText is a step, or one form of an example, as text.
type StepText struct {
	Kind     string     `json:"kind,omitempty"` // the kind of step, such as "load", "view" or "call"; empty for a query
	Form     cases.Form `json:"form,omitempty"`
	Dialect  bq.Dialect `json:"dialect,omitempty"` // when it is not the case's
	SQL      string     `json:"sql,omitempty"`
	Data     string     `json:"data,omitempty"`     // the start of what any other kind sends
	Settings []string   `json:"settings,omitempty"` // parameters and options, each as "name: value"
	Expect   *Expected  `json:"expect,omitempty"`   // nil for set-up
}

// IsPlainQuery reports whether the step is SQL with no parameter or option.
func (s StepText) IsPlainQuery() bool { return s.Kind == "" && len(s.Settings) == 0 }

// Expected is an expectation as text. With no field set, the step only has to succeed.
type Expected struct {
	Result     *Rows        `json:"result,omitempty"`
	SchemaOnly bool         `json:"schema_only,omitempty"`
	Error      *EngineError `json:"error,omitempty"`
	Notes      []string     `json:"notes,omitempty"` // order, tolerance and statistics
}

// Engine returns the engine of that name, or nil.
func (r *Results) Engine(name string) *EngineInfo {
	if i := slices.IndexFunc(r.Engines, func(e EngineInfo) bool { return e.Name == name }); i >= 0 {
		return &r.Engines[i]
	}
	return nil
}

// Read reads a results.json, or the one in a folder.
func Read(path string) (*Results, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, "results.json")
	}
	data, err := readText(path)
	if err != nil {
		return nil, err
	}
	var r Results
	err = json.Unmarshal(data, &r)
	if r.Format > ResultsFormat {
		return nil, fmt.Errorf("%s has format %d, and this release reads up to %d; upgrade bqconform", path, r.Format, ResultsFormat)
	}
	if err == nil {
		err = r.check()
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a results file: %w", path, err)
	}
	return &r, nil
}

func readText(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	return bytes.TrimPrefix(data, []byte("\ufeff")), err
}

// check refuses what would make a report lie, and fills in what the smallest valid file leaves out.
func (r *Results) check() error {
	if r.Format < 1 || len(r.Engines) == 0 {
		return fmt.Errorf("it lacks %q or %q", "format", "engines")
	}
	if !r.Weights.isKnown() {
		return fmt.Errorf("it has the unknown weights %q", r.Weights)
	}
	seen := make(map[string]bool, len(r.Cases))
	for i := range r.Cases {
		c := &r.Cases[i]
		if c.ID == "" || seen[c.ID] {
			return fmt.Errorf("case %d has a missing or repeated id %q", i+1, c.ID)
		}
		seen[c.ID] = true
		c.Dialect = cmp.Or(c.Dialect, bq.GoogleSQL)
		for engine, verdict := range c.Verdicts {
			if !slices.Contains(Statuses(), verdict.Status) {
				return fmt.Errorf("case %s has the unknown status %q", c.ID, verdict.Status)
			}
			if r.Engine(engine) == nil {
				return fmt.Errorf("case %s has a verdict from the unlisted engine %q", c.ID, engine)
			}
		}
	}
	r.fillNotRun()
	return nil
}

// fillNotRun gives every case a verdict on every engine, so that all have the same denominator.
func (r *Results) fillNotRun() {
	for i := range r.Cases {
		c := &r.Cases[i]
		if c.Verdicts == nil {
			c.Verdicts = map[string]Verdict{}
		}
		for _, engine := range r.Engines {
			if _, ok := c.Verdicts[engine.Name]; !ok {
				c.Verdicts[engine.Name] = Verdict{Status: NotRun, Message: cmp.Or(engine.Stopped, "not selected for this engine")}
			}
		}
	}
}

// Sort puts the cases in order of file and line.
func (r *Results) Sort() {
	slices.SortStableFunc(r.Cases, func(a, b CaseResult) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.ID, b.ID))
	})
}

// Write replaces the file at path, whole or not at all.
func (r *Results) Write(path string) error {
	text, err := r.Encode()
	if err != nil {
		return err
	}
	return atomicfile.Write(path, text)
}

// Encode returns the text of results.json. Each case takes one line, so that two files diff well.
func (r *Results) Encode() ([]byte, error) {
	const usualCaseSize = 900
	head := struct {
		Results
		Summary summary      `json:"summary"`
		Cases   []CaseResult `json:"cases"` // in place of the embedded field, so that it comes last
	}{*r, r.summary(), []CaseResult{}}
	var out bytes.Buffer
	out.Grow(len(r.Cases) * usualCaseSize)
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(head); err != nil {
		return nil, err
	}
	out.Truncate(out.Len() - len("]}\n")) // cases is the last key
	for i := range r.Cases {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteByte('\n')
		if err := encoder.Encode(&r.Cases[i]); err != nil {
			return nil, err
		}
		out.Truncate(out.Len() - 1)
	}
	out.WriteString("\n]}\n")
	return out.Bytes(), nil
}
