package cases

import (
	"strings"

	"github.com/bqconform/bqconform/bq"
)

func (d *decoder) expectation(n *node) *Expectation {
	if n == nil {
		return nil
	}
	e := &Expectation{}
	if !d.object(n, expectShape) {
		return e
	}
	if n.get("error") != nil {
		d.refuse(n, "schema rows ordered unordered_arrays tolerance statistics succeeds", "cannot stand beside an expected error")
		e.Error = d.expectedError(n.get("error"))
		return e
	}
	if succeeds := n.get("succeeds"); succeeds != nil && !d.flag(succeeds) {
		d.fail(succeeds, `"succeeds" can only be true; expect a failure with "error"`)
	}
	if rows := n.get("rows"); rows != nil {
		if e.Schema = d.schema(d.need(n, "schema")); e.Schema != nil {
			e.Rows, e.HasRows = d.resultCells().rows(rows, e.Schema), true
		}
	} else {
		e.Schema = d.schema(n.get("schema"))
		d.refuse(n, "ordered unordered_arrays tolerance", `means nothing without "rows"`)
	}
	if len(n.keys) == 0 {
		d.fail(n, `"expect" is empty; give rows, an error, statistics or "succeeds: true"`)
	}
	e.Ordered = d.flag(n.get("ordered"))
	e.Tolerance = d.tolerance(n.get("tolerance"))
	e.Statistics = d.statistics(n.get("statistics"))
	d.unorderedArrays(n.get("unordered_arrays"), e)
	return e
}

func (d *decoder) expectedError(n *node) *ExpectedError {
	if !d.object(n, errorShape) {
		return &ExpectedError{}
	}
	return &ExpectedError{Message: d.text(n.get("message")), Reason: bq.Reason(d.text(n.get("reason"))), Exact: d.flag(n.get("exact"))}
}

func (d *decoder) tolerance(n *node) Tolerance {
	if !d.object(n, toleranceShape) {
		return Tolerance{}
	}
	return Tolerance{Absolute: d.margin(n.get("absolute")), Relative: d.margin(n.get("relative")), ULP: d.count(n.get("ulp"))}
}

func (d *decoder) unorderedArrays(n *node, e *Expectation) {
	if n == nil || n.kind == scalarNode {
		e.AllArraysUnordered = d.flag(n)
		return
	}
	e.UnorderedArrays = d.texts(n)
	for _, path := range e.UnorderedArrays {
		if e.Schema != nil && !namesArray(e.Schema, path) {
			d.fail(n, "%q is not an array in (%s)", path, e.Schema)
		}
	}
}

func namesArray(fields bq.Schema, path string) bool {
	name, rest, nested := strings.Cut(path, ".")
	i := fields.Index(name)
	if i < 0 {
		return false
	}
	t := fields[i].Type
	if !nested {
		return t.Kind == bq.KindArray
	}
	if t.Kind == bq.KindArray {
		t = *t.Elem
	}
	return namesArray(t.Fields, rest)
}

func (d *decoder) statistics(n *node) *Statistics {
	if !d.object(n, statisticsShape) {
		return nil
	}
	count := func(key string) *int64 { return optional(n.get(key), d.count) }
	return &Statistics{
		Statistics: bq.Statistics{
			StatementType:  d.text(n.get("statement_type")),
			DDLOperation:   d.text(n.get("ddl_operation")),
			BytesProcessed: count("bytes_processed"),
			BytesBilled:    count("bytes_billed"),
			CacheHit:       optional(n.get("cache_hit"), d.flag),
			AffectedRows:   count("affected_rows"),
			InsertedRows:   count("inserted_rows"),
			UpdatedRows:    count("updated_rows"),
			DeletedRows:    count("deleted_rows"),
			OutputRows:     count("output_rows"),
			Priority:       choice(d, n.get("priority"), bq.Interactive, bq.Batch),
			Location:       d.text(n.get("location")),
			Labels:         d.textMap(n.get("labels")),
		},
		EchoesKMSKey: optional(n.get("kms_key"), d.flag),
		TemporaryDestination: optional(n.get("destination"), func(n *node) bool {
			return choice(d, n, "temporary", "permanent") == "temporary"
		}),
	}
}
