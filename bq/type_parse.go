package bq

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const maxTypeNesting = 1000

var (
	typeToken   = regexp.MustCompile("`[^`]+`|[\\pL\\pN_]+|\\S")
	kindAliases = map[string]Kind{
		"BOOLEAN": KindBool, "FLOAT": KindFloat64, "DECIMAL": KindNumeric, "BIGDECIMAL": KindBigNumeric, "INT": KindInt64,
		"INTEGER": KindInt64, "SMALLINT": KindInt64, "BIGINT": KindInt64, "TINYINT": KindInt64, "BYTEINT": KindInt64,
	}
)

// ParseType reads a type such as ARRAY<STRUCT<k STRING, v INT64>>, in any letter case.
// The API's names (INTEGER, FLOAT, BOOLEAN) are accepted too.
func ParseType(text string) (Type, error) {
	p := typeParser{tokens: typeToken.FindAllString(text, -1)}
	t, err := p.parseType(0)
	if err == nil {
		err = p.expect("")
	}
	return t, err
}

// ParseSchema reads a list of columns such as "name STRING NOT NULL, INT64". A column may be a bare type.
func ParseSchema(text string) (Schema, error) {
	p := typeParser{tokens: typeToken.FindAllString(text, -1)}
	return p.parseFields("", 0)
}

type typeParser struct{ tokens []string }

// peek returns the token n places ahead, or "" at the end.
func (p *typeParser) peek(n int) string {
	if n >= len(p.tokens) {
		return ""
	}
	return p.tokens[n]
}

func (p *typeParser) next() string {
	token := p.peek(0)
	p.tokens = p.tokens[min(1, len(p.tokens)):]
	return token
}

func (p *typeParser) expect(want string) error {
	if got := p.next(); !strings.EqualFold(got, want) {
		return fmt.Errorf("expected %s but found %s", describeToken(want), describeToken(got))
	}
	return nil
}

func describeToken(token string) string {
	if token == "" {
		return "the end"
	}
	return fmt.Sprintf("%q", token)
}

func (p *typeParser) parseType(depth int) (Type, error) {
	if depth > maxTypeNesting {
		return Type{}, fmt.Errorf("the type is nested more than %d levels deep", maxTypeNesting)
	}
	name := p.next()
	kind := kindAliases[strings.ToUpper(name)]
	if i := slices.Index(kindNames[:], strings.ToUpper(name)); i > 0 {
		kind = Kind(i)
	}
	switch kind {
	case KindNull:
		return Type{}, fmt.Errorf("expected a type but found %s", describeToken(name))
	case KindArray, KindRange:
		return p.parseContainer(kind, depth)
	case KindStruct:
		if err := p.expect("<"); err != nil {
			return Type{}, err
		}
		fields, err := p.parseFields(">", depth+1)
		return StructOf(fields...), err
	}
	return Type{Kind: kind}, nil
}

func (p *typeParser) parseContainer(kind Kind, depth int) (Type, error) {
	if err := p.expect("<"); err != nil {
		return Type{}, err
	}
	elem, err := p.parseType(depth + 1)
	switch {
	case err != nil:
		return Type{}, err
	case kind == KindArray && elem.Kind == KindArray:
		return Type{}, errors.New("an ARRAY cannot hold arrays")
	case kind == KindRange && elem.Kind != KindDate && elem.Kind != KindDateTime && elem.Kind != KindTimestamp:
		return Type{}, fmt.Errorf("a RANGE cannot hold %s", elem)
	}
	return Type{Kind: kind, Elem: &elem}, p.expect(">")
}

func (p *typeParser) parseFields(end string, depth int) ([]Field, error) {
	var fields []Field
	for p.peek(0) != end {
		var field Field
		var err error
		if after := p.peek(1); after != "" && after != "," && after != "<" && after != ">" && after != "(" {
			field.Name = strings.Trim(p.next(), "`")
		}
		if field.Type, err = p.parseType(depth); err != nil {
			return nil, err
		}
		if field.Required = strings.EqualFold(p.peek(0), "NOT"); field.Required {
			p.next()
			if err := p.expect("NULL"); err != nil {
				return nil, err
			}
		}
		fields = append(fields, field)
		if p.peek(0) != "," {
			break
		}
		p.next()
	}
	return fields, p.expect(end)
}
