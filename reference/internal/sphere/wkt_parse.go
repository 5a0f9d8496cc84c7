package sphere

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/golang/geo/r2"
)

// wktParser keeps its first error, after which it reads nothing.
type wktParser struct {
	Draft
	text string
	at   int
	err  error
}

// ParseWKT reads well-known text, in any letter case.
func ParseWKT(text string) (Draft, error) {
	p := wktParser{text: text}
	p.geometry(0)
	if p.peek() != "" {
		p.fail("the end of the text")
	}
	return p.Draft, p.err
}

// peek returns the next token, which is empty at the end.
func (p *wktParser) peek() string {
	const spaces = " \t\r\n"
	rest := strings.TrimLeft(p.text[p.at:], spaces)
	p.at = len(p.text) - len(rest)
	if end := strings.IndexAny(rest, "(),"+spaces); end >= 0 {
		return rest[:max(end, 1)]
	}
	return rest
}

func (p *wktParser) accept(token string) bool {
	found := p.err == nil && strings.EqualFold(p.peek(), token)
	if found {
		p.at += len(p.peek())
	}
	return found
}

func (p *wktParser) expect(token string) {
	if !p.accept(token) {
		p.fail("'" + token + "'")
	}
}

func (p *wktParser) fail(wanted string) {
	if found := p.peek(); p.err == nil {
		p.err = fmt.Errorf("Expected %s, but found '%.40s' at position %d", wanted, found, p.at)
	}
}

// list reads EMPTY, or items in parentheses.
func list[T any](p *wktParser, item func() T) (items []T) {
	if p.accept("EMPTY") {
		return nil
	}
	p.expect("(")
	for more := p.err == nil; more; more = p.accept(",") {
		items = append(items, item())
	}
	p.expect(")")
	return items
}

func (p *wktParser) geometry(depth int) {
	switch {
	case depth > maxNesting:
		p.err = errTooDeep
	case p.accept("POINT"):
		p.points = append(p.points, p.point()...)
	case p.accept("MULTIPOINT"):
		p.points = append(p.points, slices.Concat(list(p, p.member)...)...)
	case p.accept("LINESTRING"):
		p.addLine(p.path())
	case p.accept("MULTILINESTRING"):
		for _, line := range p.paths() {
			p.addLine(line)
		}
	case p.accept("POLYGON"):
		p.addArea(p.paths())
	case p.accept("MULTIPOLYGON"):
		p.addArea(list(p, p.paths)...)
	case p.accept("GEOMETRYCOLLECTION"):
		list(p, func() (_ struct{}) { p.geometry(depth + 1); return })
	case p.accept(globeText):
		p.areas = append(p.areas, [][]path{nil})
	default:
		p.fail("a type of geometry")
	}
}

func (p *wktParser) paths() []path { return list(p, p.path) }

func (p *wktParser) path() path { return list(p, p.position) }

func (p *wktParser) point() path {
	if p.accept("EMPTY") {
		return nil
	}
	p.expect("(")
	at := p.position()
	p.expect(")")
	return path{at}
}

// member reads a point of a MULTIPOINT, which need not be in parentheses.
func (p *wktParser) member() path {
	if next := p.peek(); next == "(" || strings.EqualFold(next, "EMPTY") {
		return p.point()
	}
	return path{p.position()}
}

func (p *wktParser) position() r2.Point { return r2.Point{X: p.number(), Y: p.number()} }

func (p *wktParser) number() float64 {
	token := p.peek()
	n, err := strconv.ParseFloat(token, 64)
	if err != nil || strings.ContainsAny(token, "xX_") {
		p.fail("a number")
		return 0
	}
	p.at += len(token)
	return n
}
