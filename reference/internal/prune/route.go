package prune

import (
	"slices"

	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// maxRoutes bounds the work on common table expressions that read one another many times over.
const maxRoutes = 2000

// visit is one route from the top of the plan to a scan, and what it asks of the rows. Nil asks nothing.
type visit struct{ byPartition, bySuffix *test }

// router carries conditions down a plan.
type router struct {
	survey     plan.Surveyor
	defined    map[*plan.Column]plan.Expr // by the nodes on the way down to the one in hand
	unfiltered map[*plan.Shared]bool      // already followed with no conditions
	routes     int

	tables []plan.Table
	visits map[plan.Table][]visit
}

func newRouter() *router {
	return &router{defined: map[*plan.Column]plan.Expr{}, unfiltered: map[*plan.Shared]bool{}, visits: map[plan.Table][]visit{}}
}

// node follows a node, of whose rows only those that meet conds matter.
func (r *router) node(n plan.Node, conds []plan.Expr) {
	r.subqueries(n)
	switch n := n.(type) {
	case *plan.Scan:
		r.scan(n, conds)
	case *plan.Filter:
		r.node(n.Input, and(conds, n.Cond))
	case *plan.Project:
		r.through(n.Computed, n.Input, conds)
	case *plan.Sort:
		r.node(n.Input, conds)
	case *plan.With:
		r.node(n.Body, conds)
	case *plan.Join:
		r.join(n, conds)
	case *plan.Aggregate:
		if len(n.Keys) == 0 || n.Sets != nil {
			conds = nil
		}
		r.through(n.Keys, n.Input, conds)
	case *plan.SetOp:
		for _, input := range n.Inputs {
			r.through(renamed(n.Columns, input.Columns), input.Node, conds)
		}
	case *plan.SharedScan:
		r.shared(n, conds)
	default:
		for _, input := range plan.Inputs(n) {
			r.node(input, nil)
		}
	}
}

// subqueries follows those in a node's own expressions.
func (r *router) subqueries(n plan.Node) {
	plan.Visitor{
		Node: func(below plan.Node) bool { return below == n },
		Expr: func(e plan.Expr) bool {
			if subquery, ok := e.(*plan.Subquery); ok {
				r.node(subquery.Node, nil)
			}
			return true
		},
	}.WalkNode(n)
}

func and(conds []plan.Expr, cond plan.Expr) []plan.Expr {
	if cond == nil {
		return conds
	}
	return append(slices.Clip(conds), cond)
}

func renamed(outer, inner []*plan.Column) []plan.Computed {
	var computed []plan.Computed
	for i, column := range outer {
		if column != nil {
			computed = append(computed, plan.Computed{Column: column, Expr: &plan.Ref{Column: inner[i]}})
		}
	}
	return computed
}

func (r *router) through(computed []plan.Computed, input plan.Node, conds []plan.Expr) {
	for _, c := range computed {
		r.defined[c.Column] = c.Expr
	}
	r.node(input, conds)
	for _, c := range computed {
		delete(r.defined, c.Column)
	}
}

func (r *router) shared(n *plan.SharedScan, conds []plan.Expr) {
	if r.unfiltered[n.Source] {
		return
	}
	if r.routes++; r.routes > maxRoutes {
		conds = nil
	}
	r.unfiltered[n.Source] = len(conds) == 0
	r.through(renamed(n.Columns, n.Source.Columns), n.Source.Node, conds)
}

func (r *router) join(n *plan.Join, conds []plan.Expr) {
	keepsLeft, keepsRight := n.Kind == plan.LeftJoin || n.Kind == plan.FullJoin, n.Kind == plan.RightJoin || n.Kind == plan.FullJoin
	r.side(n.Left, conds, n.Cond, keepsLeft, keepsRight)
	r.side(n.Right, conds, n.Cond, keepsRight, keepsLeft)
}

// side follows one input of a join. If it is kept, its unmatched rows are; if it is padded, it is NULL beside the other's.
func (r *router) side(input plan.Node, conds []plan.Expr, on plan.Expr, kept, padded bool) {
	if padded {
		// Leaving a row out may add a padded one, so only conditions that no padded row meets can pass.
		outputs := plan.Outputs(input)
		strict := weaken(&plan.Logical{Operands: conds}, func(e plan.Expr) bool { return r.nullWith(e, outputs) })
		conds = and(nil, strict)
	}
	if !kept {
		conds = and(conds, on)
	}
	r.node(input, conds)
}

// nullWith reports whether an expression is sure to be NULL when all of the columns are.
func (r *router) nullWith(e plan.Expr, columns []*plan.Column) bool {
	switch e := e.(type) {
	case *plan.Ref:
		return slices.Contains(columns, e.Column) || r.nullWith(r.defined[e.Column], columns)
	case *plan.Call:
		return !e.SeesNulls && slices.ContainsFunc(e.Args, func(arg plan.Expr) bool { return r.nullWith(arg, columns) })
	}
	return false
}

// weaken returns a condition that is TRUE whenever e is, made only of usable parts of it, or nil if there is none.
func weaken(e plan.Expr, usable func(plan.Expr) bool) plan.Expr {
	logical, ok := e.(*plan.Logical)
	if !ok {
		if usable(e) {
			return e
		}
		return nil
	}
	weaker := &plan.Logical{Or: logical.Or}
	for _, operand := range logical.Operands {
		if part := weaken(operand, usable); part != nil {
			weaker.Operands = append(weaker.Operands, part)
		} else if logical.Or {
			return nil
		}
	}
	if len(weaker.Operands) == 0 {
		return nil
	}
	return weaker
}

func (r *router) scan(n *plan.Scan, conds []plan.Expr) {
	layout := layoutOf(n.Table)
	if layout == nil {
		return
	}
	var v visit
	if layout.Partitioning != nil {
		from, to := partitionColumns(layout)
		v.byPartition = r.testOf(n.Columns[from:to], conds)
	}
	if _, ok := n.Table.(*catalog.Wildcard); ok {
		v.bySuffix = r.testOf(n.Columns[len(n.Columns)-1:], conds)
	}
	if r.visits[n.Table] == nil {
		r.tables = append(r.tables, n.Table)
	}
	r.visits[n.Table] = append(r.visits[n.Table], v)
}

// testOf returns as much of conds as can be tried on the columns alone, or nil if that is nothing.
func (r *router) testOf(columns []*plan.Column, conds []plan.Expr) *test {
	t := tracer{router: r, test: &test{columns: columns}, traced: map[*plan.Column]dependence{}}
	t.cond = weaken(&plan.Logical{Operands: conds}, func(e plan.Expr) bool { return t.expr(e) == onColumns })
	if t.cond == nil {
		return nil
	}
	return t.test
}

// dependence is what an expression's value depends on. That of a whole is the greatest of its parts'.
type dependence uint8

const (
	onNothing dependence = iota
	onColumns            // those of the test
	onOthers
)

// tracer follows expressions back to a scan's columns, and adds what it passes on the way to the test.
type tracer struct {
	*router
	*test
	traced map[*plan.Column]dependence
}

func (t tracer) expr(e plan.Expr) dependence {
	needs := t.survey.Expr(e)
	if needs.Volatile || needs.Stored || needs.Round {
		return onOthers
	}
	d := onNothing
	for _, column := range needs.Free {
		d = max(d, t.column(column))
	}
	return d
}

func (t tracer) column(c *plan.Column) dependence {
	if slices.Contains(t.columns, c) {
		return onColumns
	}
	d, known := t.traced[c]
	if known {
		return d
	}
	d = onOthers
	if definition := t.defined[c]; definition != nil {
		if d = t.expr(definition); d != onOthers {
			t.computed = append(t.computed, plan.Computed{Column: c, Expr: definition})
		}
	}
	t.traced[c] = d
	return d
}
