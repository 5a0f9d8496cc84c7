package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	api "google.golang.org/api/bigquery/v2"
)

// jobList is api.JobList with entries that are already encoded.
type jobList struct {
	Etag          string            `json:"etag"`
	Jobs          []json.RawMessage `json:"jobs,omitempty"`
	Kind          string            `json:"kind"`
	NextPageToken string            `json:"nextPageToken,omitempty"`
}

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
	if err != nil {
		return nil, err
	}
	list := &jobList{Kind: "bigquery#jobList", NextPageToken: next}
	versions := []string{projection, next}
	for _, j := range page {
		versions = append(versions, j.id, j.state())
		entry, err := j.listEntry(r, projection == "FULL")
		if err != nil {
			return nil, err
		}
		list.Jobs = append(list.Jobs, entry)
	}
	list.Etag = hashOf(versions)
	return r.tagged(list.Etag, list), nil
}

// listEntry encodes the job for a list. Clients that watch a project list the same finished jobs again and again,
// so a short entry is kept.
func (j *job) listEntry(r *request, full bool) (json.RawMessage, error) {
	const longestKept = 4 << 10
	kept := &j.minimalEntry
	if full {
		kept = &j.fullEntry
	}
	if encoded := kept.Load(); encoded != nil {
		return *encoded, nil
	}
	whole := j.resource(r)
	entry := &api.JobListJobs{
		Kind: whole.Kind, Id: whole.Id, JobReference: whole.JobReference,
		State: whole.Status.State, ErrorResult: whole.Status.ErrorResult, Statistics: whole.Statistics,
	}
	if full {
		entry.Configuration, entry.Status = whole.Configuration, whole.Status
		entry.UserEmail, entry.PrincipalSubject = whole.UserEmail, whole.PrincipalSubject
	}
	encoded, err := entry.MarshalJSON()
	if err == nil && entry.State == stateDone && len(encoded) <= longestKept {
		kept.Store(&encoded)
	}
	return encoded, err
}
