package runner

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/runner/internal/leak"
)

// leftovers is what scripts may have left in an engine. BigQuery ends variables, temporary objects and transactions
// with the script that made them. An engine that keeps them answers later cases wrongly, through no fault of those.
//
// A restart is a sure cure, but a slow one. So the first failure after a script has the engine surveyed for what it
// does keep. From then on it is restarted only for that, and temporary tables are dropped where that works.
type leftovers struct {
	mu sync.Mutex
	// made has the traces of each attempt at a stateful case since the engine was last clean. Most are never asked for.
	made   []func() leak.Traces
	survey *leak.Survey // nil until it is needed
}

func (l *leftovers) note(t task) {
	if !t.Stateful {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.made = append(l.made, sync.OnceValue(func() leak.Traces { return leak.TracesOf(t.Case) }))
}

func (l *leftovers) reset() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.made = nil
}

// mayHoldLeftovers reports whether something that a case other than t left in the engine could be taken out of it.
func (in *instance) mayHoldLeftovers(t task) bool {
	l := &in.leftovers
	l.mu.Lock()
	defer l.mu.Unlock()
	own := 0
	if t.Stateful {
		own = 1
	}
	if len(l.made) <= own {
		return false
	}
	restart, tables := in.cureFor(t)
	return restart || len(tables) > 0
}

// cureFor returns what would rid the engine of the leftovers that could reach a case: a restart, or tables to drop.
// Before the survey, anything may have been left.
func (in *instance) cureFor(t task) (restart bool, tables []string) {
	if in.suite.target.Real {
		return false, nil
	}
	survey := in.leftovers.survey
	for _, find := range in.leftovers.made {
		traces := find()
		if in.restarter != nil && (survey == nil || survey.NeedsRestart(traces)) {
			return true, nil
		}
		if survey == nil || survey.DropsTables {
			tables = append(tables, traces.TablesNamedBy(t.Case)...)
		}
	}
	slices.Sort(tables)
	return false, slices.Compact(tables)
}

// clearLeftovers leaves nothing of earlier scripts that could reach a case. The caller holds the gate alone.
func (in *instance) clearLeftovers(ctx context.Context, t task) error {
	restart, tables := in.cureFor(t)
	if in.leftovers.survey == nil && (restart || len(tables) > 0) {
		if err := in.surveyLeaks(ctx); err != nil {
			return err
		}
		restart, tables = in.cureFor(t)
	}
	if restart {
		return in.refresh(ctx)
	}
	for _, table := range tables {
		in.ask(ctx, leak.DropTable(table))
	}
	return nil
}

func (in *instance) surveyLeaks(ctx context.Context) error {
	ask := func(sql string) string { return in.ask(ctx, sql) }
	if in.restarter == nil { // the other probes could leave what only a restart removes
		in.leftovers.survey = leak.SurveyTables(ask)
		return nil
	}
	if err := in.refresh(ctx); err != nil {
		return err
	}
	survey, traces := leak.SurveyAll(ask)
	in.leftovers.survey, in.leftovers.made = survey, []func() leak.Traces{func() leak.Traces { return traces }}
	return nil
}

// ask returns the answer to a query of the runner's own, as text that is the same for the same answer.
func (in *instance) ask(ctx context.Context, sql string) string {
	var result *bq.Result
	err := in.persist(ctx, func() (err error) {
		result, err = in.queryAlone(ctx, sql, bq.JobOptions{})
		return err
	})
	if err != nil || result == nil {
		return "failed"
	}
	return fmt.Sprint(result.Rows)
}
