package syntax

import "strings"

func newCall(at At, name []string) *Call {
	name = splitQuoted(name)
	if len(name) > 1 && strings.EqualFold(name[0], "SAFE") {
		return &Call{At: at, Safe: true, Name: name[1:]}
	}
	return &Call{At: at, Name: name}
}

// chainedCall parses .f(...) or .(a.f)(...) after its first argument.
func (p *parser) chainedCall(first Expr) Expr {
	p.expect(".")
	var c *Call
	if p.accept("(") {
		c = newCall(p.at(), p.path())
		p.expect(")")
	} else {
		c = newCall(p.at(), []string{p.identText()})
	}
	c.Chained, c.Args = true, []Expr{first}
	p.call(c)
	if c.GroupBy != nil || len(c.Name) == 1 && strings.EqualFold(c.Name[0], "GROUPING") {
		p.refuse(c.At, "Chained function call syntax cannot be used with GROUPING or multi-level aggregation")
	}
	return c
}

// call parses everything after a function's name.
func (p *parser) call(c *Call) *Call {
	p.expect("(")
	c.Distinct = p.accept("DISTINCT")
	if !p.tok.isAny(")", "IGNORE", "RESPECT", "WHERE", "HAVING", "GROUP", "ORDER", "LIMIT") {
		c.Star = !c.Chained && p.accept("*")
		for more := !c.Star || p.accept(","); more; more = p.accept(",") {
			p.argument(c)
		}
	}
	p.aggregateModifiers(c)
	p.expect(")")
	if p.accept("OVER") {
		c.Over = p.window()
	}
	return c
}

func (p *parser) argument(c *Call) {
	if p.tok.isIdent() && p.peek(1).is("=>") {
		arg := &NamedArg{At: p.at(), Name: p.identText()}
		p.skip(1)
		arg.Value = p.argumentValue()
		c.Named = append(c.Named, arg)
		return
	}
	if c.Named != nil && !p.tok.is(")") {
		p.refuse(p.at(), "Call to function %s must not specify positional arguments after named arguments; "+
			"named arguments must be specified last in the argument list", strings.Join(c.Name, "."))
	}
	c.Args = append(c.Args, p.argumentValue())
}

func (p *parser) argumentValue() Expr {
	at := p.at()
	switch {
	case p.tok.is("SELECT"):
		p.fail("Each function argument is an expression, not a query; to use a query as an expression, " +
			"the query must be wrapped with additional parentheses to make it a scalar subquery expression")
	case p.tok.isAny("TABLE", "MODEL") && p.peek(1).isIdent():
		return p.tableArg()
	case p.tok.isIdent() && p.peek(1).is("->"):
		return &Lambda{At: at, Params: []*Ident{p.ident()}, Body: p.exprAfter("->")}
	case p.tok.is("(") && p.afterBrackets(0).is("->"):
		return &Lambda{At: at, Params: enclosed(p, "(", (*parser).ident, ")"), Body: p.exprAfter("->")}
	}
	return p.expr()
}

// tableArg parses TABLE or MODEL and a name. TABLE f(x) means (FROM f(x)).
func (p *parser) tableArg() Expr {
	arg := &TableArg{At: p.at(), Model: p.take().is("MODEL"), Name: p.name()}
	if arg.Model || !p.tok.is("(") {
		return arg
	}
	call := &TableCall{At: arg.Name.At, Call: p.call(newCall(arg.Name.At, arg.Name.Parts))}
	return &Subquery{At: arg.At, Query: &Query{At: arg.At, Body: &FromQuery{At: arg.At, From: call}}}
}

func (p *parser) aggregateModifiers(c *Call) {
	if p.tok.is(")") {
		return
	}
	if c.Nulls = p.acceptOne("IGNORE", "RESPECT"); c.Nulls != "" {
		p.expect("NULLS")
	}
	c.Where = p.exprAfter("WHERE")
	switch {
	case p.clause("GROUP", "BY"):
		c.GroupBy = list(p, (*parser).expr)
		c.Having = p.exprAfter("HAVING")
	case p.accept("HAVING"):
		if p.expectOne("MAX", "MIN") == "MAX" {
			c.HavingMax = p.expr()
		} else {
			c.HavingMin = p.expr()
		}
	}
	c.OrderBy = p.orderBy()
	c.Limit = p.exprAfter("LIMIT")
}

// window parses a window's name or its specification in parentheses.
func (p *parser) window() *Window {
	w := &Window{At: p.at()}
	if !p.accept("(") {
		w.Base = p.ident()
		return w
	}
	w.Base = p.optionalIdent()
	w.PartitionBy = p.exprsAfter("PARTITION", "BY")
	w.OrderBy = p.orderBy()
	if p.tok.isAny("ROWS", "RANGE") {
		w.Frame = p.frame()
	}
	p.expect(")")
	return w
}

// exprsAfter parses a list of expressions if a keyword introduces one.
func (p *parser) exprsAfter(keywords ...string) []Expr {
	if p.clause(keywords...) {
		return list(p, (*parser).expr)
	}
	return nil
}

func (p *parser) frame() *Frame {
	f := &Frame{At: p.at(), Range: p.take().is("RANGE")}
	between := p.accept("BETWEEN")
	f.Start = p.bound()
	if between {
		p.expect("AND")
		f.End = p.bound()
	}
	return f
}

func (p *parser) bound() *Bound {
	b := &Bound{At: p.at()}
	switch {
	case p.clause("CURRENT", "ROW"):
		b.Kind = CurrentRow
	case p.accept("UNBOUNDED"):
		b.Kind = BoundKind("UNBOUNDED " + p.expectOne("FOLLOWING", "PRECEDING"))
	default:
		b.Offset = p.expr()
		b.Kind = BoundKind(p.expectOne("FOLLOWING", "PRECEDING"))
	}
	return b
}

func (p *parser) orderBy() []*OrderItem {
	if p.clause("ORDER", "BY") {
		return list(p, (*parser).orderItem)
	}
	return nil
}

func (p *parser) orderItem() *OrderItem {
	item := &OrderItem{At: p.at(), X: p.expr()}
	if p.accept("COLLATE") {
		item.Collate = p.collation()
	}
	item.Desc = p.acceptOne("ASC", "DESC") == "DESC"
	item.Nulls = p.nullsOrder()
	return item
}

func (p *parser) nullsOrder() string {
	if p.accept("NULLS") {
		return p.expectOne("FIRST", "LAST")
	}
	return ""
}
