package eval

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// gather copies columns to a row, and then calls next.
func (c *compiler) gather(columns []*plan.Column, row bq.Row, next step) step {
	slots := c.slotsOf(columns)
	return func() error {
		for i, slot := range slots {
			row[i] = *slot
		}
		return next()
	}
}

// ifNew calls next for each row that has not been seen before.
func ifNew(seen *keyTable, row bq.Row, next step) step {
	return func() error {
		if _, fresh, err := seen.add(row); err != nil || !fresh {
			return err
		}
		return next()
	}
}

func inTurn(steps []step) step {
	return func() error {
		for _, run := range steps {
			if err := run(); err != nil {
				return err
			}
		}
		return nil
	}
}

func (c *compiler) setOp(n *plan.SetOp, next step) step {
	if n.Kind == plan.Union && !n.Distinct {
		return c.unionAll(n, next)
	}
	out, row := c.newReader(n.Columns, next), make(bq.Row, len(n.Columns))
	seen := &keyTable{format: newKeyFormat(columnTypes(n.Columns)...), account: &account{meter: c.meter}}
	emit := func() error { return out.emit(row) }
	var steps []step
	read := func(input plan.Relation, next step) {
		steps = append(steps, c.node(input.Node, c.gather(input.Columns, row, next)))
	}
	switch n.Kind {
	case plan.Union:
		for _, input := range n.Inputs {
			read(input, ifNew(seen, row, emit))
		}
	case plan.Except:
		for _, input := range n.Inputs[1:] {
			read(input, ifNew(seen, row, func() error { return nil }))
		}
		read(n.Inputs[0], ifNew(seen, row, emit))
	case plan.Intersect:
		// The first input comes last, so that it gives the rows and their order.
		var hits []int // by row: how many inputs have had it
		last := len(n.Inputs) - 1
		read(n.Inputs[last], ifNew(seen, row, func() error {
			hits = append(hits[:seen.count-1], 1)
			return nil
		}))
		for i := last - 1; i >= 0; i-- {
			read(n.Inputs[i], func() error {
				id := seen.find(row)
				if id < 0 || hits[id] != last-i {
					return nil
				}
				if hits[id]++; i > 0 {
					return nil
				}
				return emit()
			})
		}
	}
	run := inTurn(steps)
	return func() error {
		defer seen.account.release()
		defer seen.reset()
		return run()
	}
}

func (c *compiler) unionAll(n *plan.SetOp, next step) step {
	slots, positions := c.used(n.Columns)
	steps := make([]step, len(n.Inputs))
	for i, input := range n.Inputs {
		copies := make(assignments, len(slots))
		for j, position := range positions {
			copies[j] = assignment{slots[j], operand{slot: c.slot(input.Columns[position])}}
		}
		steps[i] = c.node(input.Node, copies.then(next))
	}
	return inTurn(steps)
}
