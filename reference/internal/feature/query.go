package feature

import (
	"slices"
	"strings"

	"github.com/bqconform/bqconform/reference/internal/syntax"
)

// clause notes the features of a node that is not a statement, expression, type, table or pipe operator.
func (l *lister) clause(node syntax.Node) {
	at := node.Pos()
	switch n := node.(type) {
	case *syntax.Query:
		l.addIf(len(n.With) > 0 && !n.Recursive, at, "clause.with")
		l.addIf(n.Recursive, at, "clause.with_recursive")
		if len(n.OrderBy) > 0 {
			l.add(n.OrderBy[0].Pos(), "clause.order_by")
		}
		l.addAt(n.Limit, "clause.limit")
	case *syntax.Select:
		l.selectOf(n)
	case *syntax.SelectItem:
		l.addIf(n.Star, at, "select.star")
		l.addIf(len(n.Except) > 0, at, "select.except")
		l.addIf(len(n.Replace) > 0, at, "select.replace")
		l.addIf(n.Alias != nil, at, "select.alias")
	case *syntax.Privacy:
		l.add(at, "select."+slug(n.Kind))
	case *syntax.GroupBy:
		l.addIf(n.All, at, "clause.group_by_all")
		l.addIf(!n.All, at, "clause.group_by")
	case *syntax.SetOp:
		l.add(n.Inputs[1].Pos(), "set."+slug(n.Op))
		l.addIf(n.ByName, n.Inputs[1].Pos(), "set.by_name")
	case *syntax.FromQuery:
		l.add(at, "pipe.from")
	case *syntax.NamedWindow:
		l.add(at, "window.named")
	case *syntax.Frame:
		l.addIf(n.Range, at, "window.range")
		l.addIf(!n.Range, at, "window.rows")
	case *syntax.OrderItem:
		l.addAt(n.Collate, "type.collation")
	case *syntax.NamedArg:
		l.add(at, "expression.named_arguments")
	case *syntax.Column:
		l.addIf(n.Default != nil, at, "ddl.default_value")
		l.addIf(n.NotNull, at, "ddl.constraint")
	case *syntax.Constraint:
		l.add(at, "ddl.constraint")
	}
}

// addAt notes the feature of an optional clause at its expression.
func (l *lister) addAt(x syntax.Expr, feature string) {
	if x != nil {
		l.add(x.Pos(), feature)
	}
}

func (l *lister) selectOf(s *syntax.Select) {
	l.add(s.Pos(), "select.list")
	l.addIf(s.Distinct, s.Pos(), "select.distinct")
	l.addIf(s.As != "", s.Pos(), "select.as_"+slug(s.As))
	l.addAt(s.Where, "clause.where")
	l.addAt(s.Having, "clause.having")
	l.addAt(s.Qualify, "clause.qualify")
}

func (l *lister) table(table syntax.Table) {
	at := table.Pos()
	switch t := table.(type) {
	case *syntax.TableName:
		l.tableName(t)
	case *syntax.Unnest:
		l.add(at, "from.unnest")
	case *syntax.TableSubquery:
		l.add(at, "subquery.table")
	case *syntax.Join:
		kind := t.Kind
		if kind == syntax.CommaJoin {
			kind = syntax.CrossJoin
		}
		l.add(at, "join."+slug(string(kind)))
		l.addIf(len(t.Using) > 0, at, "join.using")
		l.addIf(l.isCorrelated(t.Right), at, "join.correlated")
	case *syntax.Sample:
		l.add(at, "from.tablesample")
	case *syntax.Pivot:
		l.add(at, "from.pivot")
	case *syntax.Unpivot:
		l.add(at, "from.unpivot")
	case *syntax.MatchRecognize:
		l.add(at, "from.match_recognize")
	}
}

// schemaViews are the views of INFORMATION_SCHEMA that share another's feature.
var schemaViews = map[string]string{
	"table_options": "tables", "column_field_paths": "columns", "materialized_views": "views", "parameters": "routines",
	"table_constraints": "constraints", "key_column_usage": "constraints", "constraint_column_usage": "constraints",
}

func (l *lister) tableName(t *syntax.TableName) {
	at, parts := t.Pos(), t.Name.Parts
	last := strings.ToLower(parts[len(parts)-1])
	l.addIf(t.AsOf != nil, at, "table.time_travel")
	switch {
	case len(parts) > 1 && strings.EqualFold(parts[len(parts)-2], "INFORMATION_SCHEMA"):
		if shared, ok := schemaViews[last]; ok {
			last = shared
		}
		l.add(at, "information_schema."+last)
	case strings.HasSuffix(last, "*"):
		l.add(at, "table.wildcard")
	case strings.ContainsAny(last, "$@"):
		l.add(at, "table.decorator")
	case strings.HasPrefix(last, "__") && strings.HasSuffix(last, "__"):
		l.add(at, "table.meta_table")
	case l.isArrayPath(t):
		l.add(at, "from.unnest")
	}
}

// isArrayPath tells t.items from dataset.table, which in a table named like its dataset would pass for one.
func (l *lister) isArrayPath(t *syntax.TableName) bool {
	parts := t.Name.Parts
	if len(parts) == 1 || strings.EqualFold(parts[0], parts[len(parts)-1]) {
		return false
	}
	_, isAlias := l.resolve(parts[0])
	return isAlias
}

// isCorrelated reports whether the right side of a join is an array that depends on a name.
func (l *lister) isCorrelated(right syntax.Table) bool {
	switch t := right.(type) {
	case *syntax.TableName:
		return l.isArrayPath(t)
	case *syntax.Unnest:
		named := false
		syntax.Inspect(t.X, func(node syntax.Node) bool {
			path, isPath := node.(*syntax.Path)
			named = named || isPath && !slices.Contains(niladic, strings.ToLower(path.Names[0]))
			return !named
		})
		return named
	}
	return false
}

func pipe(p syntax.Pipe) string {
	switch p := p.(type) {
	case *syntax.PipeExtend:
		return "pipe.extend"
	case *syntax.PipeSet:
		return "pipe.set"
	case *syntax.PipeDrop:
		return "pipe.drop"
	case *syntax.PipeRename:
		return "pipe.rename"
	case *syntax.PipeAs:
		return "pipe.as"
	case *syntax.PipeWhere:
		return "pipe.where"
	case *syntax.PipeAggregate:
		return "pipe.aggregate"
	case *syntax.PipeDistinct:
		return "pipe.distinct"
	case *syntax.PipeOrderBy:
		return "pipe.order_by"
	case *syntax.PipeLimit:
		return "pipe.limit"
	case *syntax.PipeSetOp:
		return "pipe." + slug(p.Op)
	case *syntax.PipeWith:
		return "pipe.with"
	}
	return "pipe.other"
}

func pipeTable(table syntax.Table) string {
	switch table.(type) {
	case *syntax.Join:
		return "pipe.join"
	case *syntax.Sample:
		return "pipe.tablesample"
	case *syntax.Pivot:
		return "pipe.pivot"
	case *syntax.Unpivot:
		return "pipe.unpivot"
	case *syntax.MatchRecognize:
		return "from.match_recognize"
	}
	return "pipe.call"
}
