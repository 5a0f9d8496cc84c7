package syntax

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/bqconform/bqconform/bq"
)

// scanner splits the whole text at once, so that the parser can look past a
// pair of brackets and never has to backtrack.
type scanner struct {
	src    string
	off    int
	tokens []token
	open   []int32 // the indexes of brackets not yet closed
	err    *bq.Error

	// line and column are those of the offset counted.
	counted      int
	line, column int32
}

// scan returns tokens that end in tokenEnd or, along with the error, tokenError.
func scan(src string) ([]token, *bq.Error) {
	s := scanner{src: src, line: 1, column: 1, tokens: newTokens(len(src)/4 + 4)}
	for s.skipSpace(); s.err == nil && s.off < len(src); s.skipSpace() {
		s.next()
	}
	if s.err != nil {
		return append(s.tokens, token{kind: tokenError}), s.err
	}
	// The end is reported just after the last token, not after trailing space.
	s.off = int(s.last().end)
	s.emit(tokenEnd, s.off, "")
	return s.tokens, nil
}

// spareTokens holds room for the tokens of most statements, which take more memory than their tree and die at once.
var spareTokens = sync.Pool{New: func() any { return new([spareTokenCount]token) }}

const spareTokenCount = 256

func newTokens(expected int) []token {
	if expected > spareTokenCount {
		return make([]token, 0, expected)
	}
	return spareTokens.Get().(*[spareTokenCount]token)[:0] //nolint:forcetypeassert // the pool holds nothing else
}

// recycle takes back what scan returned. Nothing may point into it any more.
func recycle(tokens []token) {
	if cap(tokens) == spareTokenCount {
		spareTokens.Put((*[spareTokenCount]token)(tokens[:spareTokenCount]))
	}
}

// countTo moves line and column on to an offset. As in BigQuery, a column is a
// character and a tab runs to the next multiple of eight.
func (s *scanner) countTo(off int) {
	for ; s.counted < off; s.counted++ {
		switch c := s.src[s.counted]; {
		case c == '\n', c == '\r' && s.byteAt(s.counted+1) != '\n':
			s.line++
			s.column = 1
		case c == '\t':
			s.column += 8 - (s.column-1)%8
		case utf8.RuneStart(c):
			s.column++
		}
	}
}

func (s *scanner) position(off int) bq.Position {
	s.countTo(off)
	return bq.Position{Line: int(s.line), Column: int(s.column)}
}

func (s *scanner) fail(off int, format string, args ...any) {
	if s.err == nil {
		s.err = bq.SyntaxError(s.position(off), format, args...)
	}
}

// emit adds the token that runs from start to the current offset.
func (s *scanner) emit(kind tokenKind, start int, text string) {
	s.countTo(start)
	s.tokens = append(s.tokens, token{
		kind: kind, text: text, start: int32(start), end: int32(s.off), line: s.line, column: s.column,
	})
}

var noToken = token{kind: tokenEnd}

func (s *scanner) last() *token {
	if len(s.tokens) == 0 {
		return &noToken
	}
	return &s.tokens[len(s.tokens)-1]
}

func (s *scanner) byteAt(off int) byte {
	if off < len(s.src) {
		return s.src[off]
	}
	return 0
}

func (s *scanner) skipWhile(wanted func(byte) bool) {
	for s.off < len(s.src) && wanted(s.src[s.off]) {
		s.off++
	}
}

func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isHexDigit(c byte) bool { return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'f' }
func isLetter(c byte) bool   { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }
func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) }

// skipSpace passes white space, comments and hints.
func (s *scanner) skipSpace() {
	for s.err == nil && s.off < len(s.src) {
		switch c, next := s.src[s.off], s.byteAt(s.off+1); {
		case c == ' ', '\b' <= c && c <= '\r':
			s.off++
		case c == '#', c == '-' && next == '-':
			s.skipWhile(func(c byte) bool { return c != '\n' && c != '\r' })
		case c == '/' && next == '*':
			s.skipPast("*/", "comment")
		case c == '@' && next == '{':
			s.skipPast("}", "hint")
		case c >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(s.src[s.off:])
			if !unicode.Is(unicode.Zs, r) {
				return
			}
			s.off += size
		default:
			return
		}
	}
}

// skipPast passes something that opens with two characters.
func (s *scanner) skipPast(closer, what string) {
	n := strings.Index(s.src[s.off+2:], closer)
	if n < 0 {
		s.fail(s.off, "Unclosed %s", what)
		return
	}
	s.off += 2 + n + len(closer)
}

func (s *scanner) next() {
	switch c := s.src[s.off]; {
	case isLetter(c), isDigit(c) && s.last().is("."):
		s.word()
	case isDigit(c), c == '.' && isDigit(s.byteAt(s.off+1)) && !s.continuesPath():
		s.number()
	case c == '\'', c == '"':
		s.quoted(s.off, tokenString, false)
	case c == '`':
		s.quoted(s.off, tokenQuoted, false)
	default:
		s.symbol()
	}
}

// continuesPath tells the dot of d.2024_sales from that of .5.
func (s *scanner) continuesPath() bool {
	last := s.last()
	return int(last.end) == s.off && (last.isIdent() || last.isAny(")", "]"))
}

var literalPrefixes = newWordSet("R B RB BR")

func (s *scanner) word() {
	start := s.off
	s.skipWhile(isWordByte)
	text := s.src[start:s.off]
	if c := s.byteAt(s.off); c == '\'' || c == '"' {
		if prefix := literalPrefixes.find(text); prefix != "" {
			kind := tokenBytes
			if prefix == "R" {
				kind = tokenString
			}
			s.quoted(start, kind, prefix != "B")
			return
		}
	}
	if keyword := reserved.find(text); keyword != "" && !s.last().isAny(".", "@", "@@") {
		s.emit(tokenReserved, start, keyword)
		return
	}
	s.emit(tokenWord, start, text)
}

func (s *scanner) number() {
	start, kind := s.off, tokenInt
	if s.src[start] == '0' && s.byteAt(start+1)|0x20 == 'x' && isHexDigit(s.byteAt(start+2)) {
		s.off += 2
		s.skipWhile(isHexDigit)
		s.emit(kind, start, s.src[start:s.off])
		return
	}
	s.skipWhile(isDigit)
	if s.byteAt(s.off) == '.' {
		kind = tokenFloat
		s.off++
		s.skipWhile(isDigit)
	}
	if s.byteAt(s.off)|0x20 == 'e' {
		digits := s.off + 1
		if c := s.byteAt(digits); c == '+' || c == '-' {
			digits++
		}
		if isDigit(s.byteAt(digits)) {
			kind, s.off = tokenFloat, digits
			s.skipWhile(isDigit)
		}
	}
	s.emit(kind, start, s.src[start:s.off])
}

// symbol scans an operator. >> stays two tokens, since it also closes two types.
func (s *scanner) symbol() {
	start := s.off
	switch s.src[start:min(start+2, len(s.src))] {
	case "<=", ">=", "<>", "!=", "<<", "||", "|>", "=>", "->", "@@":
		s.off += 2
	default:
		if c := s.src[start]; strings.IndexByte("()[]{},.;:+-*/~&|^=<>@?$", c) < 0 {
			s.illegalCharacter(c)
			return
		}
		s.off++
	}
	s.emit(tokenSymbol, start, s.src[start:s.off])
	s.pairBracket(start)
}

func (s *scanner) illegalCharacter(c byte) {
	if c < ' ' || c > '~' {
		s.fail(s.off, `Illegal input character "\%03o"`, c)
		return
	}
	s.fail(s.off, "Illegal input character %q", string(rune(c)))
}

func (s *scanner) pairBracket(off int) {
	index := int32(len(s.tokens) - 1)
	switch s.src[off] {
	case '(', '[':
		if s.open = append(s.open, index); len(s.open) > MaxDepth {
			s.err = TooDeep(s.position(off))
		}
	case ')', ']':
		if n := len(s.open) - 1; n >= 0 {
			s.tokens[s.open[n]].closer = index
			s.open = s.open[:n]
		}
	}
}
