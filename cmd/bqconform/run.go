package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/reports"
	"github.com/bqconform/bqconform/runner"
	"github.com/bqconform/bqconform/runner/engines"
)

func init() { register(runCommand) }

type runFlags struct {
	engineFlags
	output         outputFlags
	selection      cases.Selection
	run            runner.Options
	oracle         string
	baseline       string
	updateBaseline bool
	verbose        bool
}

func runCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run [PATH...]",
		Short: "Run cases on engines and report where they differ from BigQuery",
		Long:  "Run runs the cases in the files and folders given, or the embedded corpus, on each engine, or on the reference.",
		Example: "  bqconform run --only 'functions/math/**'\n" +
			"  bqconform run --engine mine=http://127.0.0.1:9050 --project test --baseline known-failures.yaml",
		RunE: f.execute,
	}
	f.addTo(cmd)
	f.output.addTo(cmd)
	addSelectionFlags(cmd, &f.selection)
	flags := cmd.Flags()
	flags.StringVar(&f.oracle, "oracle", engines.Reference, "compare cases that expect nothing with the answers of this `ENGINE`")
	flags.StringVar(&f.baseline, "baseline", "", "fail only on departures from the known failures in `FILE`")
	flags.BoolVar(&f.updateBaseline, "update-baseline", false, "write this run's failures to the baseline")
	flags.BoolVar(&f.run.ReverseFixtures, "reverse-fixtures", false, "write each fixture's rows last to first, to expose cases that lean on their order")
	flags.BoolVar(&f.run.ExactErrors, "exact-errors", false, "hold every expected error to its reason and wording")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "show every failure in full")
	return cmd
}

func (f *runFlags) execute(cmd *cobra.Command, paths []string) error {
	selected, err := selectCases(cmd, paths, f.selection)
	if err != nil {
		return err
	}
	baseline, err := f.readBaseline()
	if err != nil {
		return err
	}
	selection := runner.Selection{Paths: paths, Selection: f.selection}
	if err := f.output.prepare(selection); err != nil {
		return err
	}
	results, untrusted := f.judge(cmd, selected)
	if results == nil {
		return untrusted
	}
	results.Suite, results.Selection = version(), selection
	var unsaved error
	if baseline != nil {
		if f.updateBaseline && untrusted == nil {
			baseline.Update(results)
			unsaved = baseline.Write(f.baseline)
		}
		results.Baseline = baseline.Check(results, filepath.ToSlash(f.baseline))
	}
	reports.Terminal(cmd.OutOrStdout(), results, f.verbose)
	unsaved = errors.Join(unsaved, f.output.write(cmd, results))
	switch {
	case untrusted != nil && f.updateBaseline:
		return exitWith(exitUntrusted, errors.Join(untrusted, errors.New("the baseline was left as it was"), unsaved))
	case untrusted != nil || unsaved != nil:
		return exitWith(exitUntrusted, errors.Join(untrusted, unsaved))
	case results.Unexpected() > 0:
		return exitWith(exitDifferences, nil)
	}
	return nil
}

// readBaseline returns nil when the run has none.
func (f *runFlags) readBaseline() (*runner.Baseline, error) {
	if f.baseline == "" {
		if f.updateBaseline {
			return nil, errors.New("--update-baseline needs --baseline FILE")
		}
		return nil, nil
	}
	baseline, err := runner.ReadBaseline(f.baseline)
	switch {
	case !errors.Is(err, fs.ErrNotExist):
		return baseline, err
	case f.updateBaseline:
		return &runner.Baseline{}, nil
	}
	return nil, fmt.Errorf("there is no baseline %s; add --update-baseline to write it", f.baseline)
}

// judge returns no results if the engines could not be started, and results with an error if the run is not to be trusted.
func (f *runFlags) judge(cmd *cobra.Command, selected []*cases.Case) (*runner.Results, error) {
	tested := f.engines
	if len(tested) == 0 {
		tested = []string{engines.Reference}
	}
	used := tested
	oracle := slices.IndexFunc(tested, func(flag string) bool { return flag == f.oracle || strings.HasPrefix(flag, f.oracle+"=") })
	if oracle < 0 && (cmd.Flags().Changed("oracle") || slices.ContainsFunc(selected, (*cases.Case).Differential)) {
		oracle, used = len(tested), append(slices.Clone(tested), f.oracle)
	}
	_, f.options.Shards, _ = f.selection.Part() // selecting has checked it
	set, err := f.open(cmd.Context(), used...)
	if err != nil {
		return nil, err
	}
	defer set.Close()
	if oracle >= 0 {
		f.run.Oracle = &set.Targets[oracle]
	}
	progress := reports.NewProgress(cmd.ErrOrStderr(), len(runner.WithControls(selected))*len(tested))
	defer progress.Finish()
	f.run.OnVerdict, f.run.OnNotice = progress.Verdict, progress.Notice
	results, err := runner.Run(cmd.Context(), selected, set.Targets[:len(tested)], f.run)
	if results.Oracle != "" && results.Oracle != used[oracle] {
		results.OracleFlag = used[oracle]
	}
	return results, err
}
