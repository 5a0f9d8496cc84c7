package load

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
)

const (
	sampleRows = 500
	maxNesting = 15 // of records
)

// detectable is the kinds that text may be taken for, in order of preference, each with the form it must have.
var detectable = []struct {
	kind bq.Kind
	form *regexp.Regexp
}{
	{bq.KindInt64, regexp.MustCompile(`^[+-]?\d+$`)},
	{bq.KindFloat64, numberForm},
	{bq.KindBool, regexp.MustCompile(`^\pL+$`)},
	{bq.KindDate, regexp.MustCompile(`^\d{4}-\d\d?-\d\d?$`)},
	{bq.KindTime, regexp.MustCompile(`^\d\d?:\d\d:\d\d`)},
	{bq.KindTimestamp, timestampForm},
	{bq.KindDateTime, nil}, // only by the job's format
}

// kindOf returns the narrowest kind that the text can be read as.
func (r *cellReader) kindOf(text string) bq.Kind {
	text = strings.TrimSpace(text)
	for _, candidate := range detectable {
		if r.formats[candidate.kind] == nil && (candidate.form == nil || !candidate.form.MatchString(text)) {
			continue
		}
		if _, err := r.parse(bq.Type{Kind: candidate.kind}, text); err == nil {
			return candidate.kind
		}
	}
	return bq.KindString
}

// widen returns the kind that holds both. KindNull stands for no value seen.
func widen(a, b bq.Kind) bq.Kind {
	switch low, high := min(a, b), max(a, b); {
	case low == bq.KindNull || low == high,
		low == bq.KindInt64 && high == bq.KindFloat64,
		low == bq.KindDate && high == bq.KindTimestamp:
		return high
	}
	return bq.KindString
}

func sample(text string, d dialect, skip int64) (records []record) {
	for r := range d.records(text, skip) {
		r.cells = slices.Clone(r.cells)
		if records = append(records, r); len(records) == sampleRows {
			break
		}
	}
	return records
}

// detectCSV returns the delimiter, the number of lines before the data, and the schema.
func (f *file) detectCSV(text string, d dialect, skip int64) (dialect, int64, bq.Schema) {
	if f.job.FieldDelimiter == "" {
		d = detectDelimiter(text, d, skip)
	}
	records := sample(text, d, max(skip-1, 0))
	if len(records) == 0 {
		return d, skip, nil
	}
	below := f.columnKinds(records[1:])
	isText := func(kind bq.Kind) bool { return kind == bq.KindString || kind == bq.KindNull }
	isTyped := func(kind bq.Kind) bool { return !isText(kind) }
	mayHaveHeader := f.job.SkipLeadingRows == nil || skip > 0
	switch {
	case mayHaveHeader && f.mayBeHeader(records[0]) && slices.ContainsFunc(below, isTyped):
		blankLines := int64(0)
		if skip == 0 {
			blankLines = countLines(text[:records[0].position])
		}
		return d, max(skip, 1) + blankLines, f.csvSchema(below, records[0].cells)
	case skip > 0:
		return d, skip, f.csvSchema(below, nil)
	}
	return d, 0, f.csvSchema(f.columnKinds(records), nil)
}

func countLines(text string) (count int64) {
	for ; text != ""; count++ {
		_, text = cutLine(text)
	}
	return count
}

// mayBeHeader holds if the record has only strings. A name such as n or t is one, although it also spells a Boolean.
func (f *file) mayBeHeader(r record) bool {
	return !slices.ContainsFunc(r.cells, func(c cell) bool { return f.cells.kindOf(c.text) != bq.KindString && !oneLetter.MatchString(c.text) })
}

var oneLetter = regexp.MustCompile(`^\pL$`)

// detectDelimiter takes the delimiter that splits the most records into as many cells, more than one, as the first.
func detectDelimiter(text string, d dialect, skip int64) dialect {
	best, bestCount, bestWidth := d, 0, 1
	for _, d.delimiter = range []string{",", "|", "\t"} {
		records, count := sample(text, d, max(skip-1, 0)), 0
		for _, r := range records {
			if len(r.cells) > 1 && len(r.cells) == len(records[0].cells) {
				count++
			}
		}
		if count > bestCount || count > 0 && count == bestCount && len(records[0].cells) > bestWidth {
			best, bestCount, bestWidth = d, count, len(records[0].cells)
		}
	}
	return best
}

func (f *file) columnKinds(records []record) (kinds []bq.Kind) {
	for _, r := range records {
		for i, c := range r.cells {
			if i == len(kinds) {
				kinds = append(kinds, bq.KindNull)
			}
			if !f.isNull(c) {
				kinds[i] = widen(kinds[i], f.cells.kindOf(c.text))
			}
		}
	}
	return kinds
}

func (f *file) csvSchema(kinds []bq.Kind, header []cell) bq.Schema {
	schema := make(bq.Schema, max(len(kinds), len(header)))
	for i := range schema {
		kind, name := bq.KindString, ""
		if i < len(kinds) {
			kind = cmp.Or(kinds[i], kind)
		}
		if i < len(header) {
			name = f.headerName(header[i].text)
		}
		if name == "" {
			name = fmt.Sprintf("%s_field_%d", strings.Replace(strings.ToLower(kind.String()), "float64", "double", 1), i)
		}
		schema[i] = bq.Field{Name: name, Type: bq.Type{Kind: kind}}
	}
	return schema
}

// headerName is columnName, unless the job asks for the map that keeps all that a column's name can have.
func (f *file) headerName(header string) string {
	if f.options.NameCharacters == NamesV2 {
		return f.fieldName(strings.TrimSpace(header))
	}
	return columnName(header)
}

var notInNames = regexp.MustCompile(`[^\pL\pN\pM_]`)

// columnName makes a header's cell a name that needs no quoting.
func columnName(header string) string {
	name := notInNames.ReplaceAllString(strings.TrimSpace(header), "_")
	if name != "" && name[0] >= '0' && name[0] <= '9' {
		return "_" + name
	}
	return name
}

// shape is what the sample shows of one JSON field.
type shape struct {
	name     string
	kind     bq.Kind
	repeated bool
	fields   []*shape
}

func (f *file) detectJSON(text string) (bq.Schema, error) {
	root, seen := &shape{}, 0
	var firstFault error
	for _, line := range lines(text) {
		if seen++; seen > sampleRows {
			break
		}
		if fault := checkObject(line); fault != nil {
			firstFault = cmp.Or(firstFault, fault)
		} else if err := root.observe(f.cells, line, 0); err != nil {
			return nil, unreadable("%v", err)
		}
	}
	switch {
	case len(root.fields) > 0:
		return root.typ().Fields, nil
	case firstFault != nil:
		return nil, unreadable("%v", firstFault)
	}
	return nil, errNoFields
}

// observe widens the shape to hold one more value. A value that cannot share a column with the earlier ones is left to
// be a bad record.
func (s *shape) observe(cells *cellReader, value string, depth int) error {
	switch {
	case value == "null":
	case value[0] == '[':
		s.repeated = true
		for _, element := range children(value) {
			if element[0] == '[' {
				return fmt.Errorf("Nested arrays not allowed: %s", s.name)
			}
			if err := s.observe(cells, element, depth); err != nil {
				return err
			}
		}
	case value[0] == '{':
		return s.observeObject(cells, value, depth)
	case s.kind != bq.KindStruct:
		s.kind = widen(s.kind, cells.kindOf(scalarText(value)))
	}
	return nil
}

func (s *shape) observeObject(cells *cellReader, object string, depth int) error {
	if depth > maxNesting {
		return fmt.Errorf("Records are nested more than %d levels deep: %s", maxNesting, s.name)
	}
	if s.kind = cmp.Or(s.kind, bq.KindStruct); s.kind != bq.KindStruct {
		return nil
	}
	for name, value := range children(object) {
		i := slices.IndexFunc(s.fields, func(field *shape) bool { return strings.EqualFold(field.name, name) })
		if i < 0 && len(s.fields) == maxColumns {
			return fmt.Errorf("A record has more than %d fields: %s", maxColumns, s.name)
		}
		if i < 0 {
			i, s.fields = len(s.fields), append(s.fields, &shape{name: strings.Clone(name)})
		}
		if err := s.fields[i].observe(cells, value, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (s *shape) typ() bq.Type {
	t := bq.Type{Kind: cmp.Or(s.kind, bq.KindString)}
	for _, field := range s.fields {
		t.Fields = append(t.Fields, bq.Field{Name: field.name, Type: field.typ()})
	}
	if s.repeated {
		return bq.ArrayOf(t)
	}
	return t
}
