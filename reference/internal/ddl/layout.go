package ddl

import (
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

const partitionForms = "PARTITION BY expression must be _PARTITIONDATE, DATE(_PARTITIONTIME), DATE(<timestamp_column>), DATE(<datetime_column>), " +
	"DATETIME_TRUNC(<datetime_column>, DAY/HOUR/MONTH/YEAR), a DATE column, TIMESTAMP_TRUNC(<timestamp_column>, DAY/HOUR/MONTH/YEAR), " +
	"DATE_TRUNC(<date_column>, MONTH/YEAR), or RANGE_BUCKET(<int64_column>, GENERATE_ARRAY(<int64_value>, <int64_value>[, <int64_value>]))"

// partitionKinds lists the types of column that each function of PARTITION BY takes. No name is the bare column.
var partitionKinds = map[string][]bq.Kind{
	"": {bq.KindDate}, "DATE": {bq.KindTimestamp, bq.KindDateTime}, "RANGE_BUCKET": {bq.KindInt64},
	"DATE_TRUNC": {bq.KindDate}, "DATETIME_TRUNC": {bq.KindDateTime}, "TIMESTAMP_TRUNC": {bq.KindTimestamp},
}

// layOut applies PARTITION BY and CLUSTER BY, where they are written.
func (d *Statement) layOut(t *catalog.Table, partitionBy syntax.Expr, clusterBy []syntax.Expr) (err error) {
	if partitionBy != nil {
		if t.Partitioning, err = d.partitioning(t.Schema, partitionBy); err != nil {
			return err
		}
	}
	if clusterBy != nil {
		t.Clustering = nil
	}
	for _, x := range clusterBy {
		if _, err := d.RowExpr(x, t.Columns()); err != nil {
			return err
		}
		switch i := t.Schema.Index(bareName(x)); {
		case i < 0:
			return refusal(x, "Entries in the CLUSTER BY clause must be column names")
		case t.Schema[i].Type.Collation != "":
			return refusal(x, "CLUSTER BY column %s cannot have a collation", bareName(x))
		case slices.Contains(t.Clustering, t.Schema[i].Name):
			return refusal(x, "CLUSTER BY has the column %s more than once", bareName(x))
		default:
			t.Clustering = append(t.Clustering, t.Schema[i].Name)
		}
	}
	return nil
}

func bareName(x syntax.Expr) string {
	if path, ok := x.(*syntax.Path); ok && len(path.Names) == 1 {
		return path.Names[0]
	}
	return ""
}

func (d *Statement) partitioning(schema bq.Schema, x syntax.Expr) (*catalog.Partitioning, error) {
	p := &catalog.Partitioning{Unit: "DAY"}
	ingested := &catalog.Table{Schema: schema, Partitioning: p}
	if _, err := d.RowExpr(x, ingested.Columns()); err != nil {
		return nil, err
	}
	function, args := "", []syntax.Expr{x}
	if call, ok := x.(*syntax.Call); ok && len(call.Args) > 0 {
		function, args = callName(call), call.Args
	}
	columns := slices.Concat(schema, ingested.Pseudocolumns())
	i := columns.Index(bareName(args[0]))
	if i < 0 || !slices.Contains(partitionKinds[function], columns[i].Type.Kind) {
		return nil, refusal(x, partitionForms)
	}
	if i < len(schema) {
		p.Column = schema[i].Name
	}
	switch {
	case function == "RANGE_BUCKET":
		bounds, err := d.integerRange(args[1])
		return &catalog.Partitioning{Column: p.Column, Range: bounds}, err
	case len(args) == 1:
		return p, nil
	}
	p.Unit = strings.ToUpper(bareName(args[1]))
	if len(args) > 2 || !slices.Contains([]string{"HOUR", "DAY", "MONTH", "YEAR"}, p.Unit) {
		return nil, refusal(x, partitionForms)
	}
	return p, nil
}

func (d *Statement) integerRange(x syntax.Expr) (*catalog.IntegerRange, error) {
	call, ok := x.(*syntax.Call)
	if !ok || callName(call) != "GENERATE_ARRAY" {
		return nil, refusal(x, partitionForms)
	}
	bounds := [...]int64{0, 0, 1}
	for i, arg := range call.Args {
		v, err := d.constant(arg, bq.TypeInt64)
		if err != nil || v.IsNull() {
			return nil, refusal(arg, partitionForms)
		}
		bounds[i] = v.Int64()
	}
	return &catalog.IntegerRange{Start: bounds[0], End: bounds[1], Interval: bounds[2]}, nil
}
