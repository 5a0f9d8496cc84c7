package syntax

import "strings"

func (p *parser) identText() string {
	if !p.tok.isIdent() {
		p.unexpected()
	}
	return p.take().text
}

func (p *parser) ident() *Ident { return &Ident{At: p.at(), Name: p.identText()} }

func (p *parser) optionalIdent() *Ident {
	if p.tok.isIdent() {
		return p.ident()
	}
	return nil
}

// alias parses [[AS] name].
func (p *parser) alias() *Ident {
	if p.accept("AS") {
		return p.ident()
	}
	return p.optionalIdent()
}

// path parses names joined by dots, and stops before .* and .(
func (p *parser) path() []string {
	names := []string{p.identText()}
	for p.tok.is(".") && p.peek(1).isIdent() {
		p.skip(1)
		names = append(names, p.take().text)
	}
	return names
}

// name parses the path of a table, whose project may hold dashes.
func (p *parser) name() *Name {
	n := &Name{At: p.at()}
	for {
		isRegion := len(n.Parts) == 1 && p.tok.is("REGION")
		if (n.Parts == nil || isRegion) && p.seesDashedName() {
			n.Parts = append(n.Parts, p.dashedParts()...)
			if last := len(n.Parts) - 1; n.Parts[last] == "" {
				n.Parts = n.Parts[:last]
				continue
			}
		} else {
			n.Parts = append(n.Parts, p.identText())
		}
		if !p.accept(".") {
			n.Parts = splitQuoted(n.Parts)
			return n
		}
	}
}

func (p *parser) seesDashedName() bool {
	return p.tok.kind == tokenWord && p.peek(1).is("-") && p.peek(1).start == p.tok.end
}

// dashedParts reads a dashed name from the source, because the scanner sees a
// number in my-project-1.d. It returns whatever that number held of the next
// part too: "" if only its dot.
func (p *parser) dashedParts() []string {
	first := p.take()
	for p.touchesPrevious() && (p.tok.is("-") || p.tok.isNumber() || p.tok.word() != "") {
		p.skip(1)
	}
	text := p.textFrom(first)
	parts := strings.Split(text, ".")
	for piece := range strings.SplitSeq(parts[0], "-") {
		if piece == "" || isDigit(piece[0]) && strings.Trim(piece, "0123456789") != "" {
			p.failAt(first.at(), "Invalid dashed name %s; it needs backticks", text)
		}
	}
	if strings.ContainsAny(text[len(parts[0]):], "-+") {
		p.failAt(first.at(), "Only the first part of %s can hold a dash without backticks", text)
	}
	return parts
}

// splitQuoted splits parts at the dots that backticks hid. The dots of a
// project's domain, as in example.com:project, stay.
func splitQuoted(parts []string) []string {
	hidden := false
	for _, part := range parts {
		hidden = hidden || strings.ContainsAny(part, ".:")
	}
	if !hidden {
		return parts
	}
	whole := strings.Join(parts, ".")
	domain := whole[:strings.IndexByte(whole, ':')+1]
	parts = strings.Split(whole[len(domain):], ".")
	parts[0] = domain + parts[0]
	return parts
}

// options parses [OPTIONS(name = value, ...)].
func (p *parser) options() []*Option {
	if !p.accept("OPTIONS") {
		return nil
	}
	return p.optionList()
}

func (p *parser) optionList() []*Option { return enclosed(p, "(", (*parser).option, ")") }

func (p *parser) option() *Option {
	o := &Option{At: p.at(), Name: p.identText()}
	p.expect("=")
	value := p.source()
	o.Value, o.Text = value.X, value.Text
	return o
}

func (p *parser) source() *Source {
	first := p.tok
	x := p.expr()
	return &Source{At: first.at(), X: x, Text: p.textFrom(first)}
}
