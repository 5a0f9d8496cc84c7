package specs_test

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"testing"

	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/runner"
	"github.com/bqconform/bqconform/runner/engines"
	"github.com/bqconform/bqconform/specs"
)

// timeRuns runs cases on the engine that BQCONFORM_ENGINE names, or the reference, and reports the time for each.
func timeRuns(b *testing.B, selected []*cases.Case, jobs int) {
	b.Helper()
	set, err := engines.Open(b.Context(), []string{cmp.Or(os.Getenv(specs.EngineVariable), engines.Reference)}, engines.Options{Jobs: jobs})
	if err != nil {
		b.Fatal(err)
	}
	defer set.Close()
	for b.Loop() {
		if _, err := runner.Run(b.Context(), selected, set.Targets, runner.Options{}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(selected)), "µs/case")
}

func corpus(b *testing.B) []*cases.Case {
	b.Helper()
	all, err := cases.Corpus()
	if err != nil {
		b.Fatal(err)
	}
	return all
}

func BenchmarkCorpus(b *testing.B) {
	all := corpus(b)
	for _, cores := range []int{1, 2} {
		b.Run(fmt.Sprintf("cores=%d", cores), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
			timeRuns(b, all, cores)
		})
	}
}

func BenchmarkTenTimesTheCorpus(b *testing.B) {
	var all []*cases.Case
	for copyNumber := range 10 {
		for _, c := range corpus(b) {
			copied := *c
			copied.ID = fmt.Sprintf("%s/%d", c.ID, copyNumber)
			all = append(all, &copied)
		}
	}
	timeRuns(b, all, 0)
}
