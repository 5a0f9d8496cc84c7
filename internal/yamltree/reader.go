package yamltree

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/bqconform/bqconform/internal/spell"
)

// Shape is a kind of map, and the keys that it may have.
type Shape struct {
	Name string
	Keys []string
}

// NewShape takes the keys as words of one text.
func NewShape(name, keys string) Shape { return Shape{name, strings.Fields(keys)} }

// Fault is something wrong in a file.
type Fault struct {
	Line    int // 0 when it has no one place
	Message string
}

// Reader reads one file. Its methods take a nil node as an absent key, and return a zero value after noting a fault.
type Reader struct {
	Faults []Fault
}

// FailAt notes a fault on a line.
func (r *Reader) FailAt(line int, format string, args ...any) {
	r.Faults = append(r.Faults, Fault{line, fmt.Sprintf(format, args...)})
}

// Fail notes a fault in a node.
func (r *Reader) Fail(n *Node, format string, args ...any) { r.FailAt(n.Line, format, args...) }

// Err returns every fault as file:line: message, one a line, or nil.
func (r *Reader) Err(file string) error {
	slices.SortStableFunc(r.Faults, func(a, b Fault) int { return a.Line - b.Line })
	var errs []error
	for _, fault := range r.Faults {
		errs = append(errs, fmt.Errorf("%s:%d: %s", file, max(fault.Line, 1), fault.Message))
	}
	return errors.Join(errs...)
}

// Is reports whether n is present and of the kind wanted.
func (r *Reader) Is(n *Node, kind Kind) bool {
	switch {
	case n == nil:
		return false
	case n.Kind == kind && !n.IsBlank():
		return true
	case kind == List:
		r.Fail(n, "expected a list but found %s", n.Describe())
	case kind == Map:
		r.Fail(n, "expected a map but found %s", n.Describe())
	case n.Kind == Scalar:
		r.Fail(n, "expected a value but found nothing (YAML reads # as the start of a comment)")
	default:
		r.Fail(n, `expected text but YAML read %s; quote text that starts with [ or { or holds ": "`, n.Describe())
	}
	return false
}

// Object reports whether n is a map with only the shape's keys.
func (r *Reader) Object(n *Node, s Shape) bool {
	if !r.Is(n, Map) {
		return false
	}
	ok := true
	for i, key := range n.Keys {
		if slices.Contains(s.Keys, key.Text) {
			continue
		}
		ok = false
		if n.Flow && i > 0 && (n.Items[i].IsBlank() || n.Items[i].IsNull()) {
			r.Fail(key, "YAML split the text at the comma before %s; quote text that holds a comma inside { }", key.Describe())
			continue
		}
		nearest, _ := spell.Nearest(key.Text, s.Keys)
		r.Fail(key, "unknown key %s in %s; the nearest known key is %q", key.Describe(), s.Name, nearest)
	}
	return ok
}

// Need returns the value of a key that the map must have.
func (r *Reader) Need(n *Node, key string) *Node {
	value := n.Get(key)
	if value == nil {
		r.Fail(n, "%q is missing", key)
	}
	return value
}

// Refuse reports each of the keys that n has.
func (r *Reader) Refuse(n *Node, keys, why string) {
	for key := range strings.FieldsSeq(keys) {
		if value := n.Get(key); value != nil {
			r.Fail(value, "%q %s", key, why)
		}
	}
}

// Text reads a scalar.
func (r *Reader) Text(n *Node) string {
	if !r.Is(n, Scalar) {
		return ""
	}
	return n.Text
}

// List reads a list.
func (r *Reader) List(n *Node) []*Node {
	if !r.Is(n, List) {
		return nil
	}
	return n.Items
}

// OneOrMore reads a list, in which a single item may stand without brackets.
func (r *Reader) OneOrMore(n *Node) []*Node {
	if n != nil && n.Kind == Scalar {
		return []*Node{n}
	}
	return r.List(n)
}

// Texts reads one scalar or a list of them.
func (r *Reader) Texts(n *Node) []string {
	var texts []string
	for _, item := range r.OneOrMore(n) {
		texts = append(texts, r.Text(item))
	}
	return texts
}

// Entries reads a map in the order written. A key with nothing under it is an empty map.
func (r *Reader) Entries(n *Node) iter.Seq2[string, *Node] {
	return func(yield func(string, *Node) bool) {
		if n == nil || n.IsBlank() || !r.Is(n, Map) {
			return
		}
		for i, key := range n.Keys {
			if !yield(key.Text, n.Items[i]) {
				return
			}
		}
	}
}

// TextMap reads a map of scalars.
func (r *Reader) TextMap(n *Node) map[string]string {
	if !r.Is(n, Map) {
		return nil
	}
	texts := make(map[string]string, len(n.Keys))
	for i, key := range n.Keys {
		texts[key.Text] = r.Text(n.Items[i])
	}
	return texts
}

// Flag reads true or false.
func (r *Reader) Flag(n *Node) bool { return Choice(r, n, "true", "false") == "true" }

// Count reads a whole number that is not negative.
func (r *Reader) Count(n *Node) int64 {
	if !r.Is(n, Scalar) {
		return 0
	}
	count, err := strconv.ParseInt(n.Text, 10, 64)
	if err != nil || count < 0 {
		r.Fail(n, "expected a whole number, 0 or more, but found %s", n.Describe())
		return 0
	}
	return count
}

// Choice reads one of a few words, in any letter case.
func Choice[T ~string](r *Reader, n *Node, words ...T) T {
	if !r.Is(n, Scalar) {
		return ""
	}
	for _, word := range words {
		if strings.EqualFold(n.Text, string(word)) {
			return word
		}
	}
	r.Fail(n, "expected one of %v but found %s", words, n.Describe())
	return ""
}

// Choices reads one Choice or a list of them.
func Choices[T ~string](r *Reader, n *Node, words ...T) []T {
	var chosen []T
	for _, item := range r.OneOrMore(n) {
		chosen = append(chosen, Choice(r, item, words...))
	}
	return chosen
}
