package plan

import (
	"errors"

	"github.com/bqconform/bqconform/bq"
)

// ErrNotConstant is Fold's answer to an expression that needs a row or the evaluator.
var ErrNotConstant = errors.New("the expression is not constant")

// Fold computes an expression made of constants and calls, for the places where analysis needs a value.
func Fold(e Expr) (bq.Value, error) {
	switch e := e.(type) {
	case *Constant:
		return e.Value, nil
	case *Field:
		v, err := Fold(e.X)
		if err != nil || v.IsNull() {
			return v, err
		}
		return v.Elements()[e.Index], nil
	case *Call:
		if !e.Volatile {
			return foldCall(e)
		}
	case *Case:
		for _, arm := range e.Arms {
			if holds, err := Fold(arm.Cond); err != nil {
				return holds, err
			} else if holds.Bool() {
				return Fold(arm.Result)
			}
		}
		return Fold(e.Else)
	case *Coalesce:
		for _, operand := range e.Operands {
			if v, err := Fold(operand); err != nil || !v.IsNull() {
				return v, err
			}
		}
		return bq.Null(), nil
	case *Logical:
		return foldLogical(e)
	case *Let:
		return Fold(e.Body)
	}
	return bq.Null(), ErrNotConstant
}

func foldLogical(e *Logical) (bq.Value, error) {
	result := bq.Bool(!e.Or)
	for _, operand := range e.Operands {
		switch v, err := Fold(operand); {
		case err != nil || !v.IsNull() && v.Bool() == e.Or:
			return v, err
		case v.IsNull():
			result = v
		}
	}
	return result, nil
}

func foldCall(call *Call) (bq.Value, error) {
	args := make([]bq.Value, len(call.Args))
	for i, arg := range call.Args {
		var err error
		if args[i], err = Fold(arg); err != nil {
			return bq.Null(), err
		}
	}
	return call.Apply(args)
}

// Apply runs the call's body on its arguments' values, and sees to NULLs and SAFE.
func (e *Call) Apply(args []bq.Value) (bq.Value, error) {
	if !e.SeesNulls {
		for i := range args {
			if args[i].IsNull() {
				return bq.Null(), nil
			}
		}
	}
	v, err := e.Body(args)
	if err != nil && e.Safe && Suppressible(err) {
		return bq.Null(), nil
	}
	return v, err
}

// Suppressible reports whether SAFE. turns an error into NULL. Limits, deadlines and missing features it does not.
func Suppressible(err error) bool {
	var failure *bq.Error
	return errors.As(err, &failure) && failure.Phase == bq.PhaseEvaluation && failure.Reason == bq.ReasonInvalidQuery
}
