package reports

import (
	"slices"

	"github.com/bqconform/bqconform/runner/results"
)

// pageRepros is the repro of each verdict that differs, just as [Repro] gives it, so that the page only joins pieces.
type pageRepros struct {
	Pieces  []string                   `json:"pieces"`
	Scripts map[int]map[int]pageScript `json:"scripts"` // by the position of the case, and then of the engine
}

type pageScript struct {
	Format ReproFormat `json:"format"`
	Pieces []int       `json:"pieces"`
}

func allRepros(r *results.Results) pageRepros {
	all := pageRepros{Scripts: map[int]map[int]pageScript{}}
	at, known := positions(r), map[string]int{}
	for i := range r.Cases {
		for e, engine := range r.Engines {
			if !r.Cases[i].Verdicts[engine.Name].Differs() {
				continue
			}
			pieces, format, err := newRepro(r, at, &r.Cases[i], engine.Name).pieces("")
			if err != nil {
				continue // the page gives the command, which reads the case's file
			}
			script := pageScript{Format: format}
			for _, piece := range pieces {
				if _, seen := known[piece]; !seen {
					known[piece] = len(all.Pieces)
					all.Pieces = append(all.Pieces, piece)
				}
				script.Pieces = append(script.Pieces, known[piece])
			}
			if all.Scripts[i] == nil {
				all.Scripts[i] = map[int]pageScript{}
			}
			all.Scripts[i][e] = script
		}
	}
	return all
}

func hasRequests(r *results.Results) bool {
	for _, fixture := range r.Fixtures {
		if fixture.SQL != "" {
			return true
		}
	}
	return slices.ContainsFunc(r.Cases, func(c results.CaseResult) bool { return c.Requests != nil })
}

// withoutRequests leaves out of the page what only its repros are made from.
func withoutRequests(r *results.Results) *results.Results {
	shown := *r
	shown.Cases, shown.Fixtures = slices.Clone(r.Cases), make(map[string]results.Fixture, len(r.Fixtures))
	for i := range shown.Cases {
		shown.Cases[i].Requests = nil
	}
	for key, fixture := range r.Fixtures {
		fixture.SQL = ""
		shown.Fixtures[key] = fixture
	}
	return &shown
}
