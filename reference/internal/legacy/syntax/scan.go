package syntax

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bqconform/bqconform/bq"
)

type tokenKind uint8

const (
	tokenEnd       tokenKind = iota
	tokenWord                // a name or a keyword
	tokenBracketed           // [text]
	tokenBackticks           // `text`, which only GoogleSQL has
	tokenNumber
	tokenString
	tokenSymbol
)

type token struct {
	kind       tokenKind
	text       string // without brackets, quotes or escapes
	key        string // what the grammar matches: a symbol, or a word in upper case
	start, end int
	at         bq.Position
	stray      string // in a string, the first backslash and letter that are no escape, and were kept
}

var pairedSymbols = map[string]string{"<=": "<=", ">=": ">=", "<>": "!=", "!=": "!=", "==": "=", "<<": "<<", ">>": ">>"}

var escapes = map[byte]byte{'a': '\a', 'b': '\b', 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t', 'v': '\v', '\\': '\\', '\'': '\'', '"': '"'}

type scanner struct {
	src    string
	offset int
	at     bq.Position
}

// scan splits text into tokens, the last of which is tokenEnd.
func scan(src string) []token {
	s := scanner{src: src, at: bq.Position{Line: 1, Column: 1}}
	var tokens []token
	for {
		s.skipSpace()
		t := s.token()
		if tokens = append(tokens, t); t.kind == tokenEnd {
			return tokens
		}
	}
}

func (s *scanner) advance(bytes int) {
	for _, r := range s.src[s.offset : s.offset+bytes] {
		if s.at.Column++; r == '\n' {
			s.at = bq.Position{Line: s.at.Line + 1, Column: 1}
		}
	}
	s.offset += bytes
}

func (s *scanner) skipSpace() {
	for {
		rest := s.src[s.offset:]
		switch trimmed := strings.TrimLeft(rest, " \t\r\n\f\v"); {
		case len(trimmed) < len(rest):
			s.advance(len(rest) - len(trimmed))
		case strings.HasPrefix(rest, "#"), strings.HasPrefix(rest, "--"), strings.HasPrefix(rest, "//"):
			line, _, _ := strings.Cut(rest, "\n")
			s.advance(len(line))
		case strings.HasPrefix(rest, "/*"):
			s.advance(len(s.enclosed("/*", "*/", "comment")) + len("/**/"))
		default:
			return
		}
	}
}

// enclosed returns the text between the opening mark, which is next, and the closing one.
func (s *scanner) enclosed(opening, closing, what string) string {
	inner, _, closed := strings.Cut(s.src[s.offset+len(opening):], closing)
	if !closed {
		fail(s.at, "Unclosed %s", what)
	}
	return inner
}

func (s *scanner) token() token {
	t := token{start: s.offset, at: s.at}
	rest, length := s.src[s.offset:], 0
	switch {
	case rest == "":
	case isQuote(rest, 0), (rest[0] == 'r' || rest[0] == 'R') && isQuote(rest, 1):
		t.kind = tokenString
		t.text, t.stray, length = s.quoted(rest)
	case isDigit(rest[0]), rest[0] == '.' && len(rest) > 1 && isDigit(rest[1]):
		length = numberLength(rest)
		t.kind, t.text = tokenNumber, rest[:length]
	case isWordPart(rest[0]):
		length = span(rest, 0, isWordPart)
		t.kind, t.text, t.key = tokenWord, rest[:length], strings.ToUpper(rest[:length])
	case rest[0] == '[':
		t.kind, t.text = tokenBracketed, s.enclosed("[", "]", "bracket")
		length = len(t.text) + 2
	case rest[0] == '`':
		t.kind, t.text = tokenBackticks, s.enclosed("`", "`", "backtick")
		length = len(t.text) + 2
	default:
		t.kind = tokenSymbol
		if t.key, length = pairedSymbols[rest[:min(2, len(rest))]], 2; t.key == "" {
			_, length = utf8.DecodeRuneInString(rest)
			t.key = rest[:length]
		}
	}
	s.advance(length)
	t.end = s.offset
	return t
}

// quoted reads a string literal. In a raw one a backslash stays, but still keeps a quote from closing it.
func (s *scanner) quoted(rest string) (text, stray string, length int) {
	raw, i := !isQuote(rest, 0), 0
	if raw {
		i++
	}
	var value []byte
	quote := rest[i]
	for i++; i < len(rest) && rest[i] != '\n'; i++ {
		switch c := rest[i]; {
		case c == quote:
			return string(value), stray, i + 1
		case c != '\\' || i+1 == len(rest):
			value = append(value, c)
		case raw:
			i++
			value = append(value, c, rest[i])
		default:
			escaped, size := s.escape(rest[i+1:])
			if r, _ := utf8.DecodeRuneInString(rest[i+1:]); size == 0 && stray == "" {
				stray = `\` + string(r)
			}
			value, i = append(value, escaped), i+size
		}
	}
	fail(s.at, "Unclosed string literal")
	return "", "", 0
}

// escape reads what follows a backslash. If that is no escape, the backslash stands for itself.
func (s *scanner) escape(rest string) (value byte, length int) {
	if value, ok := escapes[rest[0]]; ok {
		return value, 1
	}
	if rest[0] == 'x' && len(rest) > 2 {
		if n, err := strconv.ParseUint(rest[1:3], 16, 8); err == nil {
			return byte(n), 3
		}
	}
	if isDigit(rest[0]) {
		fail(s.at, "Invalid string literal: octal escaping is not supported")
	}
	return '\\', 0
}

func numberLength(text string) int {
	if len(text) > 2 && strings.EqualFold(text[:2], "0x") {
		return span(text, 2, isWordPart)
	}
	n := span(text, 0, isDigit)
	if n < len(text) && text[n] == '.' {
		n = span(text, n+1, isDigit)
	}
	if n+1 < len(text) && (text[n] == 'e' || text[n] == 'E') {
		digits := n + 1
		if text[digits] == '+' || text[digits] == '-' {
			digits++
		}
		if end := span(text, digits, isDigit); end > digits {
			return end
		}
	}
	return n
}

// span returns the first offset from start on whose byte does not belong.
func span(text string, start int, belongs func(byte) bool) int {
	for start < len(text) && belongs(text[start]) {
		start++
	}
	return start
}

func isQuote(text string, i int) bool { return i < len(text) && (text[i] == '\'' || text[i] == '"') }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordPart(c byte) bool {
	return c == '_' || isDigit(c) || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
