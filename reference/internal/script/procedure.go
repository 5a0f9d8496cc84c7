package script

import (
	"errors"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/syntax"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

const maxCallDepth = 50

// in runs statements in a frame of their own, which RETURN leaves.
func (r *runner) in(f *frame, statements ...syntax.Statement) error {
	f.caller, r.frame = r.frame, f
	defer func() { r.frame = f.caller }()
	if err := r.each(statements); !errors.Is(err, errReturn) {
		return err
	}
	return nil
}

func (r *runner) call(s *syntax.CallProcedure) error {
	name := strings.Join(s.Name.Parts, ".")
	procedure := r.newStatement().names.Stored(s.Name.Parts)
	switch r.validated = r.DryRun; {
	case procedure == nil && strings.HasPrefix(strings.ToUpper(name), "BQ."):
		return r.callSystem(s, strings.ToUpper(name))
	case procedure == nil || procedure.Procedure == nil:
		return refusal(s.Name, "Procedure is not found: %s", name)
	case len(s.Args) != len(procedure.Procedure.Params):
		return refusal(s, "Procedure %s expects %d argument(s), but %d given", name, len(procedure.Procedure.Params), len(s.Args))
	case r.frame.depth == maxCallDepth:
		return refusal(s, "Out of stack space due to deeply-nested procedure call to %s: the limit is %d frames", name, maxCallDepth)
	}
	f, err := r.frameOf(procedure)
	if err != nil {
		return err
	}
	var outputs, results []*variable
	for i, p := range procedure.Procedure.Params {
		local := f.variables.variables[i]
		output, err := r.pass(s.Args[i], p, local)
		switch {
		case err != nil:
			return err
		case slices.Contains(outputs, output):
			return refusal(s.Args[i], "The same variable cannot be passed as more than one OUT or INOUT argument: %s", output.field.Name)
		case output != nil:
			outputs, results = append(outputs, output), append(results, local)
		}
	}
	if err := r.in(f, procedure.Procedure.Body); err != nil || r.DryRun {
		return err
	}
	values := make([]bq.Value, len(results))
	for i, result := range results {
		values[i] = result.value
	}
	return assign(outputs, values)
}

// frameOf returns the frame for a procedure's body, in which each parameter is a variable that is NULL.
func (r *runner) frameOf(procedure *catalog.Routine) (*frame, error) {
	ref := procedure.Ref
	f := &frame{
		depth: r.frame.depth + 1, procedure: ref.Project + "." + ref.Dataset + "." + ref.Table, project: ref.Project,
		origin: procedure.Procedure.Body.Pos(), variables: &scope{},
	}
	for _, p := range procedure.Procedure.Params {
		if p.Type == nil {
			return nil, bq.NotImplemented("a procedure's parameter of ANY TYPE or of a table type")
		}
		t, err := r.newStatement().Type(p.Type)
		if err != nil {
			return nil, err
		}
		f.variables.add(bq.Field{Name: p.Name, Type: t}, bq.Null())
	}
	return f, nil
}

// pass gives a parameter its first value, and returns the caller's variable if that is to receive its last.
func (r *runner) pass(arg syntax.Expr, p *syntax.Param, local *variable) (*variable, error) {
	var output *variable
	if p.Mode == "OUT" || p.Mode == "INOUT" {
		if path, ok := arg.(*syntax.Path); ok && len(path.Names) == 1 {
			output = r.frame.variables.find(path.Names[0])
		}
		switch {
		case output == nil:
			return nil, refusal(arg, "The %s argument %s of a procedure must be a variable", p.Mode, p.Name)
		case !typing.Equivalent(output.field.Type, local.field.Type):
			return nil, refusal(arg, "The %s argument %s has type %s, but the variable has type %s", p.Mode, p.Name, local.field.Type, output.field.Type)
		case p.Mode == "OUT":
			return output, nil
		}
	}
	value, err := r.valueAs(arg, local.valueType())
	if err != nil {
		return nil, err
	}
	return output, assign([]*variable{local}, bq.Row{value})
}

// checkProcedure is strict_mode: a dry run of the body.
func (r *runner) checkProcedure(procedure *catalog.Routine) error {
	f, err := r.frameOf(procedure)
	if err != nil {
		return err
	}
	dry := &runner{Job: r.Job, state: r.scratch(), frame: r.frame, created: r.created, checking: true}
	dry.DryRun, dry.Planned, dry.Finished = true, nil, nil
	failure, ok := errors.AsType[*bq.Error](dry.in(f, procedure.Procedure.Body))
	if !ok || failure.Class != bq.ClassRejected {
		return r.Env.Context.Err()
	}
	return bq.AnalysisError(bq.Position{}, "Error validating procedure body (add OPTIONS(strict_mode=false) to suppress): Query error: %s", failure)
}

func (r *runner) callSystem(s *syntax.CallProcedure, name string) error {
	var arg bq.Value
	if len(s.Args) == 1 {
		var err error
		if arg, err = r.valueAs(s.Args[0], bq.TypeString); err != nil {
			return err
		}
	}
	switch {
	case r.DryRun:
		return nil
	case name == "BQ.REFRESH_MATERIALIZED_VIEW" && len(s.Args) == 1:
		return r.refresh(s, arg.Text())
	case name == "BQ.ABORT_SESSION" && len(s.Args) == 0 && r.Session == nil:
		return refusal(s, "BQ.ABORT_SESSION needs a session id when it is called outside a session")
	case name == "BQ.ABORT_SESSION" && r.Session != nil && (len(s.Args) == 0 || arg.Text() == r.Session.id):
		r.Session.Close()
		return nil
	}
	return bq.NotImplemented("this call of the system procedure %s", name)
}

// refresh only checks its argument, since a materialized view is computed whenever it is read.
func (r *runner) refresh(s *syntax.CallProcedure, name string) error {
	names := r.newStatement().names
	ref, err := names.Ref(strings.Split(name, "."))
	if err != nil {
		return err
	}
	t, err := names.Table(ref)
	if err == nil && t.Kind != catalog.MaterializedView {
		return refusal(s, "%s is not a materialized view", ref)
	}
	return err
}
