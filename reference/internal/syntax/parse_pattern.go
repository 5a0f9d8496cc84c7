package syntax

func (p *parser) matchRecognize(at At, input Table) Table {
	p.expect("(")
	m := &MatchRecognize{At: at, Input: input, PartitionBy: p.exprsAfter("PARTITION", "BY")}
	if m.OrderBy = p.orderBy(); m.OrderBy == nil {
		p.expect("ORDER")
	}
	p.expect("MEASURES")
	m.Measures = list(p, (*parser).replacement)
	if p.clause("AFTER", "MATCH", "SKIP") {
		if m.SkipToNext = p.clause("TO", "NEXT", "ROW"); !m.SkipToNext {
			p.expect("PAST", "LAST", "ROW")
		}
	}
	p.expect("PATTERN")
	m.Pattern = p.parenPattern()
	p.expect("DEFINE")
	m.Define = list(p, func(p *parser) *Aliased { return p.definition("AS") })
	m.Options = p.options()
	p.expect(")")
	m.Alias = p.tableAlias()
	return m
}

func (p *parser) parenPattern() *Pattern {
	p.expect("(")
	choice := &Pattern{At: p.at(), Kind: PatternAlternation, Items: []*Pattern{p.patternSequence()}}
	for p.tok.isAny("|", "||") {
		if bar := p.take(); bar.is("||") {
			choice.Items = append(choice.Items, &Pattern{At: bar.at(), Kind: PatternSequence})
		}
		choice.Items = append(choice.Items, p.patternSequence())
	}
	p.expect(")")
	return choice.simplified()
}

func (p *parser) patternSequence() *Pattern {
	sequence := &Pattern{At: p.at(), Kind: PatternSequence}
	for {
		var item *Pattern
		switch at := p.at(); {
		case p.accept("^"):
			item = &Pattern{At: at, Kind: PatternStart}
		case p.accept("$"):
			item = &Pattern{At: at, Kind: PatternEnd}
		case p.tok.is("("):
			item = p.quantified(p.parenPattern())
		case p.tok.isIdent():
			item = p.quantified(&Pattern{At: at, Kind: PatternSymbol, Symbol: p.identText()})
		default:
			return sequence.simplified()
		}
		sequence.Items = append(sequence.Items, item)
	}
}

// simplified replaces a sequence or alternation of one item with that item.
func (n *Pattern) simplified() *Pattern {
	if len(n.Items) == 1 {
		return n.Items[0]
	}
	return n
}

func (p *parser) quantified(item *Pattern) *Pattern {
	repeat := &Pattern{At: item.At, Kind: PatternRepeat, Items: []*Pattern{item}}
	one := &Literal{At: p.at(), Kind: Int, Text: "1"}
	switch p.acceptOne("*", "+", "?", "{") {
	case "":
		return item
	case "+":
		repeat.Min = one
	case "?":
		repeat.Max = one
	case "{":
		repeat.Min = p.repeatBound()
		if repeat.Min != nil && p.accept("}") {
			repeat.Max = repeat.Min
			return repeat
		}
		p.expect(",")
		repeat.Max = p.repeatBound()
		p.expect("}")
	}
	repeat.Reluctant = p.accept("?")
	return repeat
}

func (p *parser) repeatBound() Expr {
	if p.tok.kind == tokenInt || p.tok.isAny("@", "?") {
		return p.primary()
	}
	return nil
}
