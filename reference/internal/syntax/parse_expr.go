package syntax

// precedence orders the operators from loosest to tightest.
type precedence int

const (
	precNone precedence = iota
	precOr
	precAnd
	precNot
	precCompare
	precBitOr
	precBitXor
	precBitAnd
	precShift
	precAdd
	precMultiply
	precUnary
	precPostfix
)

func infixPrecedence(op string) precedence {
	switch op {
	case "OR":
		return precOr
	case "AND":
		return precAnd
	case "=", "!=", "<>", "<", "<=", ">", ">=", "IS", "IN", "LIKE", "BETWEEN":
		return precCompare
	case "|":
		return precBitOr
	case "^":
		return precBitXor
	case "&":
		return precBitAnd
	case "<<", ">>":
		return precShift
	case "+", "-":
		return precAdd
	case "*", "/", "||":
		return precMultiply
	}
	return precNone
}

// infix names the operator that is next, leaving out a NOT before it.
func (p *parser) infix() string {
	op := p.tok.key()
	switch next := p.peek(1); {
	case op == ">" && next.is(">") && next.start == p.tok.end:
		return ">>"
	case op == "NOT" && next.isAny("IN", "LIKE", "BETWEEN"):
		return next.text
	}
	return op
}

func (p *parser) expr() Expr { return p.exprAbove(precNone) }

// exprAfter parses an expression if a keyword introduces one.
func (p *parser) exprAfter(keywords ...string) Expr {
	if p.clause(keywords...) {
		return p.expr()
	}
	return nil
}

// exprAbove parses an expression whose operators bind tighter than floor.
func (p *parser) exprAbove(floor precedence) Expr {
	siblings := p.chain
	p.chain = 0
	at := p.at()
	x := p.unary()
	for compared := false; ; {
		op := p.infix()
		prec := infixPrecedence(op)
		switch {
		case prec <= floor:
			p.chain = max(p.chain, siblings)
			return x
		case prec <= precAnd:
			x = p.logical(at, x, op)
		case prec == precCompare:
			if compared {
				p.chainedComparison(op)
			}
			x, compared = p.comparison(at, x, op), true
		default:
			if p.skip(1); op == ">>" {
				p.skip(1)
			}
			x = &Binary{At: at, Op: op, X: x, Y: p.exprAbove(prec)}
		}
		p.link()
	}
}

func (p *parser) chainedComparison(op string) {
	if !isLetter(op[0]) {
		op = "comparison"
	}
	p.fail("Expression to the left of %s must be parenthesized", op)
}

func (p *parser) logical(at At, first Expr, op string) Expr {
	x := &Logical{At: at, Op: op, Operands: append(make([]Expr, 0, 2), first)}
	for p.accept(op) {
		x.Operands = append(x.Operands, p.exprAbove(infixPrecedence(op)))
	}
	return x
}

func (p *parser) comparison(at At, x Expr, op string) Expr {
	not := p.accept("NOT")
	p.skip(1)
	switch op {
	case "IS":
		return p.is(at, x)
	case "IN":
		return &In{At: at, X: x, Not: not, Candidates: p.candidates()}
	case "BETWEEN":
		low := p.exprAbove(precCompare)
		p.expect("AND")
		return &Between{At: at, X: x, Not: not, Low: low, High: p.exprAbove(precCompare)}
	case "LIKE":
		if quantifier := p.acceptOne("ANY", "SOME", "ALL"); quantifier != "" {
			return &QuantifiedLike{At: at, X: x, Not: not, All: quantifier == "ALL", Candidates: p.candidates()}
		}
		return &Like{At: at, X: x, Not: not, Pattern: p.exprAbove(precCompare)}
	case "<>":
		op = "!="
	}
	return &Binary{At: at, Op: op, X: x, Y: p.exprAbove(precCompare)}
}

func (p *parser) is(at At, x Expr) Expr {
	not := p.accept("NOT")
	if p.clause("DISTINCT", "FROM") {
		return &IsDistinct{At: at, X: x, Not: not, Y: p.exprAbove(precCompare)}
	}
	return &Is{At: at, X: x, Not: not, What: p.expectOne("FALSE", "NULL", "TRUE", "UNKNOWN")}
}

func (p *parser) candidates() Candidates {
	switch {
	case p.accept("UNNEST"):
		return Candidates{Unnest: p.parenExpr()}
	case !p.tok.is("("):
		p.expected(describeChoices("(", "UNNEST"))
	case p.peek(1).startsQuery:
		return Candidates{Query: p.parenQuery()}
	}
	return Candidates{List: parenList(p, (*parser).expr)}
}

func (p *parser) parenExpr() Expr {
	p.expect("(")
	x := p.expr()
	p.expect(")")
	return x
}

func (p *parser) unary() Expr {
	op, floor := p.tok.key(), precUnary
	switch op {
	case "NOT":
		floor = precNot
	case "-":
		if p.peek(1).isNumber() && !p.peek(2).isAny(".", "[") {
			at := p.take().at()
			number := p.number()
			number.At, number.Text = at, "-"+number.Text
			return number
		}
	case "+", "~":
	default:
		return p.postfix()
	}
	p.nest()
	defer p.unnest()
	return &Unary{At: p.take().at(), Op: op, X: p.exprAbove(floor)}
}

// postfix parses an operand with its subscripts, fields and chained calls. It
// stops before .*
func (p *parser) postfix() Expr {
	at := p.at()
	x := p.primary()
	for {
		switch {
		case p.tok.is("["):
			x = p.subscript(at, x)
		case !p.tok.is(".") || p.peek(1).is("*"):
			return x
		case p.peek(1).is("(") || p.peek(2).is("("):
			x = p.chainedCall(x)
		default:
			p.skip(1)
			x = &Field{At: at, X: x, Name: p.identText()}
		}
		p.link()
	}
}

var subscriptModes = newWordSet("OFFSET ORDINAL SAFE_OFFSET SAFE_ORDINAL")

func (p *parser) subscript(at At, x Expr) Expr {
	s := &Subscript{At: at, X: x}
	p.expect("[")
	if p.tok.kind == tokenWord && p.peek(1).is("(") && p.afterBrackets(1).is("]") {
		s.Mode = subscriptModes.find(p.tok.text)
	}
	if s.Mode != "" {
		p.skip(1)
		s.Index = p.parenExpr()
	} else {
		s.Index = p.expr()
	}
	p.expect("]")
	return s
}
