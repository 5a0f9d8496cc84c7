package cases

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

var _ = Describe("Lint", func() {
	const good = `{id: good, sql: "SELECT 1, 'a b'", expect: {succeeds: true}}`

	DescribeTable("finds",
		func(entry, why string) {
			Expect(Lint(parse(good, entry))).To(ConsistOf(And(HaveField("Line", 6), HaveField("Message", ContainSubstring(why)))))
		},
		Entry("the same query in another layout", `{id: a, sql: "SELECT  1 ,\n'a b'"}`, "duplicate query; good at spec.yaml:5"),
		Entry("a missing source", `{id: a, sql: x, source: "", expect: {succeeds: true}}`, "no source"),
		Entry("a source that is no link", `{id: a, sql: x, source: the manual}`, "not a web address"),
		Entry("an error case with no control", `{id: a, sql: x, expect: {error: {}}}`, "no control"),
		Entry("examples that all fail", `{id: a, expr: x, examples: {b: {error: {}}}}`, "no control"),
		Entry("an order that is not fixed", `{id: a, sql: x, expect: {schema: INT64, rows: [], ordered: true}}`, "ORDER BY"),
		Entry("a GoogleSQL feature in a legacy case", `{id: a, sql: x, dialect: legacy}`, `start with "legacy."`),
		Entry("a counterpart in the same dialect", `{id: a, sql: x, counterpart: good}`, "other dialect"),
	)

	It("tells queries apart by their strings, options and fixtures", func() {
		Expect(Lint(parse(good, `{id: a, sql: "SELECT 1, 'a  b'"}`, `{id: b, sql: "SELECT 1, 'a b'", options: {dry_run: true}}`,
			`{id: c, sql: "FROM ${dataset}.t", tables: {t: {schema: n INT64}}}`,
			`{id: d, sql: "FROM ${dataset}.t", tables: {t: {schema: n STRING}}}`))).To(BeEmpty())
	})

	It("finds features and functions with no case", func() {
		Expect(LintCoverage(parse(good), []string{"DIV", "NET.NOVEL"}).Error()).To(And(
			ContainSubstring("feature function.mod has no case"),
			ContainSubstring("function NET.NOVEL has no case"),
			Not(ContainSubstring("function.div ")),
		))
	})

	DescribeTable("knows whether a query fixes its order",
		func(sql string, fixed bool) { Expect(fixesOrder(sql)).To(Equal(fixed)) },
		Entry(nil, "SELECT a FROM t ORDER BY a;", true),
		Entry(nil, "(SELECT a FROM t ORDER BY a)", true),
		Entry(nil, "FROM t |> ORDER BY a |> LIMIT 2", true),
		Entry(nil, "SELECT * FROM (SELECT a FROM t ORDER BY a)", false),
		Entry(nil, "SELECT RANK() OVER (ORDER BY a) FROM t", false),
		Entry(nil, "SELECT 'ORDER BY' FROM t -- ORDER BY a", false),
		Entry(nil, "SELECT a FROM t ORDER BY a; SELECT a FROM t", false),
		Entry(nil, "FROM t |> ORDER BY a |> WHERE a > 1", false),
	)
})
