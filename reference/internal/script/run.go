package script

import (
	"cmp"
	"errors"
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

// runner is one job in progress.
type runner struct {
	Job
	*state
	script       bool
	first, final syntax.Statement
	created      time.Time
	frame        *frame

	last      *Outcome // of the latest SQL statement; nil before the first
	rowCount  bq.Value
	children  int64
	lastJobID string
	// validated is set once a dry run meets a statement whose effect it cannot foresee, and so looks no further.
	validated bool
	checking  bool // the dry run is that of a procedure's body
}

// frame is the top level of a script, a procedure's body, or the text of EXECUTE IMMEDIATE.
type frame struct {
	caller    *frame
	depth     int    // of procedure calls
	procedure string // project.dataset.name; empty outside one
	project   string // the procedure's
	dynamic   bool
	origin    bq.Position // what counts as line 1, column 1

	params    []bq.Param
	variables *scope
	statement syntax.Statement // the one that is running
	caught    *exception       // the one being handled
}

// Run runs a job's statements, of which there is at least one. A script's outcome is that of the last statement
// that ran, with the statement type SCRIPT.
func Run(job Job, statements []syntax.Statement) (*Outcome, error) {
	r := &runner{Job: job, script: IsScript(statements), created: job.Catalog.Now()}
	r.first, r.final = statements[0], statements[len(statements)-1]
	release, err := r.enter()
	if err != nil {
		return nil, err
	}
	defer release()
	r.frame = &frame{params: job.Params, variables: r.globals}
	if err := cmp.Or(r.applyProperties(), checkScript(statements, nil)); err != nil {
		return nil, err
	}
	if err := r.each(statements); err != nil && !errors.Is(err, errReturn) {
		return nil, uncaught(err)
	}
	var outcome Outcome
	if r.last != nil {
		outcome = *r.last
	}
	if r.script {
		outcome.Statistics = bq.Statistics{StatementType: "SCRIPT"}
		outcome.Transaction, outcome.Stack, outcome.Expression = "", nil, nil
	}
	outcome.Statistics.JobID = job.ID
	return &outcome, nil
}

// enter gives the runner its state: the session's once its turn comes, and otherwise one that ends with the job.
func (r *runner) enter() (release func(), err error) {
	if r.Session == nil {
		r.state = newState(r.Catalog)
		return r.state.discard, nil
	}
	if err := r.Session.acquire(r.Env.Context); err != nil {
		return nil, err
	}
	if r.state = r.Session.state; !r.DryRun {
		return r.Session.release, nil
	}
	r.state = r.state.scratch()
	return func() {
		if r.temporary != r.Session.state.temporary {
			r.discard()
		}
		r.Session.release()
	}, nil
}

// each runs statements in order, until one fails or jumps.
func (r *runner) each(statements []syntax.Statement) error {
	for _, s := range statements {
		if err := r.Env.Context.Err(); err != nil || r.validated {
			return err
		}
		r.frame.statement = s
		if err := r.statement(s); err != nil {
			return r.raised(s, err)
		}
	}
	return nil
}

func (r *runner) statement(s syntax.Statement) error {
	if r.DryRun && isUnforeseeable(s) {
		r.validated = true
		return nil
	}
	switch s := s.(type) {
	case *syntax.Declare:
		return r.declare(s)
	case *syntax.Set:
		return r.set(s)
	case *syntax.Block:
		return r.block(s)
	case *syntax.If:
		return r.branch(s.Branches, s.Else, r.condition)
	case *syntax.CaseStatement:
		return r.caseStatement(s)
	case *syntax.Loop:
		return r.loop(s)
	case *syntax.For:
		return r.forEach(s)
	case *syntax.Jump:
		return jump{s}
	case *syntax.Return:
		return errReturn
	case *syntax.Raise:
		return r.raise(s)
	case *syntax.CallProcedure:
		return r.call(s)
	case *syntax.ExecuteImmediate:
		return r.executeImmediate(s)
	}
	return r.sql(s)
}

func isUnforeseeable(s syntax.Statement) bool {
	switch s.(type) {
	case *syntax.If, *syntax.CaseStatement, *syntax.Loop, *syntax.For, *syntax.Raise:
		return true
	}
	return false
}

func refusal(at syntax.Node, format string, args ...any) error {
	return bq.AnalysisError(at.Pos(), format, args...)
}
