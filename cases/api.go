package cases

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/internal/discovery"
	"github.com/bqconform/bqconform/internal/spell"
	"github.com/bqconform/bqconform/internal/step"
	"github.com/bqconform/bqconform/internal/yamltree"
)

// This file has what the steps of the REST and Storage APIs share: expectations, kept values, and a case's score.

var keptName = regexp.MustCompile(`^[a-zA-Z]\w*$`)

// statusReader reads one of an API's statuses, and says whether it is a refusal.
type statusReader func(d *decoder, n *node) (status string, refuses bool)

// apiStep completes a step of an API from its "expect" and "keep".
func (d *decoder) apiStep(n *node, action step.Action, status statusReader) Step {
	s := Step{action: action, Expect: d.replyExpectation(n.Get("expect"), status), placeholders: withPlaceholders(n)}
	for name, path := range d.Entries(n.Get("keep")) {
		if !keptName.MatchString(name) || slices.Contains(step.BuiltInNames, name) {
			d.Fail(path, "%q cannot name a kept value: use a word other than %s", name, strings.Join(step.BuiltInNames, ", "))
		}
		s.Keep = append(s.Keep, step.Kept{Name: name, Path: d.Text(path)})
	}
	return s
}

func (d *decoder) replyExpectation(n *node, status statusReader) *Expectation {
	e := d.commonExpectation(n)
	if e == nil {
		return nil
	}
	d.Refuse(n, "statistics", `belongs to a step of SQL; name the fields under "reply"`)
	e.Reply = &step.WantedReply{Body: d.pattern(n.Get("reply"))}
	refusals := 0
	for _, item := range d.OneOrMore(n.Get("status")) {
		text, refuses := status(d, item)
		e.Reply.Statuses = append(e.Reply.Statuses, text)
		if refuses {
			refusals++
		}
	}
	if refusals == 0 || e.Error != nil { // beside an error, a status may be that of a job which then failed
		return e
	}
	if refusals < len(e.Reply.Statuses) {
		d.Fail(n.Get("status"), "a step cannot both succeed and be refused")
	}
	d.Refuse(n, "schema rows succeeds", "cannot stand beside a refusal")
	e.Error = &ExpectedError{}
	return e
}

// withPlaceholders returns the texts in a step that are filled in. Data to upload is sent as it stands.
func withPlaceholders(n *node) []*node {
	if n.Kind == yamltree.Scalar && strings.Contains(n.Text, "${") {
		return []*node{n}
	}
	var found []*node
	for i, item := range n.Items {
		if n.Kind == yamltree.List || !slices.Contains([]string{"upload", "parquet", "avro"}, n.Keys[i].Text) {
			found = append(found, withPlaceholders(item)...)
		}
	}
	return found
}

// setAPI finds the score and the method that a case counts for.
func (r *fileReader) setAPI(c *Case, s scope) {
	c.Client = yamltree.Choice(&r.Reader, s.Get("client"), "python", "java", "node", "go")
	known := slices.Clone(step.BuiltInNames)
	checked := ""
	for _, one := range c.Steps {
		reach := one.Action().Reach()
		if reach.API == "" {
			continue
		}
		if c.API != string(step.Storage) {
			c.API = string(reach.API)
		}
		c.Method = reach.Method
		if one.Expect != nil {
			checked = reach.Method
		}
		r.checkPlaceholders(one, known)
		for _, kept := range one.Keep {
			known = append(known, kept.Name)
		}
	}
	if c.API == "" {
		return
	}
	c.Method = cmp.Or(methodOfFeature(c.Feature), checked, c.Method)
	if c.Differential() {
		r.FailAt(c.Line, `a case of an API needs a step with "expect": replies hold ids and times, so engines cannot be compared by them`)
	}
}

func (r *fileReader) checkPlaceholders(s Step, known []string) {
	for _, n := range s.placeholders {
		for _, found := range step.Placeholder.FindAllStringSubmatch(n.Text, -1) {
			if name := found[1]; !slices.Contains(known, name) {
				r.Fail(n, "no earlier step keeps %q%s", name, spell.Hint(name, known))
			}
		}
	}
}

// methodOfFeature returns the method in a name such as rest.jobs.get_query_results or storage.append_rows.offsets.
func methodOfFeature(feature string) string {
	plain := strings.ReplaceAll(feature, "_", "") + "."
	names := func(api step.API, method string) bool {
		rest, inAPI := strings.CutPrefix(plain, string(api)+".")
		return inAPI && len(rest) > len(method) && rest[len(method)] == '.' && strings.EqualFold(rest[:len(method)], method)
	}
	for _, method := range discovery.Methods() {
		if names(step.REST, method.Name) {
			return method.Name
		}
	}
	for _, method := range step.StorageMethods {
		if names(step.Storage, method) {
			return method
		}
	}
	return ""
}

// appendRequests adds to a digest what the keys as written leave out: in a body, 1 and "1" are two requests.
func appendRequests(content []byte, c *Case) []byte {
	for _, s := range c.Steps {
		if s.action != nil {
			content = appendText(content, s.action.Describe().Data)
		}
	}
	return content
}

func lintAPI(c *Case, report reporter) {
	prefix, _, _ := strings.Cut(c.Feature, ".")
	namesAPI := prefix == string(step.REST) || prefix == string(step.Storage)
	if c.Area != localArea && (namesAPI || c.API != "") && prefix != c.API {
		report("feature %s in a case of %s; features start with rest. or storage. in those APIs' cases, and only there",
			c.Feature, cmp.Or(c.API, "SQL"))
	}
	for i, s := range c.Steps {
		for _, doubt := range s.doubts {
			report("step %d: %s", i+1, doubt)
		}
	}
}
