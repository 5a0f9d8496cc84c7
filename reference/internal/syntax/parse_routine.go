package syntax

func (p *parser) params() []*Param { return enclosed(p, "(", (*parser).param, ")") }

func (p *parser) param() *Param {
	param := &Param{At: p.at(), Name: p.identText()}
	switch {
	case p.accept("ANY"):
		param.AnyTable = p.expectOne("TABLE", "TYPE") == "TABLE"
	case p.sees("TABLE", "<"):
		param.Table = p.tableType()
	default:
		param.Type = p.typ()
	}
	param.NotAggregate = p.clause("NOT", "AGGREGATE")
	return param
}

func (p *parser) procedureParam() *Param {
	at, mode := p.at(), ""
	// OUT is not reserved: in (out INT64) it is the name.
	if !p.peek(2).isAny(",", ")", "<", "(") {
		mode = p.acceptOne("IN", "OUT", "INOUT")
	}
	param := p.param()
	param.At, param.Mode = at, mode
	return param
}

func (p *parser) tableType() []*Column {
	p.expect("TABLE", "<")
	columns := list(p, func(p *parser) *Column { return &Column{At: p.at(), Name: p.identText(), Type: p.typ()} })
	p.closeList(">")
	return columns
}

func (p *parser) createFunction(c Create, aggregate bool) Statement {
	f := &CreateFunction{Create: c, Aggregate: aggregate, Params: p.params()}
	if p.accept("RETURNS") {
		f.Returns = p.typ()
	}
	f.Determinism = acceptPhrase(p, []string{"DETERMINISTIC", "NOT DETERMINISTIC"})
	if p.accept("LANGUAGE") {
		f.Language = p.upperIdent()
	}
	switch {
	case f.Language == "PYTHON":
		return p.unsupported("CREATE FUNCTION LANGUAGE python")
	case p.tok.is("REMOTE"):
		return p.unsupported("CREATE FUNCTION REMOTE")
	}
	f.Options = p.options()
	p.expect("AS")
	switch {
	case p.tok.kind == tokenString:
		f.Code = p.text()
	case p.tok.is("("):
		f.Body = p.parenSource()
	default:
		p.expected(`"(" or string literal`)
	}
	if f.Options == nil {
		f.Options = p.options()
	}
	return f
}

func (p *parser) createTableFunction(c Create) Statement {
	f := &CreateTableFunction{Create: c, Params: p.params()}
	if p.accept("RETURNS") {
		f.Returns = p.tableType()
	}
	f.Options = p.options()
	f.Query, f.QueryText = p.asQuery()
	return f
}

func (p *parser) createProcedure(c Create) Statement {
	s := &CreateProcedure{Create: c, Params: enclosed(p, "(", (*parser).procedureParam, ")")}
	if p.tok.isAny("EXTERNAL", "WITH") {
		return p.unsupported("CREATE PROCEDURE WITH CONNECTION")
	}
	s.Options = p.options()
	first := p.tok
	s.Body = p.block(nil)
	p.finish(s.Body, first)
	return s
}
