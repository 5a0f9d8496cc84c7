package cases

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/yamltree"
)

func TestCases(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "cases")
}

// fileWith returns a file whose entries start on line 5.
func fileWith(entries ...string) []byte {
	return []byte("source: https://example.com/doc\nfeature: function.div\nevidence: derived\ncases:\n  - " + strings.Join(entries, "\n  - ") + "\n")
}

func parse(entries ...string) []*Case {
	GinkgoHelper()
	all, err := Parse("spec.yaml", fileWith(entries...))
	Expect(err).NotTo(HaveOccurred())
	return all
}

func withCell(schema, cell string) string {
	return fmt.Sprintf("{id: a, sql: SELECT 1, expect: {schema: %q, rows: [[%s]]}}", schema, cell)
}

const division = `id: div
    expr: DIV(a, b)
    args: a INT64, b INT64
    returns: INT64
    examples:
      by-zero: {in: [1, 0], error: {message: division by zero}}
      negative: {in: [-7, 2], out: -3}`

var _ = Describe("The loader", func() {
	DescribeTable("reads a cell by its column's type",
		func(schema, cell string, want bq.Value) {
			Expect(parse(withCell(schema, cell))[0].Steps[0].Expect.Rows[0][0]).To(BeComparableTo(want))
		},
		Entry(nil, "STRING", "no", bq.String("no")),
		Entry(nil, "STRING", "007", bq.String("007")),
		Entry(nil, "STRING", "1e3", bq.String("1e3")),
		Entry(nil, "STRING", "2024-01-01", bq.String("2024-01-01")),
		Entry(nil, "STRING", `"null"`, bq.String("null")),
		Entry(nil, "STRING", "null", bq.Null()),
		Entry(nil, "INT64", "010", bq.Int64(10)),
		Entry(nil, "BYTES", `'a\xff\\'`, bq.Bytes("a\xff\\")),
		Entry(nil, "STRUCT<a INT64, b STRING>", "{b: 1, a: 2}", bq.Struct(bq.Int64(2), bq.String("1"))),
	)

	DescribeTable("names the line and the cause",
		func(entry, why string) {
			_, err := Parse("spec.yaml", fileWith(entry))
			Expect(err).To(MatchError(MatchRegexp(`^spec.yaml:` + why)))
		},
		Entry("of an unknown key", "id: a\n    sq: SELECT 1", `6: unknown key "sq".*"sql"`),
		Entry("of a repeated key", "id: a\n    sql: x\n    sql: y", `7: the key "sql" is already on line 6`),
		Entry("of SQL cut at a #", "id: a\n    sql: SELECT 1 # one", `6: YAML cuts this SQL short`),
		Entry("of a schema split at its comma", "{id: a, sql: x, expect: {schema: a INT64, b INT64}}", `5: YAML split the text at the comma`),
		Entry("of a tab", "id: a\n\tsql: x", `\d: bad YAML`),
		Entry("of a ~", withCell("STRING", "~"), `5: a cell cannot be empty or ~`),
		Entry("of an upper-case NULL", withCell("INT64", "NULL"), `5: .*lower-case null`),
		Entry("of a value out of range", withCell("INT64", "9223372036854775808"), `5: .* is not a value of type INT64`),
		Entry("of a short row", withCell("INT64, INT64", "1"), `5: found 1 values`),
		Entry("of bytes in double quotes", withCell("BYTES", `"\xff"`), `5: .*use single quotes`),
		Entry("of an unknown type", withCell("a INT46", "1"), `5: bad schema`),
		Entry("of an unknown feature", "{id: a, sql: x, feature: function.dvi}", `5: feature "function.dvi" is not in the catalogue`),
		Entry("of an unknown control", "{id: a, sql: x, control: b, expect: {error: {}}}", `5: control "b" is not`),
		Entry("of a case that controls itself", "{id: a, sql: x, control: a, expect: {error: {}}}", `5: control "a" must be`),
		Entry("of a repeated id", "{id: a, sql: x}\n  - {id: a, sql: y}", `6: duplicate id "a"; it is also at spec.yaml:5`),
		Entry("of text that is not UTF-8", "{id: a, sql: caf\xe9}", `5: the file is not UTF-8`),
		Entry("of deep nesting", strings.Repeat("[", 2000)+strings.Repeat("]", 2000), `5: .*more than 1000 levels`),
	)

	It("refuses a huge file, and runaway aliases", func() {
		Expect(Parse("spec.yaml", make([]byte, yamltree.MaxFileSize+1))).Error().To(MatchError(ContainSubstring("limit of 16 MB")))
		entries := []string{"&a0 [x, x]"}
		for i := range 64 {
			entries = append(entries, fmt.Sprintf("&a%d [*a%d, *a%[2]d]", i+1, i))
		}
		Expect(Parse("spec.yaml", fileWith(entries...))).Error().To(MatchError(ContainSubstring("runaway aliases")))
	})

	It("reads the same cases from a .YML file with a BOM and CRLF", func() {
		entries := []string{division, "id: block\n    sql: |\n      SELECT '''a\n      b'''"}
		dir := GinkgoT().TempDir()
		saved := "\ufeff" + strings.TrimSpace(strings.ReplaceAll(string(fileWith(entries...)), "\n", "\r\n"))
		Expect(os.WriteFile(filepath.Join(dir, "saved.YML"), []byte(saved), 0o600)).To(Succeed())
		loaded, err := Load(dir)
		Expect(loaded, err).To(HaveLen(3))
		for i, c := range parse(entries...) {
			Expect(loaded[i]).To(And(HaveField("Digest", c.Digest), HaveField("Line", c.Line), HaveField("Steps", c.Steps)))
		}
	})

	It("gives an example both forms, and a succeeding sibling as its control", func() {
		all := parse(division)
		Expect(all[0].Control).To(BeIdenticalTo(all[1]))
		Expect(all[1].Steps).To(HaveExactElements(
			HaveField("Query.SQL", "SELECT DIV(-7, 2)"),
			HaveField("Query.SQL", "SELECT DIV(a, b)\nFROM UNNEST([STRUCT(-7 AS a, 2 AS b)])"),
		))
	})

	It("puts literals only where an argument is an operand", func() {
		all := parse(`{id: e, expr: "1-a + s.a + LENGTH('a') + f(a => a)", args: a INT64, returns: INT64, examples: {x: {in: [-1], out: 0}}}`)
		Expect(all[0].Steps[0].Query.SQL).To(Equal("SELECT 1-(-1) + s.a + LENGTH('a') + f(a => -1)"))
	})

	It("changes a digest with what runs or is expected, and not with prose or layout", func() {
		digest := func(entry string) string { return parse(entry)[0].Digest }
		original := digest(withCell("INT64", "1"))
		Expect(digest("id: b\n    about: Prose.\n    expect: {rows: [['1']], schema: INT64}\n    sql: |\n      SELECT 1")).To(Equal(original))
		Expect(digest(withCell("INT64", "2"))).NotTo(Equal(original))
	})
})

var _ = Describe("A selection", func() {
	DescribeTable("matches ids, their first segments and features",
		func(glob string, count int) {
			Expect(Selection{Only: []string{glob}}.Apply(parse(division, "{id: divide, sql: x, feature: function.mod}"))).To(HaveLen(count))
		},
		Entry(nil, "div", 2),
		Entry(nil, "div*", 3),
		Entry(nil, "**/negative", 1),
		Entry(nil, "function.MOD", 1),
	)

	It("puts each case of the corpus in one shard, with its control", func() {
		all, err := Corpus()
		Expect(err).NotTo(HaveOccurred())
		shards := map[*Case][]int{}
		for part := 1; part <= 4; part++ {
			selected, err := Selection{Shard: fmt.Sprint(part, "/4")}.Apply(all)
			Expect(len(selected), err).To(BeNumerically("~", len(all)/4, len(all)/20))
			for _, c := range selected {
				shards[c] = append(shards[c], part)
			}
		}
		for _, c := range all {
			Expect(shards[c]).To(HaveLen(1))
			if c.Control != nil {
				Expect(shards[c.Control]).To(Equal(shards[c]))
			}
		}
	})
})

func BenchmarkLoadCorpus(b *testing.B) {
	for b.Loop() {
		if _, err := Load("corpus"); err != nil {
			b.Fatal(err)
		}
	}
}
