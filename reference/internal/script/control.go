package script

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

// errReturn and jump unwind statements as a failure does, but no handler catches them.
var errReturn = errors.New("RETURN")

type jump struct{ *syntax.Jump }

func (j jump) Error() string { return j.SQL() }

func (j jump) names(label *syntax.Ident) bool {
	return j.Label != nil && label != nil && strings.EqualFold(j.Label.Name, label.Name)
}

// within runs statements with variables of their own.
func (r *runner) within(inner *scope, statements []syntax.Statement) error {
	f := r.frame
	inner.outer, f.variables = f.variables, inner
	defer func() { f.variables = inner.outer }()
	return r.each(statements)
}

func (r *runner) block(s *syntax.Block) error {
	err := r.within(&scope{}, s.Body)
	if caught, ok := errors.AsType[*exception](err); ok && s.HasHandler && !r.DryRun {
		outer := r.frame.caught
		r.frame.caught = caught
		err = r.each(s.Handler)
		r.frame.caught = outer
	}
	if j, ok := errors.AsType[jump](err); ok && j.names(s.Label) {
		return nil
	}
	return err
}

func (r *runner) condition(x syntax.Expr) (bool, error) {
	v, err := r.valueAs(x, bq.TypeBool)
	return v.Bool(), err
}

func (r *runner) branch(branches []*syntax.Branch, otherwise []syntax.Statement, holds func(syntax.Expr) (bool, error)) error {
	for _, branch := range branches {
		switch taken, err := holds(branch.Cond); {
		case err != nil:
			return err
		case taken:
			return r.each(branch.Body)
		}
	}
	return r.each(otherwise)
}

// caseStatement lets a CASE expression choose the branch, so that the operand is computed once and compared as SQL does.
func (r *runner) caseStatement(s *syntax.CaseStatement) error {
	if s.Operand == nil {
		return r.branch(s.Branches, s.Else, r.condition)
	}
	choice := &syntax.Case{At: s.At, Operand: s.Operand}
	for i, branch := range s.Branches {
		index := &syntax.Literal{At: branch.At, Kind: syntax.Int, Text: bq.Int64(int64(i)).String()}
		choice.Whens = append(choice.Whens, &syntax.When{At: branch.At, Cond: branch.Cond, Result: index})
	}
	switch chosen, err := r.valueAs(choice, bq.TypeInt64); {
	case err != nil:
		return err
	case chosen.IsNull():
		return r.each(s.Else)
	default:
		return r.each(s.Branches[chosen.Int64()].Body)
	}
}

// turn runs a loop's body once, and reports whether the loop is over.
func (r *runner) turn(s syntax.Statement, label *syntax.Ident, variables *scope, body []syntax.Statement) (over bool, err error) {
	err = r.within(variables, body)
	r.frame.statement = s
	if j, ok := errors.AsType[jump](err); ok && (j.Label == nil || j.names(label)) {
		return !j.Continue, nil
	}
	if err == nil {
		err = r.Env.Context.Err()
	}
	return err != nil, err
}

// clockRest is the pause between the turns of a loop whose condition reads the clock. That is how a script sleeps,
// and it should not take a processor to do so. BigQuery needs longer than this for any turn.
const clockRest = time.Millisecond

func (r *runner) loop(s *syntax.Loop) error {
	waits := readsClock(s.While) || readsClock(s.Until)
	for {
		if s.While != nil {
			if holds, err := r.condition(s.While); err != nil || !holds {
				return err
			}
		}
		if over, err := r.turn(s, s.Label, &scope{}, s.Body); over {
			return err
		}
		if s.Until != nil {
			if holds, err := r.condition(s.Until); err != nil || holds {
				return err
			}
		}
		if waits {
			time.Sleep(clockRest)
		}
	}
}

func readsClock(condition syntax.Expr) (found bool) {
	syntax.Inspect(condition, func(n syntax.Node) bool {
		if call, ok := n.(*syntax.Call); ok && len(call.Name) == 1 {
			found = found || slices.Contains(clockFunctions, strings.ToUpper(call.Name[0]))
		}
		return !found
	})
	return found
}

var clockFunctions = []string{"CURRENT_TIMESTAMP", "CURRENT_DATETIME", "CURRENT_TIME"}

func (r *runner) forEach(s *syntax.For) error {
	if r.frame.variables.find(s.Variable.Name) != nil {
		return redeclared(s.Variable)
	}
	result := &Outcome{Statement: s}
	if err := r.finish(result, r.newStatement().query(s.Query, result)); err != nil {
		return err
	}
	field := bq.Field{Name: s.Variable.Name, Type: bq.StructOf(result.Schema...)}
	for _, row := range result.Rows {
		variables := &scope{}
		variables.add(field, bq.Struct(row...))
		if over, err := r.turn(s, s.Label, variables, s.Body); over {
			return err
		}
	}
	return nil
}
