package analyze

import (
	"cmp"

	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

// aggregateOutput is a column of |> AGGREGATE, with the order that it asks for.
type aggregateOutput struct {
	*selectItem
	order, nulls string
}

func (a *analyzer) pipeAggregate(outer *scope, t *table, p *syntax.PipeAggregate) *table {
	if len(p.Items)+len(p.GroupBy) == 0 {
		panic(reject(p.Pos(), "Pipe AGGREGATE cannot have both an empty aggregate list and an empty or missing GROUP BY"))
	}
	s := clauseScope(outer, t.names, "AGGREGATE list")
	s.grouping, s.aggregates, s.windows = &grouping{}, &aggregator{}, &windower{}
	outputs := a.pipeKeys(s, p)
	for _, written := range p.Items {
		for _, item := range a.selectItems(s, []*syntax.SelectItem{{At: written.At, X: written.X, Star: written.Star, Alias: written.Alias}}) {
			switch item.settle(s); {
			case item.windows:
				panic(reject(item.at, "Analytic function not allowed in pipe AGGREGATE"))
			case !item.aggregates:
				panic(reject(item.at, "Pipe AGGREGATE cannot include non-aggregate expressions"))
			}
			outputs = append(outputs, aggregateOutput{item, written.Order, written.Nulls})
		}
	}
	result := &table{node: s.grouping.over(t.node, s.aggregates)}
	result.columns = computeItems(s, result, mapSlice(outputs, func(o aggregateOutput) *selectItem { return o.selectItem }))
	var keys []plan.SortKey
	for i, o := range outputs {
		if o.order != "" {
			keys = append(keys, a.sortKey(result.columns[i].expr, &syntax.OrderItem{At: syntax.At{Position: o.at}, Desc: o.order == "DESC", Nulls: o.nulls}))
		}
	}
	if keys != nil {
		result.node = &plan.Sort{Input: result.node, Keys: keys}
	}
	return result
}

// pipeKeys fills in the scope's grouping, and returns a column for each key.
func (a *analyzer) pipeKeys(s *scope, p *syntax.PipeAggregate) []aggregateOutput {
	rows := rowScope(s).in(groupByClause)
	input := starColumns(s.names.columns)
	written := map[syntax.Expr]*syntax.AggregateItem{}
	items := mapSlice(p.GroupBy, func(item *syntax.AggregateItem) syntax.Expr {
		written[item.X] = item
		return item.X
	})
	var outputs []aggregateOutput
	s.grouping.sets = groupingSets(items, func(x syntax.Expr) int {
		name, known := implicitName(x), len(s.grouping.keys)
		var key int
		if i, ok := ordinal(x, len(input), groupByClause); ok {
			name, key = input[i].name, a.addKey(s.grouping, computed(input[i].expr, x.Pos()))
		} else {
			key = a.addKey(s.grouping, a.expr(rows, x))
		}
		item := written[x]
		if item == nil && key < known {
			return key // a key of several grouping sets is still one column
		}
		item = cmp.Or(item, &syntax.AggregateItem{})
		output := aggregateOutput{&selectItem{name: nameOr(item.Alias, name), at: x.Pos()}, item.Order, item.Nulls}
		output.value = computed(ref(s.grouping.keys[key].Column), x.Pos())
		if p.AndOrder {
			output.order = cmp.Or(output.order, "ASC")
		}
		outputs = append(outputs, output)
		return key
	})
	return outputs
}
