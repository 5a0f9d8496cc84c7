package fuzz

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/reference"
	"github.com/bqconform/bqconform/runner"
)

// engine is a target under supervision.
type engine struct {
	name string
	*runner.Suite
}

// tolerance allows for the different ways to compute a variance or a transcendental function.
var tolerance = cases.Tolerance{Relative: 1e-9, Absolute: 1e-12}

func (e engine) observe(ctx context.Context, sql string, want *cases.Expectation) ([]runner.Answer, runner.Verdict) {
	step := cases.Step{Query: &cases.Query{Job: bq.Job{SQL: sql, Dialect: bq.GoogleSQL}}, Expect: want}
	return e.Observe(ctx, &cases.Case{ID: "fuzz", Dialect: bq.GoogleSQL, Steps: []cases.Step{step}})
}

// expectation is the engine's answer, for others to be held to. It is nil, and the verdict says why, if it gave none.
func (e engine) expectation(ctx context.Context, sql string) (*cases.Expectation, runner.Verdict) {
	answers, verdict := e.observe(ctx, sql, nil)
	if len(answers) == 0 {
		return nil, verdict
	}
	if result := answers[0].Result; result != nil {
		schema := slices.Clone(result.Schema)
		for i := range schema {
			schema[i].Name = "" // the corpus tests names; here they would hide every wrong value
		}
		return &cases.Expectation{Schema: schema, Rows: result.Rows, HasRows: true, Tolerance: toleranceFor(schema)}, verdict
	}
	if failure, ok := errors.AsType[*bq.Error](answers[0].Err); ok && failure.Class == bq.ClassRejected {
		return &cases.Expectation{Error: &cases.ExpectedError{}}, verdict
	}
	return nil, verdict
}

// toleranceFor keeps integers and decimals exact: a tolerance applies to them too.
func toleranceFor(schema bq.Schema) cases.Tolerance {
	if last := schema[len(schema)-1].Type.Kind; last == bq.KindFloat64 || last == bq.KindGeography {
		return tolerance
	}
	return cases.Tolerance{}
}

// differs returns nil if the engine answers as wanted, or if nothing is.
func (e engine) differs(ctx context.Context, q reference.Generated, sql string, want *cases.Expectation) *Finding {
	if want == nil {
		return nil
	}
	_, verdict := e.observe(ctx, sql, want)
	return e.finding(q, sql, verdict)
}

// particulars are the parts of a message that change from query to query, besides an echo of the query itself.
var particulars = regexp.MustCompile(`(?s)"[^"]*"|'[^']*'|\d+|[\[(].*`)

func (e engine) finding(q reference.Generated, sql string, verdict runner.Verdict) *Finding {
	if !verdict.Status.Failed() {
		return nil
	}
	found := &Finding{Engine: e.name, Status: verdict.Status, Operations: q.Operations(), SQL: sql, Message: verdict.Message, signature: string(verdict.Status)}
	if !verdict.Status.Silent() {
		const kept = 60
		words := particulars.ReplaceAllString(strings.ReplaceAll(verdict.Message, sql, ""), "")
		found.signature += words[:min(kept, len(words))]
	}
	return found
}
