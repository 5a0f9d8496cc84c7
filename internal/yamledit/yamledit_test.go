package yamledit_test

import (
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/internal/yamledit"
)

func TestYAMLEdit(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "yamledit")
}

type edit = func(*yamledit.Editor)

func set(path string, after ...string) edit {
	return func(e *yamledit.Editor) {
		e.Set(strings.Fields(path), yamledit.Value{Flow: "[X]", Block: []string{"- X"}}, after...)
	}
}

func remove(path string) edit { return func(e *yamledit.Editor) { e.Remove(strings.Fields(path)) } }

var _ = DescribeTable("An edit changes nothing else, with either line ending",
	func(before string, change edit, after string) {
		for _, saved := range []func(string) string{
			func(text string) string { return text },
			func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		} {
			editor := yamledit.New(saved("# top\n" + before))
			change(editor)
			Expect(editor.Text()).To(Equal(saved("# top\n" + after)))
		}
	},
	Entry(nil, "a: {é: 'é''}', b: it's so , c: 1}\n", set("a b"), "a: {é: 'é''}', b: [X] , c: 1}\n"),
	Entry(nil, `a: [1, "\"]", 3] # kept`, set("a 1"), "a: [1, [X], 3] # kept"),
	Entry(nil, "a: [[], {k: v,}, p: q]\nb: 1\n", set("a"), "a:\n  - X\nb: 1\n"),
	Entry(nil, "a: # one\n- '#' # two\n- 2\n\nb: 1\n", set("a"), "# one\n# two\na:\n  - X\n\nb: 1\n"),
	Entry(nil, "- a: 1 # kept\n  b: 2\n", set("0 n", "a"), "- a: 1 # kept\n  n:\n    - X\n  b: 2\n"),
	Entry(nil, "a: |\n  x # y\n\n  z\n\n# next\n", set("n"), "a: |\n  x # y\n\n  z\nn:\n  - X\n\n# next\n"),
	Entry(nil, "a: one\n  two", set("n"), "a: one\n  two\nn:\n  - X"),
	Entry(nil, "a: &v [1]\nb: {c: *v}\n", set("b n"), "a: &v [1]\nb: {c: *v, n: [X]}\n"),
	Entry(nil, "a: { }\n", set("a n"), "a: {n: [X]}\n"),
	Entry(nil, "a: 1\nb:\n  - 2\nc: 3\n", remove("b"), "a: 1\nc: 3\n"),
	Entry(nil, "a: 1\nb: 2 # kept\n", remove("b"), "a: 1\n# kept\n"),
	Entry(nil, "- a: 1\n  b: 2\n", remove("0 a"), "- b: 2\n"),
	Entry(nil, "{a: 1, b: [2], c: 3}", remove("b"), "{a: 1, c: 3}"),
	Entry(nil, "{a: 1, b: [2]}", remove("b"), "{a: 1}"),
	Entry(nil, "a: 1\n", remove("b"), "a: 1\n"),
)

var _ = DescribeTable("An edit is refused",
	func(change edit, why string) {
		editor := yamledit.New("a: &v {k: 1}\nb: *v\n")
		change(editor)
		Expect(editor.Text()).Error().To(MatchError(ContainSubstring(why)))
	},
	Entry("through an alias", set("b k"), "is an alias"),
	Entry("of an anchor that is in use", set("a"), "unknown anchor"),
	Entry("under a missing key", set("c k"), "not written out"),
)
