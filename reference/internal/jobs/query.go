package jobs

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/ddl"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/eval"
	"github.com/bqconform/bqconform/reference/internal/script"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

const (
	// ResultsDataset is where the temporary table of a query's result is said to be.
	ResultsDataset = catalog.ResultsDataset

	selectStatement = "SELECT"
	scriptStatement = "SCRIPT"
)

// Query is a job to run.
type Query struct {
	bq.Job
	ID string
	// Table adds to the job's destination.
	Table TableSettings
	// Settings are the system variables that the job's connection properties set.
	Settings map[string]string
	Script   ScriptOptions
	// Child, if set, is told of each statement of a script that BigQuery runs as a job of its own, and of its error.
	Child func(sql string, report *Report, err error)
}

// ScriptOptions apply to a job that is a script.
type ScriptOptions struct {
	StatementTimeout time.Duration // 0 for none
	StatementBudget  int64         // in bytes billed; 0 for none
	FirstSelect      bool          // the job's result is that of its first SELECT, and not of its last statement
}

// usage is what a statement has read so far.
type usage struct {
	cost
	tables, routines []bq.TableRef
	partitions       int64
	rowPolicies      bool
}

// run is a query job in progress.
type run struct {
	Query
	service  *Service
	env      *decls.Env
	to       *destination // nil if the result is temporary
	session  *session
	isScript bool

	location  string
	total     cost
	statement usage           // of the statement in progress, or of the only one
	failed    *Report         // of the only statement, if it failed
	keyResult *script.Outcome // the first SELECT, if the job asks for it
	key       *cacheKey       // set if the result can be cached
	hit       *cached
}

// Query runs a query or script to its end. Beside an error, the report has no rows, and is nil if nothing ran.
func (s *Service) Query(ctx context.Context, query Query) (report *Report, err error) {
	defer Contain(&err) // of a panic in the log itself; the next lets the log show one in the job
	if !query.Options.DryRun {
		end := s.log(&catalog.Job{
			Project: query.Project, ID: query.ID, Type: "QUERY", SQL: query.SQL, Dialect: dialectName(query.Job),
			Statistics: bq.Statistics{Location: query.Options.Location, Labels: query.Options.Labels},
		})
		defer func() { end(report, err) }()
	}
	defer Contain(&err)
	r, err := s.newRun(ctx, query)
	if err != nil {
		return nil, err
	}
	execute := r.googleSQL
	if r.Dialect == bq.LegacySQL {
		execute = r.legacySQL
	}
	outcome, err := execute()
	switch {
	case err == nil:
		return r.conclude(outcome)
	case r.isScript:
		return r.report(&script.Outcome{Result: bq.Result{Statistics: bq.Statistics{StatementType: scriptStatement}}}, r.total), err
	}
	return r.failed, err
}

func (s *Service) newRun(ctx context.Context, query Query) (r *run, err error) {
	if query.Dialect, err = dialectOf(query.Job); err != nil {
		return nil, err
	}
	if err := cmp.Or(ctx.Err(), checkOptions(query.Job)); err != nil {
		return nil, err
	}
	r = &run{Query: query, service: s, env: s.newEnv(ctx), location: query.Options.Location}
	if query.Options.Destination.Table.Table == "" {
		return r, nil
	}
	if r.to, err = s.destination(query.Project, r.location, query.Options.Destination, query.Table, bq.WriteEmpty); err != nil {
		return nil, err
	}
	r.location = r.to.location
	return r, nil
}

func (r *run) googleSQL() (*script.Outcome, error) {
	statements, err := syntax.ParseScript(r.SQL)
	if err != nil {
		return nil, err
	}
	r.isScript = script.IsScript(statements)
	if err := r.checkWriteSettings(statements[len(statements)-1]); err != nil {
		return nil, err
	}
	params, err := withShapes(r.env.Context, r.Params)
	if err != nil {
		return nil, err
	}
	job := script.Job{
		Catalog: r.service.Catalog, ID: r.ID, Project: r.Project, DefaultDataset: r.Options.DefaultDataset, Location: r.location,
		Params: params, DryRun: r.Options.DryRun, Env: *r.env, Planned: r.planned, Finished: r.finished,
		Settings: r.Settings, StatementTimeout: r.Script.StatementTimeout,
		Bytes: func() (int64, int64) { return r.total.processed, r.total.billed },
	}
	if r.Options.CreateSession || r.Options.SessionID != "" {
		if r.session, err = r.service.sessions.enter(r.service.Catalog, r.Options.SessionID); err != nil {
			return nil, err
		}
		job.Session = r.session.state
	}
	return script.Run(job, statements)
}

func (r *run) checkWriteSettings(last syntax.Statement) error {
	setting, words := firstWriteSetting(r.Options.Destination, r.Table)
	switch {
	case setting == "":
		return nil
	case r.isScript:
		return invalid("configuration.query.%s cannot be set for scripts", setting)
	}
	switch last.(type) {
	case *syntax.QueryStatement:
		return nil
	case *syntax.Insert, *syntax.Update, *syntax.Delete, *syntax.Merge, *syntax.Truncate:
		return bq.Rejection(bq.ReasonInvalidQuery, "Cannot set %s in jobs with DML statements", words)
	}
	return bq.Rejection(bq.ReasonInvalidQuery, "Cannot set %s in jobs with DDL statements", words)
}

func (r *run) legacySQL() (*script.Outcome, error) {
	names := &catalog.Resolver{
		Catalog: r.service.Catalog, Project: r.Project, Dataset: r.Options.DefaultDataset, Location: r.location, Now: r.env.Now,
	}
	query, err := planLegacy(r.env, names, r.Job)
	if err != nil {
		return nil, err
	}
	answer, err := r.planned(script.Step{Query: query, Select: true, Names: names})
	if err != nil {
		return nil, err
	}
	outcome := &script.Outcome{Result: bq.Result{Schema: query.Schema, Statistics: bq.Statistics{StatementType: selectStatement}}}
	if answer != nil {
		outcome.Rows = answer.Rows
	} else if !r.Options.DryRun {
		if outcome.Rows, err = eval.Query(r.env, query); err != nil {
			return nil, err
		}
	}
	return outcome, r.finished(outcome)
}

// planned answers a statement from the cache, or else puts it on the bill.
func (r *run) planned(step script.Step) (*bq.Result, error) {
	r.location = cmp.Or(r.location, step.Names.Location)
	if r.to != nil && step.Query.Ordered {
		if err := catalog.CheckOrderedLayout(r.to.partitioning(), r.to.Clustering); err != nil {
			return nil, err
		}
	}
	reads := eval.Reads(step.Query)
	r.statement.note(step, reads)
	if step.Select && !r.isScript && r.to == nil {
		if r.session == nil {
			r.key = keyOf(r.Query, step, reads)
		}
		if r.key != nil && r.Options.UseCache {
			if r.hit = r.service.cache.get(*r.key, r.env.Now); r.hit != nil {
				return &bq.Result{Schema: step.Query.Schema, Rows: r.hit.rows}, nil
			}
		}
		if r.Options.Destination.Create == bq.CreateNever {
			return nil, bq.Rejection(bq.ReasonNotFound, "Not found: the query has no cached result, and CREATE_NEVER forbids making one")
		}
	}
	return nil, r.charge(measure(step, reads))
}

func (u *usage) note(step script.Step, reads []eval.Read) {
	tables, routines := step.Names.Read()
	for _, t := range tables {
		if t.View == nil && !slices.Contains(u.tables, t.Ref) {
			u.tables = append(u.tables, t.Ref)
		}
		u.rowPolicies = u.rowPolicies || len(t.Policies) > 0
	}
	for _, routine := range routines {
		if !slices.Contains(u.routines, routine.Ref) {
			u.routines = append(u.routines, routine.Ref)
		}
	}
	for _, read := range reads {
		if source, stored := read.Scan.Table.(*catalog.Source); stored {
			u.partitions += int64(len(source.Partitions()))
		}
	}
}

func (r *run) charge(c cost) error {
	if r.Options.DryRun {
		c.billed = 0
	}
	if limit := r.Options.MaximumBytesBilled; limit > 0 && r.total.billed+c.billed > limit {
		return bq.Rejection(bq.ReasonBytesBilledLimit,
			"Query exceeded limit for bytes billed: %d. %d or higher required.", limit, r.total.billed+c.billed)
	}
	if budget := r.Script.StatementBudget; r.isScript && budget > 0 && r.statement.billed+c.billed > budget {
		return bq.Rejection(bq.ReasonBytesBilledLimit,
			"Query exceeded limit for bytes billed: %d. %d or higher required.", budget, r.statement.billed+c.billed)
	}
	r.total.add(c)
	r.statement.add(c)
	return nil
}

// finished shapes a statement's rows as a result, and reports a statement of a script as a child job.
func (r *run) finished(outcome *script.Outcome) (err error) {
	if outcome.Err == nil && outcome.Statistics.StatementType == selectStatement {
		err = shape(&outcome.Result, r.to != nil)
		if err == nil && r.Dialect != bq.LegacySQL {
			err = checkTimestamps(outcome.Schema, outcome.Rows)
		}
	}
	if r.location == "" && outcome.Target.Dataset != "" {
		if d, missing := r.service.Catalog.Dataset(catalog.DatasetOf(outcome.Target)); missing == nil && !d.Hidden() {
			r.location = d.Location
		}
	}
	switch failure := cmp.Or(outcome.Err, err); {
	case r.isScript:
		r.reportChild(outcome, failure)
		r.statement = usage{}
	case failure != nil:
		r.failed = r.report(&script.Outcome{Result: bq.Result{Statistics: outcome.Statistics}, Transaction: outcome.Transaction}, cost{})
	}
	return err
}

func (r *run) reportChild(outcome *script.Outcome, failure error) {
	_, isSelect := outcome.Statement.(*syntax.QueryStatement)
	if isSelect && r.Script.FirstSelect && r.keyResult == nil && failure == nil {
		r.keyResult = outcome
	}
	if r.Options.DryRun {
		return
	}
	sql, report := outcome.Stack[0].Text, r.report(outcome, r.statement.cost)
	report.Statistics.Destination = r.destinationOf(outcome)
	child := &catalog.Job{Project: r.Project, ID: report.Statistics.JobID, Parent: r.ID, Type: "QUERY", SQL: sql, Dialect: "GOOGLE_SQL"}
	r.service.log(child)(report, failure)
	if r.Child != nil {
		r.Child(sql, report, failure)
	}
}

// destinationOf returns the table that a statement wrote, or a new temporary one for its rows, or else nothing.
func (r *run) destinationOf(outcome *script.Outcome) bq.TableRef {
	switch kind := outcome.Statistics.StatementType; {
	case kind == selectStatement || (kind == scriptStatement && len(outcome.Schema) > 0):
		return bq.TableRef{Project: r.Project, Dataset: ResultsDataset, Table: "anon" + randomName()}
	case kind != scriptStatement && outcome.Target.Table != "" && !IsRoutineStatement(kind):
		return outcome.Target
	}
	return bq.TableRef{}
}

func (r *run) report(outcome *script.Outcome, c cost) *Report {
	report := &Report{
		Result: outcome.Result, Target: outcome.Target, Effect: outcome.Effect, Transaction: outcome.Transaction,
		Stack: outcome.Stack, IsExpression: outcome.Expression != nil,
		Referenced: r.statement.tables, Routines: r.statement.routines, Partitions: r.statement.partitions, RowPolicies: r.statement.rowPolicies,
	}
	stats := &report.Statistics
	stats.BytesProcessed, stats.BytesBilled, stats.CacheHit = &c.processed, &c.billed, new(r.hit != nil)
	stats.Priority, stats.Location = cmp.Or(r.Options.Priority, bq.Interactive), cmp.Or(r.location, catalog.DefaultLocation)
	stats.Labels, stats.KMSKey = r.Options.Labels, r.Options.Destination.KMSKey
	if len(outcome.Statistics.Labels) > 0 { // those of @@query_label
		stats.Labels = outcome.Statistics.Labels
		maps.Copy(stats.Labels, r.Options.Labels)
	}
	if r.session != nil {
		stats.SessionID = r.session.id
	}
	return report
}

// conclude stores the result where it belongs.
func (r *run) conclude(outcome *script.Outcome) (*Report, error) {
	if r.keyResult != nil {
		outcome.Schema, outcome.Rows = r.keyResult.Schema, r.keyResult.Rows
	}
	report := r.report(outcome, r.total)
	stats := &report.Statistics
	stats.JobID = r.ID
	if r.isScript {
		stats.CacheHit, report.Effect = nil, ddl.Effect{}
	}
	switch {
	case r.to != nil:
		table, err := r.to.write(r.env, source{schema: report.Schema, rows: report.Rows, ofQuery: true}, r.Options.DryRun)
		if err != nil {
			return nil, err
		}
		if stats.Destination = r.to.Table; !r.Options.DryRun { // the job's result is the table, with whatever it held before
			report.Schema, report.Rows = table.Schema, Contents(table, r.to.partition, r.env.Now)
		}
	case r.hit != nil:
		stats.Destination = r.hit.table
		report.Referenced, report.Partitions = nil, 0
	default:
		stats.Destination = r.destinationOf(outcome)
		if r.key != nil && !r.Options.DryRun {
			r.service.cache.put(*r.key, &cached{rows: report.Rows, table: stats.Destination, made: r.env.Now})
		}
	}
	return report, nil
}

// IsRoutineStatement reports whether the target of a type of statement is a routine.
func IsRoutineStatement(statementType string) bool {
	return strings.HasSuffix(statementType, "_FUNCTION") || strings.HasSuffix(statementType, "_PROCEDURE")
}
