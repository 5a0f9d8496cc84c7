package analyze

import (
	"slices"

	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/syntax"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

var joinKinds = map[syntax.JoinKind]plan.JoinKind{syntax.LeftJoin: plan.LeftJoin, syntax.RightJoin: plan.RightJoin, syntax.FullJoin: plan.FullJoin}

// join analyses a join whose left side is done. leftBarred has watched that side.
func (a *analyzer) join(outer *scope, left *table, x *syntax.Join, leftBarred recursionBar) *table {
	node := &plan.Join{Kind: joinKinds[x.Kind], Left: left.node}
	keepsLeft, keepsRight := node.Kind == plan.LeftJoin || node.Kind == plan.FullJoin, node.Kind == plan.RightJoin || node.Kind == plan.FullJoin
	if keepsRight {
		leftBarred(x.Pos(), "the left operand of a RIGHT JOIN or FULL OUTER JOIN")
	}
	rightBarred := a.watchRecursion()
	right := a.fromItem(outer, left.names, x.Right)
	if keepsLeft {
		rightBarred(x.Pos(), "the right operand of a LEFT JOIN or FULL OUTER JOIN")
	}
	node.Right = right.node
	array, isArray := right.node.(*plan.Unnest)
	if node.Lateral = isArray && reads(array.Array, left.node); node.Lateral && keepsRight {
		panic(reject(x.Right.Pos(), "Array scan is not allowed with %s JOIN", x.Kind))
	}
	t := &table{node: node, names: beforeUsing(left.names, x.Using).joined(beforeUsing(right.names, x.Using), x.Right.Pos())}
	switch crosses := x.Kind == syntax.CommaJoin || x.Kind == syntax.CrossJoin; {
	case x.On != nil:
		node.Cond = a.condition(clauseScope(outer, t.names, "JOIN ON clause"), x.On)
	case x.Using != nil:
		a.using(t, node, left.names, right.names, x.Using)
	case !crosses && (!isArray || keepsRight):
		panic(reject(x.Pos(), "%s JOIN must have an immediately following ON or USING clause", x.Kind))
	}
	return t
}

// reads reports whether an expression reads the rows of a node.
func reads(e plan.Expr, n plan.Node) bool {
	free := new(plan.Surveyor).Expr(e).Free
	return len(free) > 0 && slices.ContainsFunc(plan.Outputs(n), func(c *plan.Column) bool { return slices.Contains(free, c) })
}

// using joins on the named columns, which then stand once, before the others.
func (a *analyzer) using(t *table, node *plan.Join, left, right names, list []*syntax.Ident) {
	var shared []column
	for i, name := range list {
		if identIndex(list[:i], name.Name) >= 0 {
			panic(reject(name.Pos(), "Duplicate column %s in USING clause", name.Name))
		}
		sides := []operand{usingColumn(left, name, "left"), usingColumn(right, name, "right")}
		values, ok := a.unified(sides)
		if !ok || !typing.Equatable(values[0].Type()) {
			panic(reject(name.Pos(), "Column '%s' in USING has incompatible types that cannot be directly compared: %s and %s", name.Name, sides[0].Type(), sides[1].Type()))
		}
		node.Cond = both(node.Cond, a.builtin(plan.Equals, name.Pos(), sides...))
		c := column{name: name.Name, expr: sides[0].Expr}
		switch node.Kind {
		case plan.RightJoin:
			c.expr = sides[1].Expr
		case plan.FullJoin:
			c.expr = ref(t.compute(name.Name, &plan.Coalesce{Operands: values}))
		}
		shared = append(shared, c)
	}
	t.columns = append(shared, without(t.columns, list)...)
}

// beforeUsing drops the alias of a value table that USING names, which becomes the joined column.
func beforeUsing(side names, list []*syntax.Ident) names {
	if list != nil {
		side.ranges = slices.DeleteFunc(slices.Clone(side.ranges), func(r rangeVariable) bool { return isValueTable(r.columns) && identIndex(list, r.name) >= 0 })
	}
	return side
}

func usingColumn(side names, name *syntax.Ident, which string) operand {
	e := findColumn(side.columns, name.Name, name.Pos())
	if e == nil {
		panic(reject(name.Pos(), "Column %s in USING clause not found on %s side of join", name.Name, which))
	}
	return computed(e, name.Pos())
}

// without leaves out the named columns. A value table that has such a field becomes its other fields.
func without(columns []column, list []*syntax.Ident) []column {
	listed := func(c column) bool { return identIndex(list, c.name) >= 0 }
	var kept []column
	for _, c := range columns {
		switch {
		case listed(c):
		case c.isValue && slices.ContainsFunc(fieldColumns(c.expr), listed):
			kept = append(kept, slices.DeleteFunc(fieldColumns(c.expr), listed)...)
		default:
			kept = append(kept, c)
		}
	}
	return kept
}
