package eval

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// lookup keeps a node's rows when it is first probed. Each probe then gives those that meet some conditions
// with the row in hand: by hashing as far as they are equalities, and by trying every row otherwise.
type lookup struct {
	rows  *store
	run   step
	next  step
	built bool

	inner, outer []operand // the sides of the equalities
	key          []bq.Value
	keys         keyTable
	ends         []chain // by key
	following    []int32 // by row: the next row with its key

	keepAll bool // for a right join, which needs even the rows that can match nothing
	current int  // the row being tried
}

// chain is the first and last rows that have a key.
type chain struct{ first, last int32 }

// worthIndexing reports whether a node that is run again and again is always searched by an outer value.
func (c *compiler) worthIndexing(n plan.Node, conds []condition) bool {
	if c.depth == 0 || !c.hasHashKey(conds, outputsOf(n)) {
		return false
	}
	needs := c.survey.Node(n)
	return needs.Closed() && !needs.Volatile
}

func (c *compiler) hasHashKey(conds []condition, own columnSet) bool {
	return slices.ContainsFunc(conds, func(cond condition) bool {
		_, _, ok := c.hashKey(cond, own)
		return ok
	})
}

func (c *compiler) newLookup(n plan.Node, conds []condition, keepAll bool, next step) *lookup {
	var local, residual []condition
	var inner, outer []plan.Expr
	own := outputsOf(n)
	for _, cond := range conds {
		if a, b, ok := c.hashKey(cond, own); ok {
			inner, outer = append(inner, a), append(outer, b)
		} else if !keepAll && !cond.needs.Round && own.hasAll(cond.needs.Free) {
			local = append(local, cond)
		} else {
			residual = append(residual, cond)
		}
	}
	l := &lookup{next: c.test(residual, next), outer: c.exprs(outer), key: make([]bq.Value, len(inner)), keepAll: keepAll}
	l.rows = c.newStore(c.carried(n))
	l.inner = c.exprs(inner)
	l.keys = keyTable{format: newKeyFormat(keyTypes(inner, outer)...), account: &l.rows.account}
	l.run = c.filtered(n, local, l.add)
	return l
}

// keyTypes gives each key the collation of whichever side has one.
func keyTypes(inner, outer []plan.Expr) []bq.Type {
	types := typesOf(inner)
	for i, e := range outer {
		if t := e.Type(); t.Collation != "" {
			types[i] = t
		}
	}
	return types
}

// forget makes the next probe run the node again.
func (l *lookup) forget() { l.built = false }

func (l *lookup) build() error {
	if l.built {
		return nil
	}
	l.rows.reset()
	l.keys.reset()
	l.ends, l.following = l.ends[:0], l.following[:0]
	err := l.run()
	l.built = err == nil
	return err
}

func (l *lookup) add() error {
	if len(l.key) == 0 {
		return l.rows.add()
	}
	if err := fill(l.key, l.inner); err != nil {
		return err
	}
	if row := int32(l.rows.count); canEqual(l.key) {
		switch id, fresh, err := l.keys.add(l.key); {
		case err != nil:
			return err
		case fresh:
			l.ends = append(l.ends, chain{row, row})
		default:
			l.following[l.ends[id].last], l.ends[id].last = row, row
		}
	} else if !l.keepAll {
		return nil
	}
	l.following = append(l.following, 0)
	return l.rows.add()
}

func (l *lookup) probe() error {
	if err := l.build(); err != nil || l.rows.count == 0 {
		return err
	}
	if len(l.key) == 0 {
		return l.tryAll()
	}
	if err := fill(l.key, l.outer); err != nil {
		return err
	}
	id := l.keys.find(l.key)
	if id < 0 {
		return nil
	}
	for ends, row := l.ends[id], l.ends[id].first; ; row = l.following[row] {
		l.current = int(row)
		if err := l.rows.emit(l.current, l.next); err != nil || row == ends.last {
			return err
		}
	}
}

func (l *lookup) tryAll() error {
	for l.current = 0; l.current < l.rows.count; l.current++ {
		if err := l.rows.emit(l.current, l.next); err != nil {
			return err
		}
	}
	return nil
}
