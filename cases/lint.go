package cases

import (
	"net/url"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
)

// Lint returns the faults in cases that load but should not be published.
func Lint(all []*Case) Problems {
	var problems Problems
	ids, _ := newIndex(all)
	queries := map[string]*Case{}
	for _, c := range all {
		report := func(format string, args ...any) { problems.add(c.File, c.Line, c.ID+": "+format, args...) }
		lintLabels(c, report)
		lintControl(c, report)
		lintOrder(c, report)
		lintCounterpart(c, ids, report)
		key := queryKey(c)
		if first := queries[key]; first != nil {
			report("duplicate query; %s at %s:%d runs the same", first.ID, first.File, first.Line)
		} else {
			queries[key] = c
		}
	}
	return problems.sorted()
}

// LintCoverage returns what a whole corpus leaves out: features with no case, and functions with no feature.
func LintCoverage(all []*Case, functions []string) Problems {
	var problems Problems
	covered := map[string]bool{}
	for _, c := range all {
		covered[c.Feature] = true
	}
	for _, feature := range catalogue().features {
		if !covered[feature.Name] {
			problems.add(feature.file, feature.line, "feature %s has no case", feature.Name)
		}
	}
	for _, function := range functions {
		feature := "function." + strings.ToLower(function)
		if _, known := catalogue().byName[feature]; !known && !covered[feature] {
			problems.add(embeddedPrefix+"features", 0, "the reference's function %s has no case: %s is not in the catalogue", function, feature)
		}
	}
	return problems.sorted()
}

type reporter func(format string, args ...any)

func lintLabels(c *Case, report reporter) {
	if link, err := url.Parse(c.Source); c.Source == "" && !c.Differential() {
		report("no source; link to the documentation that the expectation rests on")
	} else if c.Source != "" && (err != nil || link.Host == "" || link.Scheme != "https" && link.Scheme != "http") {
		report("source %q is not a web address", c.Source)
	}
	if c.Feature != "" && strings.HasPrefix(c.Feature, legacyPrefix) != (c.Dialect == bq.LegacySQL) {
		report("feature %s in a %s case; features start with %q in legacy cases, and only there", c.Feature, c.Dialect, legacyPrefix)
	}
}

func lintControl(c *Case, report reporter) {
	switch {
	case !c.ExpectsError():
	case c.Control == nil:
		report(`an error case with no control; name the nearest succeeding case in "control"`)
	case c.Scored() && !c.Control.Scored():
		report("it is scored but its control %s is not", c.Control.ID)
	}
}

func lintCounterpart(c *Case, ids index, report reporter) {
	if c.Counterpart == "" {
		return
	}
	other := ids[c.Counterpart]
	if other == nil {
		if i := slices.IndexFunc(embeddedCases(), func(e *Case) bool { return e.ID == c.Counterpart }); i >= 0 {
			other = embeddedCases()[i]
		}
	}
	if other == nil || other.Dialect == c.Dialect {
		report("counterpart %q is not a case in the other dialect", c.Counterpart)
	}
}

func lintOrder(c *Case, report reporter) {
	for _, step := range c.Steps {
		if step.Query != nil && step.Expect != nil && step.Expect.Ordered && !fixesOrder(step.Query.SQL) {
			report("the result is ordered, but the query has no ORDER BY at its top level")
		}
	}
}

// fixesOrder reports whether the last query of a statement or script sorts its result.
// Which query that is cannot be told in a script that branches or runs a string, and there any ORDER BY will do.
func fixesOrder(sql string) bool {
	tokens := scanSQL(sql)
	for tokens.at(len(tokens) - 1).is(";") {
		tokens = tokens[:len(tokens)-1]
	}
	last := tokens
	for i, t := range tokens {
		if t.is(";") {
			last = tokens[i+1:]
		}
	}
	if first := last.at(0); first.is("END") || first.is("CALL") || first.is("EXECUTE") || first.is("UNTIL") {
		return first.is("CALL") || slices.Contains(wordsOf(sql), "order")
	}
	// Parentheses around the whole query keep its order.
	for last.at(0).is("(") && closingIndex(last, 0) == len(last)-1 {
		last = last[1 : len(last)-1]
	}
	for i := 0; i < len(last); i++ {
		switch {
		case last[i].is("ORDER") && last.at(i+1).is("BY"), last[i].is("TOP") && last.at(i+1).is("("):
			return true
		case last[i].is("("):
			i = closingIndex(last, i)
		}
	}
	return false
}

func closingIndex(tokens sqlTokens, open int) int {
	depth := 0
	for i := open; i < len(tokens); i++ {
		if tokens[i].is("(") {
			depth++
		} else if tokens[i].is(")") {
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return len(tokens)
}

// queryKey is the same for cases that send the same requests, but for layout. Comments count: some cases test them.
func queryKey(c *Case) string {
	var b strings.Builder
	b.WriteString(c.settings)
	for _, step := range c.Steps {
		if step.Query == nil || step.Form == AsColumns {
			continue
		}
		sql, end := step.Query.SQL, 0
		for _, t := range scanSQL(sql) {
			b.WriteString(strings.TrimSpace(sql[end:t.start]))
			b.WriteString(t.text)
			b.WriteByte(0)
			end = t.end()
		}
		b.WriteString(strings.TrimSpace(sql[end:]))
	}
	return b.String()
}
