// Package adapters defines what the suite needs from an engine under test.
//
// Engine is all that an engine must implement, and will never gain a method. Further abilities are optional
// interfaces, found by type assertion; a case that needs one that the engine lacks is unsupported.
//
// Every method may be called concurrently and must return soon after its context ends. A failure is a *bq.Error,
// whose Class decides the verdict, or the context's error. Any other error counts as a fault inside the engine.
package adapters

import (
	"context"

	"github.com/bqconform/bqconform/bq"
)

// Engine runs jobs as BigQuery does.
type Engine interface {
	// Run runs a query or script to its end and returns all of its rows.
	Run(ctx context.Context, job bq.Job) (*bq.Result, error)
	// CreateDataset creates an empty dataset.
	CreateDataset(ctx context.Context, dataset bq.Dataset) error
	// DropDataset removes a dataset and everything in it.
	DropDataset(ctx context.Context, ref bq.DatasetRef) error
}

// Loader is an Engine that runs load jobs.
type Loader interface {
	Load(ctx context.Context, load bq.Load) (*bq.Result, error)
}

// Inserter is an Engine that takes streaming inserts.
type Inserter interface {
	// Insert reports refused rows as an error with reason invalid, even when it kept the others.
	Insert(ctx context.Context, insert bq.Insert) error
}

// LegacyViewCreator is an Engine that stores views written in legacy SQL.
type LegacyViewCreator interface {
	CreateLegacyView(ctx context.Context, view bq.LegacyView) error
}

// HealthChecker is an Engine that can tell whether it still works. Others are checked by running SELECT 1.
type HealthChecker interface {
	CheckHealth(ctx context.Context) error
}

// Versioner is an Engine that knows its version.
type Versioner interface {
	Version() string
}
