// Package describe turns cases and answers into the text that results.json keeps.
package describe

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/internal/match"
	"github.com/bqconform/bqconform/internal/step"
	"github.com/bqconform/bqconform/runner/results"
)

// NewResults describes cases, in order of file and line, with no engines and no verdicts yet.
func NewResults(all []*cases.Case) *results.Results {
	r := &results.Results{
		Format: results.ResultsFormat, Weights: results.SquareRootWeights,
		Fixtures: map[string]results.Fixture{}, Cases: make([]results.CaseResult, len(all)),
	}
	describeEach(all, r.Cases)
	keys := map[*cases.Table]string{}
	for i, c := range all {
		for _, table := range c.Dataset.Tables {
			if keys[table] == "" {
				keys[table] = addFixture(r, table)
			}
			r.Cases[i].Fixtures = append(r.Cases[i].Fixtures, keys[table])
		}
	}
	r.Sort()
	return r
}

// describeEach shares the work among the processors, since no case can run until it is done.
func describeEach(all []*cases.Case, described []results.CaseResult) {
	var workers sync.WaitGroup
	share := len(all)/runtime.GOMAXPROCS(0) + 1
	for start := 0; start < len(all); start += share {
		workers.Go(func() {
			for i := start; i < min(start+share, len(all)); i++ {
				described[i] = describeCase(all[i])
			}
		})
	}
	workers.Wait()
}

func addFixture(r *results.Results, table *cases.Table) string {
	fixture := results.Fixture{Name: table.Name, Generate: cmp.Or(table.Generate, table.Statement)}
	if fixture.Generate == "" {
		fixture.Content = Rows(table.Schema, table.Rows)
	}
	sum := sha256.Sum256(fmt.Append(nil, fixture.Generate, fixture.Content, notShown(table)))
	key := table.Name + "-" + hex.EncodeToString(sum[:4])
	r.Fixtures[key] = fixture
	return key
}

// notShown is what tells a table from another of the same name that looks the same: NOT NULL, and the later rows.
func notShown(table *cases.Table) []string {
	var parts []string
	for _, column := range table.Schema {
		parts = append(parts, fmt.Sprint(column.Required))
	}
	for _, row := range table.Rows[min(len(table.Rows), maxShownRows):] {
		parts = append(parts, Row(table.Schema, row))
	}
	return parts
}

func describeCase(c *cases.Case) results.CaseResult {
	result := results.CaseResult{
		ID: c.ID, Digest: c.Digest, Area: c.Area, Feature: c.Feature, Dialect: c.Dialect, Evidence: c.Evidence, Source: c.Source,
		File: c.File, Line: c.Line, About: c.About, Requires: c.Requires, Differential: c.Differential(),
		ControlFor: c.ControlFor, Counterpart: c.Counterpart, Original: c.Original, Equivalents: c.Equivalents,
		API: c.API, Method: c.Method, Client: c.Client,
		Preview: c.Preview, Corroborated: c.Corroborated, Disagreement: c.Disagreement,
	}
	if c.Control != nil {
		result.Control = c.Control.ID
	}
	for _, s := range c.Steps {
		result.Steps = append(result.Steps, describeStep(s, c.Dialect))
	}
	return result
}

func describeStep(s cases.Step, dialect bq.Dialect) results.StepText {
	described := s.Action().Describe()
	for _, kept := range s.Keep {
		described.Settings.Add("keep "+kept.Name, kept.Path)
	}
	text := results.StepText{
		Kind: described.Kind, SQL: described.SQL, Data: described.Data, Settings: described.Settings,
		Form: s.Form, Expect: describeExpectation(s.Expect),
	}
	if described.Dialect != dialect {
		text.Dialect = described.Dialect
	}
	return text
}

func describeExpectation(e *cases.Expectation) *results.Expected {
	if e == nil {
		return nil
	}
	var expected results.Expected
	var notes step.Settings
	if e.Error != nil {
		expected.Error = &results.EngineError{Reason: e.Error.Reason, Message: e.Error.Message}
		notes.Flag("exact", e.Error.Exact)
	}
	if e.Schema != nil {
		expected.Result, expected.SchemaOnly = Rows(e.Schema, e.Rows), !e.HasRows
	}
	if e.Reply != nil {
		notes.Add("status", strings.Join(e.Reply.Statuses, " or "))
	}
	if e.Reply != nil && e.Reply.Body != nil {
		notes.Add("reply", match.JSON(e.Reply.Body))
	}
	notes.Flag("ordered", e.Ordered)
	notes.Flag("unordered_arrays", e.AllArraysUnordered)
	notes.Add("unordered_arrays", strings.Join(e.UnorderedArrays, ", "))
	step.AddNumber(&notes, "absolute tolerance", e.Tolerance.Absolute)
	step.AddNumber(&notes, "relative tolerance", e.Tolerance.Relative)
	step.AddNumber(&notes, "ulp tolerance", e.Tolerance.ULP)
	for _, fact := range Facts(e.Statistics) {
		notes.Add(fact.Name, fact.Text)
	}
	expected.Notes = notes
	return &expected
}
