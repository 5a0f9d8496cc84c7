package legacy

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/legacy/syntax"
)

// withoutTop spells SELECT TOP(x, n, m), COUNT(*) out as the GROUP BY, ORDER BY and LIMIT that it is short for.
func withoutTop(q *syntax.Query) *syntax.Query {
	i := slices.IndexFunc(q.Items, func(it syntax.Item) bool { return plainCall(it.Expr, "TOP") != nil })
	if i < 0 {
		return q
	}
	top := plainCall(q.Items[i].Expr, "TOP")
	var count *syntax.Call
	if len(q.Items) == 2 {
		count = plainCall(q.Items[1-i].Expr, "COUNT")
	}
	switch {
	case count == nil || len(count.Args) > 0 || q.GroupBy != nil:
		fail(top.Pos, "TOP must be selected with COUNT(*) and nothing else, and without GROUP BY")
	case len(top.Args) < 1 || len(top.Args) > 3:
		fail(top.Pos, "TOP takes a field, and optionally a number of values and a multiplier")
	}
	number := func(n int) *syntax.Literal { return &syntax.Literal{At: top.At, Value: bq.Int64(int64(n))} }
	const defaultValues = 20
	settings := []*syntax.Literal{number(defaultValues), number(1)}
	for k, arg := range top.Args[1:] {
		literal, ok := arg.(*syntax.Literal)
		if settings[k] = literal; !ok || literal.Value.Kind() != bq.KindInt64 || literal.Value.Int64() < 1 {
			fail(arg.Position(), "Argument %d of TOP must be a positive integer", k+2)
		}
	}

	items := slices.Clone(q.Items)
	items[i].Expr = top.Args[0]
	items[1-i].Expr = &syntax.Call{At: count.At, Name: "*", Operator: true, Args: []syntax.Expr{count, settings[1]}}
	names := []syntax.Path{{"f0_"}, {"f1_"}}
	for k := range items {
		if items[k].Alias == nil {
			items[k].Alias, names = names[0], names[1:]
		}
	}
	counted := &syntax.Query{
		At: q.At, Items: items, From: q.From, Where: q.Where, Omit: q.Omit, Limit: settings[0],
		GroupBy: &syntax.GroupBy{At: top.At, Keys: []syntax.Expr{number(i + 1)}},
		OrderBy: []syntax.SortKey{{Expr: number(2 - i), Desc: true}},
	}
	return &syntax.Query{
		At: q.At, Items: []syntax.Item{{Expr: &syntax.Star{At: q.At}}}, From: counted, Having: q.Having, OrderBy: q.OrderBy, Limit: q.Limit,
	}
}

// plainCall returns an expression if it is a call of the function with neither WITHIN nor OVER, and otherwise nil.
func plainCall(x syntax.Expr, name string) *syntax.Call {
	if call, ok := x.(*syntax.Call); ok && call.Name == name && call.Within == nil && call.Over == nil {
		return call
	}
	return nil
}
