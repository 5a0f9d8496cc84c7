// Command bqconform runs a conformance suite for BigQuery against the built-in reference engine, real BigQuery or
// an emulator, and reports where they differ.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/bqconform/bqconform/internal/heap"
	"github.com/bqconform/bqconform/internal/printable"
)

// The exit statuses.
const (
	exitDifferences = 1
	exitUsage       = 2 // also a bad case file
	exitUntrusted   = 3
)

// exitError ends the program with a status. Any other error is bad usage.
type exitError struct {
	status int
	err    error // nil when the command has already said why
}

func (e *exitError) Error() string { return fmt.Sprint(e.err) }

func exitWith(status int, err error) error { return &exitError{status, err} }

// commands holds a constructor for each command; a command's file adds its own with register.
var commands []func() *cobra.Command

func register(command func() *cobra.Command) { commands = append(commands, command) }

func main() {
	os.Exit(execute())
}

func execute() int {
	ctx, stop := signal.NotifyContext(context.Background(), endingSignals()...)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the program at once

	root := &cobra.Command{
		Use:   "bqconform",
		Short: "Find where an engine differs from BigQuery",
		Long: "bqconform runs YAML cases through its reference engine, real BigQuery or an emulator, and compares typed results.\n\n" +
			"Exit status: 0 nothing unexpected; 1 differences; 2 bad usage or a bad case file; 3 the run could not be trusted.",
		Version:          version(),
		SilenceUsage:     true,
		SilenceErrors:    true,
		PersistentPreRun: func(cmd *cobra.Command, _ []string) { heap.Pace(slackOf(cmd)) },
	}
	for _, command := range commands {
		root.AddCommand(command())
	}
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	status := exitUsage
	if exit, ok := errors.AsType[*exitError](err); ok {
		status, err = exit.status, exit.err
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bqconform:", printable.Lines(err.Error()))
	}
	return status
}

func slackOf(cmd *cobra.Command) heap.Slack {
	if cmd.Name() == "serve" {
		return heap.Lean
	}
	return heap.Ample
}

// endingSignals leaves out a hang-up under nohup: to listen for a signal is to stop ignoring it.
func endingSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

// outliveReader is for a command with files to write. When whatever reads its output goes away, as head does, printing
// then fails and the command goes on. Ignoring the signal would do the same, but engines would inherit that.
func outliveReader() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

// release is set by the linker where the source has no version of its own, as in the GitHub Action.
var release string

// version returns the release that this binary was built from, or "devel".
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return cmp.Or(release, "devel")
}
