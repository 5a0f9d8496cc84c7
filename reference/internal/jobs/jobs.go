// Package jobs is what surrounds the SQL of a job: its options, dialect, session, destination, cached result and bill.
//
// Service.Query hands GoogleSQL to package script and legacy SQL to package legacy, and watches each statement through
// two hooks: before it runs, to measure it and perhaps answer from the cache, and after, to shape its result.
// Service.Load and Service.Stream store what package load reads, and Service.Copy what other tables hold.
package jobs

import (
	"cmp"
	"context"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/ddl"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/recent"
	"github.com/bqconform/bqconform/reference/internal/script"
)

const (
	// defaultMemory is the budget of one job, in bytes.
	defaultMemory = 1 << 30
	// User is who runs every job.
	User = catalog.User
)

// Service runs jobs on one catalogue. It is safe for concurrent use.
type Service struct {
	Catalog *catalog.Catalog
	// Shuffle is that of each job's decls.Env. Set it before the first.
	Shuffle func(rows int) []int

	memory   int64
	cache    cache
	sessions sessions
	// insertIDs holds when each row with an insert id was streamed.
	insertIDs recent.Map[insertID, time.Time]
}

// New returns a service with an empty catalogue. A memory budget of 0 is defaultMemory.
func New(clock func() time.Time, memory int64) *Service {
	return &Service{
		Catalog: catalog.New(clock), memory: cmp.Or(memory, defaultMemory),
		insertIDs: recent.Map[insertID, time.Time]{MaxLen: maxInsertIDs},
	}
}

// Report is what a job, or one statement of a script, came to.
type Report struct {
	bq.Result
	Referenced []bq.TableRef // the tables that it read
	Target     bq.TableRef   // of DDL or DML: a table, a routine or, with no Table, a dataset

	Routines    []bq.TableRef // the stored ones that it called
	Partitions  int64         // how many it read
	RowPolicies bool          // a table that it read has a row access policy
	Effect      ddl.Effect
	Transaction string

	// Of a script's child job.
	Stack        []script.StackFrame
	IsExpression bool

	// Of a load or a copy.
	BadRecords, InputBytes, OutputBytes int64
	Faults                              []string // of the first few bad records
}

// NewID returns an id for a job whose client chose none.
func NewID() string { return "job_" + randomName() }

func randomName() string {
	var random [16]byte
	binary.LittleEndian.PutUint64(random[:], rand.Uint64())
	binary.LittleEndian.PutUint64(random[8:], rand.Uint64())
	return hex.EncodeToString(random[:])
}

func (s *Service) newEnv(ctx context.Context) *decls.Env {
	return &decls.Env{
		Context: ctx, Now: s.Catalog.Now(), Zone: time.UTC, User: User, Shuffle: s.Shuffle,
		Rand: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), Memory: &decls.Memory{Limit: s.memory},
	}
}

// log shows a job in INFORMATION_SCHEMA.JOBS as running, and returns the function that shows how it ended.
func (s *Service) log(running *catalog.Job) (end func(*Report, error)) {
	running.Created = s.Catalog.Now()
	s.Catalog.LogJob(running)
	return func(report *Report, err error) {
		job := new(*running)
		job.Ended = s.Catalog.Now()
		if err != nil {
			job.Failure = Failure(err)
		}
		if report != nil {
			job.Statistics, job.Referenced, job.Transaction = report.Statistics, report.Referenced, report.Transaction
		}
		s.Catalog.LogJob(job)
	}
}

// CreateDataset stores a new dataset, once its labels have been checked.
func (s *Service) CreateDataset(d catalog.Dataset) (*catalog.Dataset, error) {
	if err := catalog.CheckLabels(d.Labels); err != nil {
		return nil, err
	}
	return s.Catalog.CreateDataset(d)
}

// Contain keeps a panic in the engine to the job that met it. It must be deferred.
func Contain(err *error) {
	if cause := recover(); cause != nil {
		*err = internalError(cause)
	}
}

func internalError(cause any) *bq.Error {
	return &bq.Error{Class: bq.ClassInternal, Reason: bq.ReasonInternalError, Message: fmt.Sprintf("The reference engine failed: %v", cause)}
}

// Failure returns any error of a job as BigQuery's API reports it.
func Failure(err error) *bq.Error {
	if failure, ok := errors.AsType[*bq.Error](err); ok {
		return failure
	}
	switch {
	case errors.Is(err, context.Canceled):
		return bq.Rejection("stopped", "Job execution was cancelled: User requested cancellation")
	case errors.Is(err, context.DeadlineExceeded):
		return bq.Rejection("stopped", "Job execution was cancelled: Job timed out")
	}
	return internalError(err)
}

func invalid(format string, args ...any) *bq.Error {
	return bq.Rejection(bq.ReasonInvalid, format, args...)
}
