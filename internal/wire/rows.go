package wire

import (
	"fmt"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
)

// EncodeRows writes rows of this schema. A NULL array becomes an empty one, as in BigQuery's results.
func EncodeRows(schema bq.Schema, rows []bq.Row, format TimestampFormat) []*api.TableRow {
	return convert(rows, func(row bq.Row) *api.TableRow {
		cells := make([]*api.TableCell, len(row))
		for i, value := range row {
			cells[i] = &api.TableCell{V: encodeCell(schema[i].Type, value, format)}
			if cells[i].V == nil {
				cells[i].NullFields = []string{"V"}
			}
		}
		return &api.TableRow{F: cells}
	})
}

func encodeCell(t bq.Type, value bq.Value, format TimestampFormat) any {
	switch {
	case t.Kind == bq.KindArray:
		return wrapCells(value, func(int) bq.Type { return *t.Elem }, format)
	case value.IsNull():
		return nil
	case t.Kind == bq.KindStruct:
		return map[string]any{"f": wrapCells(value, func(i int) bq.Type { return t.Fields[i].Type }, format)}
	}
	return encodeScalar(value, format)
}

func wrapCells(list bq.Value, typeAt func(int) bq.Type, format TimestampFormat) []any {
	cells := make([]any, len(list.Elements()))
	for i, element := range list.Elements() {
		cells[i] = map[string]any{"v": encodeCell(typeAt(i), element, format)}
	}
	return cells
}

// DecodeRows reads rows of this schema, and refuses any cell that is not in the API's form for its type.
// A null array or element, which BigQuery never sends, is kept as NULL for the comparison to show.
func DecodeRows(schema bq.Schema, rows []*api.TableRow, format TimestampFormat) ([]bq.Row, error) {
	return tryConvert(rows, func(row *api.TableRow) (bq.Row, error) {
		return decodeFields(schema, convert(row.F, func(cell *api.TableCell) any { return cell.V }), format)
	})
}

func decodeFields(fields []bq.Field, cells []any, format TimestampFormat) ([]bq.Value, error) {
	if len(cells) != len(fields) {
		return nil, fmt.Errorf("%d cells for %d fields", len(cells), len(fields))
	}
	values := make([]bq.Value, len(cells))
	for i, field := range fields {
		var err error
		if values[i], err = decodeCell(field.Type, cells[i], format); err != nil {
			return nil, fmt.Errorf("field %.80q: %w", field.Name, err)
		}
	}
	return values, nil
}

func decodeCell(t bq.Type, cell any, format TimestampFormat) (bq.Value, error) {
	switch {
	case cell == nil:
		return bq.Null(), nil
	case t.Kind == bq.KindArray:
		return decodeArray(*t.Elem, cell, format)
	case t.Kind == bq.KindStruct:
		return decodeStruct(t.Fields, cell, format)
	}
	text, ok := cell.(string)
	if !ok {
		return bq.Value{}, mismatch(t.String()+" in a string", cell)
	}
	value, ok := decodeScalar(t, text, format)
	if !ok {
		return bq.Value{}, fmt.Errorf("%.80q is not how the API writes %s", text, t)
	}
	return value, nil
}

func decodeArray(element bq.Type, cell any, format TimestampFormat) (bq.Value, error) {
	cells, err := unwrapCells(cell)
	if err != nil {
		return bq.Value{}, err
	}
	elements, err := tryConvert(cells, func(cell any) (bq.Value, error) { return decodeCell(element, cell, format) })
	return bq.Array(elements...), err
}

func decodeStruct(fields []bq.Field, cell any, format TimestampFormat) (bq.Value, error) {
	record, ok := cell.(map[string]any)
	switch {
	case ok && len(record) == 0 && len(fields) == 0:
		return bq.Struct(), nil
	case record["f"] == nil:
		return bq.Value{}, mismatch(`{"f": [...]}`, cell)
	}
	cells, err := unwrapCells(record["f"])
	if err != nil {
		return bq.Value{}, err
	}
	values, err := decodeFields(fields, cells, format)
	return bq.Struct(values...), err
}

// unwrapCells reads [{"v": ...}, ...]. An empty object is NULL, as servers built on the generated types write it.
func unwrapCells(node any) ([]any, error) {
	list, ok := node.([]any)
	if !ok {
		return nil, mismatch("a list", node)
	}
	return tryConvert(list, func(item any) (any, error) {
		wrapper, ok := item.(map[string]any)
		cell, wrapped := wrapper["v"]
		if !ok || !wrapped && len(wrapper) > 0 {
			return nil, mismatch(`{"v": ...}`, item)
		}
		return cell, nil
	})
}
