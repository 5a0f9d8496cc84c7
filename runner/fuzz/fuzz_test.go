package fuzz_test

import (
	"context"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/adapters"
	"github.com/bqconform/bqconform/adapters/bigquery"
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/reference"
	"github.com/bqconform/bqconform/runner"
	"github.com/bqconform/bqconform/runner/fuzz"
)

func TestFuzz(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "fuzz")
}

// faulty is the reference with a fault planted in the SQL that it is sent.
type faulty struct {
	*reference.Engine
	fault *strings.Replacer
}

func (f faulty) Run(ctx context.Context, job bq.Job) (*bq.Result, error) {
	job.SQL = f.fault.Replace(job.SQL)
	return f.Engine.Run(ctx, job)
}

func target(name string, replacements ...string) runner.Target {
	return runner.Target{Name: name, Instances: []adapters.Engine{faulty{reference.New(reference.Config{}), strings.NewReplacer(replacements...)}}}
}

func run(oracle runner.Target, options fuzz.Options, engines ...runner.Target) *fuzz.Report {
	report, err := fuzz.Run(context.Background(), oracle, engines, options)
	Expect(err).NotTo(HaveOccurred())
	Expect(report.Queries).To(Equal(options.Count))
	return report
}

var _ = Describe("The fuzzer", func() {
	It("finds no difference between the reference, its rewrites and itself behind the REST API", func() {
		server := httptest.NewServer(reference.NewHandler(context.Background(), reference.New(reference.Config{})))
		DeferCleanup(server.Close)
		served, err := bigquery.NewEmulator(server.URL, runner.DefaultProject)
		Expect(err).NotTo(HaveOccurred())

		report := run(target("reference"), fuzz.Options{Seed: 1, Count: 1000}, runner.Target{Name: "served", Instances: []adapters.Engine{served}})
		Expect(report.Findings).To(BeEmpty())
		Expect(report.Accepted).To(BeNumerically(">=", 950))
	})

	It("finds a planted fault, shrinks it to one call, and writes one case for it", func() {
		report := run(target("reference"), fuzz.Options{Seed: 1, Count: 100, Feature: "function.ltrim"}, target("planted", "LTRIM(", "RTRIM("))
		Expect(report.Findings).To(HaveLen(1))
		found := report.Findings[0]
		Expect(found.Status).To(Equal(runner.WrongResult))
		Expect(found.SQL).To(MatchRegexp(`^SELECT LTRIM\([^()]{1,30}\)$`))

		path, err := found.Write(GinkgoT().TempDir())
		Expect(err).NotTo(HaveOccurred())
		written, err := cases.Load(path)
		Expect(err).NotTo(HaveOccurred())
		Expect(written).To(HaveLen(1))
		Expect(written[0].Differential()).To(BeTrue())
		Expect(strings.TrimSpace(written[0].Steps[0].Query.SQL)).To(Equal(found.SQL))
	})

	It("shrinks the rows of a join, and counts repeats under one cause", func() {
		report := run(target("reference"), fuzz.Options{Seed: 1, Count: 30, Feature: "join.left"}, target("planted", " LEFT JOIN ", " JOIN "))
		Expect(report.Findings).To(HaveLen(1))
		Expect(report.Findings[0].Operations).To(Equal([]string{"LEFT JOIN"}))
		Expect(report.Findings[0].Count).To(BeNumerically(">", 5))
		Expect(len(report.Findings[0].SQL)).To(BeNumerically("<", 200))
	})

	DescribeTable("catches an oracle that disagrees with itself", func(feature string, fault ...string) {
		report := run(target("broken", fault...), fuzz.Options{Seed: 1, Count: 60, Feature: feature})
		Expect(report.Findings).To(ContainElement(HaveField("Rewrite", Not(BeEmpty()))))
	},
		Entry("on the parts of a predicate", "clause.where", "WHERE NOT ", "WHERE "),
		Entry("on the order of a join", "join.right", " RIGHT JOIN ", " JOIN "),
		Entry("on literals and columns", "function.abs", "ABS(a", "ABS(-1 + a"),
	)
})

var _ = Describe("Generated queries", func() {
	generate := func(seed, index uint64, feature string) reference.Generated {
		q, err := reference.Generate(seed, index, feature)
		Expect(err).NotTo(HaveOccurred())
		return q
	}

	It("depend on the seed and the index alone", func() {
		for i := range uint64(100) {
			Expect(generate(7, i, "").SQL()).To(Equal(generate(7, i, "").SQL()))
		}
		Expect(generate(7, 0, "").SQL()).NotTo(Equal(generate(8, 0, "").SQL()))
	})

	It("can be aimed at a feature", func() {
		for i := range uint64(20) {
			Expect(generate(1, i, "function.substr").SQL()).To(ContainSubstring("SUBSTR("))
			Expect(generate(1, i, "function.lag").SQL()).To(ContainSubstring("LAG("))
		}
		_, err := reference.Generate(1, 0, "dml.merge")
		Expect(err).To(MatchError(`no generated query uses the feature "dml.merge"`))
	})

	It("keep a JSONPath constant", func() {
		for i := range uint64(50) {
			Expect(generate(1, i, "function.json_query").SQL()).NotTo(MatchRegexp(`JSON_QUERY\(\w+, [a-z]\w*\)`))
		}
	})

	It("reach most functions", func() {
		reached := map[string]bool{}
		for i := range uint64(4000) {
			for _, operation := range generate(1, i, "").Operations() {
				reached[strings.TrimSuffix(operation, " OVER")] = true
			}
		}
		all := reference.Functions()
		missed := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return reached[name] })
		AddReportEntry("functions missed", fmt.Sprintf("%d of %d: %v", len(missed), len(all), missed), ReportEntryVisibilityFailureOrVerbose)
		Expect(len(missed)).To(BeNumerically("<=", len(all)/5))
	})
})
