package syntax

func (p *parser) insert() Statement {
	p.expect("INSERT")
	p.accept("INTO")
	s := &Insert{Table: p.name()}
	if p.tok.is("(") && !p.peek(1).startsQuery {
		s.Columns = parenList(p, (*parser).ident)
	}
	if p.accept("VALUES") {
		s.Rows = list(p, (*parser).row)
	} else {
		s.Query = p.query()
	}
	return s
}

func (p *parser) row() *Row { return &Row{At: p.at(), Values: parenList(p, (*parser).valueOrDefault)} }

func (p *parser) valueOrDefault() Expr {
	if p.tok.is("DEFAULT") {
		return &Default{At: p.take().at()}
	}
	return p.expr()
}

func (p *parser) delete() Statement {
	p.expect("DELETE")
	p.accept("FROM")
	return &Delete{Table: p.name(), Alias: p.alias(), Where: p.exprAfter("WHERE")}
}

func (p *parser) update() Statement {
	p.expect("UPDATE")
	s := &Update{Table: p.name(), Alias: p.alias(), Set: p.assignments()}
	if p.accept("FROM") {
		s.From = p.from()
	}
	s.Where = p.exprAfter("WHERE")
	return s
}

func (p *parser) assignments() []*Assignment {
	p.expect("SET")
	return list(p, (*parser).assignment)
}

func (p *parser) assignment() *Assignment {
	at := p.at()
	a := &Assignment{At: at, Target: &Path{At: at, Names: p.path()}}
	for p.chain = 0; p.tok.isAny("[", "."); p.link() {
		if p.accept(".") {
			a.Target = &Field{At: at, X: a.Target, Name: p.identText()}
		} else {
			a.Target = p.subscript(at, a.Target)
		}
	}
	p.expect("=")
	a.Value = p.valueOrDefault()
	return a
}

func (p *parser) merge() Statement {
	p.expect("MERGE")
	p.accept("INTO")
	m := &Merge{Table: p.name(), Alias: p.alias()}
	p.expect("USING")
	m.Using = p.tableItem()
	p.expect("ON")
	m.On = p.expr()
	for m.Clauses == nil || p.tok.is("WHEN") {
		m.Clauses = append(m.Clauses, p.mergeClause())
	}
	return m
}

func (p *parser) mergeClause() *MergeClause {
	c := &MergeClause{At: p.at(), Match: Matched}
	p.expect("WHEN")
	if p.clause("NOT", "MATCHED") {
		c.Match = NotMatchedByTarget
		if p.accept("BY") && p.expectOne("SOURCE", "TARGET") == "SOURCE" {
			c.Match = NotMatchedBySource
		}
	} else {
		p.expect("MATCHED")
	}
	c.Cond = p.exprAfter("AND")
	p.expect("THEN")
	switch c.Action = p.expectOne("DELETE", "INSERT", "UPDATE"); c.Action {
	case "UPDATE":
		c.Set = p.assignments()
	case "INSERT":
		if p.tok.is("(") {
			c.Columns = parenList(p, (*parser).ident)
		}
		if p.expectOne("ROW", "VALUES") == "VALUES" {
			c.Row = p.row()
		}
	}
	return c
}
