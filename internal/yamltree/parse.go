package yamltree

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// MaxFileSize is the most bytes that Parse takes.
const MaxFileSize = 16 << 20

const (
	maxNesting = 1000
	// maxAliasGrowth bounds what aliases add to a file, in bytes of text plus nodeWeight a node.
	maxAliasGrowth = 16 << 20
	nodeWeight     = 16
)

// Parse returns the file's one document, or nil after noting why not.
func (r *Reader) Parse(data []byte) *Node {
	if len(data) > MaxFileSize {
		r.FailAt(0, "the file is over the limit of %d MB", MaxFileSize>>20)
		return nil
	}
	if !utf8.Valid(data) {
		r.FailAt(lineWhere(data, func(line []byte) bool { return !utf8.Valid(line) }), "the file is not UTF-8 text; save it as UTF-8")
		return nil
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !bytes.HasSuffix(data, []byte("\n")) { // so that a last | block reads the same whatever the editor does
		data = append(slices.Clip(data), '\n')
	}
	body := r.document(data)
	if body == nil {
		return nil
	}
	builder := treeBuilder{Reader: r, anchors: map[*yaml.Node]*Node{}}
	if bytes.Contains(data, []byte(`\x`)) {
		builder.lines = strings.SplitAfter(string(data), "\n")
	}
	if root := builder.build(body, 0); len(r.Faults) == 0 {
		return root
	}
	return nil
}

func lineWhere(data []byte, holds func(line []byte) bool) int {
	return 1 + slices.IndexFunc(bytes.Split(data, []byte("\n")), holds)
}

func (r *Reader) document(data []byte) (body *yaml.Node) {
	loader, err := yaml.NewLoader(bytes.NewReader(data))
	for err == nil {
		var document yaml.Node
		if err = loader.Load(&document); err != nil {
			break
		}
		switch next := document.Content[0]; {
		case next.Kind == yaml.ScalarNode && next.Value == "": // a stray ---
		case body != nil:
			r.FailAt(next.Line, "a second YAML document starts here; a file holds one")
			return nil
		default:
			body = next
		}
	}
	if !errors.Is(err, io.EOF) {
		r.failSyntax(err, data)
		return nil
	}
	if body == nil {
		r.FailAt(1, "the file is empty")
	}
	return body
}

var controlCharacter = regexp.MustCompile(`[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x{84}\x{86}-\x{9f}]`)

// spaceLookalike matches a line with one in its indentation or after its first key, as text pasted from a page can have.
var spaceLookalike = regexp.MustCompile(`^[ -]*([\w"./-]+:)?[\x{a0}\x{2000}-\x{200a}\x{202f}\x{3000}]`)

// syntaxHints name the usual cause of the parser's errors, by a part of their message.
var syntaxHints = [][2]string{
	{"unknown anchor", "; quote text that starts with *"},
	{"mapping values are not allowed", `; quote text that holds ": ", or write it as a | block`},
	{"cannot start any token", "; indent with spaces, not tabs, and quote text that starts with ` @ or %"},
	{"expected ',' or", "; inside [ ] and { }, quote text that holds brackets or braces"},
	{"unknown escape", "; a backslash needs single quotes"},
}

func (r *Reader) failSyntax(err error, data []byte) {
	syntax, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		r.FailAt(1, "bad YAML: %v", err)
		return
	}
	line, message := syntax.Mark.Line, syntax.Message
	switch {
	case strings.Contains(message, "max depth"):
		r.failTooDeep(line)
		return
	case syntax.Stage == yaml.ReaderStage:
		line = lineWhere(data, controlCharacter.Match)
	case syntax.ContextMark.Line > 0 && !strings.Contains(syntax.ContextMsg, "block"): // where the quote or bracket opens
		line, message = syntax.ContextMark.Line, message+" "+syntax.ContextMsg
	}
	// The parser may notice only on the next line that a key never ended.
	if at := lineWhere(data, spaceLookalike.Match); at > 0 && (at == line || at == line-1) {
		r.FailAt(at, "bad YAML: this line has a no-break space or the like where YAML needs a plain space")
		return
	}
	for _, hint := range syntaxHints {
		if strings.Contains(syntax.Message, hint[0]) {
			message += hint[1]
		}
	}
	r.FailAt(line, "bad YAML: %s", message)
}

func (r *Reader) failTooDeep(line int) {
	r.FailAt(line, "the YAML is nested more than %d levels deep", maxNesting)
}

// treeBuilder turns the YAML library's tree into nodes.
type treeBuilder struct {
	*Reader
	lines   []string // only of a file that holds \x
	anchors map[*yaml.Node]*Node
	growth  int
}

func (b *treeBuilder) build(source *yaml.Node, depth int) *Node {
	n := &Node{Line: source.Line, Flow: source.Style&yaml.FlowStyle != 0, weight: nodeWeight + len(source.Value)}
	switch {
	case depth > maxNesting:
		b.failTooDeep(n.Line)
	case source.Style&yaml.TaggedStyle != 0 || source.Tag == "!":
		b.Fail(n, "YAML reads %s as a tag; quote text that starts with !", Quote(source.Tag))
	case source.Kind == yaml.AliasNode:
		return b.resolve(source)
	case source.Kind == yaml.MappingNode:
		b.fillMap(n, source, depth)
	case source.Kind == yaml.SequenceNode:
		n.Kind, n.Items = List, make([]*Node, len(source.Content))
		for i, item := range source.Content {
			n.Items[i] = b.build(item, depth+1)
			n.weight += n.Items[i].weight
		}
	default:
		n.Text, n.plain = source.Value, source.Style == 0
		n.CutAtHash = n.plain && source.LineComment != ""
		n.HasHexBytes = source.Style == yaml.DoubleQuotedStyle && b.hasHexBytes(source)
	}
	if source.Anchor != "" {
		b.anchors[source] = n
	}
	return n
}

// highEscape matches from the opening quote of a text to a \xNN in it that is beyond ASCII.
var highEscape = regexp.MustCompile(`^[^"]*"([^"\\]|\\.)*\\x[89a-fA-F]`)

func (b *treeBuilder) hasHexBytes(source *yaml.Node) bool {
	if source.Line > len(b.lines) || !strings.ContainsFunc(source.Value, func(r rune) bool { return r >= 0x80 && r <= 0xff }) {
		return false
	}
	line := []rune(b.lines[source.Line-1])
	return highEscape.MatchString(string(line[min(source.Column-1, len(line)):]))
}

func (b *treeBuilder) fillMap(n *Node, source *yaml.Node, depth int) {
	size := len(source.Content) / 2
	n.Kind, n.Keys, n.Items = Map, make([]*Node, 0, size), make([]*Node, 0, size)
	firstLines := map[string]int{}
	add := func(key, value *Node) {
		n.Keys, n.Items, firstLines[key.Text] = append(n.Keys, key), append(n.Items, value), key.Line
	}
	var merged []*Node
	for entry := range slices.Chunk(source.Content, 2) {
		key, value := b.build(entry[0], depth+1), b.build(entry[1], depth+1)
		n.weight += key.weight + value.weight
		switch first, repeated := firstLines[key.Text]; {
		case repeated:
			b.Fail(key, "the key %s is already on line %d", key.Describe(), first)
		case !key.plain || key.Text != "<<":
			add(key, value)
		case value.Kind == List:
			merged = append(merged, value.Items...)
		default:
			merged = append(merged, value)
		}
	}
	for _, other := range merged {
		b.Is(other, Map)
		for i, key := range other.Keys {
			if _, set := firstLines[key.Text]; !set {
				add(key, other.Items[i])
			}
		}
	}
}

func (b *treeBuilder) resolve(alias *yaml.Node) *Node {
	switch n := b.anchors[alias.Alias]; {
	case n == nil:
		b.FailAt(alias.Line, "the alias *%s is inside its own anchor", alias.Value)
	case b.growth > maxAliasGrowth: // already noted
	default:
		if b.growth += n.weight; b.growth <= maxAliasGrowth {
			return n
		}
		b.FailAt(alias.Line, "runaway aliases: they expand the file by more than %d MB", maxAliasGrowth>>20)
	}
	return &Node{Kind: Map, Line: alias.Line}
}
