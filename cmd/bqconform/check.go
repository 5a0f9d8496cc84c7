package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/bqconform/bqconform/runner"
	"github.com/bqconform/bqconform/runner/check"
)

func init() { register(checkCommand) }

type checkFlags struct {
	results         string
	options         check.Options
	asJSON, verbose bool
}

func checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check --results FILE [SQL_FILE...]",
		Short: "Say which features of your own SQL each engine gets wrong",
		Long: "Check finds the features that the SQL in the files and folders uses, or on standard input, and looks them up in the\n" +
			"results of a run. It needs no schemas, and runs nothing.\n\n" +
			"Exit status: 0 no engine is known to fail a feature; 1 one does; 2 a file could not be read or parsed.",
		Example: "  bqconform check --results out/results.json queries/",
		RunE:    f.execute,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.results, "results", "", "the results.json `FILE` of a run, or its folder")
	flags.StringArrayVar(&f.options.Engines, "engine", nil, "report only on the engine of this `NAME` (repeatable)")
	flags.BoolVar(&f.options.Legacy, "legacy", false, "read files with no #standardSQL line as legacy SQL")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "show every use, and the features that pass")
	return cmd
}

func (f *checkFlags) execute(cmd *cobra.Command, paths []string) error {
	if f.results == "" {
		return errors.New("check needs --results FILE, the results.json that `bqconform run` writes")
	}
	results, err := runner.ReadResults(f.results)
	if err != nil {
		return err
	}
	if len(paths) == 0 {
		if info, err := os.Stdin.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return errors.New("name SQL files or folders, or pipe SQL in")
		}
		paths = []string{"-"}
	}
	report, err := check.Run(results, paths, f.options)
	if err != nil {
		return err
	}
	if f.asJSON {
		err = report.WriteJSON(cmd.OutOrStdout())
	} else {
		err = report.WriteText(cmd.OutOrStdout(), f.verbose)
	}
	switch {
	case err != nil:
		return err
	case report.Unread() > 0:
		return fmt.Errorf("%d of the files could not be checked", report.Unread())
	case report.Failing():
		return exitWith(exitDifferences, nil)
	}
	return nil
}
