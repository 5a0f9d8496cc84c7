package server_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/reference/internal/jobs"
	"github.com/bqconform/bqconform/reference/internal/server"
)

func TestServer(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "server")
}

const base = "/bigquery/v2/projects/p/"

// client speaks raw JSON to a fresh server with one dataset, d, so that the specs see what any client would.
type client struct{ handler http.Handler }

func newClient() client {
	ctx, cancel := context.WithCancel(context.Background())
	DeferCleanup(cancel)
	c := client{server.New(ctx, jobs.New(time.Now, 0))}
	c.ok("POST datasets", `{"datasetReference": {"datasetId": "d"}}`)
	return c
}

type reply struct {
	*httptest.ResponseRecorder
}

// send takes a route such as "GET datasets", or one with a whole path, and headers as names and values in turn.
func (c client) send(route, body string, headers ...string) reply {
	verb, path, _ := strings.Cut(route, " ")
	if !strings.HasPrefix(path, "/") && !strings.HasPrefix(path, "http:") {
		path = base + path
	}
	request := httptest.NewRequest(verb, path, strings.NewReader(body))
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	r := reply{httptest.NewRecorder()}
	c.handler.ServeHTTP(r, request)
	return r
}

func (c client) ok(route, body string, headers ...string) reply {
	GinkgoHelper()
	r := c.send(route, body, headers...)
	Expect(r.Code).To(BeElementOf(http.StatusOK, http.StatusNoContent), r.Body.String())
	return r
}

func (c client) get(path string) reply {
	GinkgoHelper()
	return c.ok("GET "+path, "")
}

func (c client) query(sql string) reply {
	GinkgoHelper()
	return c.ok("POST queries", queryBody(sql, ""))
}

// queryBody is the body of jobs.query, or a query's configuration, with more members if there are any.
func queryBody(sql, more string) string {
	if more != "" {
		more = ", " + more
	}
	return fmt.Sprintf(`{"query": %q, "useLegacySql": false%s}`, sql, more)
}

func jobBody(id, sql string) string {
	return fmt.Sprintf(`{"jobReference": {"jobId": %q}, "configuration": {"query": %s}}`, id, queryBody(sql, ""))
}

// at returns the JSON at a dotted path, with a string unquoted and "null" for nothing. A path goes through every
// element of a list.
func (r reply) at(path string) string {
	GinkgoHelper()
	var tree any
	Expect(json.Unmarshal(r.Body.Bytes(), &tree)).To(Succeed())
	found := descend(tree, strings.Split(path, "."))
	if text, ok := found.(string); ok {
		return text
	}
	text, err := json.Marshal(found)
	Expect(err).NotTo(HaveOccurred())
	return string(text)
}

func descend(node any, path []string) any {
	if len(path) == 0 {
		return node
	}
	if list, ok := node.([]any); ok {
		found := make([]any, len(list))
		for i, element := range list {
			found[i] = descend(element, path)
		}
		return found
	}
	object, _ := node.(map[string]any)
	return descend(object[path[0]], path[1:])
}

func (r reply) cells() string { return r.at("rows.f.v") }

// refusal is the status and the reason, as in `404 notFound`.
func (r reply) refusal() string {
	return fmt.Sprint(r.Code, " ", strings.Trim(r.at("error.errors.reason"), `[]"`))
}
