// Package rowpattern finds the matches of MATCH_RECOGNIZE.
//
// Whether a row fits a symbol does not depend on the match so far, so a pattern is a regular expression over rows.
// It is compiled to a small program and run by backtracking that never tries one step twice on one row.
package rowpattern

import (
	"cmp"
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/syntax"
	"github.com/bqconform/bqconform/reference/internal/tableargs"
)

// Unbounded is the Max of a repetition with no upper bound.
const Unbounded = -1

const maxSteps = 1_000_000

// Pattern is a row pattern with its symbols numbered and its bounds known.
type Pattern struct {
	Kind      syntax.PatternKind
	Symbol    int
	Items     []Pattern
	Min, Max  int
	Reluctant bool
}

// Matcher runs one pattern.
type Matcher struct {
	Env         *decls.Env
	Symbols     []string
	Keys        bq.Schema // the partitioning columns
	Overlapping bool      // a match may start on the row after the last one's first
	Longest     bool      // of the matches at one row, the longest wins, not the first

	steps []step
	start int
}

// step is one instruction. Step 0 ends the match.
type step struct {
	kind        syntax.PatternKind // a symbol, an anchor, or an alternation of next and other
	symbol      int
	next, other int
}

// Compile sets the pattern.
func (m *Matcher) Compile(p Pattern) error {
	m.steps = make([]step, 1)
	if m.start = m.compile(p, 0); len(m.steps) > maxSteps {
		return bq.AnalysisError(bq.Position{}, "The pattern of MATCH_RECOGNIZE is too complex")
	}
	return nil
}

func (m *Matcher) add(s step) int {
	m.steps = append(m.steps, s)
	return len(m.steps) - 1
}

// compile returns the first step of a pattern that is followed by next.
func (m *Matcher) compile(p Pattern, next int) int {
	switch p.Kind {
	case syntax.PatternSequence:
		for _, item := range slices.Backward(p.Items) {
			next = m.compile(item, next)
		}
		return next
	case syntax.PatternAlternation:
		last := len(p.Items) - 1
		first := m.compile(p.Items[last], next)
		for _, item := range slices.Backward(p.Items[:last]) {
			first = m.add(choice(m.compile(item, next), first, false))
		}
		return first
	case syntax.PatternRepeat:
		return m.repeat(p, next)
	}
	return m.add(step{kind: p.Kind, symbol: p.Symbol, next: next})
}

func choice(preferred, other int, swapped bool) step {
	if swapped {
		preferred, other = other, preferred
	}
	return step{kind: syntax.PatternAlternation, next: preferred, other: other}
}

func (m *Matcher) repeat(p Pattern, next int) int {
	first := next
	if p.Max == Unbounded {
		first = m.add(step{})
		loop := choice(m.compile(p.Items[0], first), next, p.Reluctant)
		m.steps[first] = loop
	}
	for i := p.Min; i < p.Max && len(m.steps) <= maxSteps; i++ {
		first = m.add(choice(m.compile(p.Items[0], first), next, p.Reluctant))
	}
	for i := 0; i < p.Min && len(m.steps) <= maxSteps; i++ {
		before := len(m.steps)
		if first = m.compile(p.Items[0], first); len(m.steps) == before {
			break // the empty pattern
		}
	}
	return first
}

// Run takes sorted rows: a BOOL for each symbol, then the partitioning columns, then any others.
// It returns the rows of each match: the match's number in its partition, the row's number in the match, its symbol,
// and the other columns. An empty match is the row that it starts at, with NULL for its number and symbol.
func (m *Matcher) Run(rows []bq.Row) ([]bq.Row, error) {
	schema := append(make(bq.Schema, len(m.Symbols)), m.Keys...)
	var keys []int
	for i := range m.Keys {
		keys = append(keys, len(m.Symbols)+i)
	}
	var out []bq.Row
	for _, group := range tableargs.Split(schema, keys, rows) {
		number := int64(0)
		s := search{Matcher: m, rows: group}
		for at := 0; at < len(group); at++ {
			s.startAt(at)
			if err := cmp.Or(s.err, m.Env.Context.Err(), m.Env.Memory.CheckEach(int64(len(out)), int64(len(group[at])+decls.Growth)*2*decls.ValueSize)); err != nil {
				return nil, err
			}
			if !s.found {
				continue
			}
			number++
			if len(s.best) == 0 {
				out = append(out, append(bq.Row{bq.Int64(number), bq.Null(), bq.Null()}, group[at][len(schema):]...))
			}
			for i, symbol := range s.best {
				out = append(out, append(bq.Row{bq.Int64(number), bq.Int64(int64(i + 1)), bq.String(m.Symbols[symbol])}, group[at+i][len(schema):]...))
			}
			if !m.Overlapping {
				at += max(0, len(s.best)-1)
			}
		}
	}
	return out, nil
}

// search looks for a match that starts at one row.
type search struct {
	*Matcher
	rows       []bq.Row
	tried      triedSet
	path, best []int // the symbol of each row
	found      bool
	furthest   int // of the rows in tried
	err        error
}

// triedSet holds the steps that have been tried at each row. Neighbouring rows share a word, so a long search stays in cache.
type triedSet struct {
	words map[[2]int]uint64 // by step and row/64
	count int64
}

// add reports whether the step is new at the row.
func (t *triedSet) add(step, row int) bool {
	key, bit := [2]int{step, row / 64}, uint64(1)<<(row%64)
	word := t.words[key]
	if word&bit != 0 {
		return false
	}
	t.words[key] = word | bit
	t.count++
	return true
}

// triedSize is the most that one tried step holds in the set and on the stack.
const triedSize = 256

// startAt keeps what a search that failed has tried, since that would fail again. Otherwise a long run of rows that
// almost match would be read again from each of them.
func (s *search) startAt(row int) {
	if s.tried.words == nil || s.found || row > s.furthest {
		s.tried = triedSet{words: map[[2]int]uint64{}}
	}
	s.found, s.best = false, nil
	s.from(s.start, row)
}

// from goes on from a step at a row, and reports whether the search is over.
func (s *search) from(index, row int) bool {
	if index == 0 {
		if !s.found || len(s.path) > len(s.best) {
			s.found, s.best = true, slices.Clone(s.path)
		}
		return !s.Longest
	}
	if !s.tried.add(index, row) {
		return false
	}
	s.furthest = max(s.furthest, row)
	s.err = cmp.Or(s.Env.Context.Err(), s.Env.Memory.CheckEach(s.tried.count, triedSize))
	if s.err != nil {
		return true
	}
	switch step := s.steps[index]; step.kind {
	case syntax.PatternAlternation:
		return s.from(step.next, row) || s.from(step.other, row)
	case syntax.PatternStart:
		return row == 0 && s.from(step.next, row)
	case syntax.PatternEnd:
		return row == len(s.rows) && s.from(step.next, row)
	default:
		if row == len(s.rows) || !s.rows[row][step.symbol].Bool() {
			return false
		}
		s.path = append(s.path, step.symbol)
		over := s.from(step.next, row+1)
		s.path = s.path[:len(s.path)-1]
		return over
	}
}
