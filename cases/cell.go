package cases

import (
	"strings"
	"unicode/utf8"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/loadfile"
	"github.com/bqconform/bqconform/internal/spell"
	"github.com/bqconform/bqconform/internal/yamltree"
)

// schema returns nil when it is absent or bad.
func (d *decoder) schema(n *node) bq.Schema {
	if !d.Is(n, yamltree.Scalar) {
		return nil
	}
	if schema, ok := d.schemas[n.Text]; ok {
		return schema
	}
	schema, err := bq.ParseSchema(n.Text)
	if err != nil {
		d.Fail(n, "bad schema %s: %v", n.Describe(), err)
		return nil
	}
	if schema == nil {
		schema = bq.Schema{}
	}
	d.schemas[n.Text] = schema
	return schema
}

// namedSchema is a schema in which every column has a name of its own.
func (d *decoder) namedSchema(n *node) bq.Schema {
	schema := d.schema(n)
	for i, column := range schema {
		if column.Name == "" || schema.Index(column.Name) != i {
			d.Fail(n, "column %d of %s needs a name of its own", i+1, n.Describe())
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
		d.Fail(n, "expected one type but found %s", n.Describe())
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
	items := r.List(n)
	rows := make([]bq.Row, len(items))
	for i, item := range items {
		rows[i] = r.fields(item, schema)
	}
	return rows
}

// fields reads a row or a STRUCT: a list by position or a map by name.
func (r cellReader) fields(n *node, fields bq.Schema) []bq.Value {
	values := make([]bq.Value, len(fields))
	if n.Kind == yamltree.Scalar {
		r.Fail(n, "expected a list of values for (%s) but found %s", fields, n.Describe())
		return values
	}
	if len(n.Items) != len(fields) {
		r.Fail(n, "found %d values where (%s) has %d; quote text that holds a comma", len(n.Items), fields, len(fields))
		return values
	}
	seen := make([]bool, len(fields))
	for i, item := range n.Items {
		at := i
		if n.Kind == yamltree.Map {
			if at = fields.Index(n.Keys[i].Text); at < 0 || seen[at] {
				r.Fail(item, "%s is repeated or not a field of (%s)%s", n.Keys[i].Describe(), fields, spell.Hint(n.Keys[i].Text, fieldNames(fields)))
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
	case n.IsBlank():
		r.Fail(n, `a cell cannot be empty or ~; write null for NULL, or "" for empty text`)
	case n.IsNull():
		if t.Kind == bq.KindArray && r.result {
			r.Fail(n, "BigQuery returns a NULL array as []; expect that, or test the array with IS NULL")
		}
	case t.Kind == bq.KindArray:
		return r.array(n, *t.Elem)
	case t.Kind == bq.KindStruct:
		return bq.Struct(r.fields(n, t.Fields)...)
	case r.Is(n, yamltree.Scalar):
		return r.scalar(n, t)
	}
	return bq.Null()
}

func (r cellReader) array(n *node, elem bq.Type) bq.Value {
	items := r.List(n)
	elements := make([]bq.Value, len(items))
	for i, item := range items {
		if item.IsNull() && r.stored {
			r.Fail(item, "BigQuery neither stores nor returns an array with a NULL element")
		}
		elements[i] = r.cell(item, elem)
	}
	return bq.Array(elements...)
}

func (r cellReader) scalar(n *node, t bq.Type) bq.Value {
	if t.Kind == bq.KindBytes {
		return r.bytes(n)
	}
	value, err := bq.ParseValue(t, n.Text)
	switch {
	case err == nil:
	case strings.EqualFold(n.Text, "null"):
		r.Fail(n, "%s is not a value of type %s; only bare, lower-case null is NULL", n.Describe(), t)
	default:
		r.Fail(n, "%s is not a value of type %s", n.Describe(), t)
	}
	return value
}

func (r cellReader) bytes(n *node) bq.Value {
	if n.HasHexBytes && utf8.RuneCountInString(n.Text) != len(n.Text) {
		r.Fail(n, `inside double quotes YAML reads \xNN as a character, not a byte; use single quotes`)
	}
	raw, err := loadfile.Unescape(n.Text)
	if err != nil {
		r.Fail(n, `%s is not BYTES: the only escapes are \xNN and \\`, n.Describe())
	}
	return bq.Bytes(string(raw))
}
