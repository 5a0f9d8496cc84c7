package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/runner/engines"
)

// engineFlags are those of every command that drives engines.
type engineFlags struct {
	engines []string
	options engines.Options
}

func (f *engineFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.engines, "engine", nil,
		"`ENGINE` is reference, bigquery, NAME=http://HOST:PORT, NAME=exec:COMMAND, or a name in the configuration (repeatable)")
	flags.StringVar(&f.options.Config, "config", "", "read engines from `FILE` (default bqconform.yaml, if there is one)")
	flags.StringVar(&f.options.Project, "project", "", "run jobs in the project with this `ID`")
	flags.IntVar(&f.options.Jobs, "jobs", 0, "run `N` cases at a time on each instance of an engine (default 4; on the reference, one for each CPU)")
	flags.DurationVar(&f.options.Timeout, "timeout", 0, "give each case this `DURATION` (default 30s; on real BigQuery, 3m)")
}

// open starts engines, each a value of --engine. One that does not come up ends the program as untrusted.
func (f *engineFlags) open(ctx context.Context, chosen ...string) (*engines.Set, error) {
	set, err := engines.Open(ctx, chosen, f.options)
	if _, atFault := errors.AsType[*bq.Error](err); atFault || err != nil && ctx.Err() != nil {
		return nil, exitWith(exitUntrusted, err)
	}
	return set, err
}
