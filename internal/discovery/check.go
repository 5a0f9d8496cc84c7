package discovery

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Violation is a value in a reply that is not of its documented type.
type Violation struct {
	Path   string // such as schema.fields[0].name
	Wanted string // the type, in words
	Value  any
}

// Check holds a reply, decoded with json.Number for its numbers, to the method's types. It lets be what clients let
// be: a null, a field that the document lacks, and a word that an enumeration lacks.
func (m *Method) Check(reply any) []Violation {
	found := violations(m.response.resolved(), reply)
	for i := range found {
		found[i].Path = strings.TrimPrefix(found[i].Path, ".")
	}
	return found
}

// violations returns those in a value, by path from it. A path is built on the way back, since most values have none.
func violations(s *schema, value any) []Violation {
	if s == nil || value == nil {
		return nil
	}
	if wanted := s.misfit(value); wanted != "" {
		return []Violation{{Wanted: wanted, Value: value}}
	}
	if _, isObject := value.(map[string]any); isObject && s == api().schemas["TableCell"] {
		return cellViolations(value)
	}
	inItem := func(item any) []Violation { return violations(s.Items.resolved(), item) }
	return within(value, inItem, func(key string, field any) []Violation { return violations(s.field(key), field) })
}

// cellViolations looks into what the document calls "any": BigQuery writes every scalar in a row as a string.
func cellViolations(value any) []Violation {
	switch value.(type) {
	case json.Number, bool:
		return []Violation{{Wanted: "a string", Value: value}}
	}
	return within(value, cellViolations, func(_ string, field any) []Violation { return cellViolations(field) })
}

// within gathers the violations in a list's items, or in an object's fields in order of their keys.
func within(value any, inItem func(any) []Violation, inField func(string, any) []Violation) (found []Violation) {
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			if inner := inItem(item); inner != nil {
				found = append(found, below(fmt.Sprintf("[%d]", i), inner)...)
			}
		}
	case map[string]any:
		for key, field := range value {
			if inner := inField(key, field); inner != nil {
				found = append(found, below("."+key, inner)...)
			}
		}
		slices.SortStableFunc(found, func(a, b Violation) int { return strings.Compare(firstKey(a.Path), firstKey(b.Path)) })
	}
	return found
}

// firstKey returns the a of .a.b or .a[0].
func firstKey(path string) string {
	if end := strings.IndexAny(path[1:], ".["); end >= 0 {
		return path[1 : 1+end]
	}
	return path[1:]
}

func below(step string, inner []Violation) []Violation {
	for i := range inner {
		inner[i].Path = step + inner[i].Path
	}
	return inner
}

// misfit names the schema's type if the value is not of it, and is otherwise empty.
func (s *schema) misfit(value any) string {
	text, isText := value.(string)
	number, isNumber := value.(json.Number)
	switch s.Type {
	case "object":
		return unless(is[map[string]any](value), "an object")
	case "array":
		return unless(is[[]any](value), "a list")
	case "boolean":
		return unless(is[bool](value), "a Boolean")
	case "integer":
		_, err := number.Int64()
		return unless(err == nil, "a whole number")
	case "number":
		return unless(isNumber || text == "NaN" || text == "Infinity" || text == "-Infinity", "a number")
	case "string":
		return s.misfitText(text, isText)
	}
	return ""
}

func (s *schema) misfitText(text string, isText bool) string {
	switch s.Format {
	case "int64":
		_, err := strconv.ParseInt(text, 10, 64)
		return unless(err == nil, "an integer in a string")
	case "uint64":
		_, err := strconv.ParseUint(text, 10, 64)
		return unless(err == nil, "an unsigned integer in a string")
	case "google-datetime", "date-time":
		_, err := time.Parse(time.RFC3339, text)
		return unless(err == nil, "an RFC 3339 time")
	}
	return unless(isText, "a string")
}

func is[T any](value any) bool {
	_, ok := value.(T)
	return ok
}

func unless(fits bool, wanted string) string {
	if fits {
		return ""
	}
	return wanted
}

// HasField reports whether the method's reply can hold a field, given by the keys that lead to it. Lists on the way
// are passed through.
func (m *Method) HasField(keys []string) bool {
	s := m.response.resolved()
	for _, key := range keys {
		for s != nil && s.Items != nil {
			s = s.Items.resolved()
		}
		if s == nil {
			return false
		}
		if s.Type == "any" {
			return true
		}
		s = s.field(key)
	}
	return s != nil
}
