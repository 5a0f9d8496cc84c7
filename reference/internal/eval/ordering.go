package eval

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/order"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// ordering compares rows that start with one value per key. Collated strings have been replaced by their sort keys.
type ordering []direction

type direction struct{ desc, nullsLast bool }

// sortKeys compiles keys to the values that their ordering compares.
func (c *compiler) sortKeys(keys []plan.SortKey) ([]operand, ordering) {
	operands, o := make([]operand, len(keys)), make(ordering, len(keys))
	for i, key := range keys {
		operands[i], o[i] = c.collated(key.Expr, key.Expr.Type()), direction{key.Desc, key.NullsLast}
	}
	return operands, o
}

// collated compiles an expression to a value that compares, with no collation, as the expression does under the type's.
func (c *compiler) collated(e plan.Expr, t bq.Type) operand {
	value, fold := c.expr(e), order.Folder(t)
	if fold == nil {
		return value
	}
	return operand{compute: func() (bq.Value, error) {
		v, err := value.get()
		return fold(v), err
	}}
}

func (d direction) compare(a, b bq.Value) int {
	reversed := d.desc
	if a.IsNull() || b.IsNull() {
		reversed = d.nullsLast
	}
	if reversed {
		return order.Compare(b, a)
	}
	return order.Compare(a, b)
}

func (o ordering) compare(a, b bq.Row) int {
	for i, d := range o {
		if c := d.compare(a[i], b[i]); c != 0 {
			return c
		}
	}
	return 0
}
