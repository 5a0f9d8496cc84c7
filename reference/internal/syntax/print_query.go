package syntax

func (n *Query) print(w *printer) {
	w.with(n.Recursive, n.With).when(len(n.With) > 0, " ")
	if inner, ok := n.Body.(*Query); ok {
		w.parens(inner)
	} else {
		w.node(n.Body)
	}
	w.orderBy(n.OrderBy).optional(" LIMIT ", n.Limit).optional(" OFFSET ", n.Offset)
	for _, pipe := range n.Pipes {
		w.optional(" |> ", pipe)
	}
}

func (w *printer) with(recursive bool, ctes []*CTE) *printer {
	return w.when(len(ctes) > 0, "WITH ").when(recursive, "RECURSIVE ").list("", nodes(ctes), "")
}

func (n *CTE) print(w *printer)       { w.name(n.Name).text(" AS ").parens(n.Query) }
func (n *FromQuery) print(w *printer) { w.optional("FROM ", n.From) }

func (n *Select) print(w *printer) {
	w.text("SELECT").optional(" ", n.Privacy).when(n.Distinct, " DISTINCT").word(" AS ", n.As).
		list(" ", nodes(n.Items), "").optional(" FROM ", n.From).optional(" WHERE ", n.Where).
		optional(" ", n.GroupBy).optional(" HAVING ", n.Having).optional(" QUALIFY ", n.Qualify).
		list(" WINDOW ", nodes(n.Windows), "")
}

func (n *Privacy) print(w *printer) {
	w.text("WITH ").name(n.Kind).all(" OPTIONS(", nodes(n.Options), ")")
}

func (n *SelectItem) print(w *printer) {
	w.starred(n.X, n.Star).alias(n.Alias).
		list(" EXCEPT (", nodes(n.Except), ")").list(" REPLACE (", nodes(n.Replace), ")")
}

// starred prints x, x.* or *.
func (w *printer) starred(x Expr, star bool) *printer {
	if star && x != nil {
		return w.above(precUnary, x).text(".*")
	}
	return w.node(x).when(star, "*")
}

func (n *GroupBy) print(w *printer) {
	w.text("GROUP BY").when(n.All, " ALL").list(" ", nodes(n.Items), "")
}
func (n *GroupingSet) print(w *printer) { w.text(string(n.Kind)).all("(", nodes(n.Items), ")") }
func (n *NamedWindow) print(w *printer) { w.name(n.Name).optional(" AS ", n.Window) }

func (w *printer) setOperator(o SetOperator) *printer {
	return w.when(o.Mode != "", o.Mode, " ").text(o.Op).either(o.Distinct, " DISTINCT", " ALL").
		when(o.ByName, " BY NAME").list(" ON (", nodes(o.On), ")")
}

func (n *SetOp) print(w *printer) {
	for i, input := range n.Inputs {
		if i > 0 {
			w.text(" ").setOperator(n.SetOperator).text(" ")
		}
		if _, bare := input.(*Select); bare {
			w.node(input)
		} else {
			w.parens(input)
		}
	}
}

func (n *TableName) print(w *printer) {
	w.node(n.Name).alias(n.Alias).when(n.WithOffset, " WITH OFFSET").alias(n.OffsetAlias).systemTime(n.AsOf)
}

func (w *printer) systemTime(x Expr) *printer { return w.optional(" FOR SYSTEM_TIME AS OF ", x) }

func (n *Unnest) print(w *printer) {
	w.text("UNNEST").parens(n.X).alias(n.Alias).when(n.WithOffset, " WITH OFFSET").alias(n.OffsetAlias)
}

func (n *TableSubquery) print(w *printer) { w.parens(n.Query).alias(n.Alias) }
func (n *TableCall) print(w *printer)     { w.node(n.Call).alias(n.Alias) }

// input prints an operator's table, which in a pipe is nil.
func (w *printer) input(t Table) *printer { return w.node(t).when(t != nil, " ") }

func (n *Join) print(w *printer) {
	w.when(n.Parens, "(")
	if n.Kind == CommaJoin {
		w.node(n.Left).text(", ")
	} else {
		w.input(n.Left).text(string(n.Kind), " JOIN ")
	}
	w.node(n.Right).optional(" ON ", n.On).list(" USING (", nodes(n.Using), ")").when(n.Parens, ")")
}

func (n *Sample) print(w *printer) {
	w.input(n.Input).text("TABLESAMPLE ").name(n.Method).optional(" (", n.Size).either(n.Rows, " ROWS)", " PERCENT)")
}

func (n *Pivot) print(w *printer) {
	w.input(n.Input).all("PIVOT(", nodes(n.Aggregates), " FOR ").above(precCompare, n.For).
		all(" IN (", nodes(n.Values), "))").alias(n.Alias)
}

func (n *Unpivot) print(w *printer) {
	w.input(n.Input).text("UNPIVOT").when(n.IncludeNulls, " INCLUDE NULLS ").all("((", nodes(n.Values), ")").
		optional(" FOR ", n.For).all(" IN (", nodes(n.Groups), "))").alias(n.Alias)
}

func (n *UnpivotGroup) print(w *printer) { w.all("(", nodes(n.Columns), ")").optional(" AS ", n.Label) }

func (n *MatchRecognize) print(w *printer) {
	w.input(n.Input).text("MATCH_RECOGNIZE(").list("PARTITION BY ", nodes(n.PartitionBy), " ").
		all("ORDER BY ", nodes(n.OrderBy), "").all(" MEASURES ", nodes(n.Measures), "").
		when(n.SkipToNext, " AFTER MATCH SKIP TO NEXT ROW").text(" PATTERN ").parens(n.Pattern).
		text(" DEFINE ").definitions(n.Define, " AS ").options(n.Options).text(")").alias(n.Alias)
}

func (n *Pattern) print(w *printer) {
	switch n.Kind {
	case PatternSymbol:
		w.name(n.Symbol)
	case PatternStart:
		w.text("^")
	case PatternEnd:
		w.text("$")
	case PatternRepeat:
		w.subpattern(n.Items[0]).text("{").node(n.Min)
		if n.Min == nil || n.Min != n.Max {
			w.text(",").node(n.Max)
		}
		w.text("}").when(n.Reluctant, "?")
	default:
		for i, item := range n.Items {
			w.when(i > 0 && n.Kind == PatternAlternation, " |").when(i > 0, " ").subpattern(item)
		}
	}
}

func (w *printer) subpattern(n *Pattern) *printer {
	if n.Kind == PatternSymbol {
		return w.node(n)
	}
	return w.parens(n)
}

func (n *PipeSelect) print(w *printer)  { w.node(n.Select) }
func (n *PipeSet) print(w *printer)     { w.text("SET ").definitions(n.Items, " = ") }
func (n *PipeDrop) print(w *printer)    { w.all("DROP ", nodes(n.Columns), "") }
func (n *PipeRename) print(w *printer)  { w.all("RENAME ", nodes(n.Items), "") }
func (n *Rename) print(w *printer)      { w.node(n.Old).alias(n.New) }
func (n *PipeAs) print(w *printer)      { w.optional("AS ", n.Alias) }
func (n *PipeWhere) print(w *printer)   { w.optional("WHERE ", n.Cond) }
func (*PipeDistinct) print(w *printer)  { w.text("DISTINCT") }
func (n *PipeOrderBy) print(w *printer) { w.all("ORDER BY ", nodes(n.Items), "") }
func (n *PipeLimit) print(w *printer)   { w.optional("LIMIT ", n.Limit).optional(" OFFSET ", n.Offset) }
func (n *PipeWith) print(w *printer)    { w.with(n.Recursive, n.With) }

func (n *PipeExtend) print(w *printer) {
	w.all("EXTEND ", nodes(n.Items), "").list(" WINDOW ", nodes(n.Windows), "")
}

func (n *PipeAggregate) print(w *printer) {
	w.text("AGGREGATE").list(" ", nodes(n.Items), "").when(len(n.GroupBy) > 0, " GROUP").
		when(n.AndOrder, " AND ORDER").list(" BY ", nodes(n.GroupBy), "")
}

func (n *AggregateItem) print(w *printer) {
	w.starred(n.X, n.Star).alias(n.Alias).word(" ", n.Order).word(" NULLS ", n.Nulls)
}

func (n *PipeSetOp) print(w *printer) {
	w.setOperator(n.SetOperator)
	for i, input := range n.Inputs {
		w.either(i == 0, " ", ", ").parens(input)
	}
}

func (n *PipeTable) print(w *printer) {
	_, isCall := n.Table.(*TableCall)
	w.when(isCall, "CALL ").node(n.Table)
}
