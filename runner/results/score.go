package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/cases"
)

// Tally counts scored cases.
type Tally struct {
	Passed int `json:"passed"`
	Total  int `json:"total"`
}

// Rate returns the share that passed, from 0 to 1, and 0 of no cases.
func (t Tally) Rate() float64 { return float64(t.Passed) / float64(max(t.Total, 1)) }

func (t *Tally) count(passed bool) {
	t.Total++
	if passed {
		t.Passed++
	}
}

// Score is an engine's standing on one track.
type Score struct {
	Track   Track
	Dialect bq.Dialect // empty on the track of an API
	// Headline, from 0 to 1, is each feature's share of cases that pass, weighted by the results' [Weighting].
	Headline float64
	Tally
	// Answers and Refusals divide the Tally: the cases in which BigQuery answers every step, and those in which it refuses one.
	Answers, Refusals Tally
	// Complete is false when scored cases were not run. Headline is then no measure of the engine, and is not to be shown.
	Complete bool
	Statuses map[Status]int
	// Reasons and Messages are error fidelity: of the refusals that came as expected, those with BigQuery's reason or wording.
	Reasons, Messages Tally
	Areas             []AreaScore // by name
}

// AreaScore is an engine's standing in one area.
type AreaScore struct {
	Name   string
	Mean   float64 // over features, by their weights
	Weight float64 // its share of the score, from 0 to 1
	Tally
	Features []FeatureScore // by name
}

// FeatureScore is an engine's standing in one feature.
type FeatureScore struct {
	Name   string
	Weight float64 // its share of the score, from 0 to 1
	Tally
}

// Scores returns an engine's score in each dialect of SQL that has scored cases, GoogleSQL first.
// [Results.TrackScores] adds those of the APIs.
func (r *Results) Scores(engine string) []Score {
	return slices.DeleteFunc(r.TrackScores(engine), func(s Score) bool { return s.Dialect == "" })
}

// Score returns an engine's score in one dialect. Cases of the REST and Storage APIs are no part of it.
func (r *Results) Score(engine string, dialect bq.Dialect) Score {
	return r.TrackScore(engine, Track(dialect))
}

// TrackScores returns an engine's score on each track that has scored cases, but for an API that it is without.
func (r *Results) TrackScores(engine string) []Score {
	var scores []Score
	for _, track := range Tracks() {
		if score := r.TrackScore(engine, track); score.Total > 0 {
			scores = append(scores, score)
		}
	}
	return scores
}

// TrackScore returns an engine's score on one track. Only a pass counts, and a baseline changes nothing.
// On the track of an API that the engine is without, the score has no cases.
func (r *Results) TrackScore(engine string, track Track) Score {
	var scored []*CaseResult
	for i := range r.Cases {
		if c := &r.Cases[i]; c.Scored() && c.Track() == track {
			scored = append(scored, c)
		}
	}
	if isWithoutAPI(engine, scored) {
		scored = nil
	}
	score := Score{Track: track, Statuses: map[Status]int{}}
	if track != REST && track != Storage {
		score.Dialect = bq.Dialect(track)
	}
	for _, c := range byFeature(scored) {
		score.add(c, c.Verdicts[engine])
	}
	r.Weights.weigh(&score)
	score.Complete = score.Statuses[NotRun] == 0
	return score
}

// byFeature orders cases by area and feature. It sorts runs of cases, as a file mostly holds those of one feature.
func byFeature(all []*CaseResult) []*CaseResult {
	compare := func(a, b *CaseResult) int {
		return cmp.Or(strings.Compare(a.Area, b.Area), strings.Compare(a.Feature, b.Feature))
	}
	var runs [][]*CaseResult
	start := 0
	for end := 1; end <= len(all); end++ {
		if end == len(all) || compare(all[start], all[end]) != 0 {
			runs, start = append(runs, all[start:end]), end
		}
	}
	slices.SortFunc(runs, func(a, b []*CaseResult) int { return compare(a[0], b[0]) })
	return slices.Concat(runs...)
}

// isWithoutAPI reports whether the engine was found to lack the API of these cases, and was tried on none of them.
func isWithoutAPI(engine string, scored []*CaseResult) bool {
	lacks := func(c *CaseResult) bool { return c.Verdicts[engine].NoAPI }
	tried := func(c *CaseResult) bool { return cmp.Or(c.Verdicts[engine].Status, NotRun) != NotRun }
	return slices.ContainsFunc(scored, lacks) && !slices.ContainsFunc(scored, tried)
}

// add takes cases in order of area and feature.
func (s *Score) add(c *CaseResult, verdict Verdict) {
	if len(s.Areas) == 0 || s.Areas[len(s.Areas)-1].Name != c.Area {
		s.Areas = append(s.Areas, AreaScore{Name: c.Area})
	}
	area := &s.Areas[len(s.Areas)-1]
	if len(area.Features) == 0 || area.Features[len(area.Features)-1].Name != c.Feature {
		area.Features = append(area.Features, FeatureScore{Name: c.Feature})
	}
	passed := verdict.Status == Pass
	s.count(passed)
	if c.ExpectsError() {
		s.Refusals.count(passed)
	} else {
		s.Answers.count(passed)
	}
	area.count(passed)
	area.Features[len(area.Features)-1].count(passed)
	s.Statuses[cmp.Or(verdict.Status, NotRun)]++
	if f := verdict.Fidelity; f != nil {
		if f.Reason != nil {
			s.Reasons.count(*f.Reason)
		}
		if f.Message != nil {
			s.Messages.count(*f.Message)
		}
	}
}

// Disputed returns the cases that real BigQuery disagreed with twice running. They are still scored as written.
func (r *Results) Disputed() []*CaseResult {
	var disputed []*CaseResult
	for i, c := range r.Cases {
		if slices.ContainsFunc(r.Engines, func(e EngineInfo) bool { return c.Verdicts[e.Name].Disputed }) {
			disputed = append(disputed, &r.Cases[i])
		}
	}
	return disputed
}

// Fails reports whether the case's verdict on an engine is a difference. That of an unconfirmed case never is.
func (c *CaseResult) Fails(engine string) bool {
	return c.Evidence != cases.Unconfirmed && c.Verdicts[engine].Status.Failed()
}

// Unexpected counts what makes a run exit with status 1: its failures or, under a baseline, its departures from that.
func (r *Results) Unexpected() int {
	n := 0
	if r.Baseline != nil {
		for _, change := range r.Baseline.Changes {
			if change.Kind.Fatal() {
				n++
			}
		}
		return n
	}
	for i := range r.Cases {
		for _, engine := range r.Engines {
			if r.Cases[i].Fails(engine.Name) {
				n++
			}
		}
	}
	return n
}
