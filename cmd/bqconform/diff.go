package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/bqconform/bqconform/reports"
)

func init() { register(diffCommand) }

var diffFormats = map[string]func(*reports.Diff, io.Writer) error{"text": (*reports.Diff).Text, "markdown": (*reports.Diff).Markdown}

type diffFlags struct{ format string }

func diffCommand() *cobra.Command {
	var f diffFlags
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Show the regressions and fixes between two runs",
		Long: "Diff compares two results.json files, or the folders that hold them. A new or edited case is never a regression.\n\n" +
			"Exit status: 0 no regressions; 1 regressions; 2 nothing to compare; 3 the new run ended early.",
		Example: "  bqconform diff last-release/ out/ --format markdown",
		RunE:    f.execute,
	}
	cmd.Flags().StringVar(&f.format, "format", "text", "print `FORMAT`: text or markdown")
	return cmd
}

func (f *diffFlags) execute(cmd *cobra.Command, paths []string) error {
	write, known := diffFormats[f.format]
	if !known {
		return fmt.Errorf("--format is text or markdown, not %q", f.format)
	}
	if len(paths) != 2 {
		return errors.New("diff needs two results.json files, the old and the new")
	}
	runs, err := readResults(paths)
	if err != nil {
		return err
	}
	diff, err := reports.Compare(runs[0], runs[1])
	if err != nil {
		return err
	}
	switch err := write(diff, cmd.OutOrStdout()); {
	case err != nil:
		return err
	case diff.Incomplete():
		return exitWith(exitUntrusted, errors.New("the new run ended early, so regressions may be missing"))
	case diff.Regressions() > 0:
		return exitWith(exitDifferences, nil)
	}
	return nil
}
