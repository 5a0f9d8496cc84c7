package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
)

// Compare holds an engine's answer, a result or an error, to an expectation. A nil expectation only needs success.
// It knows nothing of controls or of the engine's health, and leaves placeholders as they are.
func Compare(want *cases.Expectation, got *bq.Result, err error) Verdict {
	want = cmp.Or(want, &cases.Expectation{})
	if err != nil {
		return compareError(want.Error, err)
	}
	got = cmp.Or(got, &bq.Result{})
	if fault := malformation(got); fault != "" {
		return Verdict{Status: WrongResult, Message: "the result does not fit its own schema: " + fault}
	}
	status, message, diff := compareResult(want, got)
	if status == Pass {
		return Verdict{Status: Pass}
	}
	return Verdict{Status: status, Message: shorten(message), Diff: diff[:min(len(diff), maxDifferences)], Actual: describeRows(got.Schema, got.Rows)}
}

func compareResult(want *cases.Expectation, got *bq.Result) (Status, string, []Difference) {
	if want.Error != nil {
		return MissingError, "succeeded where BigQuery fails", nil
	}
	if diff := diffSchemas(want.Schema, got.Schema); len(diff) > 0 {
		return WrongSchema, diff[0].String(), diff
	}
	if want.HasRows {
		if message, diff := newComparer(want).diffRows(got.Rows); len(diff) > 0 {
			return WrongResult, message, diff
		}
	}
	if diff := diffStatistics(want.Statistics, got.Statistics); len(diff) > 0 {
		return WrongResult, diff[0].String(), diff
	}
	return Pass, "", nil
}

// classOf takes an error that is no *bq.Error for a fault inside the engine.
func classOf(err error) bq.Class {
	if known, ok := errors.AsType[*bq.Error](err); ok {
		return known.Class
	}
	return bq.ClassInternal
}

func describeError(err error) *EngineError {
	described := &EngineError{Message: shorten(err.Error())}
	if known, ok := errors.AsType[*bq.Error](err); ok {
		described.Reason = known.Reason
	}
	return described
}

func compareError(want *cases.ExpectedError, err error) Verdict {
	got := describeError(err)
	verdict := Verdict{Status: UnexpectedError, Message: got.Message, Error: got}
	_, panicked := errors.AsType[*panicError](err)
	switch class := classOf(err); {
	case errors.Is(err, context.Canceled), class == bq.ClassUntrusted:
		return Verdict{Status: NotRun, Message: got.Message}
	case errors.Is(err, context.DeadlineExceeded):
		return Verdict{Status: Timeout, Message: "no answer within the deadline"}
	case panicked:
		verdict.Status = Crash
	case class == bq.ClassUnsupported:
		verdict.Status = Unsupported
	case want != nil && class != bq.ClassRejected:
		verdict.Status, verdict.Message = WrongError, "a fault, not a refusal: "+got.Message
	case want != nil:
		verdict.Fidelity = fidelityOf(want, got.Reason, err.Error())
		if verdict.Fidelity.Faithful() {
			return Verdict{Status: Pass, Fidelity: verdict.Fidelity}
		}
		if verdict.Status = WrongError; !want.Exact {
			verdict.Status, verdict.Message = Pass, ""
		}
	}
	return verdict
}

func fidelityOf(want *cases.ExpectedError, reason bq.Reason, message string) *Fidelity {
	var fidelity Fidelity
	if want.Reason != "" {
		fidelity.Reason = new(want.Reason == reason)
	}
	if want.Message != "" {
		fidelity.Message = new(strings.Contains(strings.ToLower(message), strings.ToLower(want.Message)))
	}
	return &fidelity
}

// malformation says where a result's values are not of its schema's types, or nothing.
func malformation(result *bq.Result) string {
	for _, column := range result.Schema {
		if !wellFormed(column.Type) {
			return fmt.Sprintf("column %q has an incomplete type", column.Name)
		}
	}
	for i, row := range result.Rows {
		if len(row) != len(result.Schema) {
			return fmt.Sprintf("row %d has %d values for %d columns", i+1, len(row), len(result.Schema))
		}
		for j, column := range result.Schema {
			if !fits(column.Type, row[j]) {
				return shorten(fmt.Sprintf("row %d has the %s %s in a column of type %s", i+1, row[j].Kind(), row[j], column.Type))
			}
		}
	}
	return ""
}

func wellFormed(t bq.Type) bool {
	if t.Kind == bq.KindArray || t.Kind == bq.KindRange {
		return t.Elem != nil && wellFormed(*t.Elem)
	}
	for _, field := range t.Fields {
		if !wellFormed(field.Type) {
			return false
		}
	}
	return t.Kind <= bq.KindStruct
}

func fits(t bq.Type, v bq.Value) bool {
	switch {
	case v.IsNull():
		return true
	case v.Kind() != t.Kind, t.Kind == bq.KindStruct && len(v.Elements()) != len(t.Fields):
		return false
	case t.Kind != bq.KindArray && t.Kind != bq.KindStruct && t.Kind != bq.KindRange:
		return true
	}
	for i, element := range v.Elements() {
		if !fits(elementType(t, i), element) {
			return false
		}
	}
	return true
}

// elementType returns the type of the ith element of an ARRAY or RANGE, or field of a STRUCT.
func elementType(t bq.Type, i int) bq.Type {
	if t.Kind == bq.KindStruct {
		return t.Fields[i].Type
	}
	return *t.Elem
}

func diffSchemas(want, got bq.Schema) []Difference {
	if want == nil {
		return nil
	}
	textAt := func(schema bq.Schema, i int) string {
		if i >= len(schema) {
			return ""
		}
		return shorten(schema[i : i+1].String())
	}
	var diff []Difference
	for i := range max(len(want), len(got)) {
		if i >= len(want) || i >= len(got) || !sameField(want[i], got[i]) {
			diff = append(diff, Difference{
				Kind: ColumnDiffers, Column: i + 1, Path: fmt.Sprint("column ", i+1), Expected: textAt(want, i), Actual: textAt(got, i),
			})
		}
	}
	return diff
}

// sameField compares a name only where the case gives one, and then letter for letter, as clients read it.
func sameField(want, got bq.Field) bool {
	if want.Name != "" && want.Name != got.Name || want.Type.Kind != got.Type.Kind || len(want.Type.Fields) != len(got.Type.Fields) {
		return false
	}
	for i, field := range want.Type.Fields {
		if !sameField(field, got.Type.Fields[i]) {
			return false
		}
	}
	return want.Type.Elem == nil || sameField(bq.Field{Type: *want.Type.Elem}, bq.Field{Type: *got.Type.Elem})
}
