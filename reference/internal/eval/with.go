package eval

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// maxIterations is BigQuery's limit on the rounds of a recursive common table expression.
const maxIterations = 500

// sharedRows is a common table expression. One that is read once, and not repeatedly, is compiled in place.
// Any other is run when it is first read, and its rows are kept.
type sharedRows struct {
	scans, depth int

	rows  *store
	kept  []int // the definition's columns that are stored
	run   step
	built bool
}

func (c *compiler) with(n *plan.With, conds []condition, next step) step {
	if c.shared == nil {
		c.shared = map[*plan.Shared]*sharedRows{}
	}
	own := make(map[*plan.Shared]*sharedRows, len(n.Definitions))
	for _, definition := range n.Definitions {
		own[definition] = &sharedRows{depth: c.depth}
		c.shared[definition] = own[definition]
	}
	plan.Visitor{Node: func(n plan.Node) bool {
		if scan, ok := n.(*plan.SharedScan); ok && own[scan.Source] != nil {
			own[scan.Source].scans++
		}
		return true
	}}.WalkNode(n)

	body := c.filtered(n.Body, conds, next)
	var correlated []*sharedRows
	for _, definition := range slices.Backward(n.Definitions) {
		shared := own[definition]
		if shared.rows == nil {
			continue
		}
		for _, position := range shared.kept {
			shared.rows.slots = append(shared.rows.slots, c.slot(definition.Columns[position]))
		}
		shared.run = c.node(definition.Node, shared.rows.add)
		if c.depth > 0 && !c.survey.Shared(definition).Closed() {
			correlated = append(correlated, shared)
		}
	}
	return func() error {
		for _, shared := range correlated {
			shared.built = false
		}
		return body()
	}
}

// inline returns the definition that a scan reads as a node to take its place, or nil if its rows are to be kept.
func (c *compiler) inline(n *plan.SharedScan) *plan.Project {
	if shared := c.shared[n.Source]; shared.scans > 1 || shared.depth != c.depth {
		return nil
	}
	project := &plan.Project{Input: n.Source.Node}
	for i, column := range n.Columns {
		if column != nil {
			project.Computed = append(project.Computed, plan.Computed{Column: column, Expr: &plan.Ref{Column: n.Source.Columns[i]}})
		}
	}
	return project
}

func (c *compiler) sharedScan(n *plan.SharedScan, next step) step {
	shared, out := c.shared[n.Source], c.newReader(n.Columns, next)
	if shared.rows == nil {
		shared.rows = c.newStore(nil)
	}
	for i, position := range out.positions {
		if !slices.Contains(shared.kept, position) {
			shared.kept = append(shared.kept, position)
		}
		out.positions[i] = slices.Index(shared.kept, position)
	}
	return func() error {
		if !shared.built {
			shared.rows.reset()
			if err := shared.run(); err != nil {
				return err
			}
			shared.built = true
		}
		return out.emitRange(shared.rows, 0, shared.rows.count)
	}
}

// round is the rows of a recursion so far, and the range of them that the last round added.
type round struct {
	rows       *store
	start, end int
}

// recursive runs to the end before it gives a row, as BigQuery does: a LIMIT does not stop an endless recursion.
func (c *compiler) recursive(n *plan.Recursive, next step) step {
	out, row := c.newReader(n.Columns, next), make(bq.Row, len(n.Columns))
	last := &round{rows: c.newStore(slotsIn(row))}
	if c.rounds == nil {
		c.rounds = map[*plan.Recursive]*round{}
	}
	c.rounds[n] = last

	seen := &keyTable{format: newKeyFormat(columnTypes(n.Columns)...), account: &last.rows.account}
	add := step(last.rows.add)
	if n.Distinct {
		add = ifNew(seen, row, add)
	}
	runSeed := c.node(n.Seed.Node, c.gather(n.Seed.Columns, row, add))
	runStep := c.repeatedly(n.Step.Node, nil, c.gather(n.Step.Columns, row, add))
	return func() error {
		defer last.rows.reset()
		defer seen.reset()
		last.end = 0
		err := runSeed()
		for iteration := 1; err == nil && last.end < last.rows.count; iteration++ {
			if iteration > maxIterations {
				return bq.Rejection(bq.ReasonInvalidQuery, "A recursive CTE has reached the maximum number of iterations: %d", maxIterations)
			}
			last.start, last.end = last.end, last.rows.count
			err = runStep()
		}
		if err != nil {
			return err
		}
		return out.emitRange(last.rows, 0, last.rows.count)
	}
}

func (c *compiler) recursiveScan(n *plan.RecursiveScan, next step) step {
	last, out := c.rounds[n.Source], c.newReader(n.Columns, next)
	return func() error { return out.emitRange(last.rows, last.start, last.end) }
}
