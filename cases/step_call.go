package cases

import (
	"cmp"
	"context"
	"crypto/rand"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bqconform/bqconform/adapters"
	"github.com/bqconform/bqconform/internal/discovery"
	"github.com/bqconform/bqconform/internal/match"
	"github.com/bqconform/bqconform/internal/restcall"
	"github.com/bqconform/bqconform/internal/step"
	"github.com/bqconform/bqconform/internal/yamltree"
)

const projectPath = "/projects/" + ProjectPlaceholder + "/"

var callKind = stepKind{key: "call", noun: "a call", beside: "query headers body gzip upload wait pages keep", decode: (*decoder).call}

// callAction is a request of the REST API, with its placeholders.
type callAction struct {
	reach struct { // found when it is first asked for, as it then is again and again
		once  sync.Once
		found step.Reach
	}

	method   *discovery.Method
	verb     string
	path     string // below /bigquery/v2, as written
	query    url.Values
	header   http.Header
	body     any // JSON, or a string that is sent as it stands
	gzip     bool
	upload   *upload
	wait     bool
	allPages bool
	namesJob bool // the job gets an id at each sending, as from a client library
}

func (d *decoder) call(n *node) Step {
	c := &callAction{
		header: d.headers(n.Get("headers")), body: d.body(n.Get("body")), gzip: d.Flag(n.Get("gzip")),
		wait: d.Flag(n.Get("wait")), allPages: yamltree.Choice(&d.Reader, n.Get("pages"), "all") == "all",
		upload: d.upload(n.Get("upload")),
	}
	if !d.route(n.Get("call"), c) {
		return Step{Query: &Query{}}
	}
	for name, values := range d.Entries(n.Get("query")) {
		c.query[name] = append(c.query[name], d.Texts(values)...)
	}
	if c.wait && restcall.Awaited(c.method) == nil {
		d.Refuse(n, "wait", "needs a job, and "+c.method.Name+" returns none")
	}
	if !restcall.Pages(c.method) {
		d.Refuse(n, "pages", "needs a list, and "+c.method.Name+" returns none in pages")
	}
	if c.method.Name != "jobs.insert" || c.body == nil {
		d.Refuse(n, "upload", `belongs with "POST jobs" and a body`)
	}
	return d.callStep(n, c)
}

func (d *decoder) callStep(n *node, c *callAction) Step {
	d.checkOwnership(n, c)
	s := d.apiStep(n, c, httpStatus)
	s.doubts = c.unknownFields(s)
	return s
}

func (d *decoder) headers(n *node) http.Header {
	header := http.Header{}
	for name, value := range d.Entries(n) {
		header.Set(name, d.Text(value))
	}
	return header
}

// route reads "METHOD path?query" into the call, and reports whether it is a method of the API.
func (d *decoder) route(n *node, c *callAction) bool {
	verb, target, _ := strings.Cut(strings.TrimSpace(d.Text(n)), " ")
	path, query, _ := strings.Cut(strings.TrimSpace(target), "?")
	if !strings.HasPrefix(path, "/") {
		path = projectPath + path
	}
	parameters, err := url.ParseQuery(query)
	d.check(n, err)
	c.verb, c.path, c.query = verb, path, parameters
	c.method = discovery.Route(cmp.Or(c.header.Get("X-HTTP-Method-Override"), verb), path)
	if c.method == nil {
		d.Fail(n, `%s is not a method of the API; write a call such as "GET datasets/${dataset}/tables"`, n.Describe())
	}
	return c.method != nil
}

func httpStatus(d *decoder, n *node) (string, bool) {
	status := d.Count(n)
	if status < http.StatusOK || status >= http.StatusInternalServerError || status == http.StatusTooManyRequests {
		d.Fail(n, "%s is not a status that a case can expect: give one from 200 to 499, other than 429", n.Describe())
	}
	return strconv.FormatInt(status, 10), status >= http.StatusBadRequest
}

// checkOwnership keeps a case to what it made, so that it can run in a project that holds other things.
func (d *decoder) checkOwnership(n *node, c *callAction) {
	check := func(key, name string) {
		isOwn := strings.HasPrefix(name, "${") && !strings.HasPrefix(name, "${now")
		switch key {
		case "projectId", "projects":
			isOwn = isOwn && step.Placeholder.FindString(name) == name
		case "datasetId", "datasets":
			isOwn = isOwn && !strings.HasPrefix(name, ProjectPlaceholder)
		case "jobId", "jobs", "queries":
			isOwn = strings.Contains(strings.ReplaceAll(name, ProjectPlaceholder, ""), "${")
		default:
			return
		}
		if !isOwn && name != "" {
			d.Fail(n, "%s %q is not the case's own: name it by ${project}, ${dataset} or a kept value", key, name)
		}
	}
	for pair := range slices.Chunk(strings.Split(c.path, "/")[1:], 2) {
		if len(pair) == 2 {
			check(pair[0], pair[1])
		}
	}
	match.Strings(c.jsonBody(), check)
}

// jsonBody returns the body as JSON even if it was written as text, and nil if it is not JSON.
func (c *callAction) jsonBody() any {
	if text, isText := c.body.(string); isText {
		decoded, _ := match.Decode([]byte(text))
		return decoded
	}
	return c.body
}

// unknownFields finds what a step looks for in a reply that cannot hold it: a misspelt $absent would always pass.
func (c *callAction) unknownFields(s Step) []string {
	var paths [][]string
	if s.Expect != nil {
		paths = match.Fields(s.Expect.Reply.Body)
	}
	for _, kept := range s.Keep {
		isPosition := func(key string) bool { return strings.Trim(key, "0123456789") == "" }
		paths = append(paths, slices.DeleteFunc(strings.Split(kept.Path, "."), isPosition))
	}
	awaited := c.method
	if c.wait {
		awaited = cmp.Or(restcall.Awaited(c.method), awaited)
	}
	var doubts []string
	for _, keys := range paths {
		if len(keys) > 0 && keys[0] != "error" && !c.method.HasField(keys) && !awaited.HasField(keys) {
			doubts = append(doubts, "a reply of "+c.method.Name+" has no field "+strings.Join(keys, "."))
		}
	}
	return doubts
}

// Reach gives every call a dataset of its own: even a listing must not see what other cases make.
func (c *callAction) Reach() step.Reach {
	c.reach.once.Do(func() { c.reach.found = c.findReach() })
	return c.reach.found
}

func (c *callAction) findReach() step.Reach {
	reach := step.Reach{
		API: step.REST, Method: c.method.Name, Lacks: adapters.Lacks[adapters.Caller],
		Dataset: true, Writes: true, Surveys: c.method.Name == "tables.list", Names: []string{c.path},
	}
	match.Strings(c.jsonBody(), func(key, text string) {
		reach.Names = append(reach.Names, text)
		switch {
		case key == "query" || key == "definitionBody":
			reach.SQL = append(reach.SQL, text)
		case key == "datasetId" && c.method.Name == "datasets.insert":
			reach.Makes = append(reach.Makes, text)
		}
	})
	return reach
}

func (c *callAction) Describe() step.Text {
	text := step.Text{Kind: "call", Data: c.verb + " " + strings.TrimPrefix(c.path, projectPath)}
	if c.body != nil {
		text.Data += "\n" + step.Shorten(match.Text(c.body))
	}
	for _, name := range slices.Sorted(maps.Keys(c.query)) {
		text.Settings.Add("?"+name, cmp.Or(strings.Join(c.query[name], ", "), `""`))
	}
	for _, name := range slices.Sorted(maps.Keys(c.header)) {
		text.Settings.Add(name, c.header.Get(name))
	}
	text.Settings.Flag("gzip", c.gzip)
	text.Settings.Flag("wait", c.wait)
	if c.allPages {
		text.Settings.Add("pages", "all")
	}
	if c.upload != nil {
		text.Settings = append(text.Settings, c.upload.settings...)
	}
	return text
}

func (c *callAction) Send(ctx context.Context, scope *step.Scope) (answer step.Answer, err error) {
	request := restcall.Request{
		Method: c.method, Verb: c.verb, Path: fillPath(c.path, scope), Query: fillValues(c.query, scope), Header: fillValues(c.header, scope),
		Body: c.fillBody(scope), Gzip: c.gzip, Wait: c.wait, AllPages: c.allPages,
	}
	if c.upload != nil {
		request.Upload, err = c.upload.build()
	}
	if err != nil {
		return answer, err
	}
	err = adapters.Use(scope.Engine, "the REST API", func(caller adapters.Caller) error {
		answer.Reply, err = restcall.Send(ctx, caller, request)
		return err
	})
	return answer, err
}

// fillPath escapes each segment after filling it in, so that no kept value can lead to another resource.
func fillPath(path string, scope *step.Scope) string {
	segments := strings.Split(path, "/")
	for i, segment := range segments {
		if plain, err := url.PathUnescape(segment); err == nil && plain != segment {
			// The case has chosen its escapes, as some clients do for $.
			segments[i] = step.Placeholder.ReplaceAllStringFunc(segment, func(name string) string { return url.PathEscape(scope.Expand(name)) })
			continue
		}
		segments[i] = url.PathEscape(scope.Expand(segment))
	}
	return strings.Join(segments, "/")
}

func fillValues(written map[string][]string, scope *step.Scope) map[string][]string {
	filled := map[string][]string{}
	for name, values := range written {
		for _, value := range values {
			filled[name] = append(filled[name], scope.Expand(value))
		}
	}
	return filled
}

func (c *callAction) fillBody(scope *step.Scope) []byte {
	if c.body == nil {
		return nil
	}
	body := scope.Fill(c.body)
	if fields, isMap := body.(map[string]any); isMap && c.namesJob {
		fields["jobReference"] = map[string]any{"projectId": scope.Project, "jobId": scope.Dataset + "_" + rand.Text()}
	}
	return []byte(match.Text(body))
}
