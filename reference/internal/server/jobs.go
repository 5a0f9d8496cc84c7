package server

import (
	"cmp"
	"context"
	"regexp"
	"strings"
	"time"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/jobs"
)

// insertPatience is how long jobs.insert waits, so that a client seldom has to poll.
const insertPatience = time.Second

var jobID = regexp.MustCompile(`^[\w-]+$`)

func (s *server) insertJob(r *request) (any, error) {
	var encoded api.Job
	if err := r.decode(&encoded); err != nil {
		return nil, err
	}
	return s.insert(r, &encoded, nil)
}

// insert is jobs.insert, with the data of an upload if there is one.
func (s *server) insert(r *request, encoded *api.Job, data []byte) (any, error) {
	j, err := s.start(r, encoded, data)
	if err != nil {
		return nil, err
	}
	j.await(r.Context(), insertPatience)
	return j.resource(r), nil
}

// start runs a job in the background. A dry run has finished when it returns, and is not kept.
func (s *server) start(r *request, encoded *api.Job, data []byte) (*job, error) {
	ref := cmp.Or(encoded.JobReference, &api.JobReference{})
	if ref.JobId != "" && (len(ref.JobId) > 1024 || !jobID.MatchString(ref.JobId)) {
		return nil, invalid("Invalid job ID %.80q. Job IDs must be alphanumeric (plus underscores and dashes) and at most 1024 characters long.", ref.JobId)
	}
	run, err := s.read(r.project(), encoded, data)
	if err := cmp.Or(r.checkPlace(ref.ProjectId, ""), err); err != nil {
		return nil, err
	}
	j := s.newJob(jobKey{r.project(), cmp.Or(ref.JobId, jobs.NewID())}, ref.Location, encoded.Configuration)
	if j.config.DryRun {
		report, err := run(r.Context(), j)
		s.history.finish(j, report, err)
		return j, err
	}
	ctx, cancel := s.jobContext(j.config.JobTimeoutMs)
	if j.cancel = cancel; s.history.add(j) != j {
		cancel()
		return nil, bq.Rejection(bq.ReasonDuplicate, "Already Exists: Job %s", j.name())
	}
	go func() {
		defer cancel()
		report, err := run(ctx, j)
		s.history.finish(j, report, err)
	}()
	return j, nil
}

func (s *server) newJob(key jobKey, location string, config *api.JobConfiguration) *job {
	return &job{jobKey: key, location: location, config: config, created: s.catalog.Now(), cancel: func() {}, done: make(chan struct{})}
}

// jobContext ends after the job's own timeout, and at the latest when BigQuery would stop any job.
func (s *server) jobContext(timeoutMs int64) (context.Context, context.CancelFunc) {
	timeout := 6 * time.Hour
	if timeoutMs > 0 && timeoutMs < timeout.Milliseconds() {
		timeout = time.Duration(timeoutMs) * time.Millisecond
	}
	return context.WithTimeout(s.lifetime, timeout)
}

// childRecorder keeps each statement of a script as a job.
func (s *server) childRecorder(parent *job) func(string, *jobs.Report, error) {
	if parent.config.DryRun {
		return nil
	}
	return func(sql string, report *jobs.Report, err error) {
		id := cmp.Or(report.Statistics.JobID, "script_"+jobs.NewID())
		config := &api.JobConfiguration{Query: &api.JobConfigurationQuery{Query: sql, UseLegacySql: new(false)}}
		child := s.newJob(jobKey{parent.project, id}, parent.location, config)
		child.parent = parent.id
		if s.history.add(child) == child {
			parent.children++
			s.history.finish(child, report, err)
		}
	}
}

func (s *server) findJob(r *request) (*job, error) {
	key, location := jobKey{r.project(), r.PathValue("job")}, r.params.Get("location")
	j := s.history.find(key)
	if j == nil || !j.isIn(location) {
		return nil, bq.Rejection(bq.ReasonNotFound, "Not found: Job %s:%s.%s", key.project, cmp.Or(location, catalog.DefaultLocation), key.id)
	}
	return j, nil
}

// isIn reports whether a request that names this location, or none, finds the job. One in a single region is found
// only by its name. A job whose tables settled its location is also found where it was said to be while it ran.
func (j *job) isIn(location string) bool {
	place := j.place()
	switch {
	case location == "":
		return strings.EqualFold(place, "US") || strings.EqualFold(place, "EU")
	case j.shownInDefault.Load() && strings.EqualFold(location, catalog.DefaultLocation):
		return true
	}
	return strings.EqualFold(location, place)
}

func (s *server) getJob(r *request) (any, error) {
	j, err := s.findJob(r)
	if err != nil {
		return nil, err
	}
	return j.resource(r), nil
}

func (s *server) cancelJob(r *request) (any, error) {
	j, err := s.findJob(r)
	if err != nil {
		return nil, err
	}
	j.cancel()
	j.await(r.Context(), insertPatience)
	return &api.JobCancelResponse{Kind: "bigquery#jobCancelResponse", Job: j.resource(r)}, nil
}

func (s *server) deleteJob(r *request) (any, error) {
	j, err := s.findJob(r)
	if err != nil {
		return nil, err
	}
	if !j.finished() {
		return nil, invalid("Job %s is still running, and cannot be deleted.", j.name())
	}
	if j.parent != "" {
		return nil, invalid("Job %s is a child job, and is deleted only with its parent.", j.name())
	}
	s.history.forget(j)
	return struct{}{}, nil
}
