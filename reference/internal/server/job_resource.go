package server

import (
	"cmp"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/internal/wire"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/jobs"
)

const stateRunning, stateDone = "RUNNING", "DONE"

func (j *job) state() string {
	if j.finished() {
		return stateDone
	}
	return stateRunning
}

func (j *job) place() string {
	if j.finished() && j.report != nil {
		return j.report.Statistics.Location
	}
	return cmp.Or(j.location, catalog.DefaultLocation)
}

func (j *job) name() string { return j.project + ":" + j.place() + "." + j.id }

// reference has no id for a dry run, which makes no job.
func (j *job) reference() *api.JobReference {
	ref := &api.JobReference{ProjectId: j.project, Location: j.place()}
	if !j.config.DryRun {
		ref.JobId = j.id
	}
	return ref
}

// resource describes the job as it is now.
func (j *job) resource() *api.Job {
	state, config := j.state(), *j.config
	if config.JobType = "LOAD"; config.Query != nil {
		config.JobType, config.Query = "QUERY", new(*config.Query) // the statistics are written into it
	}
	described := &api.Job{
		Kind: "bigquery#job", JobReference: j.reference(), Configuration: &config, UserEmail: jobs.User,
		Status: &api.JobStatus{State: state}, Statistics: &api.JobStatistics{},
	}
	if state == stateDone {
		j.describeOutcome(described)
	}
	if !config.DryRun {
		described.Id = j.name()
	}
	stats := described.Statistics
	stats.CreationTime, stats.StartTime, stats.ParentJobId = j.created.UnixMilli(), j.created.UnixMilli(), j.parent
	return described
}

func (j *job) describeOutcome(described *api.Job) {
	if j.failure != nil {
		failure := wire.EncodeError(j.failure)
		described.Status.ErrorResult, described.Status.Errors = failure, []*api.ErrorProto{failure}
	} else {
		measured := j.report.Statistics
		measured.JobID = ""
		wire.EncodeStatistics(described, measured)
	}
	stats := described.Statistics
	stats.EndTime, stats.NumChildJobs = j.ended.UnixMilli(), j.children
	if stats.Load != nil {
		stats.Load.BadRecords = j.report.BadRecords
	}
	if stats.Query != nil {
		j.describeQuery(stats.Query)
	}
}

func (j *job) describeQuery(stats *api.JobStatistics2) {
	if j.config.DryRun {
		stats.Schema = wire.EncodeSchema(j.report.Schema)
	}
	for _, ref := range j.report.Referenced {
		stats.ReferencedTables = append(stats.ReferencedTables, tableReference(ref))
	}
	switch target := j.report.Target; {
	case stats.DdlOperationPerformed == "" || target.Dataset == "":
	case target.Table == "":
		stats.DdlTargetDataset = datasetReference(catalog.DatasetOf(target))
	case jobs.IsRoutineStatement(stats.StatementType):
		stats.DdlTargetRoutine = &api.RoutineReference{ProjectId: target.Project, DatasetId: target.Dataset, RoutineId: target.Table}
	default:
		stats.DdlTargetTable = tableReference(target)
	}
}
