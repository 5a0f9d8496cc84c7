package bigquery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"cloud.google.com/go/auth/credentials"
	"cloud.google.com/go/auth/httptransport"
	"cloud.google.com/go/bigquery"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/wire"
)

// ServiceConfig configures a run on real BigQuery. Only Project is required.
type ServiceConfig struct {
	// Project is the Google Cloud project that runs and pays for the jobs.
	Project string
	// MaxBytesPerQuery is sent with every query as maximumBytesBilled. The default is 1 GiB, and the least is 10 MiB.
	MaxBytesPerQuery int64
	// Budget is the most bytes that the whole run may be billed for. The default is 100 GiB.
	Budget int64
	// Shards is how many processes share the run. Each takes an equal part of the budget and of the request rates.
	Shards int
	// FindCredentials returns a client whose transport authenticates requests.
	// The default looks for Application Default Credentials, which may ask the machine's metadata server.
	FindCredentials func(context.Context) (*http.Client, error)
}

const (
	serviceEndpoint = "https://bigquery.googleapis.com"
	credentialsHelp = "Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS to a credentials file"

	billingFloor  = 10 << 20 // what BigQuery bills for reading any table
	defaultCap    = 1 << 30
	defaultBudget = 100 << 30

	// The quotas, per user: 100 requests a second for most methods, 10 new tables a second, and 6 legacy UDF queries at once.
	requestsPerSecond = 50
	jobsPerSecond     = 9
	legacyUDFQueries  = 6

	// Five attempts wait 15 seconds in all, which outlasts the 10-second window of the quotas on one table or dataset.
	maxAttempts  = 5
	firstBackOff = time.Second
)

// NewService returns the adapter for real BigQuery. Whatever says nothing about a case (credentials, quota, the
// budget, a transient fault that outlasts its retries) is an error of class bq.ClassUntrusted, here and later.
func NewService(ctx context.Context, config ServiceConfig) (*Engine, error) {
	shards := max(config.Shards, 1)
	limit := cmp.Or(config.MaxBytesPerQuery, defaultCap)
	share := cmp.Or(config.Budget, defaultBudget) / int64(shards)
	switch {
	case config.Project == "":
		return nil, errors.New("real BigQuery needs the id of a Google Cloud project to bill: give --project")
	case limit < billingFloor:
		return nil, fmt.Errorf("a cap of %d bytes a query would fail on any table: BigQuery bills at least %d (10 MiB)", limit, billingFloor)
	case share < billingFloor:
		return nil, fmt.Errorf("a budget of %d bytes for each of %d shards would not pay for one query: BigQuery bills at least %d (10 MiB)",
			share, shards, billingFloor)
	}
	find := config.FindCredentials
	if find == nil {
		find = findDefaultCredentials
	}
	authenticated, err := find(ctx)
	if err != nil {
		return nil, failure(bq.ClassUntrusted, "found no Google Cloud credentials (%v). %s", err, credentialsHelp)
	}
	e, err := newEngine(serviceEndpoint, config.Project, cmp.Or(authenticated.Transport, http.DefaultTransport))
	if err != nil {
		return nil, err
	}
	e.guard = &guard{
		cap:        limit,
		budget:     newBudget(share),
		requests:   shareOfRate(requestsPerSecond, shards),
		jobs:       shareOfRate(jobsPerSecond, shards),
		legacyUDFs: semaphore.NewWeighted(int64(max(legacyUDFQueries/shards, 1))),
		backOff:    firstBackOff,
		now:        time.Now,
	}
	return e, nil
}

// shareOfRate rounds down to whole requests where it can, since any one second may hold each shard's fraction in full.
func shareOfRate(perSecond, shards int) *rate.Limiter {
	// The limiter rounds its waits down, which at the exact rate would let one request too many into a second.
	const margin = 0.99
	if shards > perSecond {
		return rate.NewLimiter(margin*rate.Limit(perSecond)/rate.Limit(shards), 1)
	}
	return rate.NewLimiter(margin*rate.Limit(perSecond/shards), 1)
}

func findDefaultCredentials(context.Context) (*http.Client, error) {
	found, err := credentials.DetectDefault(&credentials.DetectOptions{Scopes: []string{bigquery.Scope}})
	if err != nil {
		return nil, err
	}
	return httptransport.NewClient(&httptransport.Options{Credentials: found, DisableTelemetry: true})
}

// guard keeps a run on the real service within its money and its quotas.
type guard struct {
	cap            int64
	budget         *budget
	requests, jobs *rate.Limiter
	legacyUDFs     *semaphore.Weighted
	backOff        time.Duration
	now            func() time.Time
}

type queryRunner func(context.Context, bq.Job) (*bq.Result, *api.Job, error)

func (g *guard) runQuery(ctx context.Context, job bq.Job, run queryRunner) (*bq.Result, error) {
	if len(job.Options.UDFResources) > 0 {
		if g.legacyUDFs.Acquire(ctx, 1) != nil {
			return nil, outOfTime(ctx, "other legacy UDF queries")
		}
		defer g.legacyUDFs.Release(1)
	}
	var result *bq.Result
	err := g.retryJob(ctx, func() (done *api.Job, err error) {
		result, done, err = g.spend(ctx, job, run)
		return done, err
	})
	return result, err
}

// spend sets aside the most that a query may cost, runs it under that cap, and returns the change.
func (g *guard) spend(ctx context.Context, job bq.Job, run queryRunner) (*bq.Result, *api.Job, error) {
	if job.Options.DryRun {
		return run(ctx, job)
	}
	own := job.Options.MaximumBytesBilled
	wanted := g.cap
	if own > 0 {
		wanted = min(own, g.cap)
	}
	granted, err := g.budget.reserve(ctx, wanted)
	if err != nil {
		return nil, nil, err
	}
	job.Options.MaximumBytesBilled = granted
	result, done, err := run(ctx, job)
	g.budget.settle(granted, cost(done, err, granted))
	switch {
	case granted == own || !isOverCap(err):
		return result, done, err
	case granted < wanted:
		return nil, done, g.budget.exhausted()
	}
	return nil, done, failure(bq.ClassUntrusted, "the query would be billed for more than the cap of %d bytes a query: %v", g.cap, err)
}

// cost assumes the worst of a job that was not seen to finish or to be refused.
func cost(done *api.Job, err error, granted int64) int64 {
	if done != nil {
		if billed := wire.DecodeStatistics(done).BytesBilled; billed != nil {
			return max(*billed, 0)
		}
		return 0
	}
	if class := asError(err).Class; class == bq.ClassRejected || class == bq.ClassUnsupported {
		return 0
	}
	return granted
}

// isOverCap also reads the message, which unlike the reason is documented.
func isOverCap(err error) bool {
	return err != nil && (asError(err).Reason == bq.ReasonBytesBilledLimit || overCap.MatchString(err.Error()))
}

// retryJob runs a job again, under a new id, when it ended in a transient fault. A script is not run again,
// because its earlier statements have taken effect.
func (g *guard) retryJob(ctx context.Context, once func() (*api.Job, error)) error {
	return g.retry(ctx, func(bool) error {
		done, err := once()
		if isTransient(err) && (done == nil || wire.DecodeStatistics(done).StatementType == "SCRIPT") {
			return failure(bq.ClassUntrusted, "BigQuery failed in a job that cannot safely be run again: %v", err)
		}
		return err
	})
}

// retry's own failures have no reason, so that an enclosing retry does not take them for transient.
func (g *guard) retry(ctx context.Context, attempt func(retried bool) error) error {
	err := attempt(false)
	for attempts := 1; isTransient(err); attempts++ {
		pause := g.backOff << (attempts - 1)
		if attempts == maxAttempts || sleep(ctx, pause+rand.N(pause/4+1)) != nil {
			if errors.Is(ctx.Err(), context.Canceled) {
				return ctx.Err()
			}
			return failure(bq.ClassUntrusted, "BigQuery still failed after %d attempts (%s): %v", attempts, asError(err).Reason, err)
		}
		err = attempt(true)
	}
	return err
}

func isTransient(err error) bool {
	known, ok := errors.AsType[*bq.Error](err)
	return ok && known.Class == bq.ClassUntrusted && slices.Contains(transientReasons, known.Reason)
}

// pace holds a request back until the rates allow it. A job's turn comes last: jobs that took theirs first would
// bunch up in the queue of requests.
func (g *guard) pace(ctx context.Context, r request) error {
	if err := wait(ctx, g.requests); err != nil || !r.startsJob {
		return err
	}
	return wait(ctx, g.jobs)
}

func wait(ctx context.Context, limiter *rate.Limiter) error {
	turn := limiter.Reserve()
	if turn.Delay() > 0 && sleep(ctx, turn.Delay()) != nil {
		turn.Cancel()
		return outOfTime(ctx, "the rate limit")
	}
	return nil
}

// outOfTime keeps a deadline that passed in a queue of ours from counting as the engine's timeout.
func outOfTime(ctx context.Context, waitingFor string) error {
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	return failure(bq.ClassUntrusted, "the deadline passed while waiting for %s: use fewer --jobs or a longer --timeout", waitingFor)
}
