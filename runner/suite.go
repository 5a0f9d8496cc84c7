package runner

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bqconform/bqconform/adapters"
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/internal/step"
	"github.com/bqconform/bqconform/runner/internal/compare"
	"github.com/bqconform/bqconform/runner/internal/describe"
)

// Suite judges cases on one engine. Its methods may be called concurrently; Target.Jobs bounds how many cases run at once.
type Suite struct {
	target    Target
	options   Options
	id        string // tells this run's datasets from any other's
	instances []*instance
	turns     chan *instance // holds each instance once for every case that it can still take
	oracle    *Suite         // may be the suite itself, or nil
	ownOracle bool
	requests  *pool

	verdicts     memo[Verdict]
	answers      memo[oracleAnswer] // as an oracle
	soundTables  sync.Map           // of *cases.Table: read back and found right
	fatalTables  sync.Map           // from *cases.Table to Verdict: building it faults the engine, so it is not tried again
	datasetCount atomic.Int64
	restarts     atomic.Int64
	restartTime  atomic.Int64 // in nanoseconds
	abandoned    atomic.Int64 // cases in a row that met nothing but trouble
	stopped      atomic.Pointer[error]
}

// NewSuite returns a suite that has sent nothing yet. It must be closed.
func NewSuite(target Target, options Options) *Suite {
	if target.Real {
		target.Timeout = cmp.Or(target.Timeout, defaultRealTimeout)
	}
	target.Timeout = cmp.Or(target.Timeout, DefaultTimeout)
	target.Project = cmp.Or(target.Project, DefaultProject)
	target.Jobs = cmp.Or(max(target.Jobs, 0), DefaultJobs)
	s := &Suite{target: target, options: options, id: strings.ToLower(rand.Text()[:10]), requests: newPool()}
	for _, engine := range target.Instances {
		s.instances = append(s.instances, newInstance(s, engine))
	}
	s.turns = make(chan *instance, len(s.instances)*target.Jobs)
	for _, in := range slices.Repeat(s.instances, target.Jobs) {
		s.turns <- in
	}
	if len(s.instances) == 0 {
		s.stop(context.Background(), errors.New("it has no instance"))
	}
	if oracle := options.Oracle; oracle != nil && oracle.Name == target.Name {
		s.oracle = s
	} else if oracle != nil {
		s.oracle, s.ownOracle = NewSuite(*oracle, options), true
	}
	return s
}

// Check makes sure that the engine answers. Call it before any case; if it fails, the suite has stopped.
func (s *Suite) Check(ctx context.Context) error {
	for _, in := range s.instances {
		if s.Err() == nil {
			s.stop(ctx, in.checkFirst(ctx))
		}
	}
	return cmp.Or(s.Err(), ctx.Err())
}

// Err returns why the suite stopped, after which every verdict is not-run, or nil.
func (s *Suite) Err() error {
	if err := s.stopped.Load(); err != nil {
		return *err
	}
	return nil
}

// stop keeps the first reason. An interrupt is none: it belongs to the caller's context, not to the engine.
func (s *Suite) stop(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		s.stopped.CompareAndSwap(nil, &err)
	}
}

func (s *Suite) notify(format string, args ...any) {
	if s.options.OnNotice != nil {
		s.options.OnNotice(s.target.Name, fmt.Sprintf(format, args...))
	}
}

// timeRestart adds a restart's time to the suite's total.
func (s *Suite) timeRestart(restart func() error) error {
	began := time.Now()
	err := restart()
	s.restartTime.Add(int64(time.Since(began)))
	return err
}

// Close removes the suite's datasets, even if the context has ended, and names any that remain.
// No case may be running. It does not close the engine.
func (s *Suite) Close(ctx context.Context) error {
	defer s.requests.close()
	var remaining []string
	for _, in := range s.instances {
		remaining = append(remaining, in.dropAll(ctx)...)
	}
	var err error
	if len(remaining) > 0 {
		err = fmt.Errorf("datasets that could not be removed: %s", describe.Shorten(strings.Join(remaining, ", ")))
	}
	if s.ownOracle {
		err = errors.Join(err, s.oracle.Close(ctx))
	}
	return err
}

func (s *Suite) info() EngineInfo {
	info := EngineInfo{Name: s.target.Name, Version: s.target.Version, Flags: s.target.Flags, Real: s.target.Real, Restarts: int(s.restarts.Load())}
	info.RestartSeconds = int(time.Duration(s.restartTime.Load()).Round(time.Second).Seconds())
	if len(s.instances) > 0 && info.Version == "" {
		if versioner, ok := s.instances[0].engine.(adapters.Versioner); ok {
			info.Version = describe.Shorten(versioner.Version())
		}
	}
	if err := s.Err(); err != nil {
		info.Stopped = describe.Shorten(err.Error())
	}
	return info
}

// Judge returns the verdict on a case, after that on its control. Each case runs once, however often it is asked for.
func (s *Suite) Judge(ctx context.Context, c *cases.Case) Verdict {
	return s.verdicts.get(ctx, c, func() Verdict {
		if c.Differential() && c.Obstacle == "" {
			return s.judgeAgainstOracle(ctx, c)
		}
		if c.Control != nil && s.lacks(c) == "" && s.missingAPI(c) == "" {
			if control := s.Judge(ctx, c.Control); control.Status != Pass {
				return blockedBy("control "+c.Control.ID, Verdict{Status: control.Status, Message: control.Message})
			}
		}
		verdict := s.perform(ctx, task{Case: c}).verdict
		if s.target.Real {
			return s.confirm(ctx, c, verdict)
		}
		return verdict
	})
}

// Observe runs a case under supervision and returns each step's answer, going on past those that are not as expected.
// It ignores the control. There are fewer answers than steps if the case was blocked or not run, or if the engine
// did anything but answer or refuse a step; the verdict then says why.
func (s *Suite) Observe(ctx context.Context, c *cases.Case) ([]Answer, Verdict) {
	out := s.perform(ctx, task{Case: c, observe: true})
	return out.answers, out.verdict
}

// lacks returns the first thing that a case requires and the engine does not offer.
func (s *Suite) lacks(c *cases.Case) cases.Requirement {
	for _, requirement := range c.Requires {
		offered := slices.Contains(s.target.Offers, requirement)
		switch requirement {
		case cases.KMSKey:
			offered = s.target.KMSKey != ""
		case cases.Undelete, cases.AnyPolicyTag:
			offered = !s.target.Real
		}
		if !offered {
			return requirement
		}
	}
	return ""
}

// missingAPI returns the first API that a case needs and the engine is without.
func (s *Suite) missingAPI(c *cases.Case) step.API {
	if c.API == "" || len(s.instances) == 0 {
		return ""
	}
	for _, one := range c.Steps {
		if reach := one.Action().Reach(); reach.API != "" && reach.Lacks(s.instances[0].engine) {
			return reach.API
		}
	}
	return ""
}

func (s *Suite) perform(ctx context.Context, t task) outcome {
	if t.Obstacle != "" {
		return outcome{verdict: Verdict{Status: NotRun, Message: describe.Shorten(t.Obstacle)}}
	}
	if api := s.missingAPI(t.Case); api != "" {
		return outcome{verdict: Verdict{Status: NotRun, NoAPI: true, Message: fmt.Sprintf("the engine offers no %s API", api)}}
	}
	if lacking := s.lacks(t.Case); lacking != "" {
		return outcome{verdict: Verdict{Status: NotRun, Message: fmt.Sprintf("requires %s, which the engine's configuration does not offer", lacking)}}
	}
	if s.Err() != nil {
		return s.notRun()
	}
	var in *instance
	select {
	case in = <-s.turns:
	case <-ctx.Done():
		return s.notRun()
	}
	defer func() { s.turns <- in }()
	for _, table := range t.Dataset.Tables {
		if verdict, fatal := s.fatalTables.Load(table); fatal {
			return outcome{verdict: verdict.(Verdict)}
		}
	}
	out, err := in.run(ctx, t)
	if err == nil && s.target.Real {
		err = refusedDataset(out)
	}
	if err != nil {
		s.stop(ctx, err)
		return s.notRun()
	}
	if s.target.Real && out.err != nil && compare.ClassOf(out.err) == bq.ClassUnsupported {
		// BigQuery lacks nothing of its own: this project has it turned off, as with legacy SQL.
		out.verdict = Verdict{Status: NotRun, Message: out.verdict.Message}
	}
	if !out.abandoned {
		s.abandoned.Store(0)
	}
	return out
}

const (
	interrupted = "the run was interrupted"
	endedEarly  = "the engine's run ended early"
)

func (s *Suite) notRun() outcome {
	if s.Err() != nil {
		return outcome{verdict: Verdict{Status: NotRun, Message: endedEarly}}
	}
	return outcome{verdict: Verdict{Status: NotRun, Message: interrupted}}
}

// CompareWith sets the suite that differential cases are compared with. Call it before any case.
func (s *Suite) CompareWith(oracle *Suite) { s.oracle = oracle }
