package catalog

import (
	"slices"
	"time"

	"github.com/bqconform/bqconform/bq"
)

// Past either bound, the oldest jobs leave INFORMATION_SCHEMA.JOBS.
const (
	maxLoggedJobs  = 4096
	maxLoggedBytes = 64 << 20 // of SQL
)

// Job is what INFORMATION_SCHEMA.JOBS shows of a job.
type Job struct {
	Project, ID, Parent string
	Type                string // QUERY, LOAD or COPY
	SQL, Dialect        string // of a query; the dialect as the view spells it
	Transaction         string
	Created, Ended      time.Time // Ended is zero while it runs
	Statistics          bq.Statistics
	Referenced          []bq.TableRef
	Failure             *bq.Error
}

type jobKey struct{ project, id string }

// LogJob records a job, in place of what was known of it. The record must not change afterwards.
func (c *Catalog) LogJob(job *Job) { c.jobs.Put(jobKey{job.Project, job.ID}, job, int64(len(job.SQL))) }

// ForgetJob removes a job's record.
func (c *Catalog) ForgetJob(project, id string) { c.jobs.Delete(jobKey{project, id}) }

// Jobs lists a project's latest jobs.
func (c *Catalog) Jobs(project string) []*Job {
	return slices.DeleteFunc(c.jobs.Values(), func(job *Job) bool { return job.Project != project })
}
