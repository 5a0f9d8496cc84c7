package specs_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/adapters"
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference"
	"github.com/bqconform/bqconform/specs"
)

// lacking is the reference without one function.
type lacking struct {
	adapters.Engine
	function string
}

func (e lacking) Run(ctx context.Context, job bq.Job) (*bq.Result, error) {
	if strings.Contains(job.SQL, " "+e.function+"(") {
		return nil, bq.NotImplemented("%s", e.function)
	}
	return e.Engine.Run(ctx, job)
}

// Ginkgo runs one suite in a process, so this test runs itself again for each of a vendor's runs.
func TestAGoEngineWithABaseline(t *testing.T) {
	if baseline := os.Getenv("VENDOR_BASELINE"); baseline != "" {
		engine := lacking{reference.New(reference.Config{}), os.Getenv("VENDOR_LACKS")}
		specs.Run(t, specs.Options{Name: "mine", Engine: engine, Baseline: baseline, Only: []string{"function.div", "function.abs"}})
		return
	}
	g, baseline := NewWithT(t), filepath.Join(t.TempDir(), "known-failures.yaml")
	run := func(lacks, update string) string {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-ginkgo.no-color")
		child.Env = append(os.Environ(), "VENDOR_BASELINE="+baseline, "VENDOR_LACKS="+lacks, specs.UpdateVariable+"="+update)
		output, _ := child.CombinedOutput()
		return string(output) + child.ProcessState.String()
	}
	failsWith := func(pattern string) OmegaMatcher { return And(HaveSuffix("exit status 1"), MatchRegexp(pattern)) }

	g.Expect(run("DIV", "")).To(failsWith("known-failures.yaml"), "there is no baseline yet")
	g.Expect(run("DIV", "1")).To(HaveSuffix("exit status 0"))
	g.Expect(os.ReadFile(baseline)).To(MatchRegexp(`div/.*: \{status: unsupported\}`))
	g.Expect(run("DIV", "")).To(And(HaveSuffix("exit status 0"), MatchRegexp(`[1-9]\d* Passed.* [1-9]\d* Skipped`)))
	g.Expect(run("ABS", "")).To(And(failsWith("Not implemented: ABS"), failsWith(`div/\S+ now passes`)))
}
