package server

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	api "google.golang.org/api/bigquery/v2"
)

func (s *server) listJobs(r *request) (any, error) {
	earliest, badMin := r.number("minCreationTime", 0)
	latest, badMax := r.number("maxCreationTime", math.MaxInt64)
	projection, badProjection := r.choice("projection", "MINIMAL", "FULL")
	parent, states := r.params.Get("parentJobId"), r.params["stateFilter"]
	for _, state := range states {
		if _, err := oneOf("stateFilter", state, stateDone, stateRunning, "PENDING"); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(badMin, badMax, badProjection); err != nil {
		return nil, err
	}
	found := slices.DeleteFunc(s.history.list(r.project()), func(j *job) bool {
		created := j.created.UnixMilli()
		inState := func(state string) bool { return strings.EqualFold(state, j.state()) }
		return j.parent != parent || created < earliest || created > latest || (len(states) > 0 && !slices.ContainsFunc(states, inState))
	})
	page, next, err := pageOf(r, found, func(j *job) string { return fmt.Sprintf("%019d", math.MaxInt64-j.created.UnixMicro()) }) // newest first
	list := &api.JobList{Kind: "bigquery#jobList", NextPageToken: next}
	versions := []string{projection, next}
	for _, j := range page {
		whole := j.resource(r)
		versions = append(versions, whole.Id, whole.Etag)
		list.Jobs = append(list.Jobs, listEntry(whole, projection))
	}
	list.Etag = hashOf(versions)
	return r.tagged(list.Etag, list), err
}

func listEntry(whole *api.Job, projection string) *api.JobListJobs {
	entry := &api.JobListJobs{
		Kind: whole.Kind, Id: whole.Id, JobReference: whole.JobReference,
		State: whole.Status.State, ErrorResult: whole.Status.ErrorResult, Statistics: whole.Statistics,
	}
	if projection == "FULL" {
		entry.Configuration, entry.Status = whole.Configuration, whole.Status
		entry.UserEmail, entry.PrincipalSubject = whole.UserEmail, whole.PrincipalSubject
	}
	return entry
}
