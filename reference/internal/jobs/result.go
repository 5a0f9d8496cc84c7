package jobs

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
)

// shape makes a statement's rows what a table can hold, for BigQuery writes every result to one:
// each column and field has a name of its own, and no array is NULL or holds NULL.
func shape(result *bq.Result, permanent bool) error {
	schema, err := nameColumns(result.Schema, permanent)
	if err != nil {
		return err
	}
	check := catalog.CheckResultSchema
	if permanent {
		check = catalog.CheckSchema
	}
	if err := check(schema); err != nil {
		return err
	}
	result.Schema = schema
	if !holdsArray(schema) {
		return nil
	}
	rows := make([]bq.Row, len(result.Rows))
	for i, row := range result.Rows {
		if rows[i], err = storedFields(schema, row, ""); err != nil {
			return err
		}
	}
	result.Rows = rows
	return nil
}

func nameColumns(columns bq.Schema, permanent bool) (bq.Schema, error) {
	written := make(map[string]bool, len(columns))
	for _, column := range columns {
		written[strings.ToLower(column.Name)] = true
	}
	named, seen := make(bq.Schema, len(columns)), make(map[string]int, len(columns))
	var repeated []string
	unnamed := 0
	for i, column := range columns {
		name, lower := column.Name, strings.ToLower(column.Name)
		switch {
		case name == "":
			for ; name == "" || written[name]; unnamed++ {
				name = "f" + strconv.Itoa(unnamed) + "_"
			}
		case seen[lower] > 0:
			repeated = append(repeated, name)
			for ; written[strings.ToLower(name)]; seen[lower]++ {
				name = column.Name + "_" + strconv.Itoa(seen[lower])
			}
		default:
			seen[lower] = 1
		}
		named[i] = bq.Field{Name: name, Type: resultType(column.Type)}
	}
	if permanent && len(repeated) > 0 {
		return nil, bq.Rejection(bq.ReasonInvalidQuery,
			"Duplicate column names in the result are not supported. Found duplicate(s): %s", strings.Join(repeated, ", "))
	}
	return named, nil
}

// resultType names the anonymous and repeated fields of structs by position, and drops what only a column's definition has.
func resultType(t bq.Type) bq.Type {
	switch t.Kind {
	case bq.KindArray:
		return bq.ArrayOf(resultType(*t.Elem))
	case bq.KindStruct:
		fields := make(bq.Schema, len(t.Fields))
		for i, field := range t.Fields {
			if field.Name == "" || fields[:i].Index(field.Name) >= 0 {
				field.Name = "_field_" + strconv.Itoa(i+1)
			}
			fields[i] = bq.Field{Name: field.Name, Type: resultType(field.Type)}
		}
		return bq.StructOf(fields...)
	default:
		t.Params = nil
		return t
	}
}

func holdsArray(fields []bq.Field) bool {
	return slices.ContainsFunc(fields, func(f bq.Field) bool { return f.Type.Kind == bq.KindArray || holdsArray(f.Type.Fields) })
}

func storedFields(fields []bq.Field, values []bq.Value, prefix string) (stored []bq.Value, err error) {
	stored = slices.Clone(values)
	for i, field := range fields {
		if kind := field.Type.Kind; kind == bq.KindArray || kind == bq.KindStruct {
			if stored[i], err = storedValue(field.Type, values[i], prefix+field.Name); err != nil {
				return nil, err
			}
		}
	}
	return stored, nil
}

func storedValue(t bq.Type, v bq.Value, path string) (bq.Value, error) {
	if t.Kind == bq.KindStruct {
		if v.IsNull() || !holdsArray(t.Fields) {
			return v, nil
		}
		fields, err := storedFields(t.Fields, v.Elements(), path+".")
		return bq.Struct(fields...), err
	}
	elements := v.Elements()
	if slices.ContainsFunc(elements, bq.Value.IsNull) {
		return v, bq.EvalError("Array cannot have a null element; error in writing field %s", path)
	}
	if holdsArray(t.Elem.Fields) {
		elements = slices.Clone(elements)
		for i := range elements {
			var err error
			if elements[i], err = storedValue(*t.Elem, elements[i], path); err != nil {
				return v, err
			}
		}
	}
	return bq.Array(elements...), nil
}

// checkTimestamps refuses to return the values outside GoogleSQL's range that a legacy query can store.
func checkTimestamps(schema bq.Schema, rows []bq.Row) error {
	for i, column := range schema {
		if kind := catalog.Element(column.Type).Kind; kind != bq.KindTimestamp && kind != bq.KindStruct {
			continue
		}
		for _, row := range rows {
			if err := checkTimestamp(row[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkTimestamp(v bq.Value) error {
	if v.Kind() == bq.KindTimestamp && (v.Int64() < bq.MinTimestamp || v.Int64() > bq.MaxTimestamp) {
		return bq.EvalError("Cannot return an invalid timestamp value of %d microseconds relative to the Unix epoch. "+
			"The range of valid timestamp values is [0001-01-01 00:00:00, 9999-12-31 23:59:59.999999]", v.Int64())
	}
	for _, inner := range v.Elements() {
		if err := checkTimestamp(inner); err != nil {
			return err
		}
	}
	return nil
}
