package syntax

import (
	"strings"

	"github.com/bqconform/bqconform/bq"
)

// ParseScript parses one or more statements separated by semicolons. Its error,
// like that of every Parse function, is a *bq.Error.
func ParseScript(sql string) ([]Statement, error) { return parse(sql, (*parser).script) }

// ParseQuery parses one query, which may end in a semicolon.
func ParseQuery(sql string) (*Query, error) {
	return parse(sql, func(p *parser) *Query {
		q := p.query()
		p.accept(";")
		return q
	})
}

// ParseExpr parses one expression.
func ParseExpr(sql string) (Expr, error) { return parse(sql, (*parser).expr) }

// ParseType parses one type.
func ParseType(sql string) (Type, error) { return parse(sql, (*parser).typ) }

// parser descends recursively. Its methods report a fault by panicking with a
// failure, which parse recovers.
type parser struct {
	src     string
	tokens  []token
	index   int
	tok     *token // tokens[index]
	scanErr *bq.Error

	depth      int // of nesting that has no brackets; the scanner counts those
	chain      int // the longest chain of operators in the expression being parsed
	positional int // the number of ? seen
}

type failure struct{ err *bq.Error }

func parse[T any](sql string, rule func(*parser) T) (result T, err error) {
	if len(sql) > MaxLength {
		return result, tooLong(len(sql))
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			err = r.err
		default:
			panic(r)
		}
	}()
	p := &parser{src: sql, index: -1}
	p.tokens, p.scanErr = scan(sql)
	defer recycle(p.tokens)
	p.markQueries()
	p.skip(1)
	tree := rule(p)
	if p.tok.kind != tokenEnd {
		p.expected("end of input")
	}
	return tree, nil
}

// markQueries finds the tokens at which a query starts. A parenthesis does if
// it holds one and what follows suits a query, which tells ((SELECT 1) LIMIT 1)
// from ((SELECT 1) + 1).
func (p *parser) markQueries() {
	for i := len(p.tokens) - 2; i >= 0; i-- {
		switch t := &p.tokens[i]; t.key() {
		case "SELECT", "FROM":
			t.startsQuery = true
		case "WITH":
			t.startsQuery = !p.tokens[i+1].is("(")
		case "(":
			if p.tokens[i+1].startsQuery {
				after := int(t.closer) + 1
				t.startsQuery = t.closer == 0 || p.setOperatorAt(after) ||
					p.token(after).isAny(")", "ORDER", "LIMIT", "|>") || p.pipedAliasAt(after)
			}
		}
	}
}

func (p *parser) token(index int) *token { return &p.tokens[min(index, len(p.tokens)-1)] }
func (p *parser) peek(n int) *token      { return p.token(p.index + n) }

// afterBrackets is the token that follows the brackets opened n tokens ahead.
func (p *parser) afterBrackets(n int) *token {
	if closer := p.peek(n).closer; closer != 0 {
		return p.token(int(closer) + 1)
	}
	return &noToken
}

func (p *parser) skip(n int) {
	p.index = min(p.index+n, len(p.tokens)-1)
	if p.tok = &p.tokens[p.index]; p.tok.kind == tokenError {
		panic(failure{p.scanErr})
	}
}

// take returns the current token and moves on.
func (p *parser) take() *token {
	t := p.tok
	p.skip(1)
	return t
}

func (p *parser) at() At { return p.tok.at() }

// sees reports whether the next tokens are these symbols and keywords.
func (p *parser) sees(sequence ...string) bool {
	for i, s := range sequence {
		if !p.peek(i).is(s) {
			return false
		}
	}
	return true
}

// accept moves past a sequence if all of it is next.
func (p *parser) accept(sequence ...string) bool {
	if !p.sees(sequence...) {
		return false
	}
	p.skip(len(sequence))
	return true
}

// clause accepts a sequence's first token and then insists on the rest.
func (p *parser) clause(sequence ...string) bool {
	if !p.tok.is(sequence[0]) {
		return false
	}
	p.expect(sequence...)
	return true
}

func (p *parser) expect(sequence ...string) {
	for _, s := range sequence {
		if !p.accept(s) {
			p.expected(describeChoices(s))
		}
	}
}

// acceptOne moves past one of the choices and returns it, or returns "".
func (p *parser) acceptOne(choices ...string) string {
	for _, s := range choices {
		if p.accept(s) {
			return s
		}
	}
	return ""
}

func (p *parser) expectOne(choices ...string) string {
	s := p.acceptOne(choices...)
	if s == "" {
		p.expected(describeChoices(choices...))
	}
	return s
}

func describeChoices(choices ...string) string {
	names := make([]string, len(choices))
	for i, s := range choices {
		if isLetter(s[0]) {
			names[i] = "keyword " + s
		} else {
			names[i] = `"` + s + `"`
		}
	}
	return strings.Join(names, " or ")
}

func (p *parser) failAt(at At, format string, args ...any) {
	panic(failure{bq.SyntaxError(at.Position, format, args...)})
}

func (p *parser) fail(format string, args ...any) { p.failAt(p.at(), format, args...) }

func (p *parser) expected(what string) {
	p.fail("Expected %s but got %s", what, p.tok.describe(p.src))
}

func (p *parser) unexpected() { p.fail("Unexpected %s", p.tok.describe(p.src)) }

// refuse rejects what is grammatical but which BigQuery does not allow.
func (p *parser) refuse(at At, format string, args ...any) {
	panic(failure{bq.AnalysisError(at.Position, format, args...)})
}

func (p *parser) notImplemented(what string) {
	panic(failure{bq.NotImplemented("%s", what)})
}

// nest guards a rule that can reach itself without passing a bracket. The rule
// defers unnest.
func (p *parser) nest() {
	if p.depth++; p.depth > MaxDepth {
		panic(failure{TooDeep(p.at().Position)})
	}
}

func (p *parser) unnest() { p.depth-- }

// link counts an operator that wraps what was just parsed.
func (p *parser) link() {
	if p.chain++; p.chain > MaxChain {
		panic(failure{TooManyOperators(p.at().Position)})
	}
}

// textFrom is the source from a token to the last one taken.
func (p *parser) textFrom(first *token) string {
	return p.src[first.start:p.tokens[p.index-1].end]
}

// touchesPrevious reports whether nothing separates the current token from the last.
func (p *parser) touchesPrevious() bool { return p.tok.start == p.tokens[p.index-1].end }

// list parses one or more items separated by commas.
func list[T any](p *parser, item func(*parser) T) []T {
	items := []T{item(p)}
	for p.accept(",") {
		items = append(items, item(p))
	}
	return items
}

// looseList is a list that may end in a comma.
func looseList[T any](p *parser, item func(*parser) T) []T {
	items := []T{item(p)}
	for p.accept(",") && !p.endsList() {
		items = append(items, item(p))
	}
	return items
}

func (p *parser) endsList() bool {
	switch p.tok.key() {
	case ")", ";", "|>", "FROM", "WHERE", "GROUP", "HAVING", "QUALIFY", "WINDOW", "ORDER", "LIMIT":
		return true
	}
	return p.tok.kind == tokenEnd || p.setOperatorAt(p.index)
}

// parenList parses one or more items in parentheses.
func parenList[T any](p *parser, item func(*parser) T) []T {
	p.expect("(")
	items := list(p, item)
	p.closeList(")")
	return items
}

// enclosed parses any number of items between two symbols.
func enclosed[T any](p *parser, opener string, item func(*parser) T, closer string) []T {
	p.expect(opener)
	if p.accept(closer) {
		return nil
	}
	items := list(p, item)
	p.closeList(closer)
	return items
}

func (p *parser) closeList(closer string) {
	if p.accept(closer) {
		return
	}
	if closer == ")" {
		p.expected(`")" or ","`)
	}
	p.expected(describeChoices(",", closer))
}
