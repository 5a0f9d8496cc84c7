package syntax

import "strings"

func precedenceOf(x Expr) precedence {
	switch x := x.(type) {
	case *Logical:
		return infixPrecedence(x.Op)
	case *Binary:
		return infixPrecedence(x.Op)
	case *Is, *IsDistinct, *Between, *In, *Like, *QuantifiedLike:
		return precCompare
	case *Unary:
		if x.Op == "NOT" {
			return precNot
		}
		return precUnary
	case *Literal:
		// A minus would fold into a number, and a dot would extend it.
		if x.Kind == Int || x.Kind == Float {
			return precUnary
		}
	}
	return precPostfix
}

// above prints an operand, in parentheses unless it binds tighter than floor.
func (w *printer) above(floor precedence, x Expr) *printer {
	if precedenceOf(x) <= floor {
		return w.parens(x)
	}
	return w.node(x)
}

// beforeDot prints what a field is read from.
func (w *printer) beforeDot(x Expr) *printer {
	switch x.(type) {
	case *Path, *SystemVariable:
		return w.parens(x)
	}
	return w.above(precUnary, x)
}

// test prints the left side of a comparison that NOT can precede.
func (w *printer) test(x Expr, not bool, operator string) *printer {
	return w.above(precCompare, x).when(not, " NOT").text(operator)
}

func (n *Literal) print(w *printer) {
	switch n.Kind {
	case Null:
		w.text("NULL")
	case Bool, Int, Float:
		w.text(n.Text)
	case Bytes:
		w.text(quoteBytes(n.Text))
	default:
		w.when(n.Kind != String, string(n.Kind), " ").text(quoteText(n.Text, '\''))
	}
}

func (n *RangeLiteral) print(w *printer) {
	w.optional("RANGE<", n.Element).text("> ", quoteText(n.Text, '\''))
}

func (n *Interval) print(w *printer) {
	w.optional("INTERVAL ", n.Value).text(" ").name(n.Part).when(n.To != "", " TO ", QuoteName(n.To))
}

func (n *Path) print(w *printer)           { w.path(n.Names) }
func (n *Parameter) print(w *printer)      { w.either(n.Name == "", "?", "@"+QuoteName(n.Name)) }
func (n *SystemVariable) print(w *printer) { w.text("@@").path(n.Names) }
func (n *Field) print(w *printer)          { w.beforeDot(n.X).text(".").name(n.Name) }
func (*Default) print(w *printer)          { w.text("DEFAULT") }

func (n *Subscript) print(w *printer) {
	w.above(precUnary, n.X).text("[").when(n.Mode != "", n.Mode, "(").node(n.Index).either(n.Mode != "", ")]", "]")
}

func (n *Unary) print(w *printer) {
	if n.Op == "NOT" {
		w.text("NOT ").above(precAnd, n.X)
		return
	}
	w.text(n.Op).above(precUnary, n.X)
}

func (n *Binary) print(w *printer) {
	prec := infixPrecedence(n.Op)
	left := prec - 1
	if prec == precCompare {
		left = prec
	}
	w.above(left, n.X).text(" ", n.Op, " ").above(prec, n.Y)
}

func (n *Logical) print(w *printer) {
	for i, x := range n.Operands {
		w.when(i > 0, " ", n.Op, " ").above(infixPrecedence(n.Op), x)
	}
}

func (n *Is) print(w *printer) { w.test(n.X, false, " IS ").when(n.Not, "NOT ").text(n.What) }

func (n *IsDistinct) print(w *printer) {
	w.test(n.X, false, " IS ").when(n.Not, "NOT ").text("DISTINCT FROM ").above(precCompare, n.Y)
}

func (n *Between) print(w *printer) {
	w.test(n.X, n.Not, " BETWEEN ").above(precCompare, n.Low).text(" AND ").above(precCompare, n.High)
}

func (n *In) print(w *printer)   { w.test(n.X, n.Not, " IN ").candidates(n.Candidates) }
func (n *Like) print(w *printer) { w.test(n.X, n.Not, " LIKE ").above(precCompare, n.Pattern) }

func (n *QuantifiedLike) print(w *printer) {
	w.test(n.X, n.Not, " LIKE ").either(n.All, "ALL ", "ANY ").candidates(n.Candidates)
}

func (w *printer) candidates(c Candidates) {
	w.when(c.Unnest != nil, "UNNEST").text("(").node(c.Unnest).node(c.Query).all("", nodes(c.List), ")")
}

func (n *Case) print(w *printer) {
	w.text("CASE").optional(" ", n.Operand)
	for _, when := range n.Whens {
		w.optional(" ", when)
	}
	w.optional(" ELSE ", n.Else).text(" END")
}

func (n *When) print(w *printer) { w.optional("WHEN ", n.Cond).optional(" THEN ", n.Result) }

func (n *Cast) print(w *printer) {
	w.when(n.Safe, "SAFE_").optional("CAST(", n.X).optional(" AS ", n.Type).
		optional(" FORMAT ", n.Format).optional(" AT TIME ZONE ", n.TimeZone).text(")")
}

func (n *Extract) print(w *printer) {
	w.optional("EXTRACT(", n.Part).optional(" FROM ", n.X).optional(" AT TIME ZONE ", n.TimeZone).text(")")
}

func (n *Array) print(w *printer) {
	w.optional("ARRAY<", n.Element).when(n.Element != nil, ">").all("[", nodes(n.Elements), "]")
}

func (n *Struct) print(w *printer) {
	w.when(n.Type == nil && !n.Tuple, "STRUCT").node(n.Type).all("(", nodes(n.Fields), ")")
}

func (n *Subquery) print(w *printer) { w.text(string(n.Kind)).parens(n.Query) }

func (n *WithExpr) print(w *printer) {
	w.text("WITH(").definitions(n.Variables, " AS ").optional(", ", n.Body).text(")")
}

func (n *Call) print(w *printer) {
	args := nodes(n.Args)
	wrap := n.Chained && (n.Safe || len(n.Name) > 1)
	if n.Chained {
		w.beforeDot(n.Args[0]).text(".")
		args = args[1:]
	}
	w.when(wrap, "(").when(n.Safe, "SAFE.")
	if len(n.Name) == 1 && reservedFunctions.find(n.Name[0]) != "" {
		w.text(n.Name[0])
	} else {
		w.splitPath(n.Name)
	}
	args = append(args, nodes(n.Named)...)
	w.when(wrap, ")").text("(").when(n.Distinct, "DISTINCT ").when(n.Star, "*").
		when(n.Star && len(args) > 0, ", ").list("", args, "").
		when(n.Nulls != "", " ", n.Nulls, " NULLS").optional(" WHERE ", n.Where).
		optional(" HAVING MAX ", n.HavingMax).optional(" HAVING MIN ", n.HavingMin).
		list(" GROUP BY ", nodes(n.GroupBy), "").optional(" HAVING ", n.Having).
		orderBy(n.OrderBy).optional(" LIMIT ", n.Limit).text(")").optional(" OVER ", n.Over)
}

func (w *printer) orderBy(items []*OrderItem) *printer { return w.list(" ORDER BY ", nodes(items), "") }

func (n *NamedArg) print(w *printer) { w.name(n.Name).optional(" => ", n.Value) }
func (n *Lambda) print(w *printer)   { w.all("(", nodes(n.Params), ") -> ").node(n.Body) }
func (n *TableArg) print(w *printer) { w.either(n.Model, "MODEL ", "TABLE ").node(n.Name) }

func (n *Window) print(w *printer) {
	var inner printer
	inner.node(n.Base).list(" PARTITION BY ", nodes(n.PartitionBy), "").orderBy(n.OrderBy).optional(" ", n.Frame)
	w.text("(", strings.TrimPrefix(inner.out.String(), " "), ")")
}

func (n *Frame) print(w *printer) {
	w.either(n.Range, "RANGE ", "ROWS ").when(n.End != nil, "BETWEEN ").node(n.Start).optional(" AND ", n.End)
}

func (n *Bound) print(w *printer) { w.node(n.Offset).when(n.Offset != nil, " ").text(string(n.Kind)) }

func (n *OrderItem) print(w *printer) {
	w.node(n.X).optional(" COLLATE ", n.Collate).when(n.Desc, " DESC").word(" NULLS ", n.Nulls)
}
