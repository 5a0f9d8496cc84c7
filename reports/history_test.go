package reports_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/reports"
	"github.com/bqconform/bqconform/runner"
)

func openHistory(path string, r *runner.Results) *reports.History {
	GinkgoHelper()
	history, err := reports.OpenHistory(path, r.Selection)
	Expect(err).NotTo(HaveOccurred())
	return history
}

var _ = Describe("a history", func() {
	var path string
	BeforeEach(func() { path = filepath.Join(GinkgoT().TempDir(), "new", "history.json") })
	record := func(day int, verdicts ...runner.Verdict) {
		r := runOf("e")
		r.Started = noon.AddDate(0, 0, day)
		for i, verdict := range verdicts {
			add(r, fmt.Sprint("math/div/", i), verdict)
		}
		write(r, openHistory(path, r))
	}
	save := func(content string) {
		Expect(os.MkdirAll(filepath.Dir(path), 0o755)).To(Succeed())
		Expect(os.WriteFile(path, []byte(content), 0o644)).To(Succeed())
	}
	const twoRuns = `{"format":1,"scores":[
{"time":"2026-03-01T12:00:00Z","suite":"v1","engine":"e","version":"1.0","dialect":"googlesql","score":0.5,"passed":1,"total":2},
{"time":"2026-03-02T12:00:00Z","suite":"v1","engine":"e","version":"1.0","dialect":"googlesql","score":1,"passed":2,"total":2}
]}
`

	It("has a line for each score, in order of time, and takes a run only once", func() {
		record(1, pass, pass)
		record(0, pass, wrongCell)
		record(1, pass, pass)
		Expect(read(path)).To(Equal(twoRuns))
	})

	It("takes no score from a run that ended early", func() {
		save(twoRuns)
		record(2, pass, runner.Verdict{Status: runner.NotRun})
		Expect(read(path)).To(Equal(twoRuns))
	})

	It("reads a file saved with a BOM and CRLF", func() {
		save("\ufeff" + strings.ReplaceAll(twoRuns, "\n", "\r\n"))
		record(1, pass, pass)
		Expect(read(path)).To(Equal(twoRuns))
	})

	DescribeTable("refuses", func(content string, selection cases.Selection, message string) {
		save(content)
		Expect(reports.OpenHistory(path, runner.Selection{Selection: selection})).Error().To(MatchError(ContainSubstring(message)))
	},
		Entry("a file cut short", twoRuns[:80], cases.Selection{}, "not a history file"),
		Entry("a results file", `{"format":1,"cases":[]}`, cases.Selection{}, "not a history file"),
		Entry("a newer format", `{"format":2,"scores":{}}`, cases.Selection{}, "upgrade bqconform"),
		Entry("a run of other cases", twoRuns, cases.Selection{Only: []string{"math"}}, "is of the whole corpus, and this run is of only math"),
		Entry("a shard", twoRuns, cases.Selection{Shard: "1/2"}, "merges the shards"),
	)
})
