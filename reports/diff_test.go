package reports_test

import (
	"errors"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/reports"
	"github.com/bqconform/bqconform/runner"
)

var _ = Describe("Compare", func() {
	compare := func(before, after *runner.Results) (diff *reports.Diff, text, markdown string) {
		GinkgoHelper()
		diff, err := reports.Compare(before, after)
		Expect(err).NotTo(HaveOccurred())
		var plain, marked strings.Builder
		Expect(errors.Join(diff.Text(&plain), diff.Markdown(&marked))).To(Succeed())
		return diff, plain.String(), marked.String()
	}
	loud, notRun := failure(runner.Unsupported, "no"), runner.Verdict{Status: runner.NotRun}

	DescribeTable("files a changed verdict", func(was, now runner.Verdict, edit func(*runner.CaseResult), heading string, regressions int) {
		before, after := runOf("e"), runOf("e")
		add(before, "math/div/steady", wrongCell)
		add(after, "math/div/steady", wrongCell)
		add(before, "math/div/a", was)
		if c := add(after, "math/div/a", now); edit != nil {
			edit(c)
		}
		diff, text, markdown := compare(before, after)
		Expect(diff.Regressions()).To(Equal(regressions))
		Expect(text).To(And(ContainSubstring(heading+" (1)\n"), Not(ContainSubstring("steady"))))
		Expect(markdown).To(ContainSubstring("### " + heading + " (1)\n"))
	},
		Entry(nil, pass, loud, nil, "Regressions", 1),
		Entry(nil, loud, wrongCell, nil, "Loud failures turned silent", 1),
		Entry(nil, wrongCell, pass, nil, "Fixes", 0),
		Entry(nil, wrongCell, loud, nil, "Failing in another way", 0),
		Entry(nil, pass, notRun, nil, "Not run on one side", 0),
		Entry(nil, pass, loud, func(c *runner.CaseResult) { c.ID = "math/div/b" }, "New cases that fail", 0),
		Entry(nil, pass, loud, func(c *runner.CaseResult) { c.Digest = "second" }, "Edited cases with another outcome", 0),
		Entry(nil, pass, loud, func(c *runner.CaseResult) { c.Evidence = cases.Unconfirmed }, "Unconfirmed cases, not counted", 0),
	)

	It("compares two lone engines whatever their names, with their scores", func() {
		before, after := runOf("old"), runOf("new")
		add(before, "math/div/a", pass)
		add(after, "math/div/a", wrongCell)
		_, text, _ := compare(before, after)
		Expect(text).To(Equal(`Engine old 1.0 → new 1.0
  GoogleSQL   100.0% (1 of 1) → 0.0% (0 of 1)

  Regressions (1)
    pass → wrong-result  math/div/a  row 1, b: expected 2, got 3

1 regression, 0 fixed
`))
	})

	It("says what makes two runs hard to compare", func() {
		after := runOf("good", "extra")
		after.Suite, after.Engines[0].Stopped = "v2", "interrupted"
		add(after, "math/div/right", notRun, pass)
		diff, text, _ := compare(sample(), after)
		Expect(diff.Incomplete()).To(BeTrue())
		Expect(strings.Split(text, "\n")).To(ContainElements(
			"The suite changed: v1 → v2", "The scores are over different cases: 0 added, 7 removed",
			"The new run ended early: good: interrupted", "Only in the new run: extra", "Only in the old run: flawed"))
	})

	It("refuses runs with nothing in common", func() {
		other := runOf("x", "y")
		add(other, "no/such/case", pass, pass)
		Expect(reports.Compare(sample(), other)).Error().To(MatchError(ContainSubstring("no case in common")))
		add(other, "math/div/right", pass, pass)
		Expect(reports.Compare(sample(), other)).Error().To(MatchError(ContainSubstring("no engine in common")))
	})

	It("keeps hostile text as text", func() {
		before := hostileRun()
		before.Suite, before.Cases[0].Verdicts[hostile] = "v1", pass
		_, text, markdown := compare(before, hostileRun())
		Expect(text).To(And(ContainSubstring("Regressions (1)"), Not(MatchRegexp(`(?m)\x1b|^\s*::`))))
		Expect(outsideCode(markdown)).NotTo(MatchRegexp(`[<@\[\x1b]|::`))
	})
})
