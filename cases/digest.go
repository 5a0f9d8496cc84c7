package cases

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/bqconform/bqconform/internal/yamltree"
)

// appendCanonical writes the node's content so that style, comments and the order of keys leave no trace.
func appendCanonical(n *node, b []byte) []byte {
	switch {
	case n == nil:
		return append(b, '-')
	case n.IsNull():
		return append(b, '~')
	case n.Kind == yamltree.Scalar:
		return appendText(b, n.Text)
	case n.Kind == yamltree.List:
		b = append(b, '[')
		for _, item := range n.Items {
			b = appendCanonical(item, b)
		}
		return append(b, ']')
	}
	order := make([]int, len(n.Keys))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return strings.Compare(n.Keys[i].Text, n.Keys[j].Text) })
	b = append(b, '{')
	for _, i := range order {
		b = appendCanonical(n.Items[i], appendText(b, n.Keys[i].Text))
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
