package feature

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/reference/internal/syntax"
)

// niladic are the functions that can be called without parentheses.
var niladic = []string{"current_date", "current_datetime", "current_time", "current_timestamp"}

var pseudocolumns = map[string]string{
	"_partitiontime": "table.pseudocolumn", "_partitiondate": "table.pseudocolumn", "_table_suffix": "table.wildcard",
}

// binaryOperators lacks the comparisons.
var binaryOperators = map[string]string{
	"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "||": "concat",
	"<<": "bitwise", ">>": "bitwise", "&": "bitwise", "^": "bitwise", "|": "bitwise",
}

var unaryOperators = map[string]string{"+": "unary", "-": "unary", "~": "bitwise", "NOT": "logical"}

var subqueries = map[syntax.SubqueryKind]string{syntax.ScalarSubquery: "scalar", syntax.ArraySubquery: "array", syntax.ExistsSubquery: "exists"}

func (l *lister) expr(x syntax.Expr) {
	at := x.Pos()
	switch x := x.(type) {
	case *syntax.Literal:
		// Nearly every statement has a number or a string, so those would say nothing about this one.
		plain := []syntax.LiteralKind{syntax.Null, syntax.Bool, syntax.Int, syntax.Float, syntax.String}
		l.addIf(!slices.Contains(plain, x.Kind), at, "type."+slug(string(x.Kind)))
	case *syntax.Path:
		l.path(x)
	case *syntax.Subscript:
		l.addIf(isJSONAccess(x), at, "operator.json_access")
		_, ofStruct := x.X.(*syntax.Struct)
		l.addIf(ofStruct, at, "operator.struct_subscript")
		l.addIf(!ofStruct && !isJSONAccess(x), at, "operator.array_subscript")
	case *syntax.Field:
		l.addIf(isJSONAccess(x), at, "operator.json_access")
		l.addIf(!isJSONAccess(x), at, "operator.field_access")
	case *syntax.Unary:
		l.add(at, "operator."+unaryOperators[x.Op])
	case *syntax.Binary:
		name := cmp.Or(binaryOperators[x.Op], "comparison")
		if strings.Contains("+-*/", x.Op) && (isTemporal(x.X) || isTemporal(x.Y)) {
			name = "date_arithmetic"
		}
		l.add(at, "operator."+name)
	case *syntax.Cast:
		l.addIf(x.Safe, at, "function.safe_cast")
		l.addIf(!x.Safe, at, "function.cast")
	case *syntax.Subquery:
		l.add(at, "subquery."+subqueries[x.Kind])
		l.addIf(x.Kind == syntax.ArraySubquery, at, "function.array")
	case *syntax.GroupingSet:
		l.addIf(x.Kind != syntax.GroupingList, at, "clause."+slug(string(x.Kind)))
	default:
		l.add(at, plainExpr(x))
	}
}

// plainExpr returns the feature of an expression whose kind alone decides it.
func plainExpr(x syntax.Expr) string {
	switch x.(type) {
	case *syntax.RangeLiteral:
		return "type.range"
	case *syntax.Interval:
		return "type.interval"
	case *syntax.Array:
		return "type.array"
	case *syntax.Struct:
		return "type.struct"
	case *syntax.Parameter:
		return "api.parameters"
	case *syntax.SystemVariable:
		return "script.system_variable"
	case *syntax.Logical:
		return "operator.logical"
	case *syntax.Is:
		return "operator.is"
	case *syntax.IsDistinct:
		return "operator.is_distinct_from"
	case *syntax.Between:
		return "operator.between"
	case *syntax.Like:
		return "operator.like"
	case *syntax.QuantifiedLike:
		return "operator.like_quantified"
	case *syntax.Case:
		return "expression.case"
	case *syntax.WithExpr:
		return "expression.with"
	case *syntax.Lambda:
		return "expression.lambda"
	case *syntax.Extract:
		return "function.extract"
	case *syntax.Default:
		return "ddl.default_value"
	}
	return ""
}

func (l *lister) path(p *syntax.Path) {
	last := strings.ToLower(p.Names[len(p.Names)-1])
	l.add(p.Pos(), pseudocolumns[last])
	l.addIf(len(p.Names) == 1 && slices.Contains(niladic, last), p.Pos(), "function."+last)
	isTable, _ := l.resolve(p.Names[0])
	l.addIf(len(p.Names) > 2 || len(p.Names) == 2 && !isTable, p.Pos(), "operator.field_access")
}

func (l *lister) in(x *syntax.In) {
	l.addIf(x.Not, x.Pos(), "operator.not_in")
	l.addIf(!x.Not, x.Pos(), "operator.in")
	if x.Query == nil {
		return
	}
	l.add(x.Query.Pos(), "subquery.in")
	l.walk(x.X)
	l.scopes = append(l.scopes, scope{subquery: x.Query})
	l.walk(x.Query)
	l.scopes = l.scopes[:len(l.scopes)-1]
}

// isJSONAccess reports whether a chain of fields and subscripts shows that it reads JSON.
func isJSONAccess(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Field:
		return isJSONAccess(x.X)
	case *syntax.Subscript:
		key, isLiteral := x.Index.(*syntax.Literal)
		return isLiteral && key.Kind == syntax.String || isJSONAccess(x.X)
	case *syntax.Literal:
		return x.Kind == syntax.JSON
	case *syntax.Call:
		return slices.Contains([]string{"parse_json", "to_json", "json_object", "json_array"}, nameOf(x))
	}
	return false
}

// isTemporal reports whether an operand shows that it is a date, a time or an interval.
func isTemporal(x syntax.Expr) bool {
	var name string
	switch x := x.(type) {
	case *syntax.Interval:
		return true
	case *syntax.Literal:
		name = string(x.Kind)
	case *syntax.Path:
		return slices.Contains(niladic, strings.ToLower(x.Names[0]))
	case *syntax.Call:
		name = strings.TrimPrefix(nameOf(x), "current_")
	case *syntax.Cast:
		if t, isNamed := x.Type.(*syntax.NamedType); isNamed {
			name = t.Name
		}
	}
	return slices.Contains([]string{"date", "datetime", "time", "timestamp", "interval"}, strings.ToLower(name))
}

func nameOf(call *syntax.Call) string { return strings.ToLower(strings.Join(call.Name, ".")) }

func (l *lister) call(c *syntax.Call) {
	at, name := c.Pos(), nameOf(c)
	l.add(at, cmp.Or(l.routines[name], "function."+name))
	l.addIf(c.Safe, at, "expression.safe_prefix")
	l.addIf(c.Chained, at, "expression.chained_call")
	l.addIf(c.Over != nil, at, "window.over")
	l.addIf(name == "collate", at, "type.collation")
	l.addIf(c.Distinct || c.Nulls != "" && c.Over == nil || len(c.OrderBy)+len(c.GroupBy) > 0 ||
		cmp.Or(c.Where, c.HavingMax, c.HavingMin, c.Limit) != nil, at, "aggregate.modifiers")
	syntax.Inspect(c, func(node syntax.Node) bool {
		if amount, isInterval := node.(*syntax.Interval); isInterval && takesAmount(name) {
			l.walk(amount.Value)
		} else if node != c {
			l.walk(node)
		}
		return node == c
	})
}

// takesAmount reports whether INTERVAL is part of a function's own syntax, and not a value of that type.
func takesAmount(function string) bool {
	return strings.HasSuffix(function, "_add") || strings.HasSuffix(function, "_sub") ||
		function == "generate_date_array" || function == "generate_timestamp_array"
}

var typeAliases = map[string]string{
	"int": "int64", "smallint": "int64", "integer": "int64", "bigint": "int64", "tinyint": "int64", "byteint": "int64",
	"boolean": "bool", "decimal": "numeric", "bigdecimal": "bignumeric",
}

func (l *lister) typ(t syntax.Type) {
	switch t := t.(type) {
	case *syntax.NamedType:
		name := strings.ToLower(t.Name)
		l.add(t.Pos(), "type."+cmp.Or(typeAliases[name], name))
		l.addIf(len(t.Params) > 0, t.Pos(), "type.parameterized")
		l.addAt(t.Collate, "type.collation")
	case *syntax.ArrayType:
		l.add(t.Pos(), "type.array")
	case *syntax.RangeType:
		l.add(t.Pos(), "type.range")
	case *syntax.StructType:
		l.add(t.Pos(), "type.struct")
	}
}
