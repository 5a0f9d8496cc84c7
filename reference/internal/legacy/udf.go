package legacy

import (
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/javascript"
	"github.com/bqconform/bqconform/reference/internal/legacy/syntax"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

const (
	maxResources    = 50
	maxResourceSize = 32 << 10
)

// rowFunction lowers a call of a JavaScript function on rows, which sees only the leaves that it asks for.
func (l *lowerer) rowFunction(call *syntax.RowFunction) *relation {
	if len(l.UDFResources) > maxResources || slices.ContainsFunc(l.UDFResources, func(code string) bool { return len(code) > maxResourceSize }) {
		reject(bq.ReasonInvalid, "A query can have at most %d UDF resources, each of at most %d KB of inline code", maxResources, maxResourceSize>>10)
	}
	f, err := javascript.FindRowFunction(l.Env, l.UDFResources, call.Name)
	check(call.Pos, err)
	l.job.repeatable = false

	rows := l.source(call.Input)
	asked := &relation{node: rows.node}
	for _, name := range f.Inputs {
		leaf := rows.fields[rows.find(&syntax.Name{At: call.At, Path: strings.Split(name, ".")})]
		leaf.prefix, leaf.path, leaf.role = nil, strings.Split(name, "."), ordinary
		asked.fields = append(asked.fields, leaf)
	}
	for _, record := range rows.fields {
		if record.role == presence {
			asked.fields = append(asked.fields, record)
		}
	}
	input := asked.output(call.Pos, false)
	body, err := f.Bind(input.Schema)
	check(call.Pos, err)

	columns := columnsFor(f.Output)
	result := takenApart(&plan.Transform{Input: input.Relation, Body: body, Columns: columns}, columns)
	result.opaque = true
	return result
}
