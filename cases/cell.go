package cases

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/spell"
)

// schema returns nil when it is absent or bad.
func (d *decoder) schema(n *node) bq.Schema {
	if !d.is(n, scalarNode) {
		return nil
	}
	if schema, ok := d.schemas[n]; ok {
		return schema
	}
	schema, err := bq.ParseSchema(n.text)
	if err != nil {
		d.fail(n, "bad schema %s: %v", n.describe(), err)
		return nil
	}
	if schema == nil {
		schema = bq.Schema{}
	}
	d.schemas[n] = schema
	return schema
}

// namedSchema is a schema in which every column has a name of its own.
func (d *decoder) namedSchema(n *node) bq.Schema {
	schema := d.schema(n)
	for i, column := range schema {
		if column.Name == "" || schema.Index(column.Name) != i {
			d.fail(n, "column %d of %s needs a name of its own", i+1, n.describe())
			return nil
		}
	}
	return schema
}

func (d *decoder) singleType(n *node) (bq.Type, bool) {
	schema := d.schema(n)
	if schema == nil {
		return bq.Type{}, false
	}
	if len(schema) != 1 || schema[0].Name != "" {
		d.fail(n, "expected one type but found %s", n.describe())
		return bq.Type{}, false
	}
	return schema[0].Type, true
}

// cellReader reads cells by their type.
type cellReader struct {
	*decoder
	stored bool // the cell is in a table or a result, where arrays hold no NULL
	result bool // the cell is in a result, where arrays are never NULL
}

func (d *decoder) arguments() cellReader    { return cellReader{decoder: d} }
func (d *decoder) fixtureCells() cellReader { return cellReader{decoder: d, stored: true} }
func (d *decoder) resultCells() cellReader  { return cellReader{decoder: d, stored: true, result: true} }

func (r cellReader) rows(n *node, schema bq.Schema) []bq.Row {
	items := r.list(n)
	rows := make([]bq.Row, len(items))
	for i, item := range items {
		rows[i] = r.fields(item, schema)
	}
	return rows
}

// fields reads a row or a STRUCT: a list by position or a map by name.
func (r cellReader) fields(n *node, fields bq.Schema) []bq.Value {
	values := make([]bq.Value, len(fields))
	if n.kind == scalarNode {
		r.fail(n, "expected a list of values for (%s) but found %s", fields, n.describe())
		return values
	}
	if len(n.items) != len(fields) {
		r.fail(n, "found %d values where (%s) has %d; quote text that holds a comma", len(n.items), fields, len(fields))
		return values
	}
	seen := make([]bool, len(fields))
	for i, item := range n.items {
		at := i
		if n.kind == mapNode {
			if at = fields.Index(n.keys[i].text); at < 0 || seen[at] {
				r.fail(item, "%s is repeated or not a field of (%s)%s", n.keys[i].describe(), fields, spell.Hint(n.keys[i].text, fieldNames(fields)))
				continue
			}
		}
		seen[at], values[at] = true, r.cell(item, fields[at].Type)
	}
	return values
}

func fieldNames(fields bq.Schema) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	return names
}

func (r cellReader) cell(n *node, t bq.Type) bq.Value {
	switch {
	case n.isBlank():
		r.fail(n, `a cell cannot be empty or ~; write null for NULL, or "" for empty text`)
	case n.isNull():
		if t.Kind == bq.KindArray && r.result {
			r.fail(n, "BigQuery returns a NULL array as []; expect that, or test the array with IS NULL")
		}
	case t.Kind == bq.KindArray:
		return r.array(n, *t.Elem)
	case t.Kind == bq.KindStruct:
		return bq.Struct(r.fields(n, t.Fields)...)
	case r.is(n, scalarNode):
		return r.scalar(n, t)
	}
	return bq.Null()
}

func (r cellReader) array(n *node, elem bq.Type) bq.Value {
	items := r.list(n)
	elements := make([]bq.Value, len(items))
	for i, item := range items {
		if item.isNull() && r.stored {
			r.fail(item, "BigQuery neither stores nor returns an array with a NULL element")
		}
		elements[i] = r.cell(item, elem)
	}
	return bq.Array(elements...)
}

func (r cellReader) scalar(n *node, t bq.Type) bq.Value {
	if t.Kind == bq.KindBytes {
		return r.bytes(n)
	}
	value, err := bq.ParseValue(t, n.text)
	switch {
	case err == nil:
	case strings.EqualFold(n.text, "null"):
		r.fail(n, "%s is not a value of type %s; only bare, lower-case null is NULL", n.describe(), t)
	default:
		r.fail(n, "%s is not a value of type %s", n.describe(), t)
	}
	return value
}

func (r cellReader) bytes(n *node) bq.Value {
	if n.hasHexBytes && utf8.RuneCountInString(n.text) != len(n.text) {
		r.fail(n, `inside double quotes YAML reads \xNN as a character, not a byte; use single quotes`)
	}
	var raw []byte
	for text := n.text; text != ""; {
		size, b := 1, text[0]
		if b == '\\' {
			size = 2
			if !strings.HasPrefix(text, `\\`) {
				code, err := strconv.ParseUint(text[min(2, len(text)):min(4, len(text))], 16, 8)
				if err != nil || len(text) < 4 || text[1] != 'x' {
					r.fail(n, `%s is not BYTES: the only escapes are \xNN and \\`, n.describe())
					break
				}
				size, b = 4, byte(code)
			}
		}
		raw, text = append(raw, b), text[size:]
	}
	return bq.Bytes(string(raw))
}
