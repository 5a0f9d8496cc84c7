package eval

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/order"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// starter makes the accumulator of a new group.
type starter = func() decls.Accumulator

// aggregator is a compiled aggregate call. Each modifier wraps the function's accumulator in another.
type aggregator struct {
	start    starter
	size     int64 // of a new accumulator
	where    *operand
	operands []operand
	required int // how many leading values must not be NULL

	row    bq.Row // the arguments, then the ORDER BY keys, then the HAVING key
	counts bool   // whether row is to be added
}

func (c *compiler) aggregator(call *plan.AggregateCall, memory *account) *aggregator {
	a := &aggregator{operands: c.exprs(call.Args), start: call.New, size: accumulatorSize}
	if call.Where != nil {
		a.where = new(c.expr(call.Where))
	}
	switch {
	case call.SkipNulls:
		a.required = len(call.Args)
	case call.IgnoreNulls:
		a.required = 1
	}
	if _, ok := call.New().(decls.Collector); ok {
		a.wrap(func(inner starter) decls.Accumulator {
			return &charged{Collector: inner().(decls.Collector), memory: memory} //nolint:forcetypeassert // the first was one
		})
	}
	if call.Limit != nil {
		a.wrap(func(inner starter) decls.Accumulator { return &limited{inner(), *call.Limit} })
	}
	if len(call.OrderBy) > 0 {
		keys, o := c.sortKeys(call.OrderBy)
		a.operands = append(a.operands, keys...)
		a.wrap(func(inner starter) decls.Accumulator {
			return &sorted{start: inner, ordering: o, args: len(call.Args), memory: memory}
		})
	}
	if call.Distinct {
		format := newKeyFormat(call.Args[0].Type())
		a.wrap(func(inner starter) decls.Accumulator {
			return &distinct{inner(), keyTable{format: format, account: memory}}
		})
	}
	if call.Having != nil {
		required, compare := a.required, order.Comparer(call.Having.Type())
		a.operands, a.required = append(a.operands, c.expr(call.Having)), 0
		a.wrap(func(inner starter) decls.Accumulator {
			return &having{Accumulator: inner(), start: inner, compare: compare, least: call.HavingMin, required: required}
		})
	}
	a.row = make(bq.Row, len(a.operands))
	return a
}

func (a *aggregator) wrap(modifier func(inner starter) decls.Accumulator) {
	a.size += accumulatorSize
	inner := a.start
	a.start = func() decls.Accumulator { return modifier(inner) }
}

// load sets row and counts from the current input row.
func (a *aggregator) load() error {
	a.counts = false
	if a.where != nil {
		if v, err := a.where.get(); err != nil || !v.Bool() {
			return err
		}
	}
	err := fill(a.row, a.operands)
	a.counts = !hasNull(a.row[:a.required])
	return err
}

// guardedOperands are for a caller that computes all of a row at once. A WHERE comes first, and unless it holds
// the others are NULL and not computed.
func (a *aggregator) guardedOperands() []operand {
	if a.where == nil {
		return a.operands
	}
	var holds bq.Value
	guarded := []operand{{compute: func() (_ bq.Value, err error) {
		holds, err = a.where.get()
		return holds, err
	}}}
	for _, o := range a.operands {
		guarded = append(guarded, operand{compute: func() (bq.Value, error) {
			if !holds.Bool() {
				return bq.Null(), nil
			}
			return o.get()
		}})
	}
	return guarded
}

func hasNull(values []bq.Value) bool {
	for _, v := range values {
		if v.IsNull() {
			return true
		}
	}
	return false
}

// charged counts what a Collector keeps against the budget.
type charged struct {
	decls.Collector
	memory *account
	held   int64
}

func (a *charged) Add(row bq.Row) error {
	if err := a.Collector.Add(row); err != nil {
		return err
	}
	before := a.held
	a.held = a.Size()
	return a.memory.hold(a.held - before)
}

// limited is LIMIT.
type limited struct {
	decls.Accumulator
	left int64
}

func (a *limited) Add(row bq.Row) error {
	if a.left == 0 {
		return nil
	}
	a.left--
	return a.Accumulator.Add(row)
}

// sorted is ORDER BY.
type sorted struct {
	start    starter
	ordering ordering
	args     int
	memory   *account
	values   []bq.Value
}

func (a *sorted) Add(row bq.Row) error {
	a.values = append(a.values, row...)
	return a.memory.hold(int64(len(row))*valueSize + decls.SizeOf(row...))
}

func (a *sorted) Result() (bq.Value, error) {
	inner, width := a.start(), a.args+len(a.ordering)
	entries, err := a.ordering.sort(a.memory.meter, len(a.values)/width, func(i int) bq.Row { return a.values[i*width+a.args:] })
	if err != nil {
		return bq.Null(), err
	}
	for _, entry := range entries {
		if err := inner.Add(a.values[int(entry.row)*width:][:a.args]); err != nil {
			return bq.Null(), err
		}
	}
	return inner.Result()
}

// distinct is DISTINCT.
type distinct struct {
	decls.Accumulator
	seen keyTable
}

func (a *distinct) Add(row bq.Row) error {
	if _, fresh, err := a.seen.add(row[:1]); err != nil || !fresh {
		return err
	}
	return a.Accumulator.Add(row)
}

// having is HAVING MAX and HAVING MIN. It starts again at each new extreme, which a NaN always is, as for MAX and MIN.
type having struct {
	decls.Accumulator
	start    starter
	compare  func(a, b bq.Value) int
	least    bool
	required int
	extreme  bq.Value
}

func (a *having) Add(row bq.Row) error {
	row, key := row[:len(row)-1], row[len(row)-1]
	if key.IsNull() || order.IsNaN(a.extreme) && !order.IsNaN(key) {
		return nil
	}
	if c := a.compare(key, a.extreme); c != 0 {
		if !a.extreme.IsNull() && !order.IsNaN(key) && (c < 0) != a.least {
			return nil
		}
		a.Accumulator, a.extreme = a.start(), key
	}
	if hasNull(row[:a.required]) {
		return nil
	}
	return a.Accumulator.Add(row)
}
