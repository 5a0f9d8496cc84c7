package eval

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// lookup keeps a node's rows when it is first probed. Each probe then gives those that meet some conditions
// with the row in hand: by hashing as far as they are equalities, and then by a search or by trying every row.
type lookup struct {
	rows  *store
	run   step
	next  step
	built bool

	inner, outer []operand // the sides of the equalities
	nullsMatch   []bool    // by equality
	key          []bq.Value
	groups       rowGroups
	search       *search // nil if the other conditions allow none
	try          func(row int32) error

	keepAll bool // for a right join, which needs even the rows that can match nothing
	current int  // the row being tried
}

func (c *compiler) newLookup(n plan.Node, conds []condition, keepAll bool, next step) *lookup {
	var local, residual []condition
	var inner, outer []plan.Expr
	var nullsMatch []bool
	own := outputsOf(n)
	for _, cond := range conds {
		if a, b, ok := c.hashKey(cond, own); ok {
			inner, outer, nullsMatch = append(inner, a), append(outer, b), append(nullsMatch, false)
		} else if a, b, ok := c.nullSafeKey(cond, own); ok {
			inner, outer, nullsMatch = append(inner, a), append(outer, b), append(nullsMatch, true)
		} else if !keepAll && isLocal(cond, own) {
			local = append(local, cond)
		} else {
			residual = append(residual, cond)
		}
	}
	l := &lookup{next: c.test(residual, next), outer: c.exprs(outer), key: make([]bq.Value, len(inner)), keepAll: keepAll}
	l.try, l.nullsMatch = l.tryRow, nullsMatch
	if by := c.narrowingFor(residual, own); by != nil {
		l.search = c.newSearch(n, by, func(row int) { l.rows.load(row) })
	}
	l.rows = c.newStore(c.carried(n))
	l.inner = c.exprs(inner)
	l.groups.keys = keyTable{format: newKeyFormat(keyTypes(inner, outer)...), account: &l.rows.account}

	defer c.setRerun(c.rerun && !c.survey.Node(n).Closed())()
	l.run = c.filtered(n, local, l.add)
	return l
}

// isLocal reports whether a condition gives the same for a row whenever it is tested.
func isLocal(cond condition, own columnSet) bool {
	return !cond.needs.Round && own.hasAll(cond.needs.Free)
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
	l.groups.keys.reset()
	l.groups = rowGroups{keys: l.groups.keys}
	if l.search != nil {
		l.search.release()
	}
	if err := l.run(); err != nil {
		return err
	}
	l.groups.finish()
	l.built = true
	return nil
}

// isGrouped is false for a cross product, which needs no list of its rows. With no equality, all rows have the empty key.
func (l *lookup) isGrouped() bool { return len(l.key) > 0 || l.search != nil }

func (l *lookup) add() error {
	if err := fill(l.key, l.inner); err != nil {
		return err
	}
	switch matchable := l.canMatch(); {
	case matchable && l.isGrouped():
		if err := l.groups.add(l.key, int32(l.rows.count)); err != nil {
			return err
		}
	case !matchable && !l.keepAll:
		return nil
	}
	return l.rows.add()
}

// canMatch reports whether any row could meet the equalities with the key in hand.
func (l *lookup) canMatch() bool {
	for i, nullsMatch := range l.nullsMatch {
		if !nullsMatch && !canEqual(l.key[i:i+1]) {
			return false
		}
	}
	return true
}

func (l *lookup) probe() error {
	if err := l.build(); err != nil || l.rows.count == 0 {
		return err
	}
	if !l.isGrouped() {
		return l.tryAll()
	}
	if err := fill(l.key, l.outer); err != nil {
		return err
	}
	id := l.groups.keys.find(l.key)
	if id < 0 {
		return nil
	}
	if l.groups.plain {
		return l.tryRow(int32(id))
	}
	if rows := l.groups.rows(id); l.search == nil || len(rows) <= fewRows {
		return offerAll(rows, l.try)
	}
	return l.search.each(l.groups.set(id), l.try)
}

func (l *lookup) tryRow(row int32) error {
	l.current = int(row)
	return l.rows.emit(l.current, l.next)
}

func (l *lookup) tryAll() error {
	for l.current = 0; l.current < l.rows.count; l.current++ {
		if err := l.rows.emit(l.current, l.next); err != nil {
			return err
		}
	}
	return nil
}
