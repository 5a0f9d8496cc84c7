// Package usage tells benchmarks how much of the processor the process has used, which other work on the machine
// changes far less than it does the time on the clock.
package usage

import (
	"runtime"
	"slices"
	"time"
)

// Of returns the processor time that some work takes, with the garbage collector's. It starts from a clean heap.
func Of(work func()) time.Duration {
	runtime.GC()
	start := processorTime()
	work()
	return processorTime() - start
}

// Medians returns the median processor time of each kind of work. They take turns, so that a busy minute on the machine
// falls on all alike.
func Medians(rounds int, works ...func()) []time.Duration {
	samples := make([][]time.Duration, len(works))
	for range rounds {
		for i, work := range works {
			samples[i] = append(samples[i], Of(work))
		}
	}
	medians := make([]time.Duration, len(works))
	for i, sample := range samples {
		slices.Sort(sample)
		medians[i] = sample[rounds/2]
	}
	return medians
}

// Repeated returns work that is done several times over. Timed so, short work lasts as long as what it is compared with,
// and meets as many collections.
func Repeated(times int, work func()) func() {
	return func() {
		for range times {
			work()
		}
	}
}
