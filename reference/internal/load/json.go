package load

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/decls"
)

// lines yields each line that is not blank, with the position of its first byte.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		position := 0
		for line := range strings.Lines(text) {
			if trimmed := strings.TrimSpace(line); trimmed != "" && !yield(position, trimmed) {
				return
			}
			position += len(line)
		}
	}
}

// children yields the members of a well-formed object, or with empty names the elements of an array, as written.
func children(container string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		gjson.Parse(container).ForEach(func(name, value gjson.Result) bool { return yield(name.Str, value.Raw) })
	}
}

// scalarText returns a string's content, or any other scalar as written.
// The text is a copy, so that a row does not keep the whole file.
func scalarText(value string) string {
	if value[0] != '"' {
		return strings.Clone(value)
	}
	if !strings.Contains(value, `\`) && utf8.ValidString(value) {
		return strings.Clone(value[1 : len(value)-1])
	}
	var text string
	_ = json.Unmarshal([]byte(value), &text)
	return text
}

func checkObject(line string) error {
	if len(line) > maxRowSize {
		return fmt.Errorf("Row size is larger than: %d", maxRowSize)
	}
	if text := []byte(line); !json.Valid(text) {
		return fmt.Errorf("Failed to parse JSON: %w", json.Unmarshal(text, new(json.RawMessage)))
	}
	if line[0] != '{' {
		return errors.New("Failed to parse JSON: each line must hold one object")
	}
	return nil
}

func (f *file) readJSON(text string) (err error) {
	if len(f.Schema) == 0 {
		if f.Schema, err = f.detectJSON(text); err != nil {
			return err
		}
	}
	reader := objectReader{memory: f.env.Memory, cells: f.cells, target: f.target, ignoreUnknown: f.job.IgnoreUnknownValues}
	for position, line := range lines(text) {
		row, fault := reader.row(f.Schema, line)
		if err := f.add(position, row, fault); err != nil {
			return err
		}
	}
	return nil
}

// Refusal is why one streamed row was not taken.
type Refusal struct {
	Index   int
	Field   string // its dotted path, if one field is at fault
	Message string
}

// Stream reads the rows of a streaming insert, with nil for each that does not fit the table, and says why those do not.
func Stream(env *decls.Env, insert bq.Insert, target Target) (rows []bq.Row, refused []Refusal, err error) {
	reader := objectReader{
		memory: env.Memory, cells: &cellReader{ctx: env.Context, zone: time.UTC}, target: target,
		ignoreUnknown: insert.IgnoreUnknownValues, streamed: true,
	}
	rows = make([]bq.Row, len(insert.Rows))
	for i, text := range insert.Rows {
		row, fault := reader.row(target.Schema, strings.TrimSpace(text))
		switch {
		case fault == nil:
			rows[i] = row
		case endsJob(fault):
			return nil, nil, fault
		default:
			refusal := Refusal{Index: i, Message: fault.Error()}
			if inField, ok := errors.AsType[*fieldError](fault); ok {
				refusal.Field = inField.path
			}
			refused = append(refused, refusal)
		}
	}
	return rows, refused, nil
}

type fieldError struct {
	path  string
	cause error
}

func (e *fieldError) Error() string { return fmt.Sprintf("%v: %s", e.cause, e.path) }
func (e *fieldError) Unwrap() error { return e.cause }

func inField(name string, err error) error {
	if inner, ok := errors.AsType[*fieldError](err); ok {
		return &fieldError{name + "." + inner.path, inner.cause}
	}
	return &fieldError{name, err}
}

// objectReader reads JSON objects as rows.
type objectReader struct {
	memory        *decls.Memory
	cells         *cellReader
	target        Target
	ignoreUnknown bool
	streamed      bool
}

func (r objectReader) row(schema bq.Schema, line string) (bq.Row, error) {
	if err := checkObject(line); err != nil {
		return nil, err
	}
	row, given, err := r.fields(schema, line)
	for i := 0; err == nil && i < len(row); i++ {
		if !given[i] {
			row[i], err = r.target.missing(schema[i].Name)
		}
	}
	if err != nil {
		return nil, err
	}
	return fit(schema, row)
}

func (r objectReader) fields(schema bq.Schema, object string) (values []bq.Value, given []bool, err error) {
	values, given = make([]bq.Value, len(schema)), make([]bool, len(schema))
	for name, value := range children(object) {
		switch i := schema.Index(name); {
		case i < 0 && r.ignoreUnknown:
		case i < 0 && r.streamed:
			err = errors.New("no such field")
		case i < 0:
			err = errors.New("No such field")
		case given[i]:
			err = errors.New("Multiple definitions of field")
		default:
			given[i] = true
			values[i], err = r.value(schema[i].Type, value)
		}
		if err != nil {
			return nil, nil, inField(name, err)
		}
	}
	return values, given, nil
}

func (r objectReader) value(t bq.Type, value string) (bq.Value, error) {
	switch {
	case t.Kind == bq.KindJSON && !r.streamed: // a file holds the value itself, even null; a streamed row holds its text
		return r.cells.read(t, value)
	case value == "null":
		return bq.Null(), nil
	case t.Kind == bq.KindArray:
		return r.array(*t.Elem, value)
	case value[0] == '[':
		return bq.Null(), errors.New("Array specified for non-repeated field")
	case value[0] == '{':
		return r.object(t, value)
	case t.Kind == bq.KindStruct:
		return bq.Null(), errors.New("Flat value specified for record field")
	}
	if t.Kind == bq.KindString || t.Kind == bq.KindBytes {
		if err := r.memory.Hold(int64(len(value))); err != nil {
			return bq.Null(), err
		}
	}
	return r.cells.read(t, scalarText(value))
}

func (r objectReader) object(t bq.Type, object string) (bq.Value, error) {
	switch t.Kind {
	case bq.KindStruct:
		fields, _, err := r.fields(t.Fields, object)
		return bq.Struct(fields...), cmp.Or(err, r.memory.Hold(int64(len(fields))*valueSize))
	case bq.KindRange:
		bounds, _, err := r.fields(bq.Schema{{Name: "start", Type: *t.Elem}, {Name: "end", Type: *t.Elem}}, object)
		if err != nil {
			return bq.Null(), err
		}
		return bq.ParseValue(t, bq.Range(bounds[0], bounds[1]).String()) // which checks their order
	}
	return bq.Null(), errors.New("JSON object specified for non-record field")
}

func (r objectReader) array(element bq.Type, array string) (bq.Value, error) {
	if array[0] != '[' {
		return bq.Null(), errors.New("Repeated field must be imported as a JSON array")
	}
	var elements []bq.Value
	for _, text := range children(array) {
		value, err := r.value(element, text)
		if err == nil && value.IsNull() {
			err = errors.New("An array cannot hold null")
		}
		if err := cmp.Or(err, r.memory.Hold(2*valueSize)); err != nil { // twice, for the room that a growing slice leaves
			return bq.Null(), err
		}
		elements = append(elements, value)
	}
	return bq.Array(elements...), nil
}
