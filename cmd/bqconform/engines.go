package main

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/spf13/cobra"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/runner/engines"
)

// engineFlags are those of every command that drives engines.
type engineFlags struct {
	engines []string
	options engines.Options
}

// findCredentials is nil, for Application Default Credentials, except in tests.
var findCredentials func(context.Context) (*http.Client, error)

func (f *engineFlags) addTo(cmd *cobra.Command) {
	f.addEngineFlags(cmd, "`ENGINE` is reference, bigquery, NAME=http://HOST:PORT[,storage=HOST:PORT], NAME=exec:COMMAND, or a name in the configuration (repeatable)")
	f.addPaceFlags(cmd)
}

// addServiceFlags is for a command that works on real BigQuery alone.
func (f *engineFlags) addServiceFlags(cmd *cobra.Command) {
	f.addEngineFlags(cmd, "`ENGINE` can only be bigquery, which is the default")
}

func (f *engineFlags) onlyBigQuery() bool {
	return !slices.ContainsFunc(f.engines, func(engine string) bool { return engine != engines.BigQuery })
}

func (f *engineFlags) addEngineFlags(cmd *cobra.Command, usage string) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.engines, "engine", nil, usage)
	flags.StringVar(&f.options.Config, "config", "", "read engines from `FILE` (default bqconform.yaml, if there is one)")
	flags.StringVar(&f.options.Project, "project", "", "run jobs in the project with this `ID`")
}

func (f *engineFlags) addPaceFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&f.options.Jobs, "jobs", 0, "run `N` cases at a time on each instance of an engine (default 4; on the reference, one for each CPU if that is more)")
	flags.DurationVar(&f.options.Timeout, "timeout", 0, "give each case this `DURATION` (default 30s; on real BigQuery, 3m)")
}

// open starts engines, each a value of --engine. One that does not come up ends the program as untrusted.
func (f *engineFlags) open(ctx context.Context, chosen ...string) (*engines.Set, error) {
	outliveReader()
	f.options.FindCredentials = findCredentials
	set, err := engines.Open(ctx, chosen, f.options)
	if _, atFault := errors.AsType[*bq.Error](err); atFault || (err != nil && ctx.Err() != nil) {
		return nil, exitWith(exitUntrusted, err)
	}
	return set, err
}
