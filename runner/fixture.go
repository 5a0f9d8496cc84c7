package runner

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
)

// buildTable writes a fixture and, the first time that the run does so, reads it back. It returns nil if all is well.
func (in *instance) buildTable(ctx context.Context, dataset bq.DatasetRef, table *cases.Table) *blocker {
	ref := bq.TableRef{Project: dataset.Project, Dataset: dataset.Dataset, Table: table.Name}
	blocked := &blocker{what: "table " + table.Name, table: table}
	if blocked.err = in.writeTable(ctx, ref, table); blocked.err != nil {
		blocked.found = Compare(nil, nil, blocked.err)
		return blocked
	}
	if _, verified := in.suite.soundTables.Load(table); verified {
		return nil
	}
	// The alias keeps this query out of the cache of a case that selects the same.
	sql, want := "SELECT COUNT(*) FROM ", (*cases.Expectation)(nil)
	if table.Generate == "" {
		sql, want = "SELECT * FROM ", &cases.Expectation{Schema: table.Schema, Rows: mapRows(table.Rows, table.Schema, asStored), HasRows: true}
	}
	var result *bq.Result
	result, blocked.err = in.queryAlone(ctx, sql+tableName(ref)+" AS fixture", bq.JobOptions{})
	if blocked.found = Compare(want, result, blocked.err); blocked.found.Status != Pass {
		blocked.found.Message = "when read back: " + blocked.found.Message
		return blocked
	}
	in.suite.soundTables.Store(table, true)
	return nil
}

func (in *instance) writeTable(ctx context.Context, ref bq.TableRef, table *cases.Table) error {
	ctx, cancel := context.WithTimeout(ctx, in.suite.target.Timeout)
	defer cancel()
	create := func(rest string) error {
		_, err := in.query(ctx, bq.Job{SQL: "CREATE TABLE " + tableName(ref) + rest, Dialect: bq.GoogleSQL})
		return err
	}
	rows := slices.Clone(table.Rows)
	if in.suite.options.ReverseFixtures {
		slices.Reverse(rows)
	}
	columns := " (" + columnDefinitions(table.Schema) + ")"
	switch mode := in.suite.target.Fixtures; {
	case table.Generate != "":
		return create(" AS\n" + names{ref.Project, ref.Dataset}.expand(table.Generate))
	case mode == ByLoad:
		data := strings.Join(jsonRows(table.Schema, rows, mode), "\n")
		_, err := in.load(ctx, bq.Load{Destination: bq.Destination{Table: ref}, Format: bq.FormatJSON, Schema: table.Schema, Data: []byte(data)})
		return err
	case len(rows) == 0:
		return create(columns)
	case mode == ByInsert:
		err := create(columns)
		if err == nil {
			_, err = in.insert(ctx, bq.Insert{Table: ref, Rows: jsonRows(table.Schema, rows, mode)})
		}
		return err
	case !strings.Contains(columns, " NOT NULL"): // ask no more of an engine than the table needs
		columns = ""
	}
	return create(columns + " AS\n" + selectRows(table.Schema, rows))
}

func tableName(ref bq.TableRef) string {
	return bq.QuoteName(ref.Dataset) + "." + bq.QuoteName(ref.Table)
}

func columnDefinitions(fields []bq.Field) string {
	definitions := make([]string, len(fields))
	for i, field := range fields {
		if definitions[i] = columnType(field.Type); field.Name != "" {
			definitions[i] = bq.QuoteName(field.Name) + " " + definitions[i]
		}
		if field.Required {
			definitions[i] += " NOT NULL"
		}
	}
	return strings.Join(definitions, ", ")
}

func columnType(t bq.Type) string {
	switch t.Kind {
	case bq.KindArray:
		return "ARRAY<" + columnType(*t.Elem) + ">"
	case bq.KindStruct:
		return "STRUCT<" + columnDefinitions(t.Fields) + ">"
	}
	return t.String()
}

func selectRows(schema bq.Schema, rows []bq.Row) string {
	structs := make([]string, len(rows))
	for i, row := range rows {
		cells := make([]string, len(row))
		for j, column := range schema {
			cells[j] = bq.Literal(column.Type, asStored(column.Type, row[j])) + " AS " + bq.QuoteName(column.Name)
		}
		structs[i] = "STRUCT(" + strings.Join(cells, ", ") + ")"
	}
	return "SELECT * FROM UNNEST([\n  " + strings.Join(structs, ",\n  ") + "])"
}

// asStored turns NULL arrays into empty ones, as writing them to a table does.
func asStored(t bq.Type, v bq.Value) bq.Value {
	if t.Kind == bq.KindArray && v.IsNull() {
		return bq.Array()
	}
	return mapElements(t, v, asStored)
}

// mapElements returns an ARRAY or STRUCT with each element changed, and any other value as it is.
func mapElements(t bq.Type, v bq.Value, change func(bq.Type, bq.Value) bq.Value) bq.Value {
	if v.Kind() != bq.KindArray && v.Kind() != bq.KindStruct {
		return v
	}
	elements := make([]bq.Value, len(v.Elements()))
	for i, element := range v.Elements() {
		elements[i] = change(elementType(t, i), element)
	}
	if v.Kind() == bq.KindArray {
		return bq.Array(elements...)
	}
	return bq.Struct(elements...)
}

func mapRows(rows []bq.Row, schema bq.Schema, change func(bq.Type, bq.Value) bq.Value) []bq.Row {
	changed := make([]bq.Row, len(rows))
	for i, row := range rows {
		changed[i] = mapElements(bq.StructOf(schema...), bq.Struct(row...), change).Elements()
	}
	return changed
}

func jsonRows(schema bq.Schema, rows []bq.Row, mode FixtureMode) []string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		line, err := json.Marshal(jsonCell(bq.StructOf(schema...), bq.Struct(row...), mode))
		if err != nil {
			panic(fmt.Sprint("a cell that the loader accepted is not JSON: ", err))
		}
		lines[i] = string(line)
	}
	return lines
}

// jsonCell returns a value as encoding/json must see it to write what a load or a streaming insert reads.
func jsonCell(t bq.Type, v bq.Value, mode FixtureMode) any {
	switch v.Kind() {
	case bq.KindNull:
		return nil
	case bq.KindBool:
		return v.Bool()
	case bq.KindBytes:
		return []byte(v.Text())
	case bq.KindFloat64:
		if f := v.Float64(); !math.IsNaN(f) && !math.IsInf(f, 0) {
			return f
		}
		return strings.NewReplacer("nan", "NaN", "inf", "Infinity").Replace(v.String())
	case bq.KindTimestamp:
		return v.Time().Format("2006-01-02T15:04:05.999999Z")
	case bq.KindJSON:
		if mode == ByLoad {
			return json.RawMessage(v.Text())
		}
	case bq.KindRange:
		return map[string]any{"start": jsonCell(*t.Elem, v.Elements()[0], mode), "end": jsonCell(*t.Elem, v.Elements()[1], mode)}
	case bq.KindArray:
		elements := make([]any, len(v.Elements()))
		for i, element := range v.Elements() {
			elements[i] = jsonCell(*t.Elem, element, mode)
		}
		return elements
	case bq.KindStruct:
		fields := map[string]any{}
		for i, field := range t.Fields {
			if value := v.Elements()[i]; !value.IsNull() {
				fields[field.Name] = jsonCell(field.Type, value, mode)
			}
		}
		return fields
	}
	return v.String()
}
