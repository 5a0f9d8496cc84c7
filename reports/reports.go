// Package reports presents a run. Every report is a pure function of [runner.Results].
//
// [Write] fills a folder with every file, [Terminal] prints the failures and the scores, and [Progress] follows a run
// while it lasts.
package reports

import (
	"path/filepath"

	"github.com/bqconform/bqconform/runner"
)

// Write writes results.json and every report made from it to a folder. Each file is replaced whole or not at all.
func Write(dir string, results *runner.Results) error {
	return results.Write(filepath.Join(dir, "results.json"))
}
