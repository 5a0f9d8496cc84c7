// Package server is BigQuery's REST API, version 2, over package jobs and its catalogue.
//
// Each method of the API is a function from a request to a message or an error. Datasets and tables live in the
// catalogue; the server itself keeps only jobs (history.go) and unfinished uploads (upload.go), a bounded number of each.
package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/wire"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/jobs"
)

const (
	basePath       = "/bigquery/v2"
	maxRequestSize = 16 << 20
	maxUploadSize  = 256 << 20
)

type server struct {
	lifetime context.Context
	jobs     *jobs.Service
	catalog  *catalog.Catalog
	history  *history
	uploads  uploads
}

// method answers with a message to write as JSON, or nil for no content.
type method func(r *request) (any, error)

// New returns the API's handler. Running jobs are cancelled when lifetime ends.
func New(lifetime context.Context, service *jobs.Service) http.Handler {
	s := &server{lifetime: lifetime, jobs: service, catalog: service.Catalog, history: newHistory(service.Catalog)}
	const dataset, table = "datasets/{dataset}", "datasets/{dataset}/tables/{table}"
	mux := http.NewServeMux()
	for route, answer := range map[string]method{
		"GET datasets": s.listDatasets, "POST datasets": s.insertDataset,
		"GET " + dataset: s.getDataset, "DELETE " + dataset: s.deleteDataset,
		"PATCH " + dataset: s.updateDataset, "PUT " + dataset: s.updateDataset,

		"GET " + dataset + "/tables": s.listTables, "POST " + dataset + "/tables": s.insertTable,
		"GET " + table: s.getTable, "DELETE " + table: s.deleteTable,
		"PATCH " + table: s.updateTable, "PUT " + table: s.updateTable,
		"GET " + table + "/data": s.listRows, "POST " + table + "/insertAll": s.insertRows,

		"GET jobs": s.listJobs, "POST jobs": s.insertJob, "GET jobs/{job}": s.getJob,
		"POST jobs/{job}/cancel": s.cancelJob, "DELETE jobs/{job}/delete": s.deleteJob,
		"POST queries": s.query, "GET queries/{job}": s.getQueryResults,
	} {
		verb, path, _ := strings.Cut(route, " ")
		// Clients differ on whether the endpoint that they are given includes the base path.
		mux.Handle(verb+" "+basePath+"/projects/{project}/"+path, answer)
		mux.Handle(verb+" /projects/{project}/"+path, answer)
	}
	for _, prefix := range []string{"/upload", "/resumable/upload"} {
		mux.Handle("POST "+prefix+basePath+"/projects/{project}/jobs", method(s.upload))
		mux.Handle("PUT "+prefix+basePath+"/projects/{project}/jobs", method(s.upload))
	}
	mux.Handle("/", method(unknownMethod))
	return http.NewCrossOriginProtection().Handler(mux)
}

func unknownMethod(r *request) (any, error) {
	if !strings.HasPrefix(strings.TrimPrefix(r.URL.Path, basePath), "/projects") {
		return nil, bq.Rejection(bq.ReasonNotFound, "Not found: %s. The API is under %s/projects/.", r.URL.Path, basePath)
	}
	return nil, bq.NotImplemented("the method %s %s", r.Method, r.URL.Path)
}

func (answer method) ServeHTTP(w http.ResponseWriter, raw *http.Request) {
	r := &request{Request: raw, params: raw.URL.Query(), replyHeader: w.Header(), replyStatus: http.StatusOK}
	message, err := answer.contained(r)
	if err != nil {
		r.replyStatus, message = wire.EncodeErrorReply(jobs.Failure(err))
	}
	if message == nil {
		w.WriteHeader(r.replyStatus)
		return
	}
	body, err := json.Marshal(message)
	if err != nil {
		r.replyStatus, message = wire.EncodeErrorReply(jobs.Failure(err))
		body, _ = json.Marshal(message)
	}
	w.Header().Set("Content-Type", "application/json; charset=UTF-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(r.replyStatus)
	_, _ = w.Write(body) // a client that has left needs no answer
}

func (answer method) contained(r *request) (message any, err error) {
	defer jobs.Contain(&err)
	return answer(r)
}

type request struct {
	*http.Request
	params      url.Values
	replyHeader http.Header
	replyStatus int // unless the method fails
}

func (r *request) project() string { return r.PathValue("project") }

func (r *request) dataset() bq.DatasetRef {
	return bq.DatasetRef{Project: r.project(), Dataset: r.PathValue("dataset")}
}

// table also returns the partition that a decorator names.
func (r *request) table() (ref bq.TableRef, partition string) {
	name, partition, _ := strings.Cut(r.PathValue("table"), "$")
	return bq.TableRef{Project: r.project(), Dataset: r.PathValue("dataset"), Table: name}, partition
}

func (r *request) flag(name string) bool { return strings.EqualFold(r.params.Get(name), "true") }

// number reads a parameter that is not negative, and gives absent if it is not there.
func (r *request) number(name string, absent int64) (int64, error) {
	text := r.params.Get(name)
	if text == "" {
		return absent, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 0 {
		return 0, invalid("Invalid value for %s: %.80q", name, text)
	}
	return n, nil
}

// noContent is the answer of a method that returns no message.
func (r *request) noContent(err error) (any, error) {
	r.replyStatus = http.StatusNoContent
	return nil, err
}

// content returns the body, unzipped if it says that it is zipped.
func (r *request) content(limit int64) ([]byte, error) {
	tooLarge := invalid("Request payload size exceeds the limit: %d bytes.", limit)
	if r.ContentLength > limit {
		return nil, tooLarge
	}
	var source io.Reader = r.Body
	var err error
	if r.Header.Get("Content-Encoding") == "gzip" {
		source, err = gzip.NewReader(source)
	}
	var body bytes.Buffer
	if err == nil {
		_, err = body.ReadFrom(io.LimitReader(source, limit+1))
	}
	switch {
	case err != nil:
		return nil, invalid("The request's body cannot be read: %v", err)
	case int64(body.Len()) > limit:
		return nil, tooLarge
	}
	return body.Bytes(), nil
}

func (r *request) decode(message any) error {
	body, err := r.content(maxRequestSize)
	if err != nil {
		return err
	}
	return decode(body, message)
}

func decode(body []byte, message any) error {
	if err := wire.Unmarshal(body, message); err != nil {
		return invalid("Invalid JSON payload received. %v", err)
	}
	return nil
}

// pageOf returns one page of a list, and the token of the next. A token is an index.
func pageOf[T any](r *request, all []T) (page []T, next string, err error) {
	const defaultSize = 50
	start, badToken := r.number("pageToken", 0)
	size, badSize := r.number("maxResults", 0)
	if err := cmp.Or(badToken, badSize); err != nil {
		return nil, "", err
	}
	page = all[min(start, int64(len(all))):]
	if size = cmp.Or(size, defaultSize); int64(len(page)) > size {
		return page[:size], strconv.FormatInt(start+size, 10), nil
	}
	return page, "", nil
}

func invalid(format string, args ...any) *bq.Error {
	return bq.Rejection(bq.ReasonInvalid, format, args...)
}

func required(name string) *bq.Error {
	return bq.Rejection("required", "Required parameter is missing: %s", name)
}
