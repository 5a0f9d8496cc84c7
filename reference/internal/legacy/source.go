package legacy

import (
	"fmt"
	"slices"

	"github.com/bqconform/bqconform/reference/internal/legacy/syntax"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// source lowers anything that FROM can read.
func (l *lowerer) source(s syntax.Source) *relation {
	switch s := s.(type) {
	case *syntax.Table:
		return l.table(s)
	case *syntax.Query:
		return l.query(s, false)
	case *syntax.Aliased:
		rows := l.source(s.Source)
		for i := range rows.fields {
			f := &rows.fields[i]
			if rows.joined {
				f.prefix = slices.Concat(f.table, f.prefix)
			}
			f.table = s.Alias
		}
		rows.joined = false
		return rows
	case *syntax.Union:
		inputs := make([]*relation, len(s.Inputs))
		for i, input := range s.Inputs {
			inputs[i] = l.source(input)
		}
		return union(s.Pos, inputs)
	case *syntax.Join:
		return l.join(s)
	case *syntax.Flatten:
		rows := l.source(s.Input)
		node, within := rows.scopeOf(s.Field.Pos, s.Field.Path)
		if len(within) == 0 {
			fail(s.Field.Pos, "Cannot flatten non-repeated field %s", s.Field.Path)
		}
		rows.flatten(node.index, len(within))
		return rows
	case *syntax.DateRange:
		return l.dateRange(s)
	case *syntax.TableQuery:
		return l.tableQuery(s)
	case *syntax.RowFunction:
		return l.rowFunction(s)
	}
	panic(fmt.Sprintf("legacy: unknown source %T", s))
}

var joinKinds = map[syntax.JoinKind]plan.JoinKind{
	syntax.Inner: plan.InnerJoin, syntax.Cross: plan.InnerJoin,
	syntax.Left: plan.LeftJoin, syntax.Right: plan.RightJoin, syntax.Full: plan.FullJoin,
}

func (l *lowerer) join(j *syntax.Join) *relation {
	left, right := l.source(j.Left), l.source(j.Right)
	node := &plan.Join{Kind: joinKinds[j.Kind], Left: left.node, Right: right.node}
	rows := &relation{node: node, fields: slices.Concat(left.fields, right.fields), joined: true, opaque: left.opaque || right.opaque}
	if j.On != nil {
		rows.checkJoinKeys(j.On, len(left.fields))
		node.Cond = (&clause{lowerer: l, name: "ON", rows: rows}).condition(j.On).expr
	}
	return rows
}

// checkJoinKeys holds ON to equalities, joined by AND, of a field before the split with one after it.
func (r *relation) checkJoinKeys(on syntax.Expr, split int) {
	call, _ := on.(*syntax.Call)
	switch {
	case call != nil && call.Name == "AND":
		for _, operand := range call.Args {
			r.checkJoinKeys(operand, split)
		}
		return
	case call != nil && call.Name == "=":
		keys := []int{leafOf(r, call.Args[0]), leafOf(r, call.Args[1])}
		if slices.Sort(keys); keys[0] < 0 || keys[0] >= split || keys[1] < split {
			break
		}
		for _, key := range keys {
			if f := r.fields[key]; len(f.scope) > 0 {
				fail(on.Position(), "Cannot join on repeated field %s", f.name())
			}
		}
		return
	}
	fail(on.Position(), "ON clause must be AND of = comparisons of one field name from each table")
}
