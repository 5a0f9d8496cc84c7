package syntax_test

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

func TestSyntax(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "syntax")
}

// sameTree ignores positions and kept source text.
var sameTree = cmp.Options{
	cmpopts.IgnoreTypes(syntax.At{}, syntax.Stmt{}),
	cmpopts.IgnoreFields(syntax.Source{}, "Text"),
	cmpopts.IgnoreFields(syntax.Option{}, "Text"),
	cmpopts.IgnoreFields(syntax.CreateView{}, "QueryText"),
	cmpopts.IgnoreFields(syntax.CreateTableFunction{}, "QueryText"),
}

func script(sql string) []syntax.Statement {
	GinkgoHelper()
	parsed, err := syntax.ParseScript(sql)
	Expect(err).NotTo(HaveOccurred())
	return parsed
}

// collect returns the nodes of one type in a tree.
func collect[T syntax.Node](root syntax.Node) (found []T) {
	syntax.Inspect(root, func(n syntax.Node) bool {
		if match, ok := n.(T); ok {
			found = append(found, match)
		}
		return true
	})
	return found
}

var _ = Describe("the parser", func() {
	for _, sql := range statements {
		It("reads and prints "+sql, func() {
			parsed := script(sql)[0]
			Expect(syntax.Format(parsed)).To(Equal(sql))
			for _, n := range collect[syntax.Node](parsed) {
				Expect(n.Pos().Line).To(BeNumerically(">", 0), "%T has no position", n)
			}
		})
	}
	for _, pair := range spellings {
		It("understands "+pair[0], func() { Expect(syntax.Format(script(pair[0])[0])).To(Equal(pair[1])) })
	}
	for _, pair := range rejections {
		It("rejects "+pair[0], func() {
			_, err := syntax.ParseScript(pair[0])
			Expect(err).To(MatchError(pair[1]))
		})
	}

	It("keeps the source of statements and bodies", func() {
		parsed := script("create view v as select  1 ; -- c\ndeclare a default 1+ 2;")
		Expect(parsed[0].SQL()).To(Equal("create view v as select  1"))
		Expect(parsed[0].(*syntax.CreateView).QueryText).To(Equal("select  1"))
		Expect(parsed[1].(*syntax.Declare).Default.Text).To(Equal("1+ 2"))
		Expect(parsed[1].Pos()).To(Equal(bq.Position{Line: 2, Column: 1}))
	})

	It("numbers positional parameters in the order written", func() {
		Expect(collect[*syntax.Parameter](script("SELECT ?, (SELECT ?) LIMIT ?")[0])).To(HaveExactElements(
			HaveField("Index", 0), HaveField("Index", 1), HaveField("Index", 2)))
	})

	It("keeps a project's domain whole", func() {
		Expect(collect[*syntax.Name](script("FROM `example.com:p.d.t`")[0])[0].Parts).To(Equal([]string{"example.com:p", "d", "t"}))
	})

	It("gives a late ON to the join that lacks one", func() {
		outer := collect[*syntax.Join](script("FROM a JOIN b JOIN c ON x ON y")[0])[0]
		Expect(syntax.Format(outer.Right)).To(Equal("b INNER JOIN c ON x"))
	})

	It("parses a type and a query alone", func() {
		Expect(syntax.ParseType("numeric(5)")).To(BeComparableTo(&syntax.NamedType{Name: "numeric", Params: []int64{5}}, sameTree))
		Expect(syntax.ParseQuery("SELECT 1 LIMIT 2;")).To(HaveField("Limit", HaveField("Text", "2")))
	})

	DescribeTable("limits repetition",
		func(head, opener, middle, closer string, limit int) {
			build := func(n int) string { return head + strings.Repeat(opener, n) + middle + strings.Repeat(closer, n) }
			script(build(limit - 1))
			_, err := syntax.ParseScript(build(limit + 1))
			Expect(err).To(HaveField("Reason", bq.ReasonResourcesExceeded))
		},
		Entry("of parentheses", "SELECT ", "(", "1", ")", syntax.MaxDepth),
		Entry("of subqueries", "SELECT ", "(SELECT ", "1", ")", syntax.MaxDepth),
		Entry("of NOT", "SELECT ", "NOT ", "a", "", syntax.MaxDepth),
		Entry("of CASE", "SELECT ", "CASE WHEN a THEN ", "1", " END", syntax.MaxDepth),
		Entry("of types", "DECLARE a ", "STRUCT<", "INT64", ">", syntax.MaxDepth),
		Entry("of blocks", "", "BEGIN ", "RETURN;", " END;", syntax.MaxDepth),
		Entry("of joins", "FROM ", "t, ", "t", "", syntax.MaxDepth),
		Entry("of operators", "SELECT ", "a + ", "1", "", syntax.MaxChain),
		Entry("of subscripts", "SELECT ", "", "a", "[0]", syntax.MaxChain),
	)

	It("refuses text that is too long", func() {
		_, err := syntax.ParseScript("SELECT 1" + strings.Repeat(" ", syntax.MaxLength))
		Expect(err).To(MatchError(ContainSubstring("too large")))
	})
})

func drawExpr(t *rapid.T, depth int) syntax.Expr {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	name := func() string { return pick("a", "select", "offset", "date", "a b", "1a", "`\\\n") }
	sub := func() syntax.Expr { return drawExpr(t, depth-1) }
	not := rapid.Bool().Draw(t, "not")
	const leaves = 5
	forms := []func() syntax.Expr{
		func() syntax.Expr { return &syntax.Literal{Kind: syntax.Int, Text: pick("1", "-1", "0xA")} },
		func() syntax.Expr { return &syntax.Literal{Kind: syntax.String, Text: rapid.String().Draw(t, "text")} },
		func() syntax.Expr {
			return &syntax.Literal{Kind: syntax.Bytes, Text: string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))}
		},
		func() syntax.Expr { return &syntax.Path{Names: []string{name(), name()}} },
		func() syntax.Expr { return &syntax.Parameter{Name: name()} },
		func() syntax.Expr { return &syntax.Unary{Op: pick("+", "-", "~", "NOT"), X: sub()} },
		func() syntax.Expr {
			return &syntax.Binary{Op: pick(strings.Fields("* / || + - << >> & ^ | = != < <= > >=")...), X: sub(), Y: sub()}
		},
		func() syntax.Expr {
			return &syntax.Logical{Op: pick("AND", "OR"), Operands: []syntax.Expr{sub(), sub()}}
		},
		func() syntax.Expr { return &syntax.Is{X: sub(), Not: not, What: pick("NULL", "UNKNOWN")} },
		func() syntax.Expr { return &syntax.IsDistinct{X: sub(), Y: sub(), Not: not} },
		func() syntax.Expr { return &syntax.Between{X: sub(), Low: sub(), High: sub(), Not: not} },
		func() syntax.Expr { return &syntax.Like{X: sub(), Pattern: sub(), Not: not} },
		func() syntax.Expr {
			return &syntax.In{X: sub(), Not: not, Candidates: syntax.Candidates{Unnest: sub()}}
		},
		func() syntax.Expr { return &syntax.Field{X: sub(), Name: name()} },
		func() syntax.Expr { return &syntax.Subscript{X: sub(), Mode: pick("", "OFFSET"), Index: sub()} },
		func() syntax.Expr { return &syntax.Interval{Value: sub(), Part: "DAY"} },
		func() syntax.Expr { return &syntax.Array{Elements: []syntax.Expr{sub()}} },
		func() syntax.Expr {
			return &syntax.Call{Name: []string{name()}, Chained: not, Args: []syntax.Expr{sub()}}
		},
		func() syntax.Expr {
			body := &syntax.Select{Items: []*syntax.SelectItem{{X: sub(), Star: not}}}
			return &syntax.Subquery{Query: &syntax.Query{Body: body}}
		},
	}
	if depth == 0 {
		forms = forms[:leaves]
	} else if rapid.IntRange(0, 4).Draw(t, "branch") < 4 {
		forms = forms[leaves:]
	}
	return rapid.SampledFrom(forms).Draw(t, "form")()
}

func TestPrintedExpressionParsesBack(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		NewWithT(t).Expect(seed.Set("1")).To(Succeed())
	}
	rapid.Check(t, func(t *rapid.T) {
		tree := drawExpr(t, 5)
		sql := syntax.Format(tree)
		NewWithT(t).Expect(syntax.ParseExpr(sql)).To(BeComparableTo(tree, sameTree), sql)
	})
}

// FuzzParse holds that any text is refused with a *bq.Error or survives printing.
func FuzzParse(f *testing.F) {
	for _, sql := range statements {
		f.Add(sql)
	}
	for _, pair := range slices.Concat(spellings, rejections) {
		f.Add(pair[0])
	}
	f.Fuzz(func(t *testing.T, sql string) {
		parsed, err := syntax.ParseScript(sql)
		if refusal := new(*bq.Error); err != nil && !errors.As(err, refusal) {
			t.Fatalf("error of type %T", err)
		}
		var printed strings.Builder
		for _, s := range parsed {
			printed.WriteString(syntax.Format(s) + ";\n")
		}
		if err == nil {
			NewWithT(t).Expect(syntax.ParseScript(printed.String())).To(BeComparableTo(parsed, sameTree), printed.String())
		}
	})
}

func BenchmarkParseScript(b *testing.B) {
	sql := strings.Join(statements, ";\n")
	b.SetBytes(int64(len(sql)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := syntax.ParseScript(sql); err != nil {
			b.Fatal(err)
		}
	}
}
