// Package engines turns the values of --engine, and bqconform.yaml, into running targets.
package engines

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/bqconform/bqconform/adapters"
	"github.com/bqconform/bqconform/adapters/bigquery"
	"github.com/bqconform/bqconform/adapters/exec"
	"github.com/bqconform/bqconform/adapters/supervise"
	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/internal/config"
	"github.com/bqconform/bqconform/reference"
	"github.com/bqconform/bqconform/runner"
)

// The names of the built-in engine and of real BigQuery.
const (
	Reference = string(config.Reference)
	BigQuery  = string(config.BigQuery)
)

// Options hold for every engine, and outrank the configuration. The zero value works.
type Options struct {
	// Config is the configuration file. When it is empty, bqconform.yaml is read if the working directory has one.
	Config  string
	Project string
	Jobs    int
	Timeout time.Duration
	// Shards is how many processes share a run's budget on real BigQuery.
	Shards int
	// FindCredentials replaces the search for Application Default Credentials; see bigquery.ServiceConfig.
	FindCredentials func(context.Context) (*http.Client, error)
}

// Set is engines that are running. It must be closed.
type Set struct {
	// Targets are in the order asked for.
	Targets []runner.Target
}

// Open starts the engines that the flags stand for, each a value of --engine. It checks them all before it starts any.
// An engine that does not come up, or has no credentials, is a *bq.Error; any other error is in the flags or the file.
func Open(ctx context.Context, flags []string, options Options) (*Set, error) {
	chosen, err := choose(flags, options)
	if err != nil {
		return nil, err
	}
	set := &Set{Targets: make([]runner.Target, len(chosen))}
	group, starting := errgroup.WithContext(ctx)
	for i, engine := range chosen {
		set.Targets[i] = newTarget(engine)
		for j := range set.Targets[i].Instances {
			group.Go(func() error {
				instance, err := start(starting, engine, options)
				if err != nil {
					return fmt.Errorf("engine %s: %w", engine.Name, err)
				}
				set.Targets[i].Instances[j] = instance
				return nil
			})
		}
	}
	if err := group.Wait(); err != nil {
		set.Close()
		return nil, err
	}
	return set, nil
}

// Close ends every process that Open started.
func (s *Set) Close() {
	var group sync.WaitGroup
	for _, target := range s.Targets {
		for _, instance := range target.Instances {
			if closer, ok := instance.(io.Closer); ok {
				group.Go(func() { _ = closer.Close() }) // ours do not fail
			}
		}
	}
	group.Wait()
}

func choose(flags []string, options Options) ([]config.Engine, error) {
	switch {
	case options.Jobs < 0 || options.Jobs > config.MaxParallel:
		return nil, fmt.Errorf("--jobs must be from 1 to %d", config.MaxParallel)
	case options.Timeout < 0:
		return nil, errors.New("--timeout must be above 0")
	}
	file, err := config.Load(options.Config)
	if err != nil {
		return nil, err
	}
	var chosen []config.Engine
	for _, flag := range flags {
		engine, err := file.Engine(flag)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(chosen, func(other config.Engine) bool { return other.Name == engine.Name }) {
			return nil, fmt.Errorf("two engines are named %q", engine.Name)
		}
		chosen = append(chosen, override(engine, options))
	}
	return chosen, nil
}

func override(engine config.Engine, options Options) config.Engine {
	engine.Project = cmp.Or(options.Project, engine.Project)
	engine.Jobs = cmp.Or(options.Jobs, engine.Jobs)
	engine.Timeout = cmp.Or(options.Timeout, engine.Timeout)
	if engine.Kind != config.BigQuery { // a real project's id is not guessed, nor published with the results
		engine.Project = cmp.Or(engine.Project, runner.DefaultProject)
		if options.Project != "" {
			engine.Flags = append(engine.Flags, "--project", options.Project)
		}
	}
	if options.Timeout != 0 {
		engine.Flags = append(engine.Flags, "--timeout", options.Timeout.String())
	}
	if engine.Kind == config.Reference {
		engine.Jobs = cmp.Or(engine.Jobs, max(runner.DefaultJobs, runtime.GOMAXPROCS(0))) // some cases wait, even here
	}
	return engine
}

func newTarget(e config.Engine) runner.Target {
	target := runner.Target{
		Name: e.Name, Version: e.Version, Flags: e.Flags, Project: e.Project, Real: e.Kind == config.BigQuery,
		Instances: make([]adapters.Engine, max(e.Instances, 1)), Jobs: e.Jobs, Timeout: e.Timeout, RestartEvery: e.RestartEvery,
		Fixtures: runner.FixtureMode(e.Fixtures), KMSKey: e.KMSKey,
	}
	for _, offer := range e.Offers {
		target.Offers = append(target.Offers, cases.Requirement(offer))
	}
	return target
}

func start(ctx context.Context, e config.Engine, options Options) (adapters.Engine, error) {
	connect := func(url string) (adapters.Engine, error) { return bigquery.NewEmulator(url, e.Project) }
	switch e.Kind {
	case config.BigQuery:
		return bigquery.NewService(ctx, bigquery.ServiceConfig{
			Project: e.Project, MaxBytesPerQuery: e.MaxBytesPerQuery, Budget: e.Budget,
			Shards: options.Shards, FindCredentials: options.FindCredentials,
		})
	case config.URL:
		engine, err := bigquery.NewEmulator(e.URL, e.Project)
		if err == nil && e.Storage != "" {
			err = engine.UseStorage(e.Storage)
		}
		return engine, err
	case config.Exec:
		return exec.Start(ctx, exec.Config{Command: e.Command, Dir: e.Dir, Env: e.Env})
	case config.Supervised:
		return supervise.Start(ctx, supervise.Config{
			Command: e.Command, Dir: e.Dir, Env: e.Env, ReadyPath: e.ReadyPath, ReadyTimeout: e.ReadyTimeout,
			Version: e.Version, VersionCommand: e.VersionCommand, Connect: connect, Storage: e.Storage,
		})
	}
	return reference.New(reference.Config{Project: e.Project}), nil
}
