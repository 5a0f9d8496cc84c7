package cases

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/spell"
	"github.com/bqconform/bqconform/internal/yamltree"
)

const (
	legacyPrefix = "legacy."
	localArea    = "Local features"
)

var idPattern = regexp.MustCompile(`^[a-z0-9_.]+([-/][a-z0-9_.]+)*$`)

// scope is the maps from which a case takes its keys, innermost first.
type scope []*node

func (s scope) Get(key string) *node {
	for _, n := range s {
		if value := n.Get(key); value != nil {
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
	if root := r.Parse(data); r.Is(root, yamltree.Map) {
		r.Object(root, fileShape)
		r.local = r.TextMap(root.Get("features"))
		tables := r.tables(root.Get("tables"), nil)
		entries := r.List(r.Need(root, "cases"))
		for i, entry := range entries {
			r.entry(scope{entry, root}, tables, []string{"cases", strconv.Itoa(i)})
		}
		if len(entries) == 0 && len(r.Faults) == 0 {
			r.Fail(root, "the file has no cases")
		}
	}
	if len(r.Faults) > 0 {
		return nil, r.problems()
	}
	return r.cases, nil
}

func (r *fileReader) entry(s scope, tables []*Table, path []string) {
	n := s[0]
	if !r.Object(n, caseShape) || r.Need(n, "id") == nil {
		return
	}
	id := r.id(n.Get("id"))
	r.includeSQL(n)
	tables = r.tables(n.Get("tables"), tables)
	if n.Get("examples") != nil || n.Get("expr") != nil {
		r.Refuse(n, jobKeys+"steps equivalent", `cannot stand beside "examples"`)
		r.examples(id, s, tables, path)
		return
	}
	r.Refuse(n, expressionKeys, `belongs with "examples", or under "expect"`)
	original := r.newCase(id, n.Line, s, r.jobSteps(s, path, path), tables)
	equivalents := n.Get("equivalent")
	if !r.Is(equivalents, yamltree.Map) {
		return
	}
	for i, key := range equivalents.Keys {
		if body := equivalents.Items[i]; r.Object(body, equivalentShape) {
			inner := s.inside(body)
			steps := r.jobSteps(inner, extend(path, "equivalent", key.Text), path)
			c := r.newCase(id+"/"+r.id(key), key.Line, inner, steps, tables)
			c.Original, c.Counterpart, c.control.inherited = id, "", body.Get("control") == nil
			c.Rewrites = original
			original.Equivalents = append(original.Equivalents, c.ID)
		}
	}
}

func extend(path []string, more ...string) []string { return slices.Concat(path, more) }

func (r *fileReader) id(n *node) string {
	id := r.Text(n)
	if !idPattern.MatchString(id) {
		r.Fail(n, "%s is not an id: write lower-case words joined by -, in segments joined by /", n.Describe())
	}
	return id
}

func (r *fileReader) examples(group string, s scope, tables []*Table, path []string) {
	examples := r.Need(s[0], "examples")
	if !r.Is(examples, yamltree.Map) {
		return
	}
	if len(examples.Keys) == 0 {
		r.Fail(examples, `"examples" is empty`)
	}
	for i, key := range examples.Keys {
		if !r.Object(examples.Items[i], exampleShape) {
			continue
		}
		inner := s.inside(examples.Items[i])
		c := r.newCase(group+"/"+r.id(key), key.Line, inner, r.exampleSteps(inner, extend(path, "examples", key.Text)), tables)
		c.group = group
		if c.Dialect == bq.LegacySQL {
			r.Fail(key, "examples are for GoogleSQL only; write a legacy case with sql")
		}
	}
}

// jobSteps returns the steps of a case or an equivalent, its own job last. Steps that it inherits lie at outerPath.
func (r *fileReader) jobSteps(s scope, path, outerPath []string) []Step {
	stepsPath := path
	if s[0].Get("steps") == nil {
		stepsPath = outerPath
	}
	var steps []Step
	for i, n := range r.List(s.Get("steps")) {
		step := r.step(n)
		step.Path = extend(stepsPath, "steps", strconv.Itoa(i))
		steps = append(steps, step)
	}
	switch sql := s.Get("sql"); {
	case sql != nil:
		steps = append(steps, Step{Query: r.query(s), Expect: r.expectation(s.Get("expect")), Line: sql.Line, Path: path})
	case len(steps) == 0:
		r.Fail(s[0], `a case needs "sql", "steps" or "examples"`)
	default:
		r.Refuse(s[0], "params options expect", `needs "sql" beside it; a step has its own`)
	}
	return steps
}

func (r *fileReader) newCase(id string, line int, s scope, steps []Step, tables []*Table) *Case {
	c := &Case{
		ID: id, File: r.file, Line: line, Steps: steps,
		About:       strings.TrimSpace(r.Text(s.Get("about"))),
		Source:      r.Text(s.Get("source")),
		Evidence:    yamltree.Choice(&r.Reader, s.Get("evidence"), Recorded, Documented, Reported, Derived, Unconfirmed, Saved),
		Dialect:     r.dialect(s.Get("dialect")),
		Requires:    yamltree.Choices(&r.Reader, s.Get("requires"), PublicData, KMSKey, Undelete, AnyPolicyTag),
		Counterpart: r.Text(s.Get("counterpart")),
		Data:        r.path(s.Get("data")),
		Dataset:     planDataset(steps, tables),
		Stateful:    slices.ContainsFunc(steps, isStateful),

		Preview:        r.Flag(s.Get("preview")),
		reportYear:     r.Count(s.Get("reported")),
		againstWitness: strings.TrimSpace(r.Text(s.Get("against_witness"))),
	}
	if recorded := s.Get("recorded"); r.Object(recorded, recordedShape) {
		r.Text(recorded.Get("job"))
		r.Text(r.Need(recorded, "date"))
	}
	if !c.Differential() && s.Get("evidence") == nil {
		r.FailAt(line, `"evidence" is missing: one of recorded, documented, reported, derived or unconfirmed, on the case or the file`)
	}
	if slices.ContainsFunc(steps, func(s Step) bool { return s.Query != nil && s.Query.UseKMSKey }) && !slices.Contains(c.Requires, KMSKey) {
		c.Requires = append(c.Requires, KMSKey)
	}
	if c.Data != "" || slices.ContainsFunc(c.Dataset.Tables, func(t *Table) bool { return t.File != "" }) {
		c.Obstacle = needsData
	}
	r.setFeature(c, s.Get("feature"))
	r.setAPI(c, s)
	setDigests(c, s)
	r.cases = append(r.cases, c)
	r.setControl(c, s, tables)
	return c
}

func (r *fileReader) setFeature(c *Case, n *node) {
	c.Feature, c.Area = r.Text(n), localArea
	_, isLocal := r.local[c.Feature]
	feature, isKnown := catalogue().byName[c.Feature]
	switch {
	case n == nil && !c.Differential() && c.Evidence != Saved:
		r.FailAt(c.Line, `"feature" is missing: name one from the catalogue, on the case or the file`)
	case isKnown:
		c.Area = feature.Area
	case c.Feature != "" && !isLocal:
		r.Fail(n, `feature %q is not in the catalogue, nor declared under "features" in this file%s`,
			c.Feature, spell.Hint(c.Feature, catalogue().names))
	}
}

// setDigests hashes the keys as written, so that a digest survives any change to how they are held in memory.
func setDigests(c *Case, s scope) {
	var room [2 << 10]byte // on the stack, and enough for most cases
	content := appendText(room[:0], string(c.Dialect))
	for _, table := range c.Dataset.Tables {
		content = append(content, table.digest...)
	}
	add := func(keys ...string) {
		for _, key := range keys {
			if n := s.Get(key); n != nil {
				content = appendCanonical(n, appendText(content, key))
			}
		}
	}
	add("params", "options", "steps")
	content = appendRequests(content, c)
	c.settings = digestOf(content)
	content = appendText(content, strings.TrimSpace(textOf(s.Get("sql"))))
	add("expect", "expr", "args", "returns", "tolerance", "unordered_arrays", "in", "out", "error", "requires")
	c.contentDigest = digestOf(strconv.AppendBool(content, false))
	c.Digest = c.contentDigest
	if c.Evidence == Unconfirmed { // a case that starts to count is a new demand on an engine
		c.Digest = digestOf(strconv.AppendBool(content, true))
	}
}

func textOf(n *node) string {
	if n == nil {
		return ""
	}
	return n.Text
}
