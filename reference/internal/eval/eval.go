// Package eval runs plans.
//
// A plan is compiled once to closures. Each column has one slot, which holds its value for the current row.
// A node becomes a step that fills its slots and calls the next step once per row, so rows stream,
// and only sorting, grouping and the far side of a join keep any.
//
// Whatever reads a column is compiled before whatever makes it. A column with no slot by then is unused,
// and is neither read nor computed: that is all there is to pruning.
//
// Conditions travel down the plan as it is compiled (condition.go), to where they first can be tested.
// There an equality with columns from elsewhere becomes a hash lookup (lookup.go), which serves joins
// and correlated subqueries alike. ORs, ranges and null-safe equalities become further indexes within it (search.go).
package eval

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// Query returns a query's rows.
func Query(env *decls.Env, q *plan.Query) ([]bq.Row, error) {
	c := newCompiler(env)
	defer c.releaseAll()
	result := c.newStore(c.slotsOf(q.Columns))
	result.copied = true
	if err := c.inOwnOrder(q.Node, result.add)(); err != nil {
		return nil, err
	}
	return result.rows(), nil
}

// Expr returns the value of an expression that reads no row.
func Expr(env *decls.Env, e plan.Expr) (bq.Value, error) {
	if constant, ok := e.(*plan.Constant); ok {
		return constant.Value, nil
	}
	c := newCompiler(env)
	defer c.releaseAll()
	return c.expr(e).get()
}

// Read is a scan that a query needs, and which of its columns.
type Read struct {
	Scan    *plan.Scan
	Columns []int // indexes into Scan.Columns
}

// Reads lists what a query reads once unused columns and definitions are pruned. It runs nothing.
// A table may be listed more than once.
func Reads(q *plan.Query) []Read {
	if !hasScan(q) {
		return nil
	}
	c := newCompiler(nil)
	c.slotsOf(q.Columns)
	c.node(q.Node, nil)
	return c.reads
}

func hasScan(q *plan.Query) (found bool) {
	plan.Visitor{Node: func(n plan.Node) bool {
		_, isScan := n.(*plan.Scan)
		found = found || isScan
		return !found
	}}.WalkNode(q.Node)
	return found
}

// step is a compiled node, which produces all of its rows, or the consumer of one row.
type step func() error

// compiler turns one plan into steps.
type compiler struct {
	*meter
	survey plan.Surveyor
	slots  map[*plan.Column]*bq.Value
	spare  []bq.Value
	reads  []Read

	// depth counts the subqueries, lateral joins and recursions around the node in hand, each of which may run it again.
	depth int
	// rerun is set if the node in hand is in fact run for each row or round of something else.
	rerun bool
	// unordered is the nodes whose rows go straight to EXISTS or IN.
	unordered map[plan.Node]bool

	shared map[*plan.Shared]*sharedRows
	rounds map[*plan.Recursive]*round
}

func newCompiler(env *decls.Env) *compiler {
	return &compiler{meter: &meter{env: env}, slots: map[*plan.Column]*bq.Value{}}
}

// slot returns where a column's value is, and marks the column as used.
func (c *compiler) slot(column *plan.Column) *bq.Value {
	const slotsAtOnce = 16
	slot := c.slots[column]
	if slot == nil {
		if len(c.spare) == 0 {
			c.spare = make([]bq.Value, slotsAtOnce)
		}
		slot, c.spare = &c.spare[0], c.spare[1:]
		c.slots[column] = slot
	}
	return slot
}

func (c *compiler) slotsOf(columns []*plan.Column) []*bq.Value {
	slots := make([]*bq.Value, len(columns))
	for i, column := range columns {
		slots[i] = c.slot(column)
	}
	return slots
}

// used returns the slots of those columns that something compiled so far reads, and the columns' positions.
func (c *compiler) used(columns []*plan.Column) (slots []*bq.Value, positions []int) {
	for i, column := range columns {
		if slot := c.slots[column]; slot != nil {
			slots, positions = append(slots, slot), append(positions, i)
		}
	}
	return slots, positions
}

// carried returns the slots that must be kept for a node's rows to be replayed later.
func (c *compiler) carried(n plan.Node) []*bq.Value {
	slots, _ := c.used(plan.Outputs(n))
	return slots
}

// node compiles a node to a step that calls next for each of its rows.
func (c *compiler) node(n plan.Node, next step) step { return c.filtered(n, nil, next) }

// filtered is node for the rows that meet some conditions.
func (c *compiler) filtered(n plan.Node, conds []condition, next step) step {
	switch n := n.(type) {
	case *plan.Filter:
		own, next := c.conditions(n.Cond, next)
		return c.filtered(n.Input, append(own, conds...), next)
	case *plan.Project:
		return c.project(n, conds, next)
	case *plan.Join:
		if c.worthKeepingJoin(n, conds) {
			return c.newLookup(n, conds, false, next).probe
		}
		return c.join(n, conds, next)
	case *plan.With:
		return c.with(n, conds, next)
	case *plan.SharedScan:
		if inlined := c.inline(n); inlined != nil {
			return c.project(inlined, conds, next)
		}
	}
	if c.worthKeeping(n, conds) {
		return c.newLookup(n, conds, false, next).probe
	}
	if array, ok := n.(*plan.Unnest); ok && c.rerun {
		if by := c.narrowingFor(conds, outputsOf(n)); by != nil {
			return c.searchedUnnest(array, by, c.test(conds, next))
		}
	}
	return c.unfiltered(n, c.test(conds, next))
}

func (c *compiler) unfiltered(n plan.Node, next step) step {
	switch n := n.(type) {
	case *plan.Scan:
		return c.scan(n, next)
	case *plan.Values:
		return c.values(n, next)
	case *plan.Unnest:
		return c.unnest(n, next)
	case *plan.Aggregate:
		return c.aggregate(n, next)
	case *plan.Window:
		return c.window(n, next)
	case *plan.Sort:
		return c.sort(n, keepAll, next)
	case *plan.Limit:
		return c.limit(n, next)
	case *plan.SetOp:
		return c.setOp(n, next)
	case *plan.SharedScan:
		return c.sharedScan(n, next)
	case *plan.Recursive:
		return c.recursive(n, next)
	case *plan.RecursiveScan:
		return c.recursiveScan(n, next)
	case *plan.Transform:
		return c.transform(n, next)
	}
	return func() error { return bq.NotImplemented("evaluating %T", n) }
}

// stop ends a node early. Whoever needs no more rows returns its own, and takes it back with ignore.
type stop struct{ _ byte } // not empty, so that each has its own address

func (*stop) Error() string { return "no more rows are needed" }

func (s *stop) ignore(err error) error {
	if err == error(s) { //nolint:errorlint // a stop is never wrapped
		return nil
	}
	return err
}
