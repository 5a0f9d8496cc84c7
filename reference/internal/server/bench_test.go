package server_test

import (
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bqconform/bqconform/reference/internal/jobs"
	"github.com/bqconform/bqconform/reference/internal/server"
)

// BenchmarkMemory sends 100,000 different queries to one server, and reports the live heap along the way.
// It fails if the heap still grows once the job history and the result cache are full.
func BenchmarkMemory(b *testing.B) {
	const queries, checkpoint = 100_000, 20_000
	for b.Loop() {
		c := client{server.New(b.Context(), jobs.New(time.Now, 0))}
		var heaps []float64
		for n := range queries + 1 {
			sql := fmt.Sprintf("SELECT x, FORMAT('%%d', x + %d) FROM UNNEST(GENERATE_ARRAY(1, 10)) x", n)
			if n%10 == 0 {
				sql = "CREATE TEMP TABLE t AS " + strings.Replace(sql, " FROM", " AS s FROM", 1) + "; SELECT COUNT(*) FROM t"
			}
			if r := c.send("POST queries", queryBody(sql, "")); r.Code != http.StatusOK {
				b.Fatal(r.Body)
			}
			if n > 0 && n%checkpoint == 0 {
				heaps = append(heaps, liveMebibytes())
				b.ReportMetric(heaps[len(heaps)-1], fmt.Sprintf("MiB@%dk", n/1000))
			}
		}
		runtime.KeepAlive(c)
		if slices.Max(heaps) > heaps[0]*1.1 {
			b.Errorf("the heap grew: %.1f MiB", heaps)
		}
	}
}

func liveMebibytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}
