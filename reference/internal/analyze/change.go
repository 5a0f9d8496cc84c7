package analyze

import (
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/syntax"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

// writtenPseudocolumn is the one pseudocolumn that DML can set.
const writtenPseudocolumn = "_PARTITIONTIME"

// changeTarget is the table that a DML statement changes.
type changeTarget struct {
	*table
	stored plan.Table
	alias  string
	index  plan.Expr
	schema bq.Schema // with writtenPseudocolumn last, if the table has it
}

func (a *analyzer) change(s syntax.Statement) *plan.Change {
	switch s := s.(type) {
	case *syntax.Insert:
		return a.insert(s)
	case *syntax.Delete:
		target := a.target(s.Table, s.Alias)
		target.filter(a.required(target.names, s.Where, "DELETE", s.Pos()))
		return a.changed(target, target.table, action(plan.DeleteRow), null(target.rowType()), true)
	case *syntax.Update:
		return a.update(s)
	}
	return a.merge(s.(*syntax.Merge))
}

func (a *analyzer) target(name *syntax.Name, alias *syntax.Ident) changeTarget {
	relation, err := a.Catalog.Relation(name.Parts, bq.Null())
	check(name.Pos(), err)
	if relation.View != nil {
		panic(reject(name.Pos(), "DML over table %s is not supported, since it is a view", strings.Join(name.Parts, ".")))
	}
	index := &plan.Column{Type: bq.TypeInt64}
	t := changeTarget{stored: relation.Table, alias: nameOr(alias, name.Parts[len(name.Parts)-1]), index: ref(index), schema: relation.Table.Schema()}
	t.table = scan(t.stored, index).as(t.alias)
	if pseudocolumns := t.stored.Pseudocolumns(); pseudocolumns.Index(writtenPseudocolumn) == 0 {
		t.schema = append(slices.Clip(t.schema), pseudocolumns[0])
	}
	return t
}

func (t changeTarget) rowType() bq.Type { return typing.OfValue(bq.StructOf(t.schema...)) }

func action(kind plan.Action) plan.Expr { return integer(int(kind)) }

func (a *analyzer) changed(target changeTarget, rows *table, action, values plan.Expr, rewrites bool) *plan.Change {
	rows.columns = []column{{expr: action}, {expr: target.index}, {expr: values}}
	return &plan.Change{Target: target.stored, Query: a.result(rows), Rewrites: rewrites}
}

func (a *analyzer) required(n names, where syntax.Expr, statement string, at bq.Position) plan.Expr {
	if where == nil {
		panic(reject(at, "%s must have a WHERE clause", statement))
	}
	return a.condition(clauseScope(nil, n, "WHERE clause"), where)
}

func (a *analyzer) defaultOf(f bq.Field) plan.Expr {
	if f.Default == "" {
		return null(typing.OfValue(f.Type))
	}
	x, err := syntax.ParseExpr(f.Default)
	check(bq.Position{}, err)
	return a.coerce(a.expr(&scope{clause: "DEFAULT"}, x), typing.OfValue(f.Type))
}

// listed returns the positions in the target of the columns that INSERT fills.
func (t changeTarget) listed(list []*syntax.Ident) []int {
	var positions []int
	for i, name := range list {
		position := t.schema.Index(name.Name)
		switch {
		case position < 0:
			panic(reject(name.Pos(), "Column %s is not present in table %s", name.Name, t.stored.Ref()))
		case identIndex(list[:i], name.Name) >= 0:
			panic(reject(name.Pos(), "INSERT has columns with duplicate name: %s", name.Name))
		}
		positions = append(positions, position)
	}
	if list == nil {
		for i := range t.stored.Schema() {
			positions = append(positions, i)
		}
	}
	return positions
}

// inserted builds a new row. A value with no expression is DEFAULT.
func (a *analyzer) inserted(target changeTarget, positions []int, values []operand, at bq.Position) plan.Expr {
	if len(values) != len(positions) {
		panic(reject(at, "Inserted row has wrong column count; Has %d, expected %d", len(values), len(positions)))
	}
	fields := make([]plan.Expr, len(target.schema))
	for i, o := range values {
		if o.Expr == nil {
			continue
		}
		f := target.schema[positions[i]]
		var ok bool
		if fields[positions[i]], ok = a.assign(o, f.Type); !ok {
			panic(reject(o.at, "Value has type %s which cannot be inserted into column %s, which has type %s", o.Type(), f.Name, f.Type))
		}
	}
	for i, f := range target.schema {
		if fields[i] == nil {
			fields[i] = a.defaultOf(f)
		}
	}
	return makeStruct(target.rowType(), fields)
}

func (a *analyzer) rowValues(s *scope, row *syntax.Row) []operand {
	return mapSlice(row.Values, func(x syntax.Expr) operand {
		if _, isDefault := x.(*syntax.Default); isDefault {
			return operand{}
		}
		return a.expr(s, x)
	})
}

func columnOperands(columns []column, at bq.Position) []operand {
	if isValueTable(columns) {
		columns = starColumns(columns)
	}
	return mapSlice(columns, func(c column) operand { return c.operand(at) })
}

func (a *analyzer) insert(s *syntax.Insert) *plan.Change {
	target := a.target(s.Table, nil)
	target.index = null(bq.TypeInt64)
	positions := target.listed(s.Columns)
	if s.Query != nil {
		rows := a.query(nil, s.Query)
		return a.changed(target, rows, action(plan.InsertRow), a.inserted(target, positions, columnOperands(rows.columns, s.Query.Pos()), s.Query.Pos()), false)
	}
	made := &plan.Column{Type: target.rowType()}
	values := &plan.Values{Columns: []*plan.Column{made}, Rows: mapSlice(s.Rows, func(row *syntax.Row) []plan.Expr {
		return []plan.Expr{a.inserted(target, positions, a.rowValues(&scope{clause: "INSERT VALUES"}, row), row.Pos())}
	})}
	return a.changed(target, &table{node: values}, action(plan.InsertRow), ref(made), false)
}

func (a *analyzer) update(s *syntax.Update) *plan.Change {
	target := a.target(s.Table, s.Alias)
	rows := &table{node: target.node, names: target.names}
	if s.From != nil {
		source := a.from(nil, s.From)
		rows = &table{node: &plan.Join{Left: target.node, Right: source.node}, names: target.joined(source.names, s.From.Pos())}
	}
	rows.filter(a.required(rows.names, s.Where, "UPDATE", s.Pos()))
	return a.changed(target, rows, action(plan.UpdateRow), a.updated(target, rows.names, s.Set), true)
}

// edit is what SET does to a row or a struct in it: replaces it, or edits some of its fields.
type edit struct {
	value  plan.Expr
	fields map[int]*edit
}

// updated builds the new version of a row.
func (a *analyzer) updated(target changeTarget, visible names, set []*syntax.Assignment) plan.Expr {
	root := &edit{}
	for _, assignment := range set {
		path, ok := assignment.Target.(*syntax.Path)
		if !ok {
			panic(reject(assignment.Pos(), "UPDATE ... SET does not support array modification with []"))
		}
		place, f := root.place(target, path)
		if _, isDefault := assignment.Value.(*syntax.Default); isDefault {
			place.value = a.defaultOf(f)
			continue
		}
		o := a.expr(clauseScope(nil, visible, "UPDATE clause"), assignment.Value)
		if place.value, ok = a.assign(o, f.Type); !ok {
			panic(reject(o.at, "Value of type %s cannot be assigned to %s, which has type %s", o.Type(), strings.Join(path.Names, "."), f.Type))
		}
	}
	return root.applied(target.rowType(), func(i int) plan.Expr { return target.columns[i].expr })
}

// place finds the column or field that a path names, which no other assignment may touch.
func (e *edit) place(target changeTarget, path *syntax.Path) (*edit, bq.Field) {
	parts := path.Names
	if len(parts) > 1 && sameName(parts[0], target.alias) {
		parts = parts[1:]
	}
	if target.schema.Index(parts[0]) < 0 {
		panic(reject(path.Pos(), "Unrecognized name: %s", parts[0]))
	}
	f := bq.Field{Type: bq.StructOf(target.schema...)}
	for _, name := range parts {
		if f.Type.Kind != bq.KindStruct {
			panic(reject(path.Pos(), "Cannot access field %s on a value with type %s", name, f.Type))
		}
		i := fieldIndex(f.Type, name, path.Pos())
		if e.value == nil && e.fields[i] == nil {
			remember(&e.fields, i, &edit{})
		}
		if f = f.Type.Fields[i]; e.value == nil {
			e = e.fields[i]
		}
	}
	if e.value != nil || e.fields != nil {
		panic(reject(path.Pos(), "Update item %s overlaps with another, or is assigned more than once", strings.Join(path.Names, ".")))
	}
	return e, f
}

func (e *edit) applied(t bq.Type, old func(field int) plan.Expr) plan.Expr {
	if e.value != nil {
		return e.value
	}
	fields := make([]plan.Expr, len(t.Fields))
	for i, f := range t.Fields {
		if fields[i] = old(i); e.fields[i] != nil {
			fields[i] = e.fields[i].applied(f.Type, func(j int) plan.Expr { return fieldOf(old(i), j) })
			if e.fields[i].value == nil {
				fields[i] = unlessNull(old(i), fields[i])
			}
		}
	}
	return makeStruct(t, fields)
}

// unlessNull gives a struct with some fields set, and fails if there was no struct to set them in.
func unlessNull(old, edited plan.Expr) plan.Expr {
	body := func(args []bq.Value) (bq.Value, error) {
		if args[0].IsNull() {
			return bq.Null(), bq.EvalError("Cannot set field of NULL %s", old.Type())
		}
		return args[1], nil
	}
	return &plan.Call{Name: "set fields", T: edited.Type(), Args: []plan.Expr{old, edited}, Body: body, SeesNulls: true}
}
