package jobs

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/load"
)

// Load is a load job to run.
type Load struct {
	bq.Load
	ID       string
	Location string // empty if the job did not say
	Labels   map[string]string
	Table    TableSettings
	Reading  load.Options

	// In a session, the destination's dataset may be _SESSION.
	SessionID     string
	CreateSession bool
}

// Load runs a load job, which stores all of its rows or none. The table may keep the job's Data: do not change it.
func (s *Service) Load(ctx context.Context, job Load) (report *Report, err error) {
	stats := bq.Statistics{JobID: job.ID, Location: job.Location, Labels: job.Labels}
	end := s.log(&catalog.Job{Project: job.Project, ID: job.ID, Type: "LOAD", Statistics: stats})
	defer func() { end(report, err) }()
	defer Contain(&err)
	env := s.newEnv(ctx)
	if err := cmp.Or(s.checkLoad(env, job), s.enterSession(ctx, &job)); err != nil {
		return nil, err
	}
	to, err := s.destination(job.Project, job.Location, job.Destination, job.Table, bq.WriteAppend)
	if err != nil {
		return nil, err
	}
	data, err := read(env, job, to)
	if err != nil {
		return nil, err
	}
	report = &Report{BadRecords: data.BadRecords, Faults: data.Faults, InputBytes: int64(len(job.Data))}
	for _, row := range data.Rows {
		report.OutputBytes += catalog.SizeOfAll(row)
	}
	table, err := to.write(env, source{schema: data.Schema, rows: data.Rows, owned: true}, false)
	if err != nil {
		return nil, AsInvalid(err)
	}
	stats.OutputRows, stats.SessionID = new(int64(len(data.Rows))), job.SessionID
	stats.Location, stats.Destination, stats.KMSKey = to.location, to.Table, table.KMSKey
	report.Statistics = stats
	return report, nil
}

func (s *Service) checkLoad(env *decls.Env, job Load) error {
	if job.Destination.Table.Table == "" {
		return bq.Rejection("required", "Required parameter is missing: destinationTable")
	}
	definition := s.definition(env, job.Project)
	for _, column := range job.Schema {
		if err := definition.CheckColumn(column); err != nil {
			return AsInvalid(err)
		}
	}
	return catalog.CheckSchema(job.Schema)
}

// enterSession gives a job the id of its session, and that session's dataset in place of _SESSION.
func (s *Service) enterSession(ctx context.Context, job *Load) error {
	if job.SessionID == "" && !job.CreateSession {
		return nil
	}
	session, err := s.sessions.enter(s.Catalog, job.SessionID)
	if err != nil {
		return err
	}
	job.SessionID = session.id
	to := &job.Destination.Table
	if !strings.EqualFold(to.Dataset, catalog.SessionDataset) {
		return nil
	}
	dataset, err := session.state.TemporaryDataset(ctx, job.Project)
	to.Project, to.Dataset = dataset.Project, dataset.Dataset
	return err
}

// read reads the job's data for the columns that its destination will keep.
func read(env *decls.Env, job Load, to *destination) (*load.Data, error) {
	columns := job.Schema
	// A file that describes itself replaces the schema with its own, as one that the job gives does.
	hasSchema := len(columns) > 0 || load.DescribesItself(job.Format)
	if old := to.current(); old != nil && (!hasSchema || !to.replacesSchema()) {
		columns = old.Schema
	}
	target, err := targetOf(env, columns)
	if err != nil {
		return nil, err
	}
	return load.File(env, job.Load, job.Reading, target)
}

func targetOf(env *decls.Env, columns bq.Schema) (load.Target, error) {
	defaults := make([]func() (bq.Value, error), len(columns))
	for i, column := range columns {
		var err error
		if defaults[i], err = catalog.Default(env, column); err != nil {
			return load.Target{}, AsInvalid(err)
		}
	}
	return load.Target{Schema: columns, Default: func(column int) (bq.Value, error) { return defaults[column]() }}, nil
}

// AsInvalid gives the refusal of a row or a definition the reason that it has outside a query.
func AsInvalid(err error) error {
	if failure, ok := errors.AsType[*bq.Error](err); ok && failure.Reason == bq.ReasonInvalidQuery {
		return invalid("%v", failure)
	}
	return err
}
