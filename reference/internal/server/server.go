// Package server is BigQuery's REST API, version 2, over package jobs and its catalogue.
//
// Each method of the API is a function from a request to a message or an error; routes.go lists them. A resource has
// a file for its methods and, where it is large, one that turns it into the catalogue's form and back. What the API
// and DDL both define, such as a routine, is checked by the code of DDL, so that the two cannot disagree.
//
// Datasets, tables and routines live in the catalogue. The server itself keeps only jobs (history.go), the ids of
// recent requests (requests.go) and unfinished uploads (upload.go), a bounded number of each.
package server

import (
	"context"
	"encoding/json"
	"net/http"
	"strconv"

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
	requests *requests
	uploads  uploads
}

// New returns the API's handler. Running jobs are cancelled when lifetime ends.
func New(lifetime context.Context, service *jobs.Service) http.Handler {
	s := &server{lifetime: lifetime, jobs: service, catalog: service.Catalog, history: newHistory(service.Catalog), requests: newRequests()}
	s.uploads.finished.MaxLen = maxFinishedJobs
	return http.NewCrossOriginProtection().Handler(s.routes())
}

// method is one method of the API.
type method struct {
	name string // as the discovery document has it; empty if it does not
	// answer returns a message to write as JSON, or nil for no content.
	answer func(r *request) (any, error)
}

func (m method) ServeHTTP(w http.ResponseWriter, raw *http.Request) {
	r := &request{Request: raw, params: raw.URL.Query(), replyHeader: w.Header(), replyStatus: http.StatusOK}
	body, err := m.reply(r)
	if err != nil {
		r.replyStatus, body = refusal(jobs.Failure(err))
	}
	if body != nil {
		w.Header().Set("Content-Type", "application/json; charset=UTF-8")
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	}
	w.WriteHeader(r.replyStatus)
	_, _ = w.Write(body) // a client that has left needs no answer
}

func (m method) reply(r *request) (body []byte, err error) {
	defer jobs.Contain(&err)
	fields, err := parseMask(r.params.Get("fields"), m.name)
	if err != nil {
		return nil, err
	}
	message, err := m.answer(r)
	if err != nil || message == nil {
		return nil, err
	}
	if message, err = fields.apply(message); err != nil {
		return nil, err
	}
	if own, ok := message.(json.Marshaler); ok { // json.Marshal would read its text through once more
		return own.MarshalJSON()
	}
	return json.Marshal(message)
}

// statusNames are Google's canonical names of the statuses.
var statusNames = map[int]string{
	http.StatusBadRequest: "INVALID_ARGUMENT", http.StatusForbidden: "PERMISSION_DENIED", http.StatusNotFound: "NOT_FOUND",
	http.StatusConflict: "ALREADY_EXISTS", http.StatusPreconditionFailed: "FAILED_PRECONDITION",
	http.StatusInternalServerError: "INTERNAL", http.StatusNotImplemented: "UNIMPLEMENTED",
}

// refusal returns the status and body of an error, in the shape that all of Google's APIs give it.
func refusal(failure *bq.Error) (status int, body []byte) {
	type detail struct {
		Message      string `json:"message"`
		Domain       string `json:"domain"`
		Reason       string `json:"reason"`
		Location     string `json:"location,omitempty"`
		LocationType string `json:"locationType,omitempty"`
	}
	type content struct {
		Code    int      `json:"code"`
		Message string   `json:"message"`
		Errors  []detail `json:"errors"`
		Status  string   `json:"status"`
	}
	status, reply := wire.EncodeErrorReply(failure)
	first := reply.Error.Errors[0]
	d := detail{Message: first.Message, Domain: "global", Reason: first.Reason}
	switch failure.Reason {
	case bq.ReasonInvalidQuery:
		d.Location, d.LocationType = "q", "parameter"
	case wire.ReasonConditionNotMet:
		d.Location, d.LocationType = "If-Match", "header"
	}
	body, _ = json.Marshal(map[string]content{"error": {status, d.Message, []detail{d}, statusNames[status]}}) // text cannot fail
	return status, body
}

func invalid(format string, args ...any) *bq.Error {
	return bq.Rejection(bq.ReasonInvalid, format, args...)
}

func required(name string) *bq.Error {
	return bq.Rejection("required", "Required parameter is missing: %s", name)
}
