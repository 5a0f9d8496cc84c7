// Package reports presents a run. Every report is a pure function of [results.Results], and of a [History] if one is given.
//
// [Write] fills a folder with every file, [Terminal] prints the failures, the work list and the scores, and [Progress]
// follows a run while it lasts. [Compare] finds the regressions and fixes between two runs.
//
// The work list ranks causes of failure by the points that fixing each would give. cause.go says how they are found.
// [Repro] turns a failure into a script that needs no bqconform.
package reports

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"github.com/bqconform/bqconform/internal/atomicfile"
	"github.com/bqconform/bqconform/runner/results"
)

// Write writes results.json, index.html, junit.xml, summary.md and a badge for each engine to a folder.
// Unless history is nil, the run's scores are added to that file, and index.html charts it.
// Each file is replaced whole or not at all, and one that cannot be written does not hold back the others.
func Write(dir string, r *results.Results, history *History) error {
	save := func(name string, content []byte, unmade error) error {
		if unmade != nil {
			return unmade
		}
		return atomicfile.Write(filepath.Join(dir, filepath.FromSlash(name)), content)
	}
	// results.json takes as long as all that does not need it, so the two are done side by side.
	var encoded []byte
	var unencoded, unsaved error
	var encoding sync.WaitGroup
	encoding.Go(func() {
		encoded, unencoded = r.Encode()
		unsaved = save("results.json", encoded, unencoded)
	})
	var errs []error
	var points []historyPoint
	if history != nil {
		errs = append(errs, history.record(r))
		points = history.points
	}
	files, found := badges(r), allCauses(r)
	files["summary.md"] = summary(r, found)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		errs = append(errs, save(name, files[name], nil))
	}
	tests, err := junit(r)
	errs = append(errs, save("junit.xml", tests, err))

	encoding.Wait()
	if unencoded == nil {
		html, err := page(r, encoded, found, points)
		errs = append(errs, save("index.html", html, err))
	}
	return errors.Join(unsaved, errors.Join(errs...))
}
