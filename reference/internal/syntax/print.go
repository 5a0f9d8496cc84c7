package syntax

import (
	"strconv"
	"strings"
)

// Format prints a node as SQL that parses back to the same tree, apart from
// positions and kept source text. Comments and layout are not kept.
func Format(node Node) string {
	var w printer
	w.node(node)
	return w.out.String()
}

// printer's methods return it, so that a node prints in the shape of its syntax.
type printer struct{ out strings.Builder }

func (w *printer) text(pieces ...string) *printer {
	for _, s := range pieces {
		w.out.WriteString(s)
	}
	return w
}

func (w *printer) when(condition bool, pieces ...string) *printer {
	if condition {
		w.text(pieces...)
	}
	return w
}

func (w *printer) either(condition bool, yes, no string) *printer {
	return w.when(condition, yes).when(!condition, no)
}

// word prints a prefix and a keyword, unless the keyword is empty.
func (w *printer) word(prefix, keyword string) *printer {
	return w.when(keyword != "", prefix, keyword)
}

func (w *printer) name(name string) *printer { return w.text(QuoteName(name)) }

func (w *printer) path(names []string) *printer {
	for i, name := range names {
		w.when(i > 0, ".").name(name)
	}
	return w
}

// splitPath prints a path that the parser splits at its dots. If any part needs
// backticks, one pair holds them all.
func (w *printer) splitPath(parts []string) *printer {
	for _, part := range parts {
		if !isPlainName(part) {
			return w.text(quoteText(strings.Join(parts, "."), '`'))
		}
	}
	return w.path(parts)
}

func (w *printer) node(n Node) *printer { return w.optional("", n) }

// optional prints a prefix and a node, unless the node is nil.
func (w *printer) optional(prefix string, n Node) *printer {
	if !isNil(n) {
		n.print(w.text(prefix))
	}
	return w
}

func (w *printer) parens(n Node) *printer { return w.text("(").node(n).text(")") }

func (w *printer) alias(name *Ident) *printer { return w.optional(" AS ", name) }

// list prints nodes with commas between a prefix and a suffix, unless there are none.
func (w *printer) list(prefix string, items []Node, suffix string) *printer {
	for i, n := range items {
		w.either(i == 0, prefix, ", ").node(n)
	}
	return w.when(len(items) > 0, suffix)
}

// all prints nodes with commas between a prefix and a suffix, even if there are none.
func (w *printer) all(prefix string, items []Node, suffix string) *printer {
	return w.text(prefix).list("", items, "").text(suffix)
}

func (w *printer) options(options []*Option) *printer {
	return w.list(" OPTIONS(", nodes(options), ")")
}

// definitions prints each name before its value.
func (w *printer) definitions(items []*Aliased, separator string) *printer {
	for i, item := range items {
		w.when(i > 0, ", ").node(item.Alias).optional(separator, item.X)
	}
	return w
}

func nodes[T Node](items []T) []Node {
	out := make([]Node, len(items))
	for i, item := range items {
		out[i] = item
	}
	return out
}

func (n *Ident) print(w *printer)   { w.name(n.Name) }
func (n *Name) print(w *printer)    { w.splitPath(n.Parts) }
func (n *Option) print(w *printer)  { w.name(n.Name).optional(" = ", n.Value) }
func (n *Source) print(w *printer)  { w.node(n.X) }
func (n *Aliased) print(w *printer) { w.node(n.X).alias(n.Alias) }

func (n *NamedType) print(w *printer) {
	w.either(n.Name == "INTERVAL", n.Name, QuoteName(n.Name))
	for i, param := range n.Params {
		w.either(i == 0, "(", ", ").text(strconv.FormatInt(param, 10))
	}
	w.when(len(n.Params) > 0, ")").optional(" COLLATE ", n.Collate)
}

func (n *ArrayType) print(w *printer) {
	w.optional("ARRAY<", n.Element).when(n.ElementNotNull, " NOT NULL").text(">")
}

func (n *RangeType) print(w *printer)  { w.optional("RANGE<", n.Element).text(">") }
func (n *StructType) print(w *printer) { w.all("STRUCT<", nodes(n.Fields), ">") }

func (n *StructField) print(w *printer) {
	w.when(n.Name != "", QuoteName(n.Name), " ").node(n.Type)
	if n.Default != nil {
		w.text(" DEFAULT ").above(precShift, n.Default.X)
	}
	w.when(n.NotNull, " NOT NULL").options(n.Options)
}
