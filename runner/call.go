package runner

import (
	"context"
	"errors"
	"runtime/debug"
	"time"

	"github.com/bqconform/bqconform/adapters"
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/runner/internal/compare"
)

// longestGrace is how long an engine gets to return after its context ends, before it is left to itself.
const longestGrace = 2 * time.Second

// selfLimiting is an engine that is known to return when its context ends, so that no goroutine has to watch it.
type selfLimiting interface{ Punctual() }

type reply struct {
	result *bq.Result
	err    error
}

// call makes one request of an engine that may panic or ignore its context. If the context ended first, the error is
// the context's whatever the engine made of that, unless the engine says that the delay was not its own.
func (in *instance) call(ctx context.Context, request func(context.Context) (*bq.Result, error)) (*bq.Result, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	replies := make(chan reply, 1)
	ask := func() {
		r := reply{err: errors.New("the engine ended its goroutine without an answer")}
		defer func() {
			if value := recover(); value != nil {
				r.err = &compare.PanicError{Value: value, Stack: debug.Stack()}
			}
			replies <- r
		}()
		r.result, r.err = request(ctx)
	}
	if _, ok := in.engine.(selfLimiting); ok {
		ask()
	} else {
		in.suite.requests.run(ask)
	}
	var r reply
	select {
	case r = <-replies:
	case <-ctx.Done():
		select {
		case r = <-replies:
		case <-time.After(min(longestGrace, in.suite.target.Timeout)):
		}
	}
	in.heed(r.err)
	switch {
	case r.err != nil && compare.ClassOf(r.err) == bq.ClassUntrusted:
		return nil, r.err
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(r.err, context.Canceled): // not by us, so it must not pass for an interrupt
		return nil, &bq.Error{Class: bq.ClassInternal, Message: r.err.Error()}
	}
	return r.result, r.err
}

// within makes a request that returns no result, under a deadline of its own.
func (in *instance) within(ctx context.Context, limit time.Duration, request func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	_, err := in.call(ctx, func(ctx context.Context) (*bq.Result, error) { return nil, request(ctx) })
	return err
}

func (in *instance) query(ctx context.Context, job bq.Job) (*bq.Result, error) {
	job.Project = in.suite.target.Project
	return in.call(ctx, func(ctx context.Context) (*bq.Result, error) { return in.engine.Run(ctx, job) })
}

func (in *instance) load(ctx context.Context, load bq.Load) (*bq.Result, error) {
	load.Project = in.suite.target.Project
	return in.call(ctx, func(ctx context.Context) (result *bq.Result, err error) {
		err = adapters.Use(in.engine, "load jobs", func(loader adapters.Loader) error {
			result, err = loader.Load(ctx, load)
			return err
		})
		return result, err
	})
}

func (in *instance) insert(ctx context.Context, insert bq.Insert) (*bq.Result, error) {
	return in.call(ctx, func(ctx context.Context) (*bq.Result, error) {
		return nil, adapters.Use(in.engine, "streaming inserts", func(inserter adapters.Inserter) error { return inserter.Insert(ctx, insert) })
	})
}

// queryAlone runs a query of the runner's own, under a deadline of its own.
func (in *instance) queryAlone(ctx context.Context, sql string, options bq.JobOptions) (*bq.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, in.suite.target.Timeout)
	defer cancel()
	return in.query(ctx, bq.Job{SQL: sql, Dialect: bq.GoogleSQL, Options: options})
}
