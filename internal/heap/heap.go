// Package heap paces the garbage collector of a program that may hold very little, or as much as the machine has.
//
// By default Go lets the heap double between collections. A small heap is then collected far more often than it needs,
// and a job that has filled its budget of a gigabyte takes two.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Slack is the garbage, in bytes, that may always gather between two collections.
type Slack uint64

const (
	// Lean suits a server, which shares its machine for days.
	Lean Slack = 24 << 20
	// Ample suits a command that somebody is waiting for.
	Ample Slack = mostGarbage
)

// mostGarbage bounds what may gather beside a large heap.
const mostGarbage = 256 << 20

// Pace sets the collector's target after each collection from now on, unless GOGC sets one. Call it once.
func Pace(slack Slack) {
	if os.Getenv("GOGC") == "" {
		adjust(slack)
	}
}

func adjust(slack Slack) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(percentFor(live[0].Value.Uint64(), slack))
	runtime.AddCleanup(new(*byte), adjust, slack) // nothing refers to it, so the next collection finds it
}

// percentFor never goes below a quarter, so that a heap of large tables is not collected over and over.
func percentFor(live uint64, slack Slack) int {
	const smallestHeap, leastPercent = 4 << 20, 25 // Go paces any smaller heap as one of this size
	live = max(live, smallestHeap)
	garbage := min(max(live, uint64(slack)), mostGarbage)
	return max(int(100*garbage/live), leastPercent)
}
