package main

import (
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/runner/results"
)

// runCosts holds the microseconds for a case in each of several runs.
type runCosts struct{ processor, clock []float64 }

func (c *runCosts) measure(b *testing.B, program string) {
	b.Helper()
	g, out := NewWithT(b), b.TempDir()
	cmd := exec.Command(program, "run", "--out", out)
	began := time.Now()
	g.Expect(cmd.Run()).To(Succeed())
	took := time.Since(began)
	run, err := results.Read(out)
	g.Expect(err).NotTo(HaveOccurred())
	each := func(total time.Duration) float64 { return float64(total.Microseconds()) / float64(len(run.Cases)) }
	c.processor = append(c.processor, each(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()))
	c.clock = append(c.clock, each(took))
}

func (c *runCosts) report(b *testing.B, suffix string) {
	b.Helper()
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	b.ReportMetric(median(c.processor), "µs-cpu/case"+suffix)
	b.ReportMetric(median(c.clock), "µs-wall/case"+suffix)
}

// BenchmarkWholeRun reports what a case costs in "bqconform run" on the reference, from the process's start to its
// reports. If EARLIER names the program of another release, the two take turns, each on its own corpus.
func BenchmarkWholeRun(b *testing.B) {
	const rounds = 21
	for b.Loop() {
		var now, then runCosts
		earlier := os.Getenv("EARLIER")
		for range rounds {
			now.measure(b, "bqconform")
			if earlier != "" {
				then.measure(b, earlier)
			}
		}
		now.report(b, "")
		if earlier != "" {
			then.report(b, "-earlier")
		}
		b.ReportMetric(0, "ns/op")
	}
}
