package legacy

import (
	"fmt"
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/legacy/syntax"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// The clauses that some rule is about.
const (
	whereClause  = "WHERE"
	havingClause = "HAVING"
)

// item is an entry of the select list, once stars are expanded.
type item struct {
	expr    syntax.Expr
	prefix  syntax.Path // with path, the name of its field
	path    syntax.Path
	aliased bool
}

func indexOfAlias(items []item, name syntax.Path) int {
	return slices.IndexFunc(items, func(it item) bool { return it.aliased && it.path.Equal(name) })
}

// query lowers SELECT and its clauses. If flat is set, no field of the result is repeated.
func (l *lowerer) query(q *syntax.Query, flat bool) *relation {
	q = withoutTop(q)
	rows := &relation{node: &plan.Values{Rows: [][]plan.Expr{nil}}}
	if q.From != nil {
		rows = l.source(q.From)
	}
	if q.Where != nil {
		rows.filter((&clause{lowerer: l, name: whereClause, rows: rows}).condition(q.Where))
	}
	items := expand(rows, q.Items)
	if q.Omit != nil {
		l.omit(rows, q.Omit, items)
	}

	selecting := &clause{lowerer: l, name: "SELECT", rows: rows, items: items, window: &plan.Window{Input: rows.node}}
	if q.GroupBy != nil || slices.ContainsFunc(items, func(it item) bool { return contains(it.expr, overGroup) }) {
		selecting.group, selecting.keysOnly = l.group(rows, items, q.GroupBy), true
		selecting.window.Input = selecting.group.node
	}
	result, keys := selecting.selectList(q.OrderBy)
	if q.Having != nil {
		result.filter((&clause{lowerer: l, name: havingClause, rows: result, group: selecting.group, items: items}).condition(q.Having))
	}
	if flat || keys != nil {
		result.flattenAll(q.Pos)
	}
	if keys != nil {
		sorted := &plan.Sort{Input: result.node}
		for i, key := range keys {
			sorted.Keys = append(sorted.Keys, sortKey(result.fields[key].value(), q.OrderBy[i].Desc))
		}
		result.node = sorted
	}
	if q.Limit != nil {
		result.node = &plan.Limit{Input: result.node, Count: q.Limit.Value.Int64()}
	}
	result.fields = slices.DeleteFunc(result.fields, func(f field) bool { return f.role == working || flat && f.role == presence })
	return result
}

// expand lists the leaves that each star stands for, and names every item.
func expand(rows *relation, written []syntax.Item) (items []item) {
	unnamed := 0
	for _, w := range written {
		it := item{expr: w.Expr, path: w.Alias, aliased: w.Alias != nil}
		switch x := w.Expr.(type) {
		case *syntax.Star:
			items = append(items, expandStar(rows, x)...)
			continue
		case *syntax.Name:
			if f := rows.fields[rows.find(x)]; !it.aliased {
				if it.prefix, it.path = x.Path[:len(x.Path)-len(f.path)], f.path; !rows.joined && it.prefix.HasPrefix(f.table) {
					it.prefix = it.prefix[len(f.table):]
				}
			}
		}
		if it.path == nil {
			it.path = syntax.Path{fmt.Sprintf("f%d_", unnamed)}
			unnamed++
		}
		items = append(items, it)
	}
	return items
}

func expandStar(rows *relation, star *syntax.Star) (items []item) {
	if rows.opaque {
		fail(star.Pos, "SELECT * is not supported on the output of a user-defined function")
	}
	for _, m := range rows.under(star.Prefix) {
		f := rows.fields[m.index]
		it := item{expr: &leafAt{At: star.At, index: m.index}, prefix: f.prefix, path: f.path}
		if rows.joined {
			it.prefix = slices.Concat(f.table, f.prefix)
		}
		if len(m.node) < len(f.path) {
			items = append(items, it)
		}
	}
	if items == nil {
		fail(star.Pos, "No fields match %s", append(slices.Clip(star.Prefix), "*"))
	}
	return items
}

// item lowers an entry of the select list, which may be a key of the group.
func (c *clause) item(i int) value {
	if c.keysOnly {
		if key := c.group.keyOfItem(i); key >= 0 {
			return c.group.key(key)
		}
	}
	return c.expr(c.items[i].expr)
}

// selectList computes the items, and returns them with the indexes of the fields to sort by.
func (c *clause) selectList(orderBy []syntax.SortKey) (result *relation, keys []int) {
	result = &relation{}
	p := result.project()
	for i, it := range c.items {
		v := c.item(i)
		for _, node := range v.scope {
			if node.path == nil {
				node.path = it.path
			}
		}
		result.add(p, field{prefix: it.prefix, path: it.path}, v)
	}
	result.checkNames(c.items)
	for _, key := range orderBy {
		keys = append(keys, c.orderKey(result, p, key.Expr))
	}
	for _, f := range c.rows.fields {
		if f.role == presence && c.group == nil && slices.ContainsFunc(c.items, func(it item) bool { return c.isUnder(it, f) }) {
			f.table, f.prefix = nil, nil
			result.fields = append(result.fields, f)
		}
	}
	if p.Input = c.window; c.window.Calls == nil {
		p.Input = c.window.Input
	}
	return result, keys
}

// isUnder reports whether an item passes on, under its own name, a leaf of the record that a field is the presence of.
func (c *clause) isUnder(it item, record field) bool {
	leaf := leafOf(c.rows, it.expr)
	return leaf >= 0 && !it.aliased && len(it.prefix) == 0 && it.path.HasPrefix(record.path) && c.rows.fields[leaf].table.Equal(record.table)
}

// checkNames refuses two items with one name.
func (r *relation) checkNames(items []item) {
	seen := map[string]bool{}
	for i, it := range items {
		name := r.fields[i].name()
		if seen[folded(name)] {
			fail(it.expr.Position(), "Duplicate column name '%s' in SELECT", name)
		}
		seen[folded(name)] = true
	}
}

// orderKey finds a key of ORDER BY among the items, or else adds the field of the input that it names.
func (c *clause) orderKey(result *relation, p *plan.Project, x syntax.Expr) int {
	name, ok := x.(*syntax.Name)
	if !ok {
		return position(x, len(c.items), "ORDER BY")
	}
	if i := result.lookup(name); i >= 0 {
		return i
	}
	leaf := c.rows.find(name)
	i := slices.IndexFunc(c.items, func(it item) bool { return leafOf(c.rows, it.expr) == leaf })
	switch {
	case i < 0:
		return result.add(p, field{role: working, path: name.Path}, c.leaf(name.Pos, leaf))
	case c.items[i].aliased:
		fail(name.Pos, "Field '%s' not found: ORDER BY must use its alias '%s'", name.Path, c.items[i].path)
	}
	return i
}

// omit leaves out the records, or the instances of a node, for which a condition is true.
func (l *lowerer) omit(rows *relation, omit *syntax.Omit, items []item) {
	var node member
	var within scope
	if omit.Node != nil {
		node, within = rows.scopeOf(omit.Pos, omit.Node)
	}
	cond := (&clause{lowerer: l, name: "OMIT IF", rows: rows, omitScope: &within}).condition(omit.Cond)
	if !cond.scope.encloses(within) {
		fail(omit.Cond.Position(), "The condition of OMIT IF must aggregate the repeated field %s", cond.label)
	}
	if omit.Node == nil {
		rows.filter(apply(omit.Pos, helper("$keeps", bq.TypeBool, func(args []bq.Value) bq.Value { return bq.Bool(!args[0].Bool()) }), cond))
		return
	}
	for _, it := range items {
		if leaf := leafOf(rows, it.expr); leaf >= 0 && rows.fields[leaf].scope.independentOf(within) {
			fail(omit.Pos, "Cannot perform OMIT IF on repeated scope %s with independently repeating pass through field %s",
				omit.Node, rows.fields[leaf].name())
		}
	}
	rows.omitNode(node, within, cond)
}

// omitNode drops instances of a repeated node, or makes a node that is not repeated NULL. What is above it stays.
func (r *relation) omitNode(node member, within scope, cond value) {
	first, depth := r.fields[node.index], len(within)
	isRepeated := depth > 0 && (within[depth-1].path.Equal(node.node) || depth == len(first.scope) && node.node.Equal(first.path))
	p := r.project()
	mask := &plan.Ref{Column: compute(p, "condition", cond.expr)}
	for i := range r.fields {
		f := &r.fields[i]
		d, body := depths{len(f.scope), len(cond.scope)}, infallible(nullIf)
		switch {
		case isRepeated && within.encloses(f.scope):
			body = d.mapped(depth-1, infallible(func(args []bq.Value) bq.Value { return without(args[0], args[1]) }))
		case !isRepeated && f.table.Equal(first.table) && f.path.HasPrefix(node.node) && within.encloses(f.scope):
			body = d.mapped(depth, body)
		default:
			continue
		}
		f.column = compute(p, f.column.Name, &plan.Call{Name: "$omit", T: f.column.Type, Args: []plan.Expr{f.value().expr, mask}, SeesNulls: true, Body: body})
	}
}

func nullIf(args []bq.Value) bq.Value {
	if args[1].Bool() {
		return bq.Null()
	}
	return args[0]
}

// without leaves out the entries for which a condition is true. The condition is a list too, or one value for all.
func without(list, cond bq.Value) bq.Value {
	if isVacant(list) {
		return list
	}
	var kept []bq.Value
	for i, v := range list.Elements() {
		if cond.Kind() == bq.KindBool && !cond.Bool() || cond.Kind() != bq.KindBool && !entry(cond, i).Bool() {
			kept = append(kept, v)
		}
	}
	return bq.Array(kept...)
}
