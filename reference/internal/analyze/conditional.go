package analyze

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/syntax"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

// SpecialForms are written as calls but are not in the registry, since they do not compute all of their arguments.
var SpecialForms = []string{"COALESCE", "GROUPING", "IF", "IFNULL", "NULLIF", "TYPEOF"}

func (a *analyzer) specialForm(s *scope, name string, x *syntax.Call) plan.Expr {
	plainCall(x, name)
	if name == "GROUPING" {
		return a.groupingCall(s, x)
	}
	args := a.exprs(s, x.Args)
	var e plan.Expr
	switch {
	case x.Named != nil:
	case name == "TYPEOF" && len(args) == 1:
		return constant(bq.TypeString, bq.String(args[0].Type().String()))
	case x.Safe:
		panic(reject(x.Pos(), "Function %s does not support SAFE error mode", name))
	case name == "IF" && len(args) == 3:
		e = a.choice(args[:1], args[1:])
	case name == "COALESCE" && len(args) > 0, name == "IFNULL" && len(args) == 2:
		if operands, ok := a.unified(args); ok {
			e = &plan.Coalesce{Operands: operands}
		}
	case name == "NULLIF" && len(args) == 2:
		e = a.nullIf(x.Pos(), args)
	}
	switch {
	case e != nil:
		return e
	case len(args) == 0:
		panic(reject(x.Pos(), "No matching signature for function %s with no arguments", name))
	}
	panic(reject(x.Pos(), "No matching signature for function %s\n  Argument types: %s", name, typeList(args)))
}

// unified coerces operands to their common supertype.
func (a *analyzer) unified(operands []operand) ([]plan.Expr, bool) {
	t, ok := supertype(operands)
	if !ok {
		return nil, false
	}
	return mapSlice(operands, func(o operand) plan.Expr { return a.coerce(o, t) }), true
}

// choice has one more result than conditions. It returns nil if the types do not fit.
func (a *analyzer) choice(conditions, results []operand) plan.Expr {
	values, ok := a.unified(results)
	if !ok {
		return nil
	}
	choice := &plan.Case{Else: values[len(conditions)]}
	for i, condition := range conditions {
		cond, ok := a.assign(condition, bq.TypeBool)
		if !ok {
			return nil
		}
		choice.Arms = append(choice.Arms, plan.Arm{Cond: cond, Result: values[i]})
	}
	return choice
}

func (a *analyzer) nullIf(at bq.Position, args []operand) plan.Expr {
	values, ok := a.unified(args)
	if !ok || !typing.Equatable(values[0].Type()) {
		return nil
	}
	return share(computed(values[0], at), func(first operand) plan.Expr {
		equal := a.builtin("=", at, first, computed(values[1], at))
		return &plan.Case{Arms: []plan.Arm{{Cond: equal, Result: null(first.Type())}}, Else: first.Expr}
	})
}

func (a *analyzer) caseExpr(s *scope, x *syntax.Case) plan.Expr {
	var written, tests, results []operand
	analyse := func(x syntax.Expr) operand {
		o := a.expr(s, x)
		written = append(written, o)
		return o
	}
	if x.Operand != nil {
		tests = append(tests, analyse(x.Operand))
	}
	for _, when := range x.Whens {
		tests = append(tests, analyse(when.Cond))
		results = append(results, analyse(when.Result))
	}
	if x.Else != nil {
		results = append(results, analyse(x.Else))
	} else {
		results = append(results, operand{Expr: null(bq.TypeInt64), form: typing.Untyped})
	}
	if _, ok := supertype(results); !ok {
		panic(reject(x.Pos(), "No matching signature for operator CASE; all THEN/ELSE arguments must be coercible to a common type but found: %s; actual argument types (WHEN THEN) ELSE: %s",
			distinctTypes(slices.DeleteFunc(results, operand.isUntypedNull)), typeList(written)))
	}
	var e plan.Expr
	if x.Operand == nil {
		e = a.choice(tests, results)
	} else {
		e = a.simpleCase(x.Pos(), tests, results)
	}
	if e == nil {
		panic(reject(x.Pos(), "No matching signature for operator CASE for argument types: %s", typeList(written)))
	}
	return e
}

// simpleCase compares the first of tests with each of the others.
func (a *analyzer) simpleCase(at bq.Position, tests, results []operand) plan.Expr {
	values, ok := a.unified(tests)
	if !ok || !typing.Equatable(values[0].Type()) {
		return nil
	}
	return share(computed(values[0], at), func(subject operand) plan.Expr {
		return a.choice(mapSlice(values[1:], func(v plan.Expr) operand {
			return computed(a.builtin("=", at, subject, computed(v, at)), at)
		}), results)
	})
}
