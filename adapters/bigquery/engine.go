// Package bigquery is the adapter for BigQuery's REST API: the real service, or an emulator at a URL.
//
// Datasets go through cloud.google.com/go/bigquery. Jobs go through that client's generated bigquery/v2 layer, because
// the client itself would change verdicts. It cannot send legacy UDF resources, an absent dialect flag or an explicit
// skipLeadingRows of 0, and its jobs.query path drops the session. It loses the sign of some INTERVALs, cannot read a
// RANGE inside a STRUCT, reads a missing statistic as 0, and panics on malformed rows. The two requests that every
// query makes use only that layer's types: see Engine.sendJSON.
//
// Every request of either layer passes through one transport, which bounds the reply and hides failures from the
// client's retry loop, since that loop has no limit. An emulator's failure is never retried.
package bigquery

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"cloud.google.com/go/bigquery"
	api "google.golang.org/api/bigquery/v2"
	"google.golang.org/api/option"

	"github.com/bqconform/bqconform/bq"
)

const (
	apiPath       = "/bigquery/v2"
	dialTimeout   = 3 * time.Second
	healthTimeout = 15 * time.Second
	maxReplyBytes = 256 << 20
)

// Engine runs jobs at one endpoint. It implements adapters.Engine and each optional interface but Versioner.
type Engine struct {
	address    string // for messages
	project    string
	client     *bigquery.Client
	api        *api.Service
	transport  *transport
	replyLimit int64
	guard      *guard // nil for an emulator
}

// NewEmulator returns the adapter for an emulator at a URL such as http://127.0.0.1:9050. The project is used where a
// job names none. It sends nothing until it is used, and never uses credentials, a proxy or another host.
func NewEmulator(endpoint, project string) (*Engine, error) {
	direct := &http.Transport{
		DialContext:         (&net.Dialer{Timeout: dialTimeout}).DialContext,
		TLSHandshakeTimeout: dialTimeout,
		MaxIdleConnsPerHost: 64,
		// Below the keep-alive time of common servers, whose closing of an idle connection would look like a crash.
		IdleConnTimeout: time.Second,
	}
	return newEngine(endpoint, project, direct)
}

func newEngine(endpoint, project string, next http.RoundTripper) (*Engine, error) {
	base, err := url.Parse(endpoint)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" {
		return nil, fmt.Errorf("%q is not a URL such as http://127.0.0.1:9050", endpoint)
	}
	if project == "" || project == bigquery.DetectProjectID {
		return nil, fmt.Errorf("the engine at %s needs a project id", base.Host)
	}
	root := base.Scheme + "://" + base.Host
	prefix := strings.TrimSuffix(strings.TrimRight(base.EscapedPath(), "/"), apiPath)
	e := &Engine{address: root + prefix, project: project, replyLimit: maxReplyBytes}
	e.transport = &transport{engine: e, next: next}
	options := []option.ClientOption{
		option.WithEndpoint(e.address + apiPath + "/"),
		option.WithoutAuthentication(), // the service's credentials are inside next
		option.WithHTTPClient(&http.Client{Transport: e.transport}),
	}
	if e.api, err = api.NewService(context.Background(), options...); err != nil {
		return nil, err
	}
	if e.client, err = bigquery.NewClient(context.Background(), project, options...); err != nil {
		return nil, err
	}
	return e, nil
}

// CheckHealth runs SELECT 1, and fails within seconds with the engine's address if that does not work.
func (e *Engine) CheckHealth(ctx context.Context) error {
	limited, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	if e.guard != nil {
		limited = ctx // the retries have their own bound, and outlast healthTimeout
	}
	result, err := e.Run(limited, bq.Job{SQL: "SELECT 1"})
	switch {
	case err == nil && len(result.Rows) == 1:
		return nil
	case err == nil:
		return failure(bq.ClassInternal, "%s answered SELECT 1 with %d rows", e.address, len(result.Rows))
	case ctx.Err() != nil:
		return ctx.Err()
	case limited.Err() != nil:
		return failure(bq.ClassUnreachable, "%s did not answer SELECT 1 within %s", e.address, healthTimeout)
	}
	cause := asError(err)
	if cause.Class == bq.ClassUnreachable || cause.Class == bq.ClassUntrusted {
		return cause
	}
	return failure(bq.ClassInternal, "%s cannot run SELECT 1 in project %s: %v", e.address, e.project, cause)
}

// Punctual tells the runner that every method returns when its context ends, whatever the server does.
func (*Engine) Punctual() {}

// CreateDataset creates an empty dataset. On the real service it is labelled for Sweep, and its tables expire.
func (e *Engine) CreateDataset(ctx context.Context, dataset bq.Dataset) error {
	metadata := &bigquery.DatasetMetadata{Location: cmp.Or(dataset.Location, "US"), Labels: dataset.Labels}
	if e.guard != nil {
		markAsOurs(metadata, e.guard.now())
	}
	return e.call(ctx, request{creates: true, send: func(ctx context.Context) error {
		return e.dataset(dataset.Ref).Create(ctx, metadata)
	}})
}

// DropDataset removes a dataset and everything in it. One that is already gone is not an error.
func (e *Engine) DropDataset(ctx context.Context, ref bq.DatasetRef) error {
	err := e.call(ctx, request{send: e.dataset(ref).DeleteWithContents})
	if isRejection(err, bq.ReasonNotFound) {
		return nil
	}
	return err
}

// CreateLegacyView creates a view by tables.insert.
func (e *Engine) CreateLegacyView(ctx context.Context, view bq.LegacyView) error {
	table := e.dataset(bq.DatasetRef{Project: view.Ref.Project, Dataset: view.Ref.Dataset}).Table(view.Ref.Table)
	return e.call(ctx, request{creates: true, send: func(ctx context.Context) error {
		return table.Create(ctx, &bigquery.TableMetadata{ViewQuery: view.SQL, UseLegacySQL: true})
	}})
}

func (e *Engine) dataset(ref bq.DatasetRef) *bigquery.Dataset {
	return e.client.DatasetInProject(cmp.Or(ref.Project, e.project), ref.Dataset)
}
