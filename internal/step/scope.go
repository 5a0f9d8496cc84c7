package step

import (
	"maps"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/bqconform/bqconform/adapters"
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/match"
)

// Placeholder matches ${name} and ${name+N}. Its groups are the name and the signed number.
var Placeholder = regexp.MustCompile(`\$\{(\w+)([+-]\d{1,18})?\}`)

// BuiltInNames are the placeholders that a case of an API has before it keeps any value.
var BuiltInNames = []string{"project", "dataset", "now", "tables"}

// FromKey is the key of a map in a body that starts as a copy of a kept map.
const FromKey = "$from"

// Scope is what the steps of one attempt at a case share.
type Scope struct {
	Engine           adapters.Engine
	Project, Dataset string
	KMSKey           string

	// Session is the id of the case's SQL session, once a query has made it.
	Session string
	// ReadSession is the case's latest session of the Storage API, in whatever form its steps keep it.
	ReadSession any

	values map[string]any // the placeholders other than project and dataset
}

// BeginAPI gives the scope the placeholders that only cases of an API have. Elsewhere they are plain text, as they
// are in a JavaScript template.
func (s *Scope) BeginAPI(now time.Time) {
	s.values = map[string]any{
		"now":    strconv.FormatInt(now.UnixMilli(), 10),
		"tables": "projects/" + s.Project + "/datasets/" + s.Dataset + "/tables",
	}
}

// Keep names a value for later steps. BeginAPI must have been called.
func (s *Scope) Keep(name string, value any) { s.values[name] = value }

// Table places a table in the case's dataset. The zero TableRef stays as it is.
func (s *Scope) Table(ref bq.TableRef) bq.TableRef {
	if ref.Table != "" {
		ref.Project, ref.Dataset = s.Project, s.Dataset
	}
	return ref
}

// Expand fills in the placeholders of a text, and leaves those that it does not know.
func (s *Scope) Expand(text string) string {
	return s.expand(text, func(value string) string { return value })
}

func (s *Scope) expand(text string, quote func(string) string) string {
	if !strings.Contains(text, "${") {
		return text
	}
	var filled strings.Builder
	for {
		end := strings.IndexByte(text, '}') + 1
		if end == 0 {
			return filled.String() + text
		}
		piece := text[:end]
		text = text[end:]
		if start := strings.LastIndex(piece, "${"); start >= 0 {
			if value, known := s.lookUp(piece[start:]); known {
				filled.WriteString(piece[:start])
				piece = quote(match.Text(value))
			}
		}
		filled.WriteString(piece)
	}
}

func (s *Scope) lookUp(placeholder string) (value any, known bool) {
	switch placeholder {
	case "${project}":
		return s.Project, true
	case "${dataset}":
		return s.Dataset, true
	}
	parts := Placeholder.FindStringSubmatch(placeholder)
	if parts == nil || parts[0] != placeholder {
		return nil, false
	}
	value, known = s.values[parts[1]]
	if !known || parts[2] == "" {
		return value, known
	}
	base, err := strconv.ParseInt(match.Text(value), 10, 64)
	offset, _ := strconv.ParseInt(parts[2], 10, 64) // the pattern admits only what fits
	return strconv.FormatInt(base+offset, 10), err == nil
}

// Fill returns a copy of a body or a pattern with its placeholders filled in. A placeholder that is a whole string
// gives its value as it was kept, be that a map or a list.
func (s *Scope) Fill(template any) any {
	switch template := template.(type) {
	case string:
		if value, known := s.lookUp(template); known {
			return value
		}
		return s.Expand(template)
	case []any:
		filled := make([]any, len(template))
		for i, item := range template {
			filled[i] = s.Fill(item)
		}
		return filled
	case map[string]any:
		return s.fillMap(template)
	}
	return template
}

func (s *Scope) fillMap(template map[string]any) map[string]any {
	filled := map[string]any{}
	if base, ok := s.Fill(template[FromKey]).(map[string]any); ok {
		maps.Copy(filled, base)
	}
	for key, value := range template {
		switch key {
		case FromKey:
		case match.PatternKey:
			filled[key] = s.expand(match.Text(value), regexp.QuoteMeta)
		default:
			filled[s.Expand(key)] = s.Fill(value)
		}
	}
	return filled
}
