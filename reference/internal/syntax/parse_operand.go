package syntax

import "strings"

func (p *parser) primary() Expr {
	switch p.tok.kind {
	case tokenInt, tokenFloat:
		return p.number()
	case tokenString, tokenBytes:
		return p.text()
	case tokenWord, tokenQuoted:
		return p.named()
	case tokenReserved:
		return p.keywordOperand()
	default:
		return p.symbolOperand()
	}
}

func (p *parser) symbolOperand() Expr {
	at := p.at()
	switch p.tok.key() {
	case "(":
		return p.parenthesized()
	case "[":
		return p.array(at, nil)
	case "@", "?":
		return p.parameter()
	case "@@":
		return p.systemVariable()
	}
	p.unexpected()
	return nil
}

func (p *parser) keywordOperand() Expr {
	at := p.at()
	switch keyword := p.tok.text; keyword {
	case "NULL":
		return &Literal{At: at, Kind: Null, Text: p.take().text}
	case "TRUE", "FALSE":
		return &Literal{At: at, Kind: Bool, Text: p.take().text}
	case "CASE":
		return p.caseExpr()
	case "CAST":
		return p.cast()
	case "EXTRACT":
		return p.extract()
	case "INTERVAL":
		return p.interval()
	case "ARRAY":
		return p.arrayKeyword()
	case "STRUCT":
		return p.structExpr()
	case "EXISTS":
		p.skip(1)
		return &Subquery{At: at, Kind: ExistsSubquery, Query: p.parenQuery()}
	}
	switch {
	case p.sees("WITH", "("):
		return p.withExpr()
	case p.sees("RANGE", "<"):
		element := p.typ().(*RangeType).Element
		return &RangeLiteral{At: at, Element: element, Text: p.stringLiteral().Text}
	case reservedFunctions.find(p.tok.text) == "":
		p.unexpected()
	}
	// The name is kept as written, like that of any other function.
	name := p.take()
	return p.call(newCall(at, []string{p.textFrom(name)}))
}

func (p *parser) number() *Literal {
	t := p.take()
	if p.tok.word() != "" && p.touchesPrevious() {
		p.fail("Missing whitespace between literal and alias")
	}
	if t.kind == tokenFloat {
		return &Literal{At: t.at(), Kind: Float, Text: t.text}
	}
	return &Literal{At: t.at(), Kind: Int, Text: t.text}
}

// text parses a string or bytes literal, which may be written in several pieces.
func (p *parser) text() *Literal {
	first := p.take()
	literal := &Literal{At: first.at(), Kind: String, Text: first.text}
	if first.kind == tokenBytes {
		literal.Kind = Bytes
	}
	var rest strings.Builder
	for p.tok.kind == tokenString || p.tok.kind == tokenBytes {
		if p.tok.kind != first.kind {
			p.fail("string and bytes literals cannot be concatenated")
		}
		if p.touchesPrevious() {
			p.fail("concatenated %s literals must be separated by whitespace or comments", literalName(first.kind, false, false))
		}
		rest.WriteString(p.take().text)
	}
	literal.Text += rest.String()
	return literal
}

func (p *parser) stringLiteral() *Literal {
	if p.tok.kind != tokenString {
		p.expected("string literal")
	}
	return p.text()
}

var typedLiterals = map[string]LiteralKind{
	"NUMERIC": Numeric, "DECIMAL": Numeric, "BIGNUMERIC": BigNumeric, "BIGDECIMAL": BigNumeric,
	"DATE": Date, "TIME": Time, "DATETIME": Datetime, "TIMESTAMP": Timestamp, "JSON": JSON,
}

// named parses an operand that starts with an identifier.
func (p *parser) named() Expr {
	at := p.at()
	if p.peek(1).kind == tokenString {
		if kind, ok := typedLiterals[p.tok.word()]; ok {
			p.skip(1)
			return &Literal{At: at, Kind: kind, Text: p.text().Text}
		}
	}
	if p.sees("SAFE_CAST", "(") {
		return p.cast()
	}
	names := p.path()
	if p.tok.is("(") {
		return p.call(newCall(at, names))
	}
	return &Path{At: at, Names: names}
}

func (p *parser) parameter() Expr {
	at := p.at()
	if p.take().is("@") {
		return &Parameter{At: at, Name: p.identText()}
	}
	p.positional++
	return &Parameter{At: at, Index: p.positional - 1}
}

func (p *parser) systemVariable() *SystemVariable {
	return &SystemVariable{At: p.take().at(), Names: p.path()}
}

// parenthesized parses a scalar subquery, a tuple, or an expression in parentheses.
func (p *parser) parenthesized() Expr {
	at := p.at()
	if p.peek(1).startsQuery {
		return &Subquery{At: at, Query: p.parenQuery()}
	}
	p.skip(1)
	x := p.expr()
	if p.accept(")") {
		return x
	}
	p.expect(",")
	tuple := &Struct{At: at, Tuple: true}
	for _, field := range append([]Expr{x}, list(p, (*parser).expr)...) {
		tuple.Fields = append(tuple.Fields, &Aliased{At: At{field.Pos()}, X: field})
	}
	p.closeList(")")
	return tuple
}

func (p *parser) arrayKeyword() Expr {
	at := p.at()
	if p.peek(1).is("<") {
		return p.array(at, p.typ().(*ArrayType).Element)
	}
	if p.skip(1); p.tok.is("(") {
		return &Subquery{At: at, Kind: ArraySubquery, Query: p.parenQuery()}
	}
	return p.array(at, nil)
}

func (p *parser) array(at At, element Type) Expr {
	return &Array{At: at, Element: element, Elements: enclosed(p, "[", (*parser).expr, "]")}
}

func (p *parser) structExpr() Expr {
	s := &Struct{At: p.at()}
	if p.peek(1).isAny("<", "<>") {
		s.Type = p.structType(false)
	} else {
		p.skip(1)
	}
	s.Fields = enclosed(p, "(", (*parser).aliasedWithAs, ")")
	return s
}

// aliased parses x [[AS] name].
func (p *parser) aliased() *Aliased { return &Aliased{At: p.at(), X: p.expr(), Alias: p.alias()} }

// aliasedWithAs parses x [AS name].
func (p *parser) aliasedWithAs() *Aliased {
	a := &Aliased{At: p.at(), X: p.expr()}
	if p.accept("AS") {
		a.Alias = p.ident()
	}
	return a
}

// definition parses a name, a separator and the name's value.
func (p *parser) definition(separator string) *Aliased {
	name := p.ident()
	p.expect(separator)
	return &Aliased{At: name.At, Alias: name, X: p.expr()}
}

func (p *parser) withExpr() Expr {
	w := &WithExpr{At: p.at()}
	p.expect("WITH", "(")
	for w.Variables == nil || p.tok.isIdent() && p.peek(1).is("AS") {
		w.Variables = append(w.Variables, p.definition("AS"))
		p.expect(",")
	}
	w.Body = p.expr()
	p.expect(")")
	return w
}

func (p *parser) caseExpr() Expr {
	p.nest()
	defer p.unnest()
	c := &Case{At: p.take().at()}
	if !p.tok.is("WHEN") {
		c.Operand = p.expr()
	}
	for c.Whens == nil || p.tok.is("WHEN") {
		when := &When{At: p.at()}
		p.expect("WHEN")
		when.Cond = p.expr()
		p.expect("THEN")
		when.Result = p.expr()
		c.Whens = append(c.Whens, when)
	}
	c.Else = p.exprAfter("ELSE")
	p.expect("END")
	return c
}

func (p *parser) cast() Expr {
	c := &Cast{At: p.at(), Safe: p.take().is("SAFE_CAST")}
	p.expect("(")
	c.X = p.expr()
	p.expect("AS")
	c.Type = p.typ()
	if c.Format = p.exprAfter("FORMAT"); c.Format != nil {
		c.TimeZone = p.exprAfter("AT", "TIME", "ZONE")
	}
	p.expect(")")
	return c
}

func (p *parser) extract() Expr {
	e := &Extract{At: p.at()}
	p.expect("EXTRACT", "(")
	e.Part = p.expr()
	p.expect("FROM")
	e.X = p.expr()
	e.TimeZone = p.exprAfter("AT", "TIME", "ZONE")
	p.expect(")")
	return e
}

func (p *parser) interval() Expr {
	p.nest()
	defer p.unnest()
	i := &Interval{At: p.take().at(), Value: p.expr(), Part: p.upperIdent()}
	if p.accept("TO") {
		i.To = p.upperIdent()
	}
	return i
}

func (p *parser) upperIdent() string { return strings.ToUpper(p.identText()) }
