package jobs

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// leaves is a part of a value: all of it, or parts of its fields. An array's part is that of each of its elements.
// Nil is no part.
type leaves struct {
	whole  bool
	fields []*leaves
}

// field returns the part of one field, which it adds if need be.
func (l *leaves) field(i int) *leaves {
	for len(l.fields) <= i {
		l.fields = append(l.fields, nil)
	}
	if l.fields[i] == nil {
		l.fields[i] = &leaves{}
	}
	return l.fields[i]
}

func (l *leaves) merge(other *leaves) *leaves {
	if other == nil {
		return l
	}
	l.whole = l.whole || other.whole
	for i, part := range other.fields {
		if part != nil {
			l.field(i).merge(part)
		}
	}
	return l
}

// orWhole stands in for a value that is read for its shape alone, as an array is when its elements are counted.
func (l *leaves) orWhole() *leaves {
	if !l.whole && len(l.fields) == 0 {
		return &leaves{whole: true}
	}
	return l
}

// byName returns the same part of a value whose fields are in another order, or fewer.
func (l *leaves) byName(from, to bq.Schema) *leaves {
	moved := &leaves{whole: l.whole}
	for i, part := range l.fields[:min(len(l.fields), len(from))] {
		if j := to.Index(from[i].Name); part != nil && j >= 0 {
			moved.field(j).merge(part.byName(catalog.Element(from[i].Type).Fields, catalog.Element(to[j].Type).Fields))
		}
	}
	return moved
}

func (l *leaves) sizeOfFields(values []bq.Value) (size int64) {
	for i, v := range values {
		if l.whole {
			size += catalog.Size(v)
		} else if i < len(l.fields) && l.fields[i] != nil {
			size += l.fields[i].sizeOf(v)
		}
	}
	return size
}

func (l *leaves) sizeOf(v bq.Value) (size int64) {
	switch {
	case l.whole:
		return catalog.Size(v)
	case v.Kind() != bq.KindArray:
		return l.sizeOfFields(v.Elements())
	}
	for _, element := range v.Elements() {
		size += l.sizeOf(element)
	}
	return size
}

// demand works out which leaves of each column a query uses, by following fields from column to column.
type demand struct {
	uses    map[*plan.Column][]use
	settled map[*plan.Column]*leaves
	live    map[*plan.Column]bool
	serving *plan.Column // the computed column whose expression is being walked
}

// use takes the field at the end of a path, and either hands it on as another column or needs the whole of it.
type use struct {
	path   []int
	as     *plan.Column
	serves *plan.Column // if set, the use counts only if this column is needed
}

func demandOf(query *plan.Query) *demand {
	d := &demand{uses: map[*plan.Column][]use{}, settled: map[*plan.Column]*leaves{}, live: map[*plan.Column]bool{}}
	d.handOn(query.Columns, nil)
	d.visitor().WalkNode(query.Node)
	return d
}

func (d *demand) of(column *plan.Column) *leaves {
	if used, known := d.settled[column]; known {
		return used
	}
	used := &leaves{}
	d.settled[column] = used
	for _, u := range d.uses[column] {
		if !d.counts(u) {
			continue
		}
		part := &leaves{whole: true}
		if u.as != nil {
			if part = d.of(u.as); len(u.path) > 0 {
				part = part.orWhole()
			}
		}
		end := used
		for _, i := range u.path {
			end = end.field(i)
		}
		end.merge(part)
	}
	return used
}

// counts reports whether a use is more than part of a column that nothing reads.
func (d *demand) counts(u use) bool {
	if u.serves == nil {
		return true
	}
	live, known := d.live[u.serves]
	if !known {
		live = slices.ContainsFunc(d.uses[u.serves], d.counts)
		d.live[u.serves] = live
	}
	return live
}

func (d *demand) visitor() plan.Visitor {
	return plan.Visitor{Node: d.node, Expr: func(e plan.Expr) bool {
		if subquery, ok := e.(*plan.Subquery); ok {
			d.handOn([]*plan.Column{subquery.Column}, nil)
		}
		return !d.follow(e, nil)
	}}
}

func (d *demand) node(n plan.Node) bool {
	switch n := n.(type) {
	case *plan.Unnest:
		return !d.follow(n.Array, n.Element)
	case *plan.Project:
		outer := d.serving
		for _, c := range n.Computed {
			if d.serving = c.Column; !d.follow(c.Expr, c.Column) {
				d.visitor().WalkExpr(c.Expr)
			}
		}
		d.serving = outer
		d.visitor().WalkNode(n.Input)
		return false
	case *plan.SharedScan:
		d.handOn(n.Source.Columns, n.Columns)
	case *plan.SetOp:
		for _, input := range n.Inputs {
			if n.Distinct {
				d.handOn(input.Columns, nil)
			} else {
				d.handOn(input.Columns, n.Columns)
			}
		}
	case *plan.Recursive:
		d.handOn(slices.Concat(n.Seed.Columns, n.Step.Columns), nil)
	case *plan.Transform:
		d.handOn(n.Input.Columns, nil)
	}
	return true
}

// handOn notes that columns go on as others or, with none, are needed whole.
func (d *demand) handOn(columns, as []*plan.Column) {
	for i, column := range columns {
		if as == nil {
			d.uses[column] = append(d.uses[column], use{serves: d.serving})
		} else if as[i] != nil {
			d.uses[column] = append(d.uses[column], use{as: as[i], serves: as[i]})
		}
	}
}

// follow notes an expression that is a path of fields from a column, and reports whether it is one.
func (d *demand) follow(e plan.Expr, as *plan.Column) bool {
	var path []int
	for {
		switch step := e.(type) {
		case *plan.Field:
			path, e = slices.Insert(path, 0, step.Index), step.X
		case *plan.Ref:
			d.uses[step.Column] = append(d.uses[step.Column], use{path, as, d.serving})
			return true
		default:
			return false
		}
	}
}
