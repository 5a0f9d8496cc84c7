package reports_test

// These specs run inside the container in page_test.go, so that they share its one browser.

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/reference"
	"github.com/bqconform/bqconform/runner"
)

// opener opens the report of a run at a fragment.
type opener func(r *runner.Results, fragment string) tab

func blockedBy(control string) runner.Verdict {
	return runner.Verdict{Status: runner.Blocked, BlockedBy: "control " + control, Message: "control " + control + ": wrong"}
}

func describeFirstScreen(open opener) {
	It("says what the scores rest on and what the reference is, and labels each number", func() {
		r := sample()
		r.Engines[0].Name = "reference"
		for i := range r.Cases {
			r.Cases[i].Verdicts["reference"] = pass
		}
		r.Cases[0].Evidence, r.Cases[1].Corroborated, r.Cases[2].Corroborated = cases.Documented, true, true
		p := open(r, "")
		p.shows(".basis p",
			"Expected answers come from Google's documentation. Of the scored cases: 14% printed in it, 85% derived from its rules by a model. "+
				"28% are corroborated by Google's open-source GoogleSQL evaluator.",
			HavePrefix("reference is bqconform's own engine"))
		p.shows(".card:last-child .score:first-child :is(.figure, .shares > *, .fixes)", "62.5%weighted score",
			"50.0% of 6 cases pass", "40.0% where BigQuery answers", "100.0% where it refuses", "Top 2 fixes: +37.50 points")
		p.click(".fixes")
		p.shows("h2", "flawed: GoogleSQL")
	})

	It("does not round a few cases of a grade down to none", func() {
		r := sample()
		for i := range 200 {
			copied := r.Cases[0]
			copied.ID = fmt.Sprint("copy/", i)
			r.Cases = append(r.Cases, copied)
		}
		r.Cases[0].Evidence = cases.Reported
		open(r, "").shows(`.basis a[href*="reported"]`, "under 1%")
	})

	It("does not count blocked cases as wrong answers, but does count their points", func() {
		r := runOf("e")
		add(r, "math/div/wrong", wrongCell)
		add(r, "math/div/blocked", blockedBy("math/div/wrong")).Control = "math/div/wrong"
		open(r, "").shows(".size, summary small", "1", HavePrefix("e · 1 wrong-result, 1 blocked"))
		open(r, "view=causes").shows(".size", "+100.00")
	})

	It("says how many of a feature's failures pass with literals", func() {
		p := open(runOn(planted{reference.New(reference.Config{}), []string{needsLiterals}}, parsed(plantedCases)), "")
		p.openAll()
		p.shows(".feature td > small", "2 more with literals only")
	})
}

func describeSearch(open opener) {
	searchable := func() *runner.Results {
		r := runOf("a", "b")
		add(r, "math/apart/x", wrongCell, pass).Steps[0].SQL = "SELECT left_side FROM t JOIN u"
		add(r, "math/together/x", pass, failure(runner.Unsupported, "out of slots")).Steps[0].SQL = "SELECT 1 FROM t LEFT\n  JOIN u"
		add(r, "math/partition/x", pass, pass).Steps[0].SQL = "SELECT _PARTITIONTIME, '2024'"
		add(r, "math/setting/x", pass, pass).Steps[0].Settings = []string{"write_disposition: WRITE_TRUNCATE"}
		return r
	}

	It("searches as people type", func() {
		p := open(searchable(), "view=cases")
		others := []any{"math/apart/x", "math/together/x", "math/setting/x"}
		for query, ids := range map[string][]any{
			"-_partitiontime": others,
			"-2024":           others,
			"“left join”":     {"math/together/x"},
			`"left joi`:       {"math/together/x"},
			"‘2024’":          {"math/partition/x"},
			"WRITE_TRUNCATE":  {"math/setting/x"},
			"left join":       {"math/together/x", "math/apart/x"},
		} {
			p.choose("q", query)
			Expect(p.texts(rowNames)).To(HaveExactElements(ids...), query)
		}
		p.choose("q", "slots")
		p.shows(rowNames, "math/together/x")
		p.choose("engine", "a")
		p.shows(rowNames)
	})

	It("finds a cause by the id or the SQL of one of its cases", func() {
		p := open(searchable(), "view=causes")
		p.choose("q", "math/apart/x")
		p.shows(rowNames, "math.apart: wrong result")
		p.choose("q", `"left join"`)
		p.shows(rowNames, "math.together: no case passes")
	})
}

func describeMovingAbout(open opener) {
	const place = `JSON.stringify([location.hash, scrollY, document.querySelectorAll("[open]").length,
		document.querySelectorAll(".list > *").length, document.activeElement.textContent])`

	It("goes back to the same place in every view, and reloads to it", func() {
		r := largeRun(400)
		for i := range 30 {
			add(r, fmt.Sprint("legacy/join/", i), pass, pass, pass, pass, pass).Counterpart = r.Cases[i].ID
		}
		p := open(r, "view=disputed")
		for _, view := range []string{"", "view=causes", "view=cases", "view=migration"} {
			p.goTo(view)
			evaluate[bool](p, `document.querySelector(".more:not([hidden])")?.click(), true`)
			for range 2 { // a row, and then the last one that it holds
				p.openLast("main details:not([open])")
			}
			evaluate[bool](p, `[...document.querySelectorAll('main a[href*="view=case"]:not([tabindex])')].at(-1).focus(), true`)
			left := evaluate[string](p, place)
			Expect(evaluate[float64](p, "scrollY")).To(BeNumerically(">", 0), view)
			p.press(kb.Enter)
			p.shows("h1:focus", Not(BeEmpty()))
			Expect(evaluate[float64](p, "scrollY")).To(BeZero(), view)
			evaluate[bool](p, "history.back(), true")
			p.gives(place, left)
			p.do(chromedp.Reload())
			p.gives(place, left)
		}
	})

	It("always shows where the focus is", func() {
		const ring = `document.activeElement !== document.body && getComputedStyle(document.activeElement).outlineStyle`
		p := open(sample(), "view=cases")
		p.click("input")
		p.press(kb.Escape)
		p.gives(ring, "solid")
		evaluate[bool](p, `document.querySelector('nav [href$=migration]').focus(), true`)
		p.press(kb.Enter)
		p.shows(":focus", "From legacy SQL to GoogleSQL")
		p.gives(ring, "solid")
		p.press("jj")
		p.shows(".pair:focus .pill", "Same answer")
		p.press("k")
		p.shows(".pair:focus .pill", "Answers differ")
	})
}

func describeVerdicts(open opener) {
	const spy = `navigator.clipboard.writeText = async (text) => window.copied = text, true`

	It("copies a repro and the rerun command by keyboard, just as the repro command prints it", func() {
		r := runOn(planted{reference.New(reference.Config{}), []string{lacksNumeric, dropsFirstRow}}, parsed(plantedCases))
		p := open(r, "")
		evaluate[bool](p, spy)
		for _, id := range []string{"sum", "create-twice", "csv-rows"} {
			p.goTo("view=case&id=" + id)
			evaluate[bool](p, `document.querySelector(".cause a").focus(), true`)
			p.press(kb.Tab + kb.Enter)
			p.gives("window.copied ?? ''", reproOf(r, id, "e", ""))
			p.shows(":focus", "Copied")
			p.press(kb.Tab + kb.Tab + kb.Enter)
			p.gives("copied", "bqconform run --only "+id+" --engine e")
		}
	})

	It("selects the repro where there is no clipboard", func() {
		p := open(sample(), "view=case&id=math/div/wrong")
		evaluate[bool](p, `Object.defineProperty(navigator, "clipboard", {value: undefined}), true`)
		p.click(".repro .copy")
		p.gives("getSelection().getRangeAt(0).toString()", reproOf(sample(), "math/div/wrong", "flawed", ""))
	})

	It("leads from a blocked verdict to its control or its table", func() {
		p := open(runOn(planted{reference.New(reference.Config{}), []string{lacksNumeric}}, parsed(plantedCases)), "view=case&id=create-twice")
		p.click(".blocker a")
		p.shows("h1", "create")
		p.goTo("view=case&id=sum")
		p.click(".blocker button")
		p.shows(".fixtures :is(:focus, td)", "Tables: prices", "1.5", "2")
	})

	It("shows in each row of error fidelity what differed", func() {
		open(sample(), "view=errors").shows("summary :is(small, .mark)", "expected: No matching signature", "flawed: nope", "✓", "≈")
	})
}

// threeYears returns the address of a report with five engines, a wide result and a history of 150 weekly runs.
func threeYears() string {
	r := largeRun(4000)
	r.Cases = slices.DeleteFunc(r.Cases, func(c runner.CaseResult) bool { return c.Line%100 != 2 })
	wide := &runner.Rows{Rows: [][]string{nil}}
	for i := range 20 {
		wide.Columns, wide.Rows[0] = append(wide.Columns, runner.Column{Name: fmt.Sprint("column", i), Type: "INT64"}), append(wide.Rows[0], "1")
	}
	wrong := runner.Verdict{Status: runner.WrongResult, Step: 1, Actual: wide, Diff: []runner.Difference{{Kind: runner.CellDiffers, ExpectedRow: 1, ActualRow: 1, Column: 18}}}
	add(r, "wide/row/x", pass, wrong, pass, pass, pass).Steps[0].Expect.Result = wide
	path := filepath.Join(GinkgoT().TempDir(), "history.json")
	var scores []string
	for i := range 149 * len(r.Engines) {
		week := i / len(r.Engines)
		scores = append(scores, fmt.Sprintf(`{"time": %q, "suite": "v%d", "engine": %q, "dialect": "googlesql", "score": %v, "passed": 1, "total": 2}`,
			noon.AddDate(0, 0, 7*(week-149)).Format(time.RFC3339), week/40, r.Engines[i%len(r.Engines)].Name, float64(week)/150))
	}
	Expect(os.WriteFile(path, []byte(`{"format": 1, "scores": [`+strings.Join(scores, ",")+`]}`), 0o644)).To(Succeed())
	return addressOf(write(r, openHistory(path, r)), "")
}

func describeLayout(visit func(address string) tab) {
	// fits is whether each element that matches lies within the width of the screen, and there is one.
	const fits = `[...document.querySelectorAll(%q)].map((node) => node.getBoundingClientRect())
		.reduce((all, box) => (all ?? true) && box.left >= 0 && box.right <= innerWidth, null)`

	It("fits five engines, a long history and a wide result, at a desk and on a phone", func() {
		p := visit(threeYears())
		for _, width := range []int64{1280, 390} {
			p.do(chromedp.EmulateViewport(width, 700))
			p.goTo("view=causes")
			Expect(evaluate[float64](p, `document.querySelector("summary").getBoundingClientRect().top`)).To(BeNumerically("<", 650), "the top cause")

			p.goTo("")
			p.openLast(".columns + .list > details")
			Expect(p.texts(".history strong")).To(HaveLen(750))
			Expect(evaluate[bool](p, fits, ".card, .heat td, .history strong, .chart text")).To(BeTrue())
			Expect(evaluate[float64](p, `document.querySelector(".chart text").getBoundingClientRect().height`)).To(BeNumerically(">=", 12))
			p.shows(".heat-key > span", "An area's score: 0%50%75%100%", "≠3 silent faults", "A case: passsilentloudblockednot run")
			Expect(evaluate[string](p, `{
				document.querySelector(".heat tbody:nth-of-type(15)").scrollIntoView();
				const box = document.querySelector(".heat thead th:last-child").getBoundingClientRect();
				document.elementFromPoint(box.left + 5, box.top + 5)?.textContent ?? "off the screen"
			}`)).To(Equal("crucible-emulator"))

			p.goTo("view=case&id=wide/row/x")
			Expect(evaluate[bool](p, fits, ".differs")).To(BeTrue())
			p.shows(".verdict .hint", "↔ 20 columns, scrolled to the first difference", "↔ 20 columns, scrolled to the first difference")
			Expect(evaluate[int64](p, "document.documentElement.scrollWidth")).To(BeNumerically("<=", width))
		}
	})
}
