package syntax

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// quoted scans a string, bytes or a backticked name. The token begins at start,
// and the current offset is at its opening quote.
func (s *scanner) quoted(start int, kind tokenKind, raw bool) {
	quote := s.src[s.off : s.off+1]
	if kind != tokenQuoted && s.byteAt(s.off+1) == quote[0] && s.byteAt(s.off+2) == quote[0] {
		quote = s.src[s.off : s.off+3]
	}
	from := s.off + len(quote)
	to := s.closingQuote(from, quote)
	if to < 0 {
		s.fail(start, "Unclosed %s literal", literalName(kind, raw, len(quote) == 3))
		return
	}
	text := s.src[from:to]
	if !raw && strings.Contains(text, `\`) {
		text = s.unescape(from, to, kind == tokenBytes)
	} else {
		text = unifyNewlines(text)
	}
	switch {
	case kind == tokenQuoted && text == "":
		s.fail(start, "Invalid empty identifier")
	case kind != tokenBytes && !utf8.ValidString(text):
		s.fail(start, "Structurally invalid UTF8 string")
	}
	if s.err == nil {
		s.off = to + len(quote)
		s.emit(kind, start, text)
	}
}

// closingQuote returns the offset of the quote that ends a literal, or -1.
func (s *scanner) closingQuote(from int, quote string) int {
	escaped := false
	for i := from; i < len(s.src); i++ {
		switch c := s.src[i]; {
		case len(quote) == 1 && (c == '\n' || c == '\r'):
			return -1
		case escaped:
			escaped = false
		case c == '\\':
			escaped = true
		case c == quote[0] && strings.HasPrefix(s.src[i:], quote):
			return i
		}
	}
	return -1
}

func literalName(kind tokenKind, raw, triple bool) string {
	name := "string"
	switch kind {
	case tokenQuoted:
		return "identifier"
	case tokenBytes:
		name = "bytes"
	default:
	}
	if raw {
		name = "raw " + name
	}
	if triple {
		name = "triple-quoted " + name
	}
	return name
}

// unifyNewlines makes a literal's value the same however its file ends lines.
func unifyNewlines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// The letters that follow a backslash, and what each stands for.
const (
	escapeLetters = "abfnrtv\\?\"'`"
	escapeValues  = "\a\b\f\n\r\t\v\\?\"'`"
)

func (s *scanner) unescape(from, to int, isBytes bool) string {
	var out strings.Builder
	out.Grow(to - from)
	for s.err == nil {
		plain, _, found := strings.Cut(s.src[from:to], `\`)
		out.WriteString(unifyNewlines(plain))
		if !found {
			break
		}
		from += len(plain)
		r, size := s.escape(from, to, isBytes)
		if isBytes {
			out.WriteByte(byte(r))
		} else {
			out.WriteRune(r)
		}
		from += size
	}
	return out.String()
}

// escape decodes the sequence whose backslash is at off, and returns its length.
func (s *scanner) escape(off, to int, isBytes bool) (rune, int) {
	c := s.src[off+1]
	if i := strings.IndexByte(escapeLetters, c); i >= 0 {
		return rune(escapeValues[i]), 2
	}
	first, size, base := 2, 4, 16
	switch {
	case '0' <= c && c <= '3':
		first, base = 1, 8
	case c == 'x', c == 'X':
	case (c == 'u' || c == 'U') && isBytes:
		s.fail(off, `Illegal escape sequence: Unicode escape sequence \%c cannot be used in bytes literals`, c)
	case c == 'u':
		size = 6
	case c == 'U':
		size = 10
	default:
		r, _ := utf8.DecodeRuneInString(s.src[off+1:])
		s.fail(off, `Illegal escape sequence: \%c`, r)
	}
	sequence := s.src[off:min(off+size, to)]
	n, err := strconv.ParseUint(sequence[first:], base, 32)
	switch {
	case err != nil || len(sequence) < size:
		s.fail(off, "Illegal escape sequence: %s must have %d digits in base %d", sequence, size-first, base)
	case !utf8.ValidRune(rune(n)):
		s.fail(off, "Illegal escape sequence: Unicode value %s is invalid", sequence)
	}
	return rune(n), size
}

// quoteText writes a value between quotes, escaping what could not be read back.
func quoteText(text string, quote rune) string {
	var out strings.Builder
	out.WriteRune(quote)
	for _, r := range text {
		switch {
		case r == quote, r == '\\':
			out.WriteByte('\\')
			out.WriteRune(r)
		case r == '\n':
			out.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\x%02x`, r)
		default:
			out.WriteRune(r)
		}
	}
	out.WriteRune(quote)
	return out.String()
}

func quoteBytes(value string) string {
	var out strings.Builder
	out.WriteString("b'")
	for _, c := range []byte(value) {
		if c < ' ' || c > '~' || c == '\'' || c == '\\' {
			fmt.Fprintf(&out, `\x%02x`, c)
		} else {
			out.WriteByte(c)
		}
	}
	out.WriteByte('\'')
	return out.String()
}

// misleading words are not reserved, but somewhere a name may stand they would
// be read as syntax.
var misleading = newWordSet(`
	CONSTRAINT ELSEIF EXCEPTION FOREIGN FUNCTION INOUT MODEL OFFSET ORDINAL OUT PRIMARY SAFE_CAST
	SAFE_OFFSET SAFE_ORDINAL UNTIL VALUES`)

func isPlainName(name string) bool {
	for i := range len(name) {
		if !isWordByte(name[i]) {
			return false
		}
	}
	return name != "" && !isDigit(name[0]) && reserved.find(name) == "" && misleading.find(name) == ""
}

// QuoteName returns an identifier as SQL, in backticks if it needs them.
func QuoteName(name string) string {
	if isPlainName(name) {
		return name
	}
	return quoteText(name, '`')
}
