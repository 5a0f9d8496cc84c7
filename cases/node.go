package cases

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

const (
	maxFileSize = 16 << 20
	maxNesting  = 1000
	// maxAliasGrowth bounds what aliases add to a file, in bytes of text plus nodeWeight a node.
	maxAliasGrowth = 16 << 20
	nodeWeight     = 16
)

type nodeKind uint8

const (
	scalarNode nodeKind = iota
	listNode
	mapNode
)

// node is YAML with aliases resolved and no scalar interpreted.
type node struct {
	kind nodeKind
	line int

	text        string
	plain       bool // not quoted and not a block
	cutAtHash   bool // plain, with a comment after it on its line
	hasHexBytes bool // double-quoted, with a \xNN that YAML read as a character

	flow  bool    // written inside { } or [ ]
	keys  []*node // of a map, in step with items
	items []*node

	weight int // as if aliases were written out
}

// get returns the value of a key, or nil. A nil node has no keys.
func (n *node) get(key string) *node {
	if n != nil {
		for i, k := range n.keys {
			if k.text == key {
				return n.items[i]
			}
		}
	}
	return nil
}

func (n *node) isNull() bool { return n.plain && n.text == "null" }

// isBlank reports whether YAML would read a null that was not spelled out.
func (n *node) isBlank() bool { return n.plain && (n.text == "" || n.text == "~") }

func (n *node) describe() string {
	switch {
	case n.kind == listNode:
		return "a list"
	case n.kind == mapNode:
		return "a map"
	case n.isBlank():
		return "nothing"
	}
	return quoteShort(n.text)
}

func quoteShort(text string) string {
	const limit = 60
	if len(text) > limit {
		text = strings.ToValidUTF8(text[:limit], "") + "..."
	}
	return strconv.Quote(text)
}

// appendCanonical writes the node's content so that style, comments and the order of keys leave no trace.
func (n *node) appendCanonical(b []byte) []byte {
	switch {
	case n == nil:
		return append(b, '-')
	case n.isNull():
		return append(b, '~')
	case n.kind == scalarNode:
		return appendText(b, n.text)
	case n.kind == listNode:
		b = append(b, '[')
		for _, item := range n.items {
			b = item.appendCanonical(b)
		}
		return append(b, ']')
	}
	order := make([]int, len(n.keys))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return strings.Compare(n.keys[i].text, n.keys[j].text) })
	b = append(b, '{')
	for _, i := range order {
		b = n.items[i].appendCanonical(appendText(b, n.keys[i].text))
	}
	return append(b, '}')
}

func appendText(b []byte, text string) []byte {
	return append(append(strconv.AppendInt(b, int64(len(text)), 10), ':'), text...)
}

func digestOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6])
}

// treeBuilder turns the YAML library's tree into nodes.
type treeBuilder struct {
	*decoder
	lines   []string
	anchors map[string]*node
	growth  int
}

// parseYAML returns the file's one document, or nil after reporting why not.
func (d *decoder) parseYAML(data []byte) *node {
	if len(data) > maxFileSize {
		d.failAt(0, "the file is over the limit of %d MB", maxFileSize>>20)
		return nil
	}
	if !utf8.Valid(data) {
		d.failAt(firstInvalidLine(data), "the file is not UTF-8 text; save it as UTF-8")
		return nil
	}
	text := strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	tokens := lexer.Tokenize(text)
	if line := tooDeep(tokens); line > 0 {
		d.failAt(line, "the YAML is nested more than %d levels deep", maxNesting)
		return nil
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		d.failSyntax(err)
		return nil
	}
	docs := slices.DeleteFunc(file.Docs, func(doc *ast.DocumentNode) bool {
		return doc.Body == nil || doc.Body.Type() == ast.DirectiveType
	})
	if len(docs) == 0 {
		d.failAt(1, "the file is empty")
		return nil
	}
	if len(docs) > 1 {
		d.failAt(docs[1].Body.GetToken().Position.Line, "a second YAML document starts here; a file holds one")
		return nil
	}
	builder := treeBuilder{decoder: d, lines: strings.Split(text, "\n"), anchors: map[string]*node{}}
	root := builder.build(docs[0].Body)
	if len(d.problems) > 0 {
		return nil
	}
	return root
}

func firstInvalidLine(data []byte) int {
	return 1 + slices.IndexFunc(bytes.Split(data, []byte("\n")), func(line []byte) bool { return !utf8.Valid(line) })
}

// tooDeep returns the line at which nesting passes the limit, or 0. The parser's time is quadratic in depth.
func tooDeep(tokens token.Tokens) int {
	depth := 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth--
		case token.SequenceEntryType, token.MappingKeyType:
			if t.Position.Column > 2*maxNesting {
				return t.Position.Line
			}
		}
		if depth > maxNesting {
			return t.Position.Line
		}
	}
	return 0
}

func (d *decoder) failSyntax(err error) {
	var syntax yaml.Error
	if errors.As(err, &syntax) && syntax.GetToken() != nil {
		d.failAt(syntax.GetToken().Position.Line, "bad YAML: %s", syntax.GetMessage())
		return
	}
	d.failAt(1, "bad YAML: %v", err)
}

func (b *treeBuilder) build(source ast.Node) *node {
	t := source.GetToken()
	switch source := source.(type) {
	case *ast.MappingNode:
		return b.buildMap(source.Values, source.IsFlowStyle, t)
	case *ast.MappingValueNode:
		return b.buildMap([]*ast.MappingValueNode{source}, source.IsFlowStyle, t)
	case *ast.MappingKeyNode:
		return b.build(source.Value)
	case *ast.SequenceNode:
		return b.buildList(source)
	case *ast.AnchorNode:
		n := b.build(source.Value)
		b.anchors[source.Name.GetToken().Value] = n
		return n
	case *ast.AliasNode:
		return b.resolve(source)
	case *ast.TagNode:
		b.failAt(t.Position.Line, "YAML reads %s as a tag; quote text that starts with !", quoteShort(t.Value))
		return &node{line: t.Position.Line}
	case *ast.LiteralNode:
		return &node{line: t.Position.Line, text: source.Value.Value, weight: nodeWeight + len(source.Value.Value)}
	}
	return b.buildScalar(t)
}

func (b *treeBuilder) buildScalar(t *token.Token) *node {
	n := &node{line: t.Position.Line, text: t.Value, weight: nodeWeight + len(t.Value)}
	switch t.Type {
	case token.SingleQuoteType:
	case token.DoubleQuoteType:
		n.hasHexBytes = strings.Contains(strings.ReplaceAll(t.Origin, `\\`, ""), `\x`)
	case token.ImplicitNullType:
		n.plain, n.text = true, ""
	default:
		n.plain = true
		if next := t.Next; next != nil && next.Type == token.CommentType && next.Position.Line <= len(b.lines) {
			n.cutAtHash = !strings.HasPrefix(strings.TrimSpace(b.lines[next.Position.Line-1]), "#")
		}
	}
	return n
}

func (b *treeBuilder) buildList(source *ast.SequenceNode) *node {
	n := &node{kind: listNode, line: source.Start.Position.Line, flow: source.IsFlowStyle, weight: nodeWeight}
	n.items = make([]*node, len(source.Values))
	for i, value := range source.Values {
		n.items[i] = b.build(value)
		n.weight += n.items[i].weight
	}
	return n
}

func (b *treeBuilder) buildMap(entries []*ast.MappingValueNode, flow bool, start *token.Token) *node {
	n := &node{kind: mapNode, line: start.Position.Line, flow: flow, weight: nodeWeight}
	n.keys, n.items = make([]*node, 0, len(entries)), make([]*node, 0, len(entries))
	var merged []*node
	for _, entry := range entries {
		key, value := b.build(entry.Key), b.build(entry.Value)
		n.weight += key.weight + value.weight
		switch {
		case !entry.Key.IsMergeKey():
			n.keys, n.items = append(n.keys, key), append(n.items, value)
		case value.kind == listNode:
			merged = append(merged, value.items...)
		default:
			merged = append(merged, value)
		}
	}
	for _, other := range merged {
		for i, key := range other.keys {
			if n.get(key.text) == nil {
				n.keys, n.items = append(n.keys, key), append(n.items, other.items[i])
			}
		}
	}
	return n
}

func (b *treeBuilder) resolve(alias *ast.AliasNode) *node {
	name, line := alias.Value.GetToken().Value, alias.Start.Position.Line
	n := b.anchors[name]
	switch {
	case n == nil:
		b.failAt(line, "YAML reads *%s as an alias, and no anchor has that name; quote text that starts with *", name)
	case b.growth > maxAliasGrowth: // already reported
	default:
		if b.growth += n.weight; b.growth <= maxAliasGrowth {
			return n
		}
		b.failAt(line, "runaway aliases: they expand the file by more than %d MB", maxAliasGrowth>>20)
	}
	return &node{line: line}
}
