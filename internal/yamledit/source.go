package yamledit

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// source is a document and where its nodes lie. The parser says only where each starts.
type source struct {
	text    string
	root    *yaml.Node
	lines   []int // the offset of each
	newline string
}

const byteOrderMark = "\ufeff"

var (
	lineBreak    = regexp.MustCompile(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)
	anchor       = regexp.MustCompile(`^&[^\s,\[\]{}]+(\s|#.*)*`)
	singleQuoted = regexp.MustCompile(`^'([^']|'')*'`)
	doubleQuoted = regexp.MustCompile(`(?s)^"([^"\\]|\\.)*"`)
	restOfLine   = regexp.MustCompile(`^[^\r\n]*`)
	closing      = regexp.MustCompile(`^([\s,]|#.*)*[\]}]`)
	comment      = regexp.MustCompile(`#[^\r\n]*`)
)

func parse(text string) (*source, error) {
	body := strings.TrimPrefix(text, byteOrderMark)
	s := &source{text: text, lines: []int{len(text) - len(body)}, newline: "\n"}
	if strings.Contains(text, "\r\n") {
		s.newline = "\r\n"
	}
	for _, found := range lineBreak.FindAllStringIndex(text, -1) {
		s.lines = append(s.lines, found[1])
	}
	loader, err := yaml.NewLoader(strings.NewReader(body))
	for err == nil && (s.root == nil || s.root.Kind == yaml.ScalarNode) {
		var document yaml.Node
		if err = loader.Load(&document); err == nil {
			s.root = document.Content[0]
		}
	}
	return s, err
}

func (s *source) start(n *yaml.Node) int {
	at := s.lines[min(n.Line, len(s.lines))-1]
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(s.text[at:])
		at += size
	}
	return at
}

// past returns the offset after what a pattern matches at another.
func (s *source) past(pattern *regexp.Regexp, at int) int {
	return at + len(pattern.FindString(s.text[at:]))
}

func (s *source) lineEnd(at int) int { return s.past(restOfLine, at) }

func (s *source) lineStart(at int) int {
	line, exact := slices.BinarySearch(s.lines, at)
	if exact {
		return at
	}
	return s.lines[line-1]
}

func (s *source) end(n *yaml.Node) int {
	at := s.past(anchor, s.start(n))
	switch {
	case n.Kind == yaml.AliasNode:
		return at + len("*") + len(n.Value)
	case n.Kind != yaml.ScalarNode:
		return s.endOfCollection(n, at)
	case n.Style&yaml.SingleQuotedStyle != 0:
		return s.past(singleQuoted, at)
	case n.Style&yaml.DoubleQuotedStyle != 0:
		return s.past(doubleQuoted, at)
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		at = s.lineEnd(at)
	}
	// Without quotes there are no escapes, so the text holds the value's characters, spaced in some way.
	for _, r := range n.Value {
		if !unicode.IsSpace(r) {
			at += strings.IndexRune(s.text[at:], r) + utf8.RuneLen(r)
		}
	}
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		return s.lineEnd(at)
	}
	return at
}

func (s *source) endOfCollection(n *yaml.Node, start int) int {
	if len(n.Content) == 0 {
		return s.past(closing, start+1)
	}
	last := s.end(n.Content[len(n.Content)-1])
	if !isFlow(n) || s.start(n.Content[0]) == start { // a lone pair in a list has no braces
		return last
	}
	return s.past(closing, last)
}

// comments returns those in a stretch of text that holds a value and, besides, only its key and punctuation.
func (s *source) comments(from, to int, value *yaml.Node) (found []string) {
	var visit func(n *yaml.Node)
	visit = func(n *yaml.Node) {
		if n.Kind == yaml.ScalarNode {
			found = append(found, comment.FindAllString(s.text[from:max(from, s.start(n))], -1)...)
			from = max(from, s.end(n))
		}
		for _, child := range n.Content {
			visit(child)
		}
	}
	visit(value)
	return append(found, comment.FindAllString(s.text[min(from, to):to], -1)...)
}
