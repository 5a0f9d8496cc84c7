package server

import (
	"cmp"
	"context"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/wire"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/jobs"
)

// insertPatience is how long jobs.insert waits, so that a client seldom has to poll.
const insertPatience = time.Second

var jobID = regexp.MustCompile(`^[\w-]+$`)

// work is a job that has been read from its request.
type work func(context.Context, *job) (*jobs.Report, error)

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
	return j.resource(), nil
}

// start runs a job in the background. A dry run has finished when it returns, and is not kept.
func (s *server) start(r *request, encoded *api.Job, data []byte) (*job, error) {
	ref := cmp.Or(encoded.JobReference, &api.JobReference{})
	if ref.JobId != "" && (len(ref.JobId) > 1024 || !jobID.MatchString(ref.JobId)) {
		return nil, invalid("Invalid job ID %.80q. Job IDs must be alphanumeric (plus underscores and dashes) and at most 1024 characters long.", ref.JobId)
	}
	run, err := s.read(r.project(), encoded, data)
	if err != nil {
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

func (s *server) read(project string, encoded *api.Job, data []byte) (work, error) {
	switch config := encoded.Configuration; {
	case config == nil:
		return nil, required("configuration")
	case config.Query != nil:
		query, err := wire.DecodeJob(project, encoded)
		return func(ctx context.Context, j *job) (*jobs.Report, error) {
			return s.jobs.Query(ctx, jobs.Query{Job: query, ID: j.id, Child: s.childRecorder(j)})
		}, err
	case config.Load != nil && config.DryRun:
		return nil, bq.NotImplemented("a dry run of a load")
	case config.Load != nil:
		load, err := wire.DecodeLoad(project, encoded, data)
		if err == nil && data == nil {
			err = invalid("Load configuration must specify at least one source URI")
		}
		return func(ctx context.Context, j *job) (*jobs.Report, error) {
			return s.jobs.Load(ctx, j.id, j.location, load)
		}, cmp.Or(err, catalog.CheckLabels(config.Labels))
	case config.Copy != nil || config.Extract != nil:
		return nil, bq.NotImplemented("copy and extract jobs")
	}
	return nil, invalid("Job configuration must contain exactly one job-specific configuration object (e.g., query, load, extract).")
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
	if j == nil || location != "" && j.finished() && j.report != nil && !j.isIn(location) {
		return nil, bq.Rejection(bq.ReasonNotFound, "Not found: Job %s:%s.%s", key.project, cmp.Or(location, catalog.DefaultLocation), key.id)
	}
	return j, nil
}

// isIn also takes the location that the job was said to have while it ran, before its tables had settled it.
func (j *job) isIn(location string) bool {
	return strings.EqualFold(location, j.place()) || j.location == "" && strings.EqualFold(location, catalog.DefaultLocation)
}

func (s *server) getJob(r *request) (any, error) {
	j, err := s.findJob(r)
	if err != nil {
		return nil, err
	}
	return j.resource(), nil
}

func (s *server) cancelJob(r *request) (any, error) {
	j, err := s.findJob(r)
	if err != nil {
		return nil, err
	}
	j.cancel()
	j.await(r.Context(), insertPatience)
	return &api.JobCancelResponse{Kind: "bigquery#jobCancelResponse", Job: j.resource()}, nil
}

func (s *server) deleteJob(r *request) (any, error) {
	j, err := s.findJob(r)
	if err != nil {
		return nil, err
	}
	if !j.finished() {
		return nil, invalid("Job %s is still running, and cannot be deleted.", j.name())
	}
	s.history.forget(j)
	return r.noContent(nil)
}

func (s *server) listJobs(r *request) (any, error) {
	earliest, badMin := r.number("minCreationTime", 0)
	latest, badMax := r.number("maxCreationTime", math.MaxInt64)
	if err := cmp.Or(badMin, badMax); err != nil {
		return nil, err
	}
	parent, states := r.params.Get("parentJobId"), r.params["stateFilter"]
	found := slices.DeleteFunc(s.history.list(r.project()), func(j *job) bool {
		created := j.created.UnixMilli()
		inState := func(state string) bool { return strings.EqualFold(state, j.state()) }
		return j.parent != parent || created < earliest || created > latest || len(states) > 0 && !slices.ContainsFunc(states, inState)
	})
	page, next, err := pageOf(r, found)
	list := &api.JobList{Kind: "bigquery#jobList", NextPageToken: next}
	for _, j := range page {
		whole := j.resource()
		entry := &api.JobListJobs{
			Kind: whole.Kind, Id: whole.Id, JobReference: whole.JobReference, UserEmail: whole.UserEmail,
			State: whole.Status.State, Status: whole.Status, ErrorResult: whole.Status.ErrorResult, Statistics: whole.Statistics,
		}
		if strings.EqualFold(r.params.Get("projection"), "full") {
			entry.Configuration = whole.Configuration
		}
		list.Jobs = append(list.Jobs, entry)
	}
	return list, err
}
