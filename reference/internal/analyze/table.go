package analyze

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

// table is an analysed query or FROM item.
type table struct {
	node plan.Node
	names
}

func oneRow() plan.Node { return &plan.Values{Rows: [][]plan.Expr{{}}} }

// compute adds a column to the table's rows, and returns it.
func (t *table) compute(name string, e plan.Expr) *plan.Column {
	c := &plan.Column{Name: name, Type: e.Type()}
	if project, ok := t.node.(*plan.Project); ok {
		project.Computed = append(project.Computed, plan.Computed{Column: c, Expr: e})
	} else {
		t.node = &plan.Project{Input: t.node, Computed: []plan.Computed{{Column: c, Expr: e}}}
	}
	return c
}

// held is compute for an expression that may be a column already.
func (t *table) held(name string, e plan.Expr) *plan.Column {
	if r, ok := e.(*plan.Ref); ok {
		return r.Column
	}
	return t.compute(name, e)
}

func (t *table) filter(cond plan.Expr) { t.node = &plan.Filter{Input: t.node, Cond: cond} }

func (t *table) relation() plan.Relation {
	columns := mapSlice(t.columns, func(c column) *plan.Column { return t.held(c.name, c.expr) })
	return plan.Relation{Node: t.node, Columns: columns}
}

// finish leaves what a query shows to its reader: no aliases and no pseudocolumns.
func (t *table) finish() *table {
	t.ranges, t.columns = nil, visible(t.columns)
	if len(t.columns) > 1 && slices.ContainsFunc(t.columns, func(c column) bool { return c.isValue }) {
		t.columns = starColumns(t.columns)
	}
	return t
}

// as makes the table a FROM item, under an alias unless that is empty.
func (t *table) as(alias string) *table {
	t.ranges, t.columns = nil, slices.Clone(t.columns)
	for i := range t.columns {
		t.columns[i].literal = nil
	}
	if alias != "" {
		if isValueTable(t.columns) {
			t.columns[0].name = alias
		}
		t.ranges = []rangeVariable{{name: alias, columns: t.columns}}
	}
	return t
}

// renewed returns columns of the same names and types, for another node to make.
func renewed(columns []column) ([]column, []*plan.Column) {
	fresh, made := make([]column, len(columns)), make([]*plan.Column, len(columns))
	for i, c := range columns {
		made[i] = &plan.Column{Name: c.name, Type: c.expr.Type()}
		fresh[i] = column{name: c.name, expr: ref(made[i]), isValue: c.isValue, hidden: c.hidden}
	}
	return fresh, made
}

func schemaColumns(schema bq.Schema) ([]column, []*plan.Column) {
	return renewed(mapSlice(schema, func(f bq.Field) column { return column{name: f.Name, expr: null(typing.OfValue(f.Type))} }))
}

func schemaOf(columns []column) bq.Schema {
	return mapSlice(columns, func(c column) bq.Field { return bq.Field{Name: c.name, Type: c.expr.Type()} })
}

// operand is the column as a set operator or INSERT may coerce it.
func (c column) operand(at bq.Position) operand {
	if c.literal != nil {
		return *c.literal
	}
	return computed(c.expr, at)
}

// converted reads the column as a type that its operand coerces to.
func (a *analyzer) converted(c column, to bq.Type, at bq.Position) plan.Expr {
	if sameType(c.expr.Type(), to) {
		return c.expr
	}
	return a.coerce(c.operand(at), to)
}

func columnIndex(columns []column, name string) int {
	return slices.IndexFunc(columns, func(c column) bool { return sameName(c.name, name) })
}

// mirror stands in for a table's names after its rows have passed through a step that makes every column anew.
type mirror struct {
	names
	pairs []plan.Computed // each new column, and what it copies
}

func newMirror(n names) *mirror {
	m := &mirror{}
	copies := map[plan.Expr]plan.Expr{}
	reflect := func(c column) column {
		if copies[c.expr] == nil {
			fresh := &plan.Column{Name: c.name, Type: c.expr.Type()}
			copies[c.expr], m.pairs = ref(fresh), append(m.pairs, plan.Computed{Column: fresh, Expr: c.expr})
		}
		c.expr = copies[c.expr]
		return c
	}
	m.columns = mapSlice(n.columns, reflect)
	m.ranges = mapSlice(n.ranges, func(r rangeVariable) rangeVariable {
		return rangeVariable{name: r.name, columns: mapSlice(r.columns, reflect)}
	})
	return m
}

// image returns what a column, or a field of one, is in the mirror, and nil for any other expression.
func (m *mirror) image(e plan.Expr) plan.Expr {
	for _, pair := range m.pairs {
		if pair.Expr == e {
			return ref(pair.Column)
		}
	}
	if field, ok := e.(*plan.Field); ok {
		if whole := m.image(field.X); whole != nil {
			return fieldOf(whole, field.Index)
		}
	}
	return nil
}

// read returns the pairs whose new columns a node reads.
func (m *mirror) read(n plan.Node) []plan.Computed {
	free := new(plan.Surveyor).Node(n).Free
	return slices.DeleteFunc(slices.Clone(m.pairs), func(pair plan.Computed) bool { return !slices.Contains(free, pair.Column) })
}
