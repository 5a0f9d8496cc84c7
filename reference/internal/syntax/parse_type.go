package syntax

import "strconv"

func (p *parser) typ() Type { return p.typeOf(false) }

// typeOf parses a type. That of a column can have attributes inside it.
func (p *parser) typeOf(column bool) Type {
	p.nest()
	defer p.unnest()
	at := p.at()
	switch {
	case p.clause("ARRAY", "<"):
		t := &ArrayType{At: at, Element: p.typeOf(column)}
		t.ElementNotNull = column && p.clause("NOT", "NULL")
		p.expect(">")
		return t
	case p.clause("RANGE", "<"):
		t := &RangeType{At: at, Element: p.typ()}
		p.expect(">")
		return t
	case p.tok.is("STRUCT"):
		return p.structType(column)
	}
	return p.namedType()
}

func (p *parser) namedType() *NamedType {
	t := &NamedType{At: p.at(), Name: "INTERVAL"}
	if !p.accept("INTERVAL") {
		t.Name = p.identText()
	}
	if p.tok.is("(") {
		t.Params = parenList(p, (*parser).typeParameter)
	}
	if p.accept("COLLATE") {
		t.Collate = p.collation()
	}
	return t
}

func (p *parser) typeParameter() int64 {
	if p.tok.kind != tokenInt {
		p.unexpected()
	}
	base := 10
	if len(p.tok.text) > 2 && !isDigit(p.tok.text[1]) {
		base = 0
	}
	n, err := strconv.ParseInt(p.tok.text, base, 64)
	if err != nil {
		p.refuse(p.at(), "Invalid integer literal: %s", p.tok.text)
	}
	p.skip(1)
	return n
}

// collation parses what follows COLLATE.
func (p *parser) collation() Expr {
	if p.tok.kind != tokenString && !p.tok.isAny("@", "@@", "?") {
		p.expected(`"@" or "@@" or string literal`)
	}
	return p.primary()
}

func (p *parser) structType(column bool) *StructType {
	t := &StructType{At: p.take().at()}
	if !p.accept("<>") {
		t.Fields = enclosed(p, "<", func(p *parser) *StructField { return p.structField(column) }, ">")
	}
	return t
}

func (p *parser) structField(column bool) *StructField {
	f := &StructField{At: p.at()}
	if next := p.peek(1); next.isIdent() || next.isAny("ARRAY", "STRUCT", "RANGE", "INTERVAL") {
		f.Name = p.identText()
	}
	f.Type = p.typeOf(column)
	if column {
		var c Column
		if first := p.peek(1); p.accept("DEFAULT") {
			// The > or >> that closes the struct is no operator.
			c.Default = &Source{At: first.at(), X: p.exprAbove(precShift), Text: p.textFrom(first)}
		}
		for p.columnAttribute(&c) {
		}
		f.Default, f.NotNull, f.Options = c.Default, c.NotNull, c.Options
	}
	return f
}

// columnAttribute parses one attribute that c lacks, if one is next.
func (p *parser) columnAttribute(c *Column) bool {
	switch {
	case c.Default == nil && p.accept("DEFAULT"):
		c.Default = p.source()
	case !c.NotNull && p.clause("NOT", "NULL"):
		c.NotNull = true
	case c.Options == nil && p.tok.is("OPTIONS"):
		c.Options = p.options()
	case p.tok.is("GENERATED"):
		p.notImplemented("generated columns")
	default:
		return false
	}
	return true
}
