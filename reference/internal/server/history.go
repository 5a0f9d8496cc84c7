package server

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/jobs"
)

// Past either bound, the jobs that finished first are forgotten, with their temporary tables.
const (
	maxFinishedJobs  = 4096
	maxFinishedBytes = 256 << 20
)

type jobKey struct{ project, id string }

// job is one job that the server knows of.
type job struct {
	jobKey
	location string // as requested
	parent   string
	config   *api.JobConfiguration // as requested
	created  time.Time
	cancel   context.CancelFunc
	// shownInDefault is set once a client has been told the default location, for want of knowing the real one yet.
	shownInDefault atomic.Bool

	done chan struct{} // the fields below can be read once it is closed
	// A job that has not failed has a report. One that has may have one, with no rows.
	report   *jobs.Report
	failure  *bq.Error
	ended    time.Time
	children int64
	size     int64
}

func (j *job) finished() bool {
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// await waits for the job to finish, but no longer than the client does.
func (j *job) await(ctx context.Context, patience time.Duration) bool {
	if !j.finished() {
		select {
		case <-j.done:
		case <-ctx.Done():
		case <-time.After(patience):
		}
	}
	return j.finished()
}

// history holds every running job and the latest finished ones.
type history struct {
	catalog  *catalog.Catalog
	mu       sync.Mutex
	byKey    map[jobKey]*job
	finished []*job // oldest first
	size     int64
	// holders counts the jobs whose result a temporary table holds: one made it, and the others found it in the cache.
	holders map[bq.TableRef]int
}

func newHistory(c *catalog.Catalog) *history {
	return &history{catalog: c, byKey: map[jobKey]*job{}, holders: map[bq.TableRef]int{}}
}

// add returns the job that is known by this one's id: this one, unless the id was taken.
func (h *history) add(j *job) *job {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.byKey[j.jobKey] == nil {
		h.byKey[j.jobKey] = j
	}
	return h.byKey[j.jobKey]
}

func (h *history) find(key jobKey) *job {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.byKey[key]
}

// list returns a project's jobs, newest first.
func (h *history) list(project string) (found []*job) {
	h.mu.Lock()
	for key, j := range h.byKey {
		if key.project == project {
			found = append(found, j)
		}
	}
	h.mu.Unlock()
	slices.SortFunc(found, func(a, b *job) int { return b.created.Compare(a.created) })
	return found
}

// finish records how a job ended.
func (h *history) finish(j *job, report *jobs.Report, err error) {
	defer close(j.done)
	j.ended = h.catalog.Now()
	var result *catalog.Table
	if err != nil {
		j.failure = jobs.Failure(err)
		if report != nil {
			j.report = new(*report)
			j.report.Schema, j.report.Rows, j.report.Statistics.Destination = nil, nil, bq.TableRef{}
		}
	} else {
		j.report, j.size = report, jobs.Footprint(report.Rows)
		result = h.temporaryTable(j)
	}
	if j.config.DryRun {
		return
	}
	if query := j.config.Query; query != nil {
		j.size += int64(len(query.Query))
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if result != nil {
		h.hold(result)
	}
	h.finished, h.size = append(h.finished, j), h.size+j.size
	for len(h.finished) > maxFinishedJobs || (h.size > maxFinishedBytes && len(h.finished) > 1) {
		h.release(h.finished[0])
		h.finished[0], h.finished = nil, h.finished[1:]
	}
}

// temporaryTable returns the table for a job's result, or nil if it has none or is not temporary.
func (h *history) temporaryTable(j *job) *catalog.Table {
	ref := j.report.Statistics.Destination
	if ref.Dataset != jobs.ResultsDataset || j.config.DryRun {
		return nil
	}
	table, err := (&catalog.Table{Ref: ref, Schema: j.report.Schema}).Append(j.ended, j.report.Rows)
	if err != nil {
		return nil
	}
	j.report.Rows = table.Rows()
	return table
}

func (h *history) hold(table *catalog.Table) {
	if h.holders[table.Ref]++; h.holders[table.Ref] > 1 {
		return
	}
	if _, missing := h.catalog.Dataset(catalog.DatasetOf(table.Ref)); missing != nil {
		_, _ = h.catalog.CreateDataset(catalog.Dataset{Ref: catalog.DatasetOf(table.Ref)})
	}
	h.store(table.Ref, table)
}

// store fails only if a client has dropped the dataset, and then the job still has its rows.
func (h *history) store(ref bq.TableRef, table *catalog.Table) {
	_, _ = h.catalog.Update(context.Background(), ref, func(*catalog.Table) (*catalog.Table, error) { return table, nil })
}

func (h *history) release(j *job) {
	delete(h.byKey, j.jobKey)
	if h.size -= j.size; j.report == nil {
		return
	}
	ref := j.report.Statistics.Destination
	if h.holders[ref] > 1 {
		h.holders[ref]--
	} else if h.holders[ref] == 1 {
		delete(h.holders, ref)
		h.store(ref, nil)
	}
}

// forget removes a finished job and its children.
func (h *history) forget(gone *job) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.finished = slices.DeleteFunc(h.finished, func(j *job) bool {
		if j != gone && (jobKey{j.project, j.parent}) != gone.jobKey {
			return false
		}
		h.release(j)
		h.catalog.ForgetJob(j.project, j.id)
		return true
	})
}
