package reports

import (
	"cmp"
	"encoding/xml"
	"time"

	"github.com/bqconform/bqconform/runner/results"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitRun struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Seconds int64        `xml:"time,attr"`
	Suites  []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Seconds   int64       `xml:"time,attr"`
	Timestamp string      `xml:"timestamp,attr,omitempty"`
	Cases     []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string     `xml:"name,attr"`
	Class   string     `xml:"classname,attr"`
	Seconds int64      `xml:"time,attr"` // always 0: results hold no times of cases, but readers require one
	File    string     `xml:"file,attr,omitempty"`
	Line    int        `xml:"line,attr,omitempty"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// junit gives each engine a suite. Its failures are just what makes the run exit with status 1; any other case that
// did not pass is skipped, with the reason. An engine that stopped early adds one error.
func junit(r *results.Results) ([]byte, error) {
	found := map[verdictKey]finding{}
	for _, f := range findings(r) {
		found[verdictKey{f.c.ID, f.engine}] = f
	}
	run := junitRun{Name: "bqconform"}
	if !r.Started.IsZero() && r.Finished.After(r.Started) {
		run.Seconds = int64(r.Finished.Sub(r.Started).Seconds())
	}
	for _, engine := range r.Engines {
		suite := junitSuite{Name: engine.Name, Seconds: run.Seconds} // engines run side by side
		suite.Cases = make([]junitCase, 0, len(r.Cases))
		if !r.Started.IsZero() {
			suite.Timestamp = r.Started.UTC().Format(time.RFC3339)
		}
		for i := range r.Cases {
			suite.Cases = append(suite.Cases, junitCaseOf(r, &r.Cases[i], engine.Name, found[verdictKey{r.Cases[i].ID, engine.Name}]))
		}
		if engine.Stopped != "" {
			suite.Cases = append(suite.Cases, junitCase{Name: "the run completes", Class: engine.Name, Error: &junitNote{Message: oneLine(engine.Stopped)}})
		}
		for _, c := range suite.Cases {
			suite.add(c)
			run.add(c)
		}
		run.Suites = append(run.Suites, suite)
	}
	body, err := xml.MarshalIndent(run, "", "  ")
	return append(append([]byte(xml.Header), body...), '\n'), err
}

func junitCaseOf(r *results.Results, c *results.CaseResult, engine string, f finding) junitCase {
	test := junitCase{Name: c.ID, Class: engine + "." + c.Feature, File: c.File, Line: c.Line}
	verdict := c.Verdicts[engine]
	describe := func(note string) string {
		message := string(cmp.Or(verdict.Status, results.NotRun))
		if note != "" {
			message += " (" + note + ")"
		}
		if verdict.Message != "" {
			message += ": " + oneLine(verdict.Message)
		}
		return message
	}
	switch {
	case f.fatal && verdict.Status == results.Pass:
		test.Failure = &junitNote{Message: describe(f.note), Type: string(results.NowPasses)}
	case f.fatal:
		test.Failure = &junitNote{Message: describe(f.note), Type: string(verdict.Status), Text: Failure(r, c, engine)}
	case c.Fails(engine):
		test.Skipped = &junitNote{Message: describe(cmp.Or(f.note, listedNote))}
	case verdict.Status.Failed():
		test.Skipped = &junitNote{Message: describe(unconfirmedNote)}
	case verdict.Status != results.Pass:
		test.Skipped = &junitNote{Message: describe("")}
	}
	return test
}

func (n *junitCounts) add(c junitCase) {
	n.Tests++
	switch {
	case c.Failure != nil:
		n.Failures++
	case c.Error != nil:
		n.Errors++
	case c.Skipped != nil:
		n.Skipped++
	}
}
