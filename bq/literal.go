package bq

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// reservedWords is sorted.
var reservedWords = strings.Fields(`ALL AND ANY ARRAY AS ASC ASSERT_ROWS_MODIFIED AT BETWEEN BY CASE CAST COLLATE CONTAINS
	CREATE CROSS CUBE CURRENT DEFAULT DEFINE DESC DISTINCT ELSE END ENUM ESCAPE EXCEPT EXCLUDE EXISTS EXTRACT FALSE FETCH
	FOLLOWING FOR FROM FULL GRAPH_TABLE GROUP GROUPING GROUPS HASH HAVING IF IGNORE IN INNER INTERSECT INTERVAL INTO IS JOIN
	LATERAL LEFT LIKE LIMIT LOOKUP MATCH_RECOGNIZE MERGE NATURAL NEW NO NOT NULL NULLS OF ON OR ORDER OUTER OVER PARTITION
	PRECEDING PROTO QUALIFY RANGE RECURSIVE RESPECT RIGHT ROLLUP ROWS SELECT SET SOME STRUCT TABLESAMPLE THEN TO TREAT TRUE
	UNBOUNDED UNION UNNEST USING WHEN WHERE WINDOW WITH WITHIN`)

// QuoteName returns a name as a GoogleSQL identifier, in backticks only if it needs them.
func QuoteName(name string) string {
	_, reserved := slices.BinarySearch(reservedWords, strings.ToUpper(name))
	plain := name != "" && !reserved
	for i, c := range []byte(name) {
		plain = plain && (c == '_' || c|0x20 >= 'a' && c|0x20 <= 'z' || i > 0 && c >= '0' && c <= '9')
	}
	if plain {
		return name
	}
	return quote(name, '`', false)
}

// Literal returns a GoogleSQL expression for v whose type is exactly t.
func Literal(t Type, v Value) string {
	switch v.Kind() {
	case KindNull:
		return "CAST(NULL AS " + t.String() + ")"
	case KindBool:
		return strings.ToUpper(v.String())
	case KindInt64:
		return v.String()
	case KindFloat64:
		return floatLiteral(v)
	case KindString:
		return quote(v.Text(), '\'', false)
	case KindBytes:
		return "b" + quote(v.Text(), '\'', true)
	case KindGeography:
		return "ST_GEOGFROMTEXT(" + quote(v.Text(), '\'', false) + ")"
	case KindInterval:
		return "INTERVAL '" + v.String() + "' YEAR TO SECOND"
	case KindArray:
		return t.String() + "[" + joinLiterals(v, func(int) Type { return *t.Elem }) + "]"
	case KindStruct:
		return t.String() + "(" + joinLiterals(v, func(i int) Type { return t.Fields[i].Type }) + ")"
	}
	return t.String() + " " + quote(v.String(), '\'', false)
}

func joinLiterals(v Value, typeAt func(int) Type) string {
	parts := make([]string, len(v.Elements()))
	for i, element := range v.Elements() {
		parts[i] = Literal(typeAt(i), element)
	}
	return strings.Join(parts, ", ")
}

func floatLiteral(v Value) string {
	f := v.Float64()
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return "CAST('" + v.String() + "' AS FLOAT64)"
	}
	text := strconv.FormatFloat(f, 'g', -1, 64)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

func quote(text string, mark byte, asBytes bool) string {
	var b strings.Builder
	b.WriteByte(mark)
	for len(text) > 0 {
		r, size := rune(text[0]), 1
		if !asBytes {
			r, size = utf8.DecodeRuneInString(text)
		}
		text = text[size:]
		switch {
		case r == '\\' || r == rune(mark):
			b.WriteByte('\\')
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		case r < ' ' || r == 0x7f || asBytes && r >= utf8.RuneSelf:
			fmt.Fprintf(&b, `\x%02x`, r)
		case unicode.IsControl(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	b.WriteByte(mark)
	return b.String()
}
