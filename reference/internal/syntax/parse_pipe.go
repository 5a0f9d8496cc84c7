package syntax

// pipe parses what follows |>.
func (p *parser) pipe() Pipe {
	at := p.at()
	switch {
	case p.setOperatorAt(p.index):
		return &PipeSetOp{At: at, SetOperator: p.setOperator(), Inputs: looseList(p, (*parser).parenQuery)}
	case p.seesJoin():
		join := p.join(nil)
		if join.Kind != CrossJoin {
			p.joinCondition(join)
		}
		return &PipeTable{At: at, Table: join}
	case p.seesTableOperator():
		return &PipeTable{At: at, Table: p.tableOperator(nil)}
	case p.accept("CALL"):
		return &PipeTable{At: at, Table: p.tableCall(p.name())}
	case p.accept("WHERE"):
		return &PipeWhere{At: at, Cond: p.expr()}
	case p.accept("AGGREGATE"):
		return p.pipeAggregate(at)
	case p.accept("DISTINCT"):
		return &PipeDistinct{At: at}
	case p.clause("ORDER", "BY"):
		return &PipeOrderBy{At: at, Items: looseList(p, (*parser).orderItem)}
	case p.tok.is("LIMIT"):
		limit, offset := p.limit()
		return &PipeLimit{At: at, Limit: limit, Offset: offset}
	case p.accept("WITH"):
		return &PipeWith{At: at, Recursive: p.accept("RECURSIVE"), With: looseList(p, (*parser).cte)}
	}
	return p.columnPipe(at)
}

// columnPipe parses an operator that changes columns or their names.
func (p *parser) columnPipe(at At) Pipe {
	switch {
	case p.tok.is("SELECT"):
		s := p.selectList()
		s.Windows = p.namedWindows()
		return &PipeSelect{At: at, Select: s}
	case p.acceptOne("EXTEND", "WINDOW") != "":
		return &PipeExtend{At: at, Items: looseList(p, (*parser).extendItem), Windows: p.namedWindows()}
	case p.accept("SET"):
		return &PipeSet{At: at, Items: looseList(p, func(p *parser) *Aliased { return p.definition("=") })}
	case p.accept("DROP"):
		return &PipeDrop{At: at, Columns: looseList(p, (*parser).ident)}
	case p.accept("RENAME"):
		return &PipeRename{At: at, Items: looseList(p, (*parser).rename)}
	case p.accept("AS"):
		return &PipeAs{At: at, Alias: p.ident()}
	}
	p.unexpected()
	return nil
}

func (p *parser) extendItem() *SelectItem {
	if p.tok.is("*") {
		p.unexpected()
	}
	return p.selectItem()
}

func (p *parser) rename() *Rename {
	r := &Rename{At: p.at(), Old: p.ident()}
	p.accept("AS")
	r.New = p.ident()
	return r
}

func (p *parser) pipeAggregate(at At) Pipe {
	a := &PipeAggregate{At: at}
	if !p.tok.is("GROUP") {
		a.Items = looseList(p, func(p *parser) *AggregateItem { return p.aggregateItem((*parser).expr) })
	}
	if p.accept("GROUP") {
		a.AndOrder = p.clause("AND", "ORDER")
		p.expect("BY")
		a.GroupBy = looseList(p, func(p *parser) *AggregateItem { return p.aggregateItem((*parser).groupingItem) })
	}
	return a
}

func (p *parser) aggregateItem(value func(*parser) Expr) *AggregateItem {
	item := &AggregateItem{At: p.at(), X: value(p)}
	if _, isSet := item.X.(*GroupingSet); isSet {
		return item
	}
	if item.Star = p.accept(".", "*"); !item.Star {
		item.Alias = p.alias()
	}
	item.Order = p.acceptOne("ASC", "DESC")
	item.Nulls = p.nullsOrder()
	return item
}
