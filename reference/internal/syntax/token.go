package syntax

import (
	"fmt"
	"strings"

	"github.com/bqconform/bqconform/bq"
)

type tokenKind uint8

const (
	tokenSymbol   tokenKind = iota // an operator or punctuation
	tokenReserved                  // a reserved keyword
	tokenWord                      // an unquoted identifier, which may be a keyword in its context
	tokenQuoted                    // an identifier in backticks
	tokenInt
	tokenFloat
	tokenString
	tokenBytes
	tokenEnd
	tokenError // where the scanner gave up; the parser reports it on arrival
)

type token struct {
	// text is a reserved keyword in upper case, the decoded value of anything
	// quoted, and otherwise the source.
	text         string
	start, end   int32 // byte offsets
	line, column int32
	closer       int32 // of an opening bracket: the index of the token that closes it, or 0
	kind         tokenKind
	startsQuery  bool
}

func (t *token) at() At {
	return At{bq.Position{Line: int(t.line), Column: int(t.column)}}
}

// is reports whether t is the symbol or upper-case keyword s.
func (t *token) is(s string) bool {
	if t.kind == tokenWord {
		return len(t.text) == len(s) && strings.EqualFold(t.text, s)
	}
	return t.kind <= tokenReserved && t.text == s
}

func (t *token) isAny(choices ...string) bool {
	for _, s := range choices {
		if t.is(s) {
			return true
		}
	}
	return false
}

// key is the symbol or reserved keyword that t is, or "".
func (t *token) key() string {
	if t.kind <= tokenReserved {
		return t.text
	}
	return ""
}

// word is the keyword, reserved or not, that t would be, or "".
func (t *token) word() string {
	if t.kind == tokenWord || t.kind == tokenReserved {
		return strings.ToUpper(t.text)
	}
	return ""
}

func (t *token) isIdent() bool  { return t.kind == tokenWord || t.kind == tokenQuoted }
func (t *token) isNumber() bool { return t.kind == tokenInt || t.kind == tokenFloat }

// describe names t as BigQuery's messages do.
func (t *token) describe(src string) string {
	written := src[t.start:t.end]
	switch t.kind {
	case tokenEnd:
		return "end of script"
	case tokenReserved, tokenWord:
		if t.kind == tokenReserved || contextual.find(t.text) != "" {
			return "keyword " + t.word()
		}
		return fmt.Sprintf("identifier %q", written)
	case tokenQuoted:
		return "identifier " + abbreviate(written)
	case tokenInt:
		return fmt.Sprintf("integer literal %q", written)
	case tokenFloat:
		return fmt.Sprintf("floating point literal %q", written)
	case tokenString:
		return "string literal " + abbreviate(written)
	case tokenBytes:
		return "bytes literal " + abbreviate(written)
	default:
		return `"` + written + `"`
	}
}

func abbreviate(s string) string {
	const longest = 50
	if runes := []rune(s); len(runes) > longest {
		return string(runes[:longest]) + "..."
	}
	return s
}

// wordSet holds upper-case words, each mapped to itself.
type wordSet map[string]string

func newWordSet(words string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = word
	}
	return set
}

// find returns word in upper case if it is in the set, and otherwise "". It
// does not allocate.
func (s wordSet) find(word string) string {
	var upper [24]byte
	if len(word) > len(upper) {
		return ""
	}
	for i := range len(word) {
		c := word[i]
		if 'a' <= c && c <= 'z' {
			c -= 'a' - 'A'
		}
		upper[i] = c
	}
	return s[string(upper[:len(word)])]
}

var reserved = newWordSet(`
	ALL AND ANY ARRAY AS ASC ASSERT_ROWS_MODIFIED AT BETWEEN BY CASE CAST COLLATE CONTAINS CREATE
	CROSS CUBE CURRENT DEFAULT DEFINE DESC DISTINCT ELSE END ENUM ESCAPE EXCEPT EXCLUDE EXISTS
	EXTRACT FALSE FETCH FOLLOWING FOR FROM FULL GRAPH_TABLE GROUP GROUPING GROUPS HASH HAVING IF
	IGNORE IN INNER INTERSECT INTERVAL INTO IS JOIN LATERAL LEFT LIKE LIMIT LOOKUP MERGE NATURAL NEW
	NO NOT NULL NULLS OF ON OR ORDER OUTER OVER PARTITION PRECEDING PROTO QUALIFY RANGE RECURSIVE
	RESPECT RIGHT ROLLUP ROWS SELECT SET SOME STRUCT TABLESAMPLE THEN TO TREAT TRUE UNBOUNDED UNION
	UNNEST USING WHEN WHERE WINDOW WITH WITHIN`)

// reservedFunctions are the reserved keywords that also name a function.
var reservedFunctions = newWordSet(`COLLATE GROUPING IF LEFT RANGE RIGHT`)

// contextual words can be names, but messages call them keywords.
var contextual = newWordSet(`
	ADD AGGREGATE ALTER ASSERT BEGIN BIGDECIMAL BIGNUMERIC BREAK CALL CASCADE CLONE CLUSTER COLUMN
	COLUMNS COMMIT CONSTRAINT CONTINUE COPY DATA DATE DATETIME DECIMAL DECLARE DELETE DESCRIBE DO
	DROP ELSEIF ENFORCED ERROR EXCEPTION EXECUTE EXPLAIN EXPORT EXTEND FILTER FIRST FOREIGN FORMAT
	FUNCTION GRANT IMMEDIATE INDEX INSERT ITERATE JSON KEY LANGUAGE LAST LEAVE LOAD LOOP MATCHED
	MATERIALIZED MAX MESSAGE MIN MODEL NUMERIC OFFSET OPTIONS PERCENT PIVOT PRIMARY PROCEDURE RAISE
	REFERENCES RENAME REPEAT REPLACE RETURN RETURNS ROLLBACK ROW SAFE_CAST SCHEMA SHOW SOURCE SYSTEM
	SYSTEM_TIME TABLE TARGET TEMP TEMPORARY TIME TIMESTAMP TRANSACTION TRUNCATE TYPE UNIQUE UNKNOWN
	UNPIVOT UNTIL UPDATE VALUE VALUES VIEW WHILE ZONE`)
