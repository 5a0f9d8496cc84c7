// Package journal saves a run's verdicts as they come, so that a run which is killed can be resumed.
//
// The file is JSON lines: the head of results.json, and then one line for each verdict. A line that a kill cut short
// is passed over, and its case runs again.
package journal

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/bqconform/bqconform/internal/atomicfile"
	"github.com/bqconform/bqconform/runner/results"
)

// Name is the journal's file in a run's folder.
const Name = "unfinished.jsonl"

type entry struct {
	ID      string          `json:"id"`
	Digest  string          `json:"digest"`
	Engine  string          `json:"engine"`
	Verdict results.Verdict `json:"verdict"`
}

// saveDelay is the longest that a verdict waits for others to be written with it. A fast engine gives thousands a second.
const saveDelay = 20 * time.Millisecond

// Journal is a file that takes verdicts.
type Journal struct {
	mu      sync.Mutex
	file    *os.File
	lines   *bufio.Writer
	pending []entry // what a timer is about to save
	err     error   // the first failure, after which nothing is written
}

// Start replaces the journal in a folder with one for a run that has these settings and engines. It holds the verdicts
// of the earlier run, which may be nil, from the first moment, so that a second kill loses none of them.
func Start(dir string, run, earlier *results.Results) (*Journal, error) {
	head := *run
	head.Cases, head.Fixtures = nil, nil
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	errs := []error{encoder.Encode(head)}
	if earlier != nil {
		for _, c := range earlier.Cases {
			for engine, verdict := range c.Verdicts {
				errs = append(errs, encoder.Encode(entry{c.ID, c.Digest, engine, verdict}))
			}
		}
	}
	path := filepath.Join(dir, Name)
	if err := errors.Join(append(errs, atomicfile.Write(path, text.Bytes()))...); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	return &Journal{file: file, lines: bufio.NewWriterSize(file, 64<<10)}, nil
}

// Add saves a verdict within a moment. A case that was not run needs no line.
func (j *Journal) Add(c *results.CaseResult, engine string, verdict results.Verdict) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.err != nil || verdict.Status == results.NotRun {
		return
	}
	if len(j.pending) == 0 {
		time.AfterFunc(saveDelay, j.Flush)
	}
	j.pending = append(j.pending, entry{c.ID, c.Digest, engine, verdict})
}

// Flush saves the verdicts so far at once. Close reports any failure.
func (j *Journal) Flush() { _ = j.save() }

func (j *Journal) save() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	encoder := json.NewEncoder(j.lines)
	for i := 0; j.err == nil && i < len(j.pending); i++ {
		j.err = encoder.Encode(&j.pending[i])
	}
	j.pending = j.pending[:0]
	j.err = cmp.Or(j.err, j.lines.Flush())
	return j.err
}

// Close returns the error of any write that failed, and leaves the file for a later run.
func (j *Journal) Close() error { return errors.Join(j.save(), j.file.Close()) }

// Remove deletes the journal in a folder, once its run is complete and its results are written.
func Remove(dir string) error { return os.Remove(filepath.Join(dir, Name)) }

// Read returns the unfinished run in a folder, whose cases have only an id, a digest and verdicts.
// The error for a folder that has none matches fs.ErrNotExist.
func Read(dir string) (*results.Results, error) {
	path := filepath.Join(dir, Name)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	head, rest, _ := bytes.Cut(data, []byte("\n"))
	var run results.Results
	if err := json.Unmarshal(head, &run); err != nil || run.Format != results.ResultsFormat {
		return nil, fmt.Errorf("%s is not a run that this release can resume; remove it, or run without --resume", path)
	}
	positions := map[string]int{}
	for line := range bytes.Lines(rest) {
		var e entry
		if json.Unmarshal(line, &e) != nil || !slices.Contains(results.Statuses(), e.Verdict.Status) {
			continue
		}
		at, seen := positions[e.ID]
		if !seen {
			at = len(run.Cases)
			positions[e.ID] = at
			run.Cases = append(run.Cases, results.CaseResult{})
		}
		if !seen || run.Cases[at].Digest != e.Digest { // the case was edited between two parts of the run
			run.Cases[at] = results.CaseResult{ID: e.ID, Digest: e.Digest, Verdicts: map[string]results.Verdict{}}
		}
		run.Cases[at].Verdicts[e.Engine] = e.Verdict
	}
	return &run, nil
}
