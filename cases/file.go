package cases

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/spell"
)

const (
	legacyPrefix = "legacy."
	localArea    = "Local features"
)

var idPattern = regexp.MustCompile(`^[a-z0-9_.]+([-/][a-z0-9_.]+)*$`)

// scope is the maps from which a case takes its keys, innermost first.
type scope []*node

func (s scope) get(key string) *node {
	for _, n := range s {
		if value := n.get(key); value != nil {
			return value
		}
	}
	return nil
}

func (s scope) inside(n *node) scope { return append(scope{n}, s...) }

// reference is an id as a case wrote it.
type reference struct {
	id        string
	line      int
	inherited bool // by an equivalent, from its original
}

// fileReader turns one file into cases.
type fileReader struct {
	*decoder
	local map[string]string // features that the file declares
	cases []*Case
}

// readFile returns the cases of a file, not yet linked, or its problems.
func readFile(name string, data []byte) ([]*Case, Problems) {
	r := fileReader{decoder: newDecoder(name)}
	if root := r.parseYAML(data); r.is(root, mapNode) {
		r.object(root, fileShape)
		r.local = r.textMap(root.get("features"))
		tables := r.tables(root.get("tables"), nil)
		entries := r.list(r.need(root, "cases"))
		for i, entry := range entries {
			r.entry(scope{entry, root}, tables, []string{"cases", strconv.Itoa(i)})
		}
		if len(entries) == 0 && len(r.problems) == 0 {
			r.fail(root, "the file has no cases")
		}
	}
	if len(r.problems) > 0 {
		return nil, r.problems
	}
	return r.cases, nil
}

func (r *fileReader) entry(s scope, tables []*Table, path []string) {
	n := s[0]
	if !r.object(n, caseShape) || r.need(n, "id") == nil {
		return
	}
	id := r.id(n.get("id"))
	tables = r.tables(n.get("tables"), tables)
	if n.get("examples") != nil || n.get("expr") != nil {
		r.refuse(n, jobKeys+"steps equivalent", `cannot stand beside "examples"`)
		r.examples(id, s, tables, path)
		return
	}
	r.refuse(n, expressionKeys, `belongs with "examples", or under "expect"`)
	original := r.newCase(id, n.line, s, r.jobSteps(s, path, path), tables)
	equivalents := n.get("equivalent")
	if !r.is(equivalents, mapNode) {
		return
	}
	for i, key := range equivalents.keys {
		if body := equivalents.items[i]; r.object(body, equivalentShape) {
			inner := s.inside(body)
			steps := r.jobSteps(inner, extend(path, "equivalent", key.text), path)
			c := r.newCase(id+"/"+r.id(key), key.line, inner, steps, tables)
			c.Original, c.Counterpart, c.control.inherited = id, "", body.get("control") == nil
			original.Equivalents = append(original.Equivalents, c.ID)
		}
	}
}

func extend(path []string, more ...string) []string { return slices.Concat(path, more) }

func (r *fileReader) id(n *node) string {
	id := r.text(n)
	if !idPattern.MatchString(id) {
		r.fail(n, "%s is not an id: write lower-case words joined by -, in segments joined by /", n.describe())
	}
	return id
}

func (r *fileReader) examples(group string, s scope, tables []*Table, path []string) {
	examples := r.need(s[0], "examples")
	if !r.is(examples, mapNode) {
		return
	}
	if len(examples.keys) == 0 {
		r.fail(examples, `"examples" is empty`)
	}
	for i, key := range examples.keys {
		if !r.object(examples.items[i], exampleShape) {
			continue
		}
		inner := s.inside(examples.items[i])
		c := r.newCase(group+"/"+r.id(key), key.line, inner, r.exampleSteps(inner, extend(path, "examples", key.text)), tables)
		c.group = group
		if c.Dialect == bq.LegacySQL {
			r.fail(key, "examples are for GoogleSQL only; write a legacy case with sql")
		}
	}
}

// jobSteps returns the steps of a case or an equivalent, its own job last. Steps that it inherits lie at outerPath.
func (r *fileReader) jobSteps(s scope, path, outerPath []string) []Step {
	stepsPath := path
	if s[0].get("steps") == nil {
		stepsPath = outerPath
	}
	var steps []Step
	for i, n := range r.list(s.get("steps")) {
		step := r.step(n)
		step.Path = extend(stepsPath, "steps", strconv.Itoa(i))
		steps = append(steps, step)
	}
	switch sql := s.get("sql"); {
	case sql != nil:
		steps = append(steps, Step{Query: r.query(s), Expect: r.expectation(s.get("expect")), Line: sql.line, Path: path})
	case len(steps) == 0:
		r.fail(s[0], `a case needs "sql", "steps" or "examples"`)
	default:
		r.refuse(s[0], "params options expect", `needs "sql" beside it; a step has its own`)
	}
	return steps
}

func (r *fileReader) newCase(id string, line int, s scope, steps []Step, tables []*Table) *Case {
	c := &Case{
		ID: id, File: r.file, Line: line, Steps: steps,
		About:       strings.TrimSpace(r.text(s.get("about"))),
		Source:      r.text(s.get("source")),
		Evidence:    choice(r.decoder, s.get("evidence"), Recorded, Documented, Derived, Unconfirmed),
		Dialect:     r.dialect(s.get("dialect")),
		Requires:    choices(r.decoder, s.get("requires"), PublicData, KMSKey),
		Counterpart: r.text(s.get("counterpart")),
		Dataset:     planDataset(steps, tables),
	}
	if control := s.get("control"); control != nil && c.ExpectsError() {
		c.control = reference{id: r.text(control), line: control.line}
	}
	if recorded := s.get("recorded"); r.object(recorded, recordedShape) {
		r.text(recorded.get("job"))
		r.text(r.need(recorded, "date"))
	}
	if !c.Differential() && s.get("evidence") == nil {
		r.failAt(line, `"evidence" is missing: one of recorded, documented, derived or unconfirmed, on the case or the file`)
	}
	if slices.ContainsFunc(steps, func(s Step) bool { return s.Query != nil && s.Query.UseKMSKey }) && !slices.Contains(c.Requires, KMSKey) {
		c.Requires = append(c.Requires, KMSKey)
	}
	r.setFeature(c, s.get("feature"))
	setDigests(c, s)
	r.cases = append(r.cases, c)
	return c
}

func (r *fileReader) setFeature(c *Case, n *node) {
	c.Feature, c.Area = r.text(n), localArea
	_, isLocal := r.local[c.Feature]
	feature, isKnown := catalogue().byName[c.Feature]
	switch {
	case n == nil && !c.Differential():
		r.failAt(c.Line, `"feature" is missing: name one from the catalogue, on the case or the file`)
	case isKnown:
		c.Area = feature.Area
	case c.Feature != "" && !isLocal:
		r.fail(n, `feature %q is not in the catalogue, nor declared under "features" in this file%s`,
			c.Feature, spell.Hint(c.Feature, catalogue().names))
	}
}

// setDigests hashes the keys as written, so that a digest survives any change to how they are held in memory.
func setDigests(c *Case, s scope) {
	content := appendText(nil, string(c.Dialect))
	for _, table := range c.Dataset.Tables {
		content = append(content, table.digest...)
	}
	add := func(keys ...string) {
		for _, key := range keys {
			if n := s.get(key); n != nil {
				content = n.appendCanonical(appendText(content, key))
			}
		}
	}
	add("params", "options", "steps")
	c.settings = digestOf(content)
	content = appendText(content, strings.TrimSpace(textOf(s.get("sql"))))
	add("expect", "expr", "args", "returns", "tolerance", "unordered_arrays", "in", "out", "error", "requires")
	// A case that starts to count is a new demand on an engine.
	c.Digest = digestOf(strconv.AppendBool(content, c.Evidence == Unconfirmed))
}

func textOf(n *node) string {
	if n == nil {
		return ""
	}
	return n.text
}
