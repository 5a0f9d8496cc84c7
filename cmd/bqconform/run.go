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
	"github.com/bqconform/bqconform/internal/atomicfile"
	"github.com/bqconform/bqconform/internal/journal"
	"github.com/bqconform/bqconform/internal/ownsql"
	"github.com/bqconform/bqconform/reference"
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
	own            ownFlags
	oracle         string
	baseline       string
	updateBaseline bool
	resume         bool
	verbose        bool
}

func runCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run [PATH...]",
		Short: "Run cases on engines and report where they differ from BigQuery",
		Long: "Run runs the cases in the files and folders given, or the embedded corpus, on each engine, or on the reference.\n\n" +
			"A SQL file is a case too: each engine's answer is compared with the oracle's, on the tables of --data.\n" +
			"Folders are searched for SQL files only with --data.",
		Example: "  bqconform run --only 'functions/math/**'\n" +
			"  bqconform run --engine mine=http://127.0.0.1:9050 --project test --baseline known-failures.yaml\n" +
			"  bqconform run report.sql --data seeds --engine mine",
		RunE: f.execute,
	}
	f.addTo(cmd)
	f.output.addTo(cmd)
	f.own.addTo(cmd)
	addSelectionFlags(cmd, &f.selection)
	flags := cmd.Flags()
	flags.StringVar(&f.oracle, "oracle", engines.Reference, "compare cases that expect nothing with the answers of this `ENGINE`")
	flags.StringVar(&f.baseline, "baseline", "", "fail only on departures from the known failures in `FILE`")
	flags.BoolVar(&f.updateBaseline, "update-baseline", false, "write this run's failures to the baseline")
	flags.BoolVar(&f.run.ReverseFixtures, "reverse-fixtures", false, "write each fixture's rows last to first, to expose cases that lean on their order")
	flags.BoolVar(&f.run.ExactErrors, "exact-errors", false, "hold every expected error to its reason and wording")
	flags.BoolVar(&f.resume, "resume", false, "go on with the unfinished run in --out, and keep its verdicts")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "show every failure in full")
	return cmd
}

func (f *runFlags) execute(cmd *cobra.Command, paths []string) error {
	project, err := loadProject(cmd, paths, f.own.Options)
	if err != nil {
		return err
	}
	all := project.Cases
	selected, err := f.selection.Apply(all)
	if err != nil {
		return err
	}
	baseline, err := f.readBaseline()
	if err != nil {
		return err
	}
	selection := runner.Selection{Paths: paths, Data: f.own.Data, Legacy: f.own.Legacy, Selection: f.selection}
	if err := errors.Join(f.output.prepare(selection), f.readUnfinished(cmd), f.own.prepare(project, selected, &f.run)); err != nil {
		return err
	}
	project.Examine(cmd.Context(), selected, f.options.Timeout)
	results, untrusted := f.judge(cmd, selected)
	if results == nil {
		return untrusted
	}
	results.Suite, results.Selection = version(), selection
	var unsaved error
	if f.updateBaseline && untrusted == nil {
		baseline, unsaved = f.amendBaseline(results, all)
	}
	if baseline != nil {
		results.Baseline = baseline.Check(results, filepath.ToSlash(f.baseline))
	}
	project.WriteNotes(cmd.OutOrStdout(), results)
	reports.Terminal(cmd.OutOrStdout(), results, f.verbose)
	unsaved = errors.Join(unsaved, f.output.write(cmd, results))
	if f.own.saveCases != "" && untrusted == nil {
		unsaved = errors.Join(unsaved, project.Save(cmd.OutOrStdout(), f.own.saveCases, selected, results.Oracle))
	}
	return f.conclude(results, untrusted, unsaved, ownsql.Obstructed(selected))
}

// conclude returns the run's exit status, and keeps its journal for as long as there is something to resume.
func (f *runFlags) conclude(results *runner.Results, untrusted, unsaved error, obstructed int) error {
	if untrusted != nil && f.updateBaseline {
		untrusted = errors.Join(untrusted, errors.New("the baseline was left as it was"))
	}
	if untrusted != nil || unsaved != nil {
		return exitWith(exitUntrusted, errors.Join(untrusted, unsaved, errors.New("to go on with this run, add --resume")))
	}
	if err := journal.Remove(f.output.out); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return exitWith(exitUntrusted, err)
	}
	if obstructed > 0 {
		return fmt.Errorf("%s could not be sent to any engine, for the reasons above; --skip leaves one out", counted(obstructed, "case"))
	}
	if results.Unexpected() > 0 {
		return exitWith(exitDifferences, nil)
	}
	return nil
}

// readUnfinished lets a script always pass --resume: with nothing to go on with, the run starts from the beginning.
func (f *runFlags) readUnfinished(cmd *cobra.Command) (err error) {
	if !f.resume {
		return nil
	}
	f.run.Earlier, err = journal.Read(f.output.out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		cmd.PrintErrf("There is no unfinished run in %s, so this one starts from the beginning.\n", f.output.out)
		return nil
	case err == nil && f.run.Earlier.Suite != version():
		return fmt.Errorf("%w: it was made by bqconform %s", runner.ErrCannotResume, f.run.Earlier.Suite)
	}
	return err
}

func (f *runFlags) amendBaseline(results *runner.Results, all []*cases.Case) (*runner.Baseline, error) {
	return runner.AmendBaseline(f.baseline, func(b *runner.Baseline) {
		b.Update(results)
		for _, engine := range results.Engines {
			b.Acknowledge(engine.Name, all)
		}
	})
}

// readBaseline returns nil when the run has none.
func (f *runFlags) readBaseline() (*runner.Baseline, error) {
	if f.baseline == "" {
		if f.updateBaseline {
			return nil, errors.New("--update-baseline needs --baseline FILE")
		}
		return nil, nil
	}
	if f.updateBaseline {
		if err := atomicfile.CheckWritable(f.baseline); err != nil {
			return nil, fmt.Errorf("--baseline: %w", err)
		}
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

// judge returns no results if no case could be run, so that those of the last run stay,
// and results with an error if the run is not to be trusted.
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
	results, err := f.runSaving(cmd, selected, set.Targets[:len(tested)])
	if results != nil && results.Oracle != "" && results.Oracle != used[oracle] {
		results.OracleFlag = used[oracle]
	}
	return results, err
}

// runSaving shows a run's progress, and saves its verdicts as they come.
func (f *runFlags) runSaving(cmd *cobra.Command, selected []*cases.Case, targets []runner.Target) (*runner.Results, error) {
	progress := reports.NewProgress(cmd.ErrOrStderr(), len(runner.WithControls(selected))*len(targets))
	defer progress.Finish()
	var saved *journal.Journal
	inProcess := map[string]bool{} // such an engine's verdict costs less than a write of its own
	for _, target := range targets {
		_, inProcess[target.Name] = target.Instances[0].(*reference.Engine)
	}
	f.run.OnStart = func(head *runner.Results) (err error) {
		head.Suite = version()
		saved, err = journal.Start(f.output.out, head, f.run.Earlier)
		return err
	}
	f.run.OnVerdict = func(c *runner.CaseResult, engine string, verdict runner.Verdict) {
		saved.Add(c, engine, verdict)
		if !inProcess[engine] {
			saved.Flush()
		}
		progress.Verdict(c, engine, verdict)
	}
	f.run.OnNotice = progress.Notice
	results, err := runner.Run(cmd.Context(), selected, targets, f.run)
	switch {
	case errors.Is(err, runner.ErrCannotResume):
		return nil, err
	case saved == nil:
		return nil, exitWith(exitUntrusted, err)
	}
	if unsaved := saved.Close(); unsaved != nil {
		cmd.PrintErrln("Not every verdict could be saved as it came:", unsaved)
	}
	return results, err
}
