package cases

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/spell"
)

// shape is a kind of map in a case file. Its name is that of its definition in the JSON Schema.
type shape struct {
	name string
	keys []string
}

func newShape(name, keys string) shape { return shape{name, strings.Fields(keys)} }

const (
	inheritedKeys   = "source feature evidence dialect requires "
	jobKeys         = "sql params options expect "
	expressionKeys  = "expr args returns tolerance unordered_arrays "
	dispositionKeys = "create_disposition write_disposition schema_update_options "
)

var (
	fileShape       = newShape("file", inheritedKeys+"features tables cases")
	caseShape       = newShape("case", inheritedKeys+jobKeys+expressionKeys+"id about recorded tables steps control equivalent counterpart examples")
	exampleShape    = newShape("example", inheritedKeys+expressionKeys+"about recorded control in out error")
	equivalentShape = newShape("equivalent", inheritedKeys+jobKeys+"about recorded steps control")
	recordedShape   = newShape("recorded", "job date")
	tableShape      = newShape("table", "schema rows generate")
	stepShape       = newShape("step", jobKeys+"dialect load insert")
	paramShape      = newShape("param", "name type value")
	optionsShape    = newShape("options", dispositionKeys+`destination priority time_partitioning clustering allow_large_results
		flatten_results udf_resources omit_dialect_flag dry_run use_cache maximum_bytes_billed location labels default_dataset
		session kms_key api page_size`)
	partitioningShape = newShape("time_partitioning", "type field")
	loadShape         = newShape("load", dispositionKeys+`table format data schema autodetect gzip field_delimiter skip_leading_rows
		quote null_marker allow_quoted_newlines allow_jagged_rows ignore_unknown_values max_bad_records encoding`)
	dataPartShape   = newShape("data_part", "text repeat")
	insertShape     = newShape("insert", "table rows skip_invalid_rows ignore_unknown_values")
	expectShape     = newShape("expect", "schema rows ordered unordered_arrays tolerance error statistics succeeds")
	toleranceShape  = newShape("tolerance", "absolute relative ulp")
	errorShape      = newShape("error", "message reason exact")
	statisticsShape = newShape("statistics", `statement_type bytes_processed bytes_billed cache_hit affected_rows inserted_rows
		updated_rows deleted_rows ddl_operation output_rows priority location labels kms_key destination`)
)

// decoder reads one file. Its methods take a nil node as an absent key, and return a zero value after reporting a
// problem, so that one pass finds every fault.
type decoder struct {
	file     string
	problems Problems
	schemas  map[*node]bq.Schema // inherited schemas are parsed once
}

func newDecoder(file string) *decoder {
	return &decoder{file: file, schemas: map[*node]bq.Schema{}}
}

func (d *decoder) failAt(line int, format string, args ...any) {
	d.problems.add(d.file, line, format, args...)
}

func (d *decoder) fail(n *node, format string, args ...any) { d.failAt(n.line, format, args...) }

// is reports whether n is present and of the kind wanted.
func (d *decoder) is(n *node, kind nodeKind) bool {
	switch {
	case n == nil:
		return false
	case n.kind == kind && !n.isBlank():
		return true
	case kind == listNode:
		d.fail(n, "expected a list but found %s", n.describe())
	case kind == mapNode:
		d.fail(n, "expected a map but found %s", n.describe())
	case n.kind == scalarNode:
		d.fail(n, "expected a value but found nothing (YAML reads # as the start of a comment)")
	default:
		d.fail(n, `expected text but YAML read %s; quote text that starts with [ or { or holds ": "`, n.describe())
	}
	return false
}

// object reports whether n is a map with only the shape's keys.
func (d *decoder) object(n *node, s shape) bool {
	if !d.is(n, mapNode) {
		return false
	}
	ok := true
	for i, key := range n.keys {
		if slices.Contains(s.keys, key.text) {
			continue
		}
		ok = false
		if n.flow && i > 0 && (n.items[i].isBlank() || n.items[i].isNull()) {
			d.fail(key, "YAML split the text at the comma before %s; quote text that holds a comma inside { }", key.describe())
			continue
		}
		nearest, _ := spell.Nearest(key.text, s.keys)
		d.fail(key, "unknown key %s in %s; the nearest known key is %q", key.describe(), s.name, nearest)
	}
	return ok
}

// need returns the value of a key that the map must have.
func (d *decoder) need(n *node, key string) *node {
	value := n.get(key)
	if value == nil {
		d.fail(n, "%q is missing", key)
	}
	return value
}

// refuse reports each of the keys that n has.
func (d *decoder) refuse(n *node, keys, why string) {
	for key := range strings.FieldsSeq(keys) {
		if value := n.get(key); value != nil {
			d.fail(value, "%q %s", key, why)
		}
	}
}

func (d *decoder) text(n *node) string {
	if !d.is(n, scalarNode) {
		return ""
	}
	return n.text
}

// sql is text in which a # is more likely meant than a comment.
func (d *decoder) sql(n *node) string {
	if n != nil && n.cutAtHash {
		d.fail(n, `YAML cuts this SQL short at " #"; write it as a | block`)
	}
	return d.text(n)
}

func (d *decoder) list(n *node) []*node {
	if !d.is(n, listNode) {
		return nil
	}
	return n.items
}

// oneOrMore reads a list, in which a single item may stand without brackets.
func (d *decoder) oneOrMore(n *node) []*node {
	if n != nil && n.kind == scalarNode {
		return []*node{n}
	}
	return d.list(n)
}

func (d *decoder) texts(n *node) []string {
	var texts []string
	for _, item := range d.oneOrMore(n) {
		texts = append(texts, d.text(item))
	}
	return texts
}

func (d *decoder) textMap(n *node) map[string]string {
	if !d.is(n, mapNode) {
		return nil
	}
	texts := make(map[string]string, len(n.keys))
	for i, key := range n.keys {
		texts[key.text] = d.text(n.items[i])
	}
	return texts
}

func (d *decoder) flag(n *node) bool { return choice(d, n, "true", "false") == "true" }

func (d *decoder) count(n *node) int64 {
	if !d.is(n, scalarNode) {
		return 0
	}
	count, err := strconv.ParseInt(n.text, 10, 64)
	if err != nil || count < 0 {
		d.fail(n, "expected a whole number, 0 or more, but found %s", n.describe())
		return 0
	}
	return count
}

func (d *decoder) margin(n *node) float64 {
	if !d.is(n, scalarNode) {
		return 0
	}
	margin, err := strconv.ParseFloat(n.text, 64)
	if err != nil || !(margin >= 0) || math.IsInf(margin, 0) {
		d.fail(n, "expected a number, 0 or more, but found %s", n.describe())
		return 0
	}
	return margin
}

// optional tells an absent key from one that is set to the zero value.
func optional[T any](n *node, read func(*node) T) *T {
	if n == nil {
		return nil
	}
	return new(read(n))
}

// choice reads one of a few words, in any letter case.
func choice[T ~string](d *decoder, n *node, words ...T) T {
	if !d.is(n, scalarNode) {
		return ""
	}
	for _, word := range words {
		if strings.EqualFold(n.text, string(word)) {
			return word
		}
	}
	d.fail(n, "expected one of %v but found %s", words, n.describe())
	return ""
}

func choices[T ~string](d *decoder, n *node, words ...T) []T {
	var chosen []T
	for _, item := range d.oneOrMore(n) {
		chosen = append(chosen, choice(d, item, words...))
	}
	return chosen
}
