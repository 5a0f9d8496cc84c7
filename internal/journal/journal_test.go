package journal_test

import (
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/internal/journal"
	"github.com/bqconform/bqconform/runner/results"
)

func TestVerdictsAreSavedWithoutWaitingForMore(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		g := NewWithT(t)
		saved := func() []results.CaseResult {
			run, err := journal.Read(dir)
			g.Expect(err).NotTo(HaveOccurred())
			return run.Cases
		}
		j, err := journal.Start(dir, &results.Results{Format: results.ResultsFormat}, nil)
		g.Expect(err).NotTo(HaveOccurred())
		for i, id := range []string{"first", "second"} {
			j.Add(&results.CaseResult{ID: id}, "mine", results.Verdict{Status: results.Pass})
			time.Sleep(100 * time.Millisecond)
			g.Expect(saved()).To(HaveLen(i + 1))
		}
		j.Add(&results.CaseResult{ID: "last"}, "mine", results.Verdict{Status: results.Pass})
		g.Expect(j.Close()).To(Succeed())
		g.Expect(saved()).To(HaveLen(3))
	})
}
