package cases

import (
	"slices"
	"strings"
)

// sqlToken is a word, a quoted literal or name, or one other character. The loader needs no finer view of SQL.
type sqlToken struct {
	text  string
	start int
}

func (t sqlToken) end() int            { return t.start + len(t.text) }
func (t sqlToken) is(word string) bool { return strings.EqualFold(t.text, word) }

func (t sqlToken) isAny(words ...string) bool { return slices.ContainsFunc(words, t.is) }

// sqlTokens is a statement without its spaces and comments.
type sqlTokens []sqlToken

// at returns an empty token outside the list.
func (ts sqlTokens) at(i int) sqlToken {
	if i < 0 || i >= len(ts) {
		return sqlToken{}
	}
	return ts[i]
}

// has reports whether the words come anywhere, one after the other.
func (ts sqlTokens) has(words ...string) bool {
	for i := 0; i+len(words) <= len(ts); i++ {
		if slices.EqualFunc(ts[i:i+len(words)], words, sqlToken.is) {
			return true
		}
	}
	return false
}

func scanSQL(sql string) sqlTokens {
	tokens := make(sqlTokens, 0, len(sql)/4)
	for i := 0; i < len(sql); {
		rest, size := sql[i:], 1
		switch {
		case rest[0] <= ' ':
		case rest[0] == '#' || strings.HasPrefix(rest, "--"):
			size = lengthThrough(rest, 1, "\n")
		case strings.HasPrefix(rest, "/*"):
			size = lengthThrough(rest, 2, "*/")
		default:
			size = tokenLength(rest)
			tokens = append(tokens, sqlToken{rest[:size], i})
		}
		i += size
	}
	return tokens
}

func lengthThrough(text string, from int, end string) int {
	if i := strings.Index(text[from:], end); i >= 0 {
		return from + i + len(end)
	}
	return len(text)
}

func tokenLength(text string) int {
	n := 0
	for n < len(text) && isWordByte(text[n]) {
		n++
	}
	// The r and b of r'..' and b'..' belong to the literal.
	isPrefix := n <= 2 && strings.Trim(text[:n], "rRbB") == ""
	if isPrefix && n < len(text) && (text[n] == '\'' || text[n] == '"' || n == 0 && text[n] == '`') {
		return n + quotedLength(text[n:])
	}
	return max(n, 1)
}

func quotedLength(text string) int {
	mark := text[:1]
	if triple := strings.Repeat(mark, 3); strings.HasPrefix(text, triple) {
		mark = triple
	}
	for i := len(mark); i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if strings.HasPrefix(text[i:], mark) {
			return i + len(mark)
		}
	}
	return len(text)
}

func isWordByte(b byte) bool {
	return b == '_' || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z' || b >= 0x80
}

// wordsOf returns every word of a text in lower case, those in strings included, since SQL can run a string.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), endsWord)
}

func endsWord(r rune) bool { return r < 0x80 && !isWordByte(byte(r)) }
