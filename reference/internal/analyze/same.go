package analyze

import (
	"slices"

	"github.com/bqconform/bqconform/reference/internal/plan"
)

// same reports whether two expressions are written alike, and so give the same value for a row.
// A grouping key is like the expression that it stands for.
func (a *analyzer) same(x, y plan.Expr) bool { return likeness{statement: a.statement}.exprs(x, y) }

type likeness struct {
	*statement
	bound map[*plan.Column]*plan.Column // the columns of two Lets, in pairs
}

func (l likeness) unkeyed(e plan.Expr) plan.Expr {
	if r, ok := e.(*plan.Ref); ok && l.keys[r.Column] != nil {
		return l.keys[r.Column]
	}
	return e
}

func (l likeness) exprs(x, y plan.Expr) bool {
	if x, y = l.unkeyed(x), l.unkeyed(y); x == y {
		return true
	}
	switch x := x.(type) {
	case *plan.Constant:
		y, ok := y.(*plan.Constant)
		return ok && sameType(x.T, y.T) && x.Value.Equal(y.Value)
	case *plan.Ref:
		y, ok := y.(*plan.Ref)
		return ok && (x.Column == y.Column || l.bound[x.Column] == y.Column)
	case *plan.Field:
		y, ok := y.(*plan.Field)
		return ok && x.Index == y.Index && l.exprs(x.X, y.X)
	case *plan.Call:
		y, ok := y.(*plan.Call)
		return ok && !x.Volatile && x.Name == y.Name && x.Safe == y.Safe && sameType(x.T, y.T) && l.lists(x.Args, y.Args)
	case *plan.Logical:
		y, ok := y.(*plan.Logical)
		return ok && x.Or == y.Or && l.lists(x.Operands, y.Operands)
	case *plan.Coalesce:
		y, ok := y.(*plan.Coalesce)
		return ok && l.lists(x.Operands, y.Operands)
	case *plan.Case:
		y, ok := y.(*plan.Case)
		return ok && l.exprs(x.Else, y.Else) &&
			slices.EqualFunc(x.Arms, y.Arms, func(p, q plan.Arm) bool { return l.exprs(p.Cond, q.Cond) && l.exprs(p.Result, q.Result) })
	case *plan.Let:
		y, ok := y.(*plan.Let)
		return ok && l.lets(x, y)
	}
	return false
}

func (l likeness) lists(xs, ys []plan.Expr) bool { return slices.EqualFunc(xs, ys, l.exprs) }

func (l likeness) lets(x, y *plan.Let) bool {
	if call, ok := l.inlined[x]; ok {
		return call.function == l.inlined[y].function && l.lists(call.args, l.inlined[y].args)
	}
	return slices.EqualFunc(x.Bindings, y.Bindings, func(p, q plan.Computed) bool {
		remember(&l.bound, p.Column, q.Column)
		return l.exprs(p.Expr, q.Expr)
	}) && l.exprs(x.Body, y.Body)
}

func (l likeness) sortKeys(xs, ys []plan.SortKey) bool {
	return slices.EqualFunc(xs, ys, func(p, q plan.SortKey) bool {
		return p.Desc == q.Desc && p.NullsLast == q.NullsLast && l.exprs(p.Expr, q.Expr)
	})
}

// aggregates relies on a call's name to hold RESPECT NULLS, which only its body knows of otherwise.
func (l likeness) aggregates(x, y *plan.AggregateCall) bool {
	if x == nil || y == nil {
		return x == y
	}
	return x.Name == y.Name && x.Distinct == y.Distinct && x.IgnoreNulls == y.IgnoreNulls && x.HavingMin == y.HavingMin &&
		x.Limit == nil && y.Limit == nil &&
		l.lists(x.Args, y.Args) && l.exprs(x.Where, y.Where) && l.exprs(x.Having, y.Having) && l.sortKeys(x.OrderBy, y.OrderBy)
}

func (l likeness) windows(x, y *plan.WindowCall) bool {
	bounds := func(p, q plan.Bound) bool { return p.Kind == q.Kind && p.Offset.Equal(q.Offset) }
	return x.Name == y.Name && l.aggregates(x.Aggregate, y.Aggregate) && l.lists(x.Args, y.Args) &&
		l.lists(x.PartitionBy, y.PartitionBy) && l.sortKeys(x.OrderBy, y.OrderBy) &&
		x.Frame.Range == y.Frame.Range && bounds(x.Frame.Start, y.Frame.Start) && bounds(x.Frame.End, y.Frame.End)
}
