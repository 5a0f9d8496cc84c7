package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/runner/internal/describe"
)

// WithControls returns the cases that Run gives verdicts on: those selected, and the controls that they depend on.
func WithControls(selected []*cases.Case) []*cases.Case {
	all := slices.Clone(selected)
	present := make(map[string]bool, len(selected))
	for _, c := range selected {
		present[c.ID] = true
	}
	for _, c := range selected {
		if c.Control != nil && !present[c.Control.ID] {
			present[c.Control.ID] = true
			all = append(all, c.Control)
		}
	}
	return all
}

// Run judges the cases and their controls on every target, side by side, and removes its datasets.
// Targets must have different names. The caller fills in the results' Suite, Selection and Baseline.
//
// The results are never nil, and hold a verdict for every case on every engine. An error means that they are not to
// be trusted as a score: the context ended, or an engine could not be reached or kept running. What was not
// judged by then is not-run. If any engine fails its first check, no case runs on any.
func Run(ctx context.Context, selected []*cases.Case, targets []Target, options Options) (*Results, error) {
	all := WithControls(selected)
	r := &run{results: NewResults(all), options: options, positions: make(map[string]int, len(all))}
	r.results.Started = time.Now().UTC().Truncate(time.Second)
	for i, c := range r.results.Cases {
		r.positions[c.ID] = i
		r.results.Cases[i].Verdicts = make(map[string]Verdict, len(targets))
	}
	tested, used := r.open(targets, slices.ContainsFunc(all, (*cases.Case).Differential))

	eachSuite(used, func(s *Suite) { _ = s.Check(ctx) }) // a suite keeps its own error
	started := !slices.ContainsFunc(used, func(s *Suite) bool { return s.Err() != nil })
	var refused error
	if started {
		refused = r.start(tested, all)
	}
	if started && refused == nil {
		all = inRunningOrder(all)
		eachSuite(tested, func(s *Suite) { r.judgeAll(ctx, s, all) })
	}
	eachSuite(used, func(s *Suite) {
		if err := s.Close(ctx); err != nil {
			s.notify("%v", err)
		}
	})
	r.addRequests(all)
	return r.results, errors.Join(refused, r.finish(ctx, tested, used, started))
}

// DescribeWithRequests is [NewResults], with all that it takes to repeat each case without the suite.
// A run keeps that only for the cases on which an engine differs.
func DescribeWithRequests(all []*cases.Case) (*Results, error) {
	described := NewResults(all)
	byID := make(map[string]*cases.Case, len(all))
	for _, c := range all {
		byID[c.ID] = c
	}
	var errs []error
	for i := range described.Cases {
		errs = append(errs, describe.AddRequests(described, &described.Cases[i], byID[described.Cases[i].ID]))
	}
	return described, errors.Join(errs...)
}

// addRequests lets a report give a repro of each case on which an engine differs.
func (r *run) addRequests(all []*cases.Case) {
	for _, c := range all {
		described := &r.results.Cases[r.positions[c.ID]]
		for _, verdict := range described.Verdicts {
			if verdict.Differs() {
				_ = describe.AddRequests(r.results, described, c) // the repro command says why there is none
				break
			}
		}
	}
}

type run struct {
	options   Options
	positions map[string]int // in results.Cases

	mu      sync.Mutex // guards results, and takes the callbacks in turn
	results *Results
}

// open returns the suites of the targets, and those with the oracle's.
func (r *run) open(targets []Target, needsOracle bool) (tested, used []*Suite) {
	options := Options{ReverseFixtures: r.options.ReverseFixtures, ExactErrors: r.options.ExactErrors, OnOracleAnswer: r.options.OnOracleAnswer}
	r.results.ReverseFixtures, r.results.ExactErrors = options.ReverseFixtures, options.ExactErrors
	if notice := r.options.OnNotice; notice != nil {
		options.OnNotice = func(engine, message string) {
			r.mu.Lock()
			defer r.mu.Unlock()
			notice(engine, message)
		}
	}
	for _, target := range targets {
		tested = append(tested, NewSuite(target, options))
	}
	used = slices.Clone(tested)
	if !needsOracle || r.options.Oracle == nil {
		return tested, used
	}
	r.results.Oracle = r.options.Oracle.Name
	at := slices.IndexFunc(targets, func(t Target) bool { return t.Name == r.results.Oracle })
	if at < 0 {
		at, used = len(used), append(used, NewSuite(*r.options.Oracle, options))
	}
	for _, s := range tested {
		s.CompareWith(used[at])
	}
	return tested, used
}

// start takes over what an earlier run found, and tells the caller that cases are about to run.
func (r *run) start(tested []*Suite, all []*cases.Case) error {
	head := *r.results
	for _, s := range tested {
		head.Engines = append(head.Engines, s.info())
	}
	if earlier := r.options.Earlier; earlier != nil {
		if err := checkResumable(earlier, &head); err != nil {
			return err
		}
		for _, s := range tested {
			s.resume(earlier, all)
		}
		r.results.Started, head.Started = earlier.Started, earlier.Started
	}
	if r.options.OnStart == nil {
		return nil
	}
	return r.options.OnStart(&head)
}

func eachSuite(suites []*Suite, do func(*Suite)) {
	var group sync.WaitGroup
	for _, s := range suites {
		group.Go(func() { do(s) })
	}
	group.Wait()
}

func (r *run) judgeAll(ctx context.Context, s *Suite, all []*cases.Case) {
	// The workers last, since a goroutine for each case would spend its life growing its stack.
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range cap(s.turns) {
		workers.Go(func() {
			for i := taken.Add(1); i <= int64(len(all)) && ctx.Err() == nil && s.Err() == nil; i = taken.Add(1) {
				r.record(all[i-1], s.target.Name, s.Judge(ctx, all[i-1]))
			}
		})
	}
	workers.Wait()
}

func (r *run) record(c *cases.Case, engine string, verdict Verdict) {
	result := &r.results.Cases[r.positions[c.ID]]
	r.mu.Lock()
	defer r.mu.Unlock()
	result.Verdicts[engine] = verdict
	if r.options.OnVerdict != nil {
		r.options.OnVerdict(result, engine, verdict)
	}
}

func (r *run) finish(ctx context.Context, tested, used []*Suite, started bool) error {
	for _, s := range tested {
		info := s.info()
		switch {
		case info.Stopped != "":
		case ctx.Err() != nil:
			info.Stopped = interrupted
		case !started:
			info.Stopped = "another engine could not be reached"
		}
		r.results.Engines = append(r.results.Engines, info)
		for _, c := range r.results.Cases {
			if _, judged := c.Verdicts[info.Name]; !judged {
				c.Verdicts[info.Name] = Verdict{Status: NotRun, Message: endedEarly}
			}
		}
	}
	r.results.Finished = time.Now().UTC().Truncate(time.Second)
	var errs []error
	for _, s := range used {
		if err := s.Err(); err != nil {
			errs = append(errs, fmt.Errorf("engine %s: %w", s.target.Name, err))
		}
	}
	if ctx.Err() != nil {
		errs = append(errs, fmt.Errorf("%s: %w", interrupted, context.Cause(ctx)))
	}
	return errors.Join(errs...)
}
