package eval

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
)

// byHash is equalities, or else one equality with any element of an array.
type byHash struct {
	keys                   []equality
	innerArray, outerArray bool
	then                   narrowing // may be nil

	inner, outer []operand
	format       *keyFormat
	key          []bq.Value
}

func (b *byHash) compile(c *compiler) {
	var types []bq.Type
	for _, key := range b.keys {
		b.inner, b.outer, types = append(b.inner, c.expr(key.inner)), append(b.outer, c.expr(key.outer)), append(types, key.t)
	}
	b.format, b.key = newKeyFormat(types...), make([]bq.Value, len(types))
	if b.then != nil {
		b.then.compile(c)
	}
}

// eachKey calls use with the key that has been computed, or with each element of it, unless that can match nothing.
func (b *byHash) eachKey(isArray bool, use func(key []bq.Value) error) error {
	if !isArray {
		for i := range b.keys {
			if !b.keys[i].nullsMatch && !canEqual(b.key[i:i+1]) {
				return nil
			}
		}
		return use(b.key)
	}
	elements := b.key[0].Elements()
	for i := range elements {
		if key := elements[i : i+1]; canEqual(key) {
			if err := use(key); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *byHash) build(s *search, rows []int32) (index, error) {
	groups := &rowGroups{keys: keyTable{format: b.format, account: &s.account}}
	err := s.scan(rows, func(row int32) error {
		if err := fill(b.key, b.inner); err != nil {
			return err
		}
		return b.eachKey(b.innerArray, func(key []bq.Value) error { return groups.add(key, row) })
	})
	groups.finish()
	return func(offer func(int32) error) error {
		if err := fill(b.key, b.outer); err != nil {
			return despite(err, rows, offer)
		}
		return b.eachKey(b.outerArray, func(key []bq.Value) error {
			id := groups.keys.find(key)
			switch {
			case id < 0:
				return nil
			case groups.plain:
				return offer(int32(id))
			case b.then == nil || len(groups.rows(id)) <= fewRows:
				return offerAll(groups.rows(id), offer)
			}
			return s.visit(groups.set(id), b.then, offer)
		})
	}, err
}

// rowGroups lists the rows that have each key.
type rowGroups struct {
	keys    keyTable
	added   []keyedRow // until finish
	starts  []int32    // by key, and one more: where its rows start in grouped
	grouped []int32
	// plain is set if each key has one row, whose number is its own, as when a join is on a table's key.
	plain bool
	sets  map[int]*rowSet // of the keys that have been searched further
}

type keyedRow struct{ key, row int32 }

func (g *rowGroups) add(key []bq.Value, row int32) error {
	id, _, err := g.keys.add(key)
	if err != nil {
		return err
	}
	g.added = append(g.added, keyedRow{int32(id), row})
	return g.keys.account.hold(3 * rowNumberSize)
}

// finish sorts the rows by key, with a counting sort that keeps their order within each.
func (g *rowGroups) finish() {
	g.starts, g.grouped = make([]int32, g.keys.count+1), make([]int32, len(g.added))
	g.plain = len(g.added) == g.keys.count && !slices.ContainsFunc(g.added, func(r keyedRow) bool { return r.key != r.row })
	for _, r := range g.added {
		g.starts[r.key]++
	}
	for id := range g.keys.count {
		g.starts[id+1] += g.starts[id]
	}
	for _, r := range slices.Backward(g.added) {
		g.starts[r.key]--
		g.grouped[g.starts[r.key]] = r.row
	}
	g.added = nil
}

func (g *rowGroups) rows(id int) []int32 { return g.grouped[g.starts[id]:g.starts[id+1]] }

func (g *rowGroups) set(id int) *rowSet {
	if g.sets == nil {
		g.sets = map[int]*rowSet{}
	}
	if g.sets[id] == nil {
		g.sets[id] = &rowSet{rows: g.rows(id)}
	}
	return g.sets[id]
}
