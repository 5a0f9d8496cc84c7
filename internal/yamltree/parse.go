package yamltree

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// MaxFileSize is the most bytes that Parse takes.
const MaxFileSize = 16 << 20

const (
	maxNesting = 1000
	// maxAliasGrowth bounds what aliases add to a file, in bytes of text plus nodeWeight a node.
	maxAliasGrowth = 16 << 20
	nodeWeight     = 16
)

// treeBuilder turns the YAML library's tree into nodes.
type treeBuilder struct {
	*Reader
	lines   []string
	anchors map[string]*Node
	growth  int
}

// Parse returns the file's one document, or nil after reporting why not.
func (r *Reader) Parse(data []byte) *Node {
	if len(data) > MaxFileSize {
		r.FailAt(0, "the file is over the limit of %d MB", MaxFileSize>>20)
		return nil
	}
	if !utf8.Valid(data) {
		r.FailAt(firstInvalidLine(data), "the file is not UTF-8 text; save it as UTF-8")
		return nil
	}
	text := strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	tokens := lexer.Tokenize(text)
	if line := tooDeep(tokens); line > 0 {
		r.FailAt(line, "the YAML is nested more than %d levels deep", maxNesting)
		return nil
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		r.failSyntax(err)
		return nil
	}
	docs := slices.DeleteFunc(file.Docs, func(doc *ast.DocumentNode) bool {
		return doc.Body == nil || doc.Body.Type() == ast.DirectiveType
	})
	if len(docs) == 0 {
		r.FailAt(1, "the file is empty")
		return nil
	}
	if len(docs) > 1 {
		r.FailAt(docs[1].Body.GetToken().Position.Line, "a second YAML document starts here; a file holds one")
		return nil
	}
	builder := treeBuilder{Reader: r, lines: strings.Split(text, "\n"), anchors: map[string]*Node{}}
	root := builder.build(docs[0].Body)
	if len(r.Faults) > 0 {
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

func (r *Reader) failSyntax(err error) {
	var syntax yaml.Error
	if errors.As(err, &syntax) && syntax.GetToken() != nil {
		r.FailAt(syntax.GetToken().Position.Line, "bad YAML: %s", syntax.GetMessage())
		return
	}
	r.FailAt(1, "bad YAML: %v", err)
}

func (b *treeBuilder) build(source ast.Node) *Node {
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
		b.FailAt(t.Position.Line, "YAML reads %s as a tag; quote text that starts with !", Quote(t.Value))
		return &Node{Line: t.Position.Line}
	case *ast.LiteralNode:
		return &Node{Line: t.Position.Line, Text: source.Value.Value, weight: nodeWeight + len(source.Value.Value)}
	}
	return b.buildScalar(t)
}

func (b *treeBuilder) buildScalar(t *token.Token) *Node {
	n := &Node{Line: t.Position.Line, Text: t.Value, weight: nodeWeight + len(t.Value)}
	switch t.Type {
	case token.SingleQuoteType:
	case token.DoubleQuoteType:
		n.HasHexBytes = strings.Contains(strings.ReplaceAll(t.Origin, `\\`, ""), `\x`)
	case token.ImplicitNullType:
		n.plain, n.Text = true, ""
	default:
		n.plain = true
		if next := t.Next; next != nil && next.Type == token.CommentType && next.Position.Line <= len(b.lines) {
			n.CutAtHash = !strings.HasPrefix(strings.TrimSpace(b.lines[next.Position.Line-1]), "#")
		}
	}
	return n
}

func (b *treeBuilder) buildList(source *ast.SequenceNode) *Node {
	n := &Node{Kind: List, Line: source.Start.Position.Line, Flow: source.IsFlowStyle, weight: nodeWeight}
	n.Items = make([]*Node, len(source.Values))
	for i, value := range source.Values {
		n.Items[i] = b.build(value)
		n.weight += n.Items[i].weight
	}
	return n
}

func (b *treeBuilder) buildMap(entries []*ast.MappingValueNode, flow bool, start *token.Token) *Node {
	n := &Node{Kind: Map, Line: start.Position.Line, Flow: flow, weight: nodeWeight}
	n.Keys, n.Items = make([]*Node, 0, len(entries)), make([]*Node, 0, len(entries))
	var merged []*Node
	for _, entry := range entries {
		key, value := b.build(entry.Key), b.build(entry.Value)
		n.weight += key.weight + value.weight
		switch {
		case !entry.Key.IsMergeKey():
			n.Keys, n.Items = append(n.Keys, key), append(n.Items, value)
		case value.Kind == List:
			merged = append(merged, value.Items...)
		default:
			merged = append(merged, value)
		}
	}
	for _, other := range merged {
		for i, key := range other.Keys {
			if n.Get(key.Text) == nil {
				n.Keys, n.Items = append(n.Keys, key), append(n.Items, other.Items[i])
			}
		}
	}
	return n
}

func (b *treeBuilder) resolve(alias *ast.AliasNode) *Node {
	name, line := alias.Value.GetToken().Value, alias.Start.Position.Line
	n := b.anchors[name]
	switch {
	case n == nil:
		b.FailAt(line, "YAML reads *%s as an alias, and no anchor has that name; quote text that starts with *", name)
	case b.growth > maxAliasGrowth: // already reported
	default:
		if b.growth += n.weight; b.growth <= maxAliasGrowth {
			return n
		}
		b.FailAt(line, "runaway aliases: they expand the file by more than %d MB", maxAliasGrowth>>20)
	}
	return &Node{Line: line}
}
