package legacy

import (
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/legacy/syntax"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// part is a column of a result, or a field of one of its records.
type part struct {
	name     string
	fields   []field // the leaves at or below it
	children []*part // none for a leaf
}

// output puts a relation's leaves back into records. If it is flat, their names are joined by underscores instead.
func (r *relation) output(at bq.Position, flat bool) *plan.Query {
	root := &part{}
	for _, f := range r.fields {
		if f.role != ordinary {
			continue
		}
		joined := 1
		if flat {
			joined = len(f.path)
		}
		root.place(at, slices.Concat(syntax.Path{strings.Join(f.name()[:len(f.prefix)+joined], "_")}, f.path[joined:]), f)
	}
	p := r.project()
	query := &plan.Query{Relation: plan.Relation{Node: p}}
	for _, column := range root.children {
		x := column.fields[0].value().expr
		if column.children != nil || len(column.fields[0].scope) > 0 {
			a := &assembly{relation: r}
			t, build := a.part(column, 1, 0)
			x = helper("$record", t, build, exprsOf(a.args)...)
		}
		query.Columns = append(query.Columns, compute(p, column.name, x))
		query.Schema = append(query.Schema, bq.Field{Name: column.name, Type: x.Type()})
	}
	return query
}

// place adds a leaf below a part, with the records that its name passes through.
func (p *part) place(at bq.Position, name syntax.Path, f field) {
	if p.fields = append(p.fields, f); len(name) == 0 {
		return
	}
	i := slices.IndexFunc(p.children, func(child *part) bool { return strings.EqualFold(child.name, name[0]) })
	switch {
	case i < 0:
		i, p.children = len(p.children), append(p.children, &part{name: name[0]})
	case len(name) == 1 || p.children[i].children == nil:
		fail(at, "Duplicate column name '%s' in the result", name[0])
	}
	p.children[i].place(at, name[1:], f)
}

// assembly builds one column from the lists of its leaves.
type assembly struct {
	*relation
	args []value // the lists, in the order in which a builder gets them
}

// builder takes all of an assembly's lists, of which those below its part have been entered down to that part.
type builder = func(args []bq.Value) bq.Value

func (a *assembly) arg(f field) int {
	a.args = append(a.args, f.value())
	return len(a.args) - 1
}

// part returns the type and builder of a part, given the length of its name and the number of repeated records above it.
// A leaf that was renamed out of its records becomes one array, however deep its lists are.
func (a *assembly) part(p *part, length, level int) (bq.Type, builder) {
	first := p.fields[0]
	if p.children == nil {
		i, depth := a.arg(first), len(first.scope)-level
		if depth == 0 {
			return first.leaf, func(args []bq.Value) bq.Value { return args[i] }
		}
		return bq.ArrayOf(first.leaf), func(args []bq.Value) bq.Value { return bq.Array(leaves(nil, args[i], depth)...) }
	}
	path := first.path[:length]
	repeated := level < len(first.scope) && first.scope[level].path.Equal(path) &&
		!slices.ContainsFunc(p.fields, func(f field) bool { return f.scope.shared(first.scope) <= level })
	if repeated {
		return a.repeatedRecord(p, length, level)
	}
	t, build := a.record(p, length, level)
	k := slices.IndexFunc(a.fields, func(f field) bool {
		return f.role == presence && f.path.Equal(path) && slices.Equal(f.scope, first.scope[:level])
	})
	if k < 0 {
		return t, build
	}
	exists := a.arg(a.fields[k])
	return t, func(args []bq.Value) bq.Value {
		if args[exists].IsNull() {
			return bq.Null()
		}
		return build(args)
	}
}

func (a *assembly) record(p *part, length, level int) (bq.Type, builder) {
	fields, builders := make([]bq.Field, len(p.children)), make([]builder, len(p.children))
	for i, child := range p.children {
		fields[i].Name = child.name
		fields[i].Type, builders[i] = a.part(child, length+1, level)
	}
	return bq.StructOf(fields...), func(args []bq.Value) bq.Value {
		values := make([]bq.Value, len(builders))
		for i, build := range builders {
			values[i] = build(args)
		}
		return bq.Struct(values...)
	}
}

func (a *assembly) repeatedRecord(p *part, length, level int) (bq.Type, builder) {
	from := len(a.args)
	t, build := a.record(p, length, level+1)
	to := len(a.args)
	return bq.ArrayOf(t), func(args []bq.Value) bq.Value {
		if isVacant(args[from]) {
			return bq.Array()
		}
		records, inner := make([]bq.Value, width(args[from])), slices.Clone(args)
		for i := range records {
			for k := from; k < to; k++ {
				inner[k] = entry(args[k], i)
			}
			records[i] = build(inner)
		}
		return bq.Array(records...)
	}
}
