package check_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/reference"
	"github.com/bqconform/bqconform/runner"
	"github.com/bqconform/bqconform/runner/check"
)

func TestCheck(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "check")
}

// results has an engine that passes everything, and one with a fault of each kind.
func results() *runner.Results {
	r := &runner.Results{Engines: []runner.EngineInfo{{Name: "sound"}, {Name: "faulty", Version: "1.0"}}}
	add := func(id, feature string, evidence cases.Evidence, status runner.Status, message string) {
		r.Cases = append(r.Cases, runner.CaseResult{
			ID: id, Feature: feature, Evidence: evidence, Steps: []runner.StepText{{SQL: "SELECT '" + id + "'"}},
			Verdicts: map[string]runner.Verdict{"sound": {Status: runner.Pass}, "faulty": {Status: status, Message: message}},
		})
	}
	add("select", "select.list", cases.Derived, runner.Pass, "")
	add("abs", "function.abs", cases.Derived, runner.Unsupported, "no \x1b[2Jsuch function")
	add("div/a", "function.div", cases.Derived, runner.Crash, "panic")
	add("div/negative", "function.div", cases.Derived, runner.WrongResult, "expected -3, got -4")
	add("div/positive", "function.div", cases.Derived, runner.Pass, "")
	add("mod/run", "function.mod", cases.Derived, runner.Pass, "")
	add("mod/skipped", "function.mod", cases.Derived, runner.NotRun, "")
	add("pow", "function.pow", cases.Unconfirmed, runner.WrongResult, "")
	add("ln", "function.ln", cases.Derived, runner.Blocked, "dataset: refused")
	return r
}

type output struct {
	Files []struct {
		Name, Dialect string
		Statements    []struct {
			Line     int
			Features []string
		}
		Error *struct {
			Line    int
			Message string
		}
	}
	Engines []struct {
		Name     string
		Features []struct{ Feature, Outlook string }
	}
}

var _ = Describe("checking", func() {
	BeforeEach(func() { GinkgoT().Chdir(GinkgoT().TempDir()) })

	write := func(name, text string) string {
		Expect(os.MkdirAll(filepath.Dir(name), 0o755)).To(Succeed())
		Expect(os.WriteFile(name, []byte(text), 0o644)).To(Succeed())
		return name
	}
	run := func(options check.Options, paths ...string) (*check.Report, output) {
		report, err := check.Run(results(), paths, options)
		Expect(err).NotTo(HaveOccurred())
		var encoded strings.Builder
		Expect(report.WriteJSON(&encoded)).To(Succeed())
		var out output
		Expect(json.Unmarshal([]byte(encoded.String()), &out)).To(Succeed())
		return report, out
	}

	It("puts silent faults first, with places and an example, and calls nothing fine that has no cases", func() {
		report, _ := run(check.Options{Engines: []string{"faulty"}}, write("q.sql", "SELECT ABS(1), LN(1);\nSELECT\n  DIV(7, 2), MOD(1, 1), POW(1, 1)"))
		var text strings.Builder
		Expect(report.WriteText(&text, false)).To(Succeed())
		Expect(report.Failing()).To(BeTrue())
		Expect(text.String()).To(Equal(`Read 2 statements in 1 file.

faulty 1.0: 7 features used: 1 silent, 1 loud, 1 blocked, 3 untested, 1 passing

  silent    function.div: 1 wrong-result, 1 crash of 3 cases
    used at q.sql:3
    example div/negative (wrong-result)
    sql     SELECT 'div/negative'
    problem expected -3, got -4

  loud      function.abs: 1 unsupported of 1 case
    used at q.sql:1
    example abs (unsupported)
    sql     SELECT 'abs'
    problem no  [2Jsuch function

  blocked   function.ln: 1 blocked of 1 case
    used at q.sql:1
    example ln (blocked)
    sql     SELECT 'ln'
    problem dataset: refused

  untested  function.mod: 1 not-run of 2 cases
    used at q.sql:3

  untested  function.pow: no scored case
    used at q.sql:3

  untested  script.statements: no scored case
    used at q.sql:2
`))
	})

	It("does not fail on an engine that passes", func() {
		report, out := run(check.Options{Engines: []string{"sound"}, Stdin: strings.NewReader("SELECT DIV(1, 1)")}, "-")
		Expect(report.Failing()).To(BeFalse())
		Expect(out.Files[0].Name).To(Equal("<stdin>"))
		Expect(out.Engines).To(HaveExactElements(HaveField("Features", HaveEach(HaveField("Outlook", "passes")))))
	})

	It("names the engines when one is unknown", func() {
		_, err := check.Run(results(), nil, check.Options{Engines: []string{"fauly"}})
		Expect(err).To(MatchError(ContainSubstring("only sound, faulty")))
	})

	It("reports what it cannot read, and goes on", func() {
		write("q/a.sql", "SELECT 1,\nFROM FROM")
		write("q/big.sql", "SELECT 1"+strings.Repeat(" ", 1<<20))
		write("q/deep/B.SQL", "SELECT DIV(1, 1)")
		write("q/empty.sql", "-- nothing yet\n/* at ** all */")
		write("q/.git/c.sql", "hidden")
		write("notes/notes.txt", "not SQL")
		report, out := run(check.Options{}, "q", "q/a.sql", "missing.sql", "notes")
		Expect(out.Files).To(HaveExactElements(
			HaveField("Error.Line", 2), HaveField("Error.Message", ContainSubstring("1 MB")), HaveField("Statements", HaveLen(1)),
			HaveField("Error", BeNil()), HaveField("Error.Message", Not(BeEmpty())), HaveField("Error.Message", ContainSubstring("holds no file"))))
		Expect(report.Unread()).To(Equal(4))
		Expect(report.Failing()).To(BeTrue())
	})

	It("reads a file the same however it was saved", func() {
		const sql = "#standardSQL\nSELECT 'é';\nSELECT DIV(1, 1)\n"
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sql)
		Expect(err).NotTo(HaveOccurred())
		_, out := run(check.Options{}, write("a", sql), write("b", "\ufeff"+strings.ReplaceAll(sql, "\n", "\r\n")), write("c", wide))
		Expect(out.Files[0].Statements).To(HaveExactElements(HaveField("Line", 2), HaveField("Line", 3)))
		Expect(out.Files).To(HaveEach(HaveField("Statements", out.Files[0].Statements)))
	})

	DescribeTable("the dialect", func(sql string, flag bool, want bq.Dialect) {
		_, out := run(check.Options{Legacy: flag}, write("q.sql", sql))
		Expect(out.Files[0].Error).To(BeNil())
		Expect(out.Files[0].Dialect).To(BeEquivalentTo(want))
	},
		Entry("is GoogleSQL by default", "SELECT 1", false, bq.GoogleSQL),
		Entry("follows the flag", "SELECT 1", true, bq.LegacySQL),
		Entry("follows the prefix", "#legacySQL\nSELECT 1", false, bq.LegacySQL),
		Entry("follows the prefix over the flag", "#STANDARDSQL\nSELECT 1", true, bq.GoogleSQL),
		Entry("is legacy when only that parses", "SELECT a FROM [p:d.t]", false, bq.LegacySQL),
	)
})

func featuresOf(sql string, dialect bq.Dialect) ([]string, error) {
	uses, err := reference.Features(sql, dialect)
	var names []string
	for _, use := range uses {
		names = append(names, use.Feature)
	}
	return names, err
}

var _ = Describe("the features of a statement", func() {
	DescribeTable("tell", func(sql, feature string, used bool) {
		names, err := featuresOf(sql, bq.GoogleSQL)
		Expect(err).NotTo(HaveOccurred())
		Expect(slices.Contains(names, feature)).To(Equal(used), "%v", names)
	},
		Entry("a correlated subquery", "SELECT 1 FROM a WHERE x IN (SELECT y FROM b WHERE b.k = a.k)", "subquery.correlated", true),
		Entry("from one whose alias shadows", "SELECT (SELECT a.k FROM b AS a) FROM a", "subquery.correlated", false),
		Entry("a field", "SELECT e.f FROM t, UNNEST(t.items) AS e", "operator.field_access", true),
		Entry("from a qualified column", "SELECT T.f FROM d.t ORDER BY t.g", "operator.field_access", false),
		Entry("an array's path", "SELECT 1 FROM d.t, t.items", "join.correlated", true),
		Entry("from a table's", "SELECT 1 FROM d.t, d.u", "join.correlated", false),
		Entry("an interval", "SELECT INTERVAL 1 DAY", "type.interval", true),
		Entry("from the amount of DATE_ADD", "SELECT DATE_ADD(d, INTERVAL 1 DAY)", "type.interval", false),
		Entry("a function from elsewhere", "SELECT d.f(1)", "function.d.f", true),
		Entry("from one that the script creates", "CREATE TEMP FUNCTION f() AS (1); SELECT F()", "function.f", false),
		Entry("SQL in a literal", "EXECUTE IMMEDIATE 'SELECT DIV(1, 1)'", "function.div", true),
		Entry("from SQL that is computed", "EXECUTE IMMEDIATE code", "script.dynamic_sql", true),
		Entry("a statement of another service", "EXPORT DATA OPTIONS(uri = 'u') AS SELECT 1", "statement.export_data", true),
	)

	It("reach every name in the catalogue that syntax can show, from that feature's own cases", func() {
		corpus, err := cases.Corpus()
		Expect(err).NotTo(HaveOccurred())
		names := strings.NewReplacer(cases.ProjectPlaceholder, "p", cases.DatasetPlaceholder, "d")
		reached := map[string]bool{}
		for _, c := range corpus {
			for _, step := range c.Steps {
				if step.Query != nil && !reached[c.Feature] {
					found, _ := featuresOf(names.Replace(step.Query.SQL), step.Query.Dialect) // some cases must not parse
					reached[c.Feature] = slices.Contains(found, c.Feature)
				}
			}
		}
		var unseen []string
		for feature, seen := range reached {
			area, _, _ := strings.Cut(feature, ".")
			if !seen && !slices.Contains([]string{"job", "api", "load", "lexical"}, area) {
				unseen = append(unseen, feature)
			}
		}
		// docs/check.md lists these.
		Expect(unseen).To(HaveEach(BeElementOf(strings.Fields(`type.string type.coercion type.supertype operator.precedence table.nested
			legacy.type legacy.type.timestamp legacy.coercion legacy.syntax legacy.repeated legacy.auto_flatten
			legacy.flatten_results legacy.view legacy.job`))))
	})
})
