package feature

import (
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/legacy/syntax"
)

func listLegacy(sql string) ([]Use, error) {
	statement, err := syntax.Parse(sql)
	if err != nil {
		return nil, err
	}
	l := legacyLister{found{statement: 1}}
	l.query(statement.Query)
	if at := statement.IgnoreCase; at != nil {
		l.add(at.Pos, "legacy.ignore_case")
	}
	return l.uses, nil
}

type legacyLister struct{ found }

func (l *legacyLister) query(q *syntax.Query) {
	l.add(q.Pos, "legacy.select")
	for _, item := range q.Items {
		l.expr(item.Expr)
	}
	l.source(q.From)
	l.clause(q.Where, "legacy.where")
	l.clause(q.Having, "legacy.having")
	if q.Omit != nil {
		l.clause(q.Omit.Cond, "legacy.omit_if")
	}
	if by := q.GroupBy; by != nil {
		l.add(by.Pos, "legacy.group_by")
		l.addIf(by.Each, by.Pos, "legacy.join_each")
		l.addIf(by.Rollup, by.Pos, "legacy.rollup")
	}
	for _, key := range q.OrderBy {
		l.clause(key.Expr, "legacy.order_by")
	}
	if q.Limit != nil {
		l.clause(q.Limit, "legacy.order_by")
	}
}

func (l *legacyLister) clause(x syntax.Expr, feature string) {
	if x != nil {
		l.add(x.Position(), feature)
		l.expr(x)
	}
}

func (l *legacyLister) source(source syntax.Source) {
	switch s := source.(type) {
	case *syntax.Aliased:
		l.source(s.Source)
	case *syntax.Query:
		l.add(s.Pos, "legacy.subquery")
		l.query(s)
	case *syntax.Table:
		l.addIf(s.Partition != "", s.Pos, "legacy.decorator.partition")
		l.addIf(s.Snapshot != nil, s.Pos, "legacy.decorator.snapshot")
		l.addIf(s.Added != nil, s.Pos, "legacy.decorator.range")
	case *syntax.Union:
		l.add(s.Pos, "legacy.comma_union")
		for _, input := range s.Inputs {
			l.source(input)
		}
	case *syntax.Join:
		l.add(s.Pos, "legacy.join")
		l.addIf(s.Each, s.Pos, "legacy.join_each")
		l.source(s.Left)
		l.source(s.Right)
		l.expr(s.On)
	case *syntax.Flatten:
		l.add(s.Pos, "legacy.flatten")
		l.source(s.Input)
	case *syntax.DateRange:
		l.addIf(s.Strict, s.Pos, "legacy.table_date_range_strict")
		l.addIf(!s.Strict, s.Pos, "legacy.table_date_range")
		l.expr(s.From)
		l.expr(s.To)
	case *syntax.TableQuery:
		l.add(s.Pos, "legacy.table_query")
		l.expr(s.Cond)
	case *syntax.RowFunction:
		l.add(s.Pos, "legacy.js_udf")
		l.source(s.Input)
	}
}

func (l *legacyLister) expr(root syntax.Expr) {
	syntax.Inspect(root, func(x syntax.Expr) bool {
		switch x := x.(type) {
		case *syntax.Cast:
			l.add(x.Pos, "legacy.function.cast")
		case *syntax.SemiJoin:
			l.addIf(x.Not, x.Pos, "legacy.operator.not_in")
			l.addIf(!x.Not, x.Pos, "legacy.operator.in")
			l.source(x.Query)
		case *syntax.Call:
			l.call(x.Pos, x)
		}
		return true
	})
}

func (l *legacyLister) call(at bq.Position, call *syntax.Call) {
	if call.Within != nil {
		l.add(call.Within.Pos, "legacy.within")
	}
	if !call.Operator {
		l.add(at, "legacy.function."+strings.ToLower(call.Name))
		return
	}
	switch call.Name {
	case "+", "-", "*", "/", "%":
		l.add(at, "legacy.operator.arithmetic")
	case "&", "|", "^", "~", "<<", ">>":
		l.add(at, "legacy.operator.bitwise")
	case "AND", "OR", "NOT":
		l.add(at, "legacy.operator.logical")
	case "IN", "NOT IN", "CONTAINS", "LIKE":
		l.add(at, "legacy.operator."+slug(call.Name))
	case "CASE":
		l.add(at, "legacy.case")
	default:
		l.add(at, "legacy.operator.comparison")
	}
}
