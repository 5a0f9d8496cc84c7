package jobs

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/function"
	"github.com/bqconform/bqconform/reference/internal/load"
)

// Load runs a load job. The location is empty if the job did not say.
func (s *Service) Load(ctx context.Context, id, location string, job bq.Load) (report *Report, err error) {
	defer Contain(&err)
	if job.Destination.Table.Table == "" {
		return nil, bq.Rejection("required", "Required parameter is missing: destinationTable")
	}
	if err := catalog.CheckSchema(job.Schema); err != nil {
		return nil, err
	}
	to, err := s.destination(job.Project, location, job.Destination, bq.WriteAppend)
	if err != nil {
		return nil, err
	}
	env := s.newEnv(ctx)
	columns := job.Schema
	if old := to.current(); old != nil && (len(columns) == 0 || !to.replacesSchema()) {
		columns = old.Schema
	}
	target, err := targetOf(env, columns)
	if err != nil {
		return nil, err
	}
	data, err := load.File(env, job, target)
	if err != nil {
		return nil, err
	}
	table, err := to.write(env, source{schema: data.Schema, rows: data.Rows}, false)
	if err != nil {
		return nil, asInvalid(err)
	}
	return &Report{BadRecords: data.BadRecords, Result: bq.Result{Statistics: bq.Statistics{
		JobID: id, OutputRows: new(int64(len(data.Rows))), Location: to.location, Destination: to.Table, KMSKey: table.KMSKey,
	}}}, nil
}

// Insert streams rows into a table, and returns why some were refused. Then it keeps the others only with SkipInvalidRows.
func (s *Service) Insert(ctx context.Context, insert bq.Insert) (refused []load.Refusal, err error) {
	defer Contain(&err)
	env, ref := s.newEnv(ctx), insert.Table
	var partition string
	ref.Table, partition, _ = strings.Cut(ref.Table, "$")
	_, err = s.Catalog.Update(ctx, ref, func(old *catalog.Table) (*catalog.Table, error) {
		if err := cmp.Or(checkStreamable(old, ref, partition), checkRowCount(insert)); err != nil {
			return nil, err
		}
		target, err := targetOf(env, old.Schema)
		if err != nil {
			return nil, err
		}
		var rows []bq.Row
		rows, refused, err = load.Stream(ctx, insert, target)
		if err != nil || len(rows) == 0 || len(refused) > 0 && !insert.SkipInvalidRows {
			return old, err
		}
		table, err := appendTo(old, partition, env.Now, rows)
		if err != nil {
			return nil, asInvalid(err)
		}
		table.MarkStreamed(env.Now, len(rows))
		return table, nil
	})
	return refused, err
}

func checkRowCount(insert bq.Insert) error {
	const maxRows = 50_000
	switch count := len(insert.Rows); {
	case count == 0:
		return invalid("No rows present in the request.")
	case count > maxRows:
		return invalid("too many rows present in the request, limit: %d row count: %d.", maxRows, count)
	}
	return nil
}

func checkStreamable(table *catalog.Table, ref bq.TableRef, partition string) error {
	switch {
	case table == nil:
		return catalog.TableNotFound(ref)
	case !table.Writable():
		return invalid("Cannot add rows to a table of type %s.", table.Kind)
	case len(table.Schema) == 0:
		return invalid("The destination table has no schema.")
	}
	return CheckPartition(table, partition)
}

func targetOf(env *function.Env, columns bq.Schema) (load.Target, error) {
	defaults := make([]func() (bq.Value, error), len(columns))
	for i, column := range columns {
		var err error
		if defaults[i], err = catalog.Default(env, column); err != nil {
			return load.Target{}, asInvalid(err)
		}
	}
	return load.Target{Schema: columns, Default: func(column int) (bq.Value, error) { return defaults[column]() }}, nil
}

// asInvalid gives the catalogue's refusal of a row the reason that it has outside a query.
func asInvalid(err error) error {
	if failure, ok := errors.AsType[*bq.Error](err); ok && failure.Reason == bq.ReasonInvalidQuery {
		return invalid("%v", failure)
	}
	return err
}
