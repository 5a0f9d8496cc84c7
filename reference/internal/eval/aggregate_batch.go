package eval

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
)

// batchRows is how many rows a grouper takes before it looks for their groups.
const batchRows = 128

// batch is the rows that a grouper has taken and not yet given to their groups.
//
// With many groups, a row waits on memory twice: for its key's number, and for its accumulators. In a short loop over
// many rows, the processor waits for several at once.
type batch struct {
	operands []operand  // the keys, then what each call takes
	values   []bq.Value // by row, then operand
	rows     int
	groups   []int // by row, in the set in hand
}

func (b *batch) clear() {
	clear(b.values) // or a large one would stay
	b.rows, b.values = 0, b.values[:0]
}

// take adds the current row to the batch.
func (g *grouper) take() error {
	b := &g.batch
	start := len(b.values)
	b.values = slices.Grow(b.values, len(b.operands))[:start+len(b.operands)]
	row := b.values[start:]
	if err := fill(row, b.operands); err != nil {
		return err
	}
	b.rows++
	if b.rows == batchRows || mayBeLarge(row) {
		return g.flush()
	}
	return nil
}

// mayBeLarge tells the rows that must not wait in a batch, which the memory budget does not count.
func mayBeLarge(row []bq.Value) bool {
	const longText, manyElements = 4 << 10, 32
	isDeepOrLong := func(v bq.Value) bool { return len(v.Elements()) > 0 || len(v.Text()) > longText }
	for _, v := range row {
		switch v.Kind() {
		case bq.KindString, bq.KindBytes, bq.KindJSON, bq.KindGeography:
			if len(v.Text()) > longText {
				return true
			}
		case bq.KindArray, bq.KindStruct:
			if len(v.Elements()) > manyElements || slices.ContainsFunc(v.Elements(), isDeepOrLong) {
				return true
			}
		}
	}
	return false
}

// flush gives each row of the batch to its group in every set.
func (g *grouper) flush() error {
	if g.batch.rows == 0 {
		return nil
	}
	defer g.batch.clear()
	for _, set := range g.sets {
		if err := g.findGroups(set); err != nil {
			return err
		}
		if err := g.feed(set); err != nil {
			return err
		}
	}
	return nil
}

func (g *grouper) findGroups(set *groupingSet) error {
	b := &g.batch
	b.groups = slices.Grow(b.groups[:0], b.rows)[:b.rows]
	if len(set.members) == 0 {
		clear(b.groups)
		return nil
	}
	width := len(b.operands)
	set.ids.findEach(b.values[set.members[0]:], width, b.groups)
	for row, known := range b.groups {
		if known >= 0 {
			continue
		}
		for i, member := range set.members {
			set.key[i] = b.values[row*width+member]
		}
		id, fresh, err := set.ids.add(set.key)
		if fresh && err == nil {
			err = g.open(set)
		}
		if err != nil {
			return err
		}
		b.groups[row] = id
	}
	return nil
}

func (g *grouper) feed(set *groupingSet) error {
	b := &g.batch
	offset := len(g.operands)
	for i, call := range g.calls {
		filtered := call.where != nil
		if filtered {
			offset++
		}
		for row, id := range b.groups {
			start := row*len(b.operands) + offset
			args := slices.Clip(b.values[start : start+len(call.operands)])
			if (filtered && !b.values[start-1].Bool()) || hasNull(args[:call.required]) {
				continue
			}
			if err := set.accumulators.at(id*len(g.calls) + i).Add(args); err != nil {
				return err
			}
		}
		offset += len(call.operands)
	}
	return nil
}
