package eval_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/usage"
)

// record is a row as a Go program would hold it.
type record struct {
	id, other, bucket, amount int64
	name                      string
}

// sampleData has unique ids in no order, ten rows to a bucket or name, and an id for half of the others.
func sampleData(size int) ([]record, tables) {
	random := rand.New(rand.NewPCG(1, 2))
	records, t := make([]record, size), newTable("id INT64, other INT64, bucket INT64, amount INT64, name STRING")
	for i, id := range random.Perm(size) {
		r := record{id: int64(id), other: random.Int64N(int64(2 * size)), bucket: random.Int64N(int64(size / 10)), amount: random.Int64N(1000)}
		r.name = "customer-" + strconv.FormatInt(r.bucket, 10)
		records[i] = r
		t.rows = append(t.rows, bq.Row{bq.Int64(r.id), bq.Int64(r.other), bq.Int64(r.bucket), bq.Int64(r.amount), bq.String(r.name)})
	}
	return records, tables{"t": t}
}

// The sizes between which growth is measured. For a quick look, pass -short.
func sizes() (small, large int) {
	if testing.Short() {
		return 10_000, 100_000
	}
	return 100_000, 1_000_000
}

// contest is a query of one INT64 column and Go code that gives the same column, on one sample.
func contest(b *testing.B, size int, sql string, plain func([]record) []int64) (inSQL, inGo func()) {
	b.Helper()
	records, catalog := sampleData(size)
	rows, err := catalog.query(b.Context(), ampleMemory, sql)
	if err != nil || !slices.EqualFunc(rows, plain(records), func(row bq.Row, n int64) bool { return row[0].Int64() == n }) {
		b.Fatal("the query and the Go code disagree", err)
	}
	return func() { _, _ = catalog.query(b.Context(), ampleMemory, sql) }, func() { plain(records) }
}

// againstPlainGo times a query, from its text to its rows, and the Go code. It reports the ratio of the two at each size,
// and how many times each grows from one size to the other.
func againstPlainGo(b *testing.B, sql string, plain func([]record) []int64) {
	b.Helper()
	const rounds = 7
	small, large := sizes()
	factor := large / small
	smallSQL, smallGo := contest(b, small, sql, plain)
	largeSQL, largeGo := contest(b, large, sql, plain)
	for b.Loop() {
		times := usage.Medians(rounds, usage.Repeated(factor, smallSQL), usage.Repeated(factor, smallGo), largeSQL, largeGo)
		ratio := func(i, j int) float64 { return times[i].Seconds() / times[j].Seconds() }
		b.ReportMetric(ratio(0, 1), fmt.Sprintf("x-plain-go@%dk", small/1000))
		b.ReportMetric(ratio(2, 3), fmt.Sprintf("x-plain-go@%dk", large/1000))
		b.ReportMetric(ratio(2, 0)*float64(factor), "x-growth")
		b.ReportMetric(ratio(3, 1)*float64(factor), "x-growth-of-go")
		b.ReportMetric(0, "ns/op")
	}
}

func BenchmarkEqualityJoin(b *testing.B) {
	againstPlainGo(b, "SELECT a.amount + b.amount FROM t AS a JOIN t AS b ON a.other = b.id", joinedSums)
}

func joinedSums(records []record) (sums []int64) {
	amounts := map[int64]int64{}
	for _, r := range records {
		amounts[r.id] = r.amount
	}
	for _, r := range records {
		if amount, found := amounts[r.other]; found {
			sums = append(sums, r.amount+amount)
		}
	}
	return sums
}

func sumsBy[K comparable](key func(*record) K) func([]record) []int64 {
	return func(records []record) (sums []int64) {
		groups := map[K]int{}
		for i := range records {
			k := key(&records[i])
			group, found := groups[k]
			if !found {
				group, groups[k], sums = len(sums), len(sums), append(sums, 0)
			}
			sums[group] += records[i].amount
		}
		return sums
	}
}

func BenchmarkGroupByInteger(b *testing.B) {
	againstPlainGo(b, "SELECT SUM(amount) FROM t GROUP BY bucket", sumsBy(func(r *record) int64 { return r.bucket }))
}

func BenchmarkGroupByString(b *testing.B) {
	againstPlainGo(b, "SELECT SUM(amount) FROM t GROUP BY name", sumsBy(func(r *record) string { return r.name }))
}

func BenchmarkGroupByPair(b *testing.B) {
	againstPlainGo(b, "SELECT SUM(amount) FROM t GROUP BY bucket, amount", sumsBy(func(r *record) [2]int64 { return [2]int64{r.bucket, r.amount} }))
}

func BenchmarkDistinct(b *testing.B) {
	againstPlainGo(b, "SELECT DISTINCT other FROM t", func(records []record) (distinct []int64) {
		seen := map[int64]bool{}
		for _, r := range records {
			if !seen[r.other] {
				seen[r.other], distinct = true, append(distinct, r.other)
			}
		}
		return distinct
	})
}

func BenchmarkInSubquery(b *testing.B) {
	againstPlainGo(b, "SELECT id FROM t WHERE other IN (SELECT id FROM t)", idsAmongIDs)
}

func idsAmongIDs(records []record) (ids []int64) {
	members := map[int64]bool{}
	for _, r := range records {
		members[r.id] = true
	}
	for _, r := range records {
		if members[r.other] {
			ids = append(ids, r.id)
		}
	}
	return ids
}

func BenchmarkInArray(b *testing.B) {
	againstPlainGo(b, "SELECT id FROM t WHERE other IN UNNEST(ARRAY(SELECT id FROM t))", idsAmongIDs)
}

// BenchmarkNullSafeJoin has no NULLs to meet, so the Go code is that of an equality.
func BenchmarkNullSafeJoin(b *testing.B) {
	againstPlainGo(b, "SELECT a.amount + b.amount FROM t AS a JOIN t AS b ON a.other IS NOT DISTINCT FROM b.id", joinedSums)
}

func BenchmarkJoinOnEither(b *testing.B) {
	const sql = "SELECT SUM(b.amount) FROM t AS a JOIN t AS b ON a.other = b.id OR a.id = b.other"
	againstPlainGo(b, sql, func(records []record) []int64 {
		withID, withOther := map[int64]*record{}, map[int64][]*record{}
		for i := range records {
			r := &records[i]
			withID[r.id], withOther[r.other] = r, append(withOther[r.other], r)
		}
		var sum int64
		for _, r := range records {
			first := withID[r.other]
			if first != nil {
				sum += first.amount
			}
			for _, second := range withOther[r.id] {
				if second != first {
					sum += second.amount
				}
			}
		}
		return []int64{sum}
	})
}

func BenchmarkJoinOnBetween(b *testing.B) {
	const sql = "SELECT SUM(b.amount) FROM t AS a JOIN t AS b ON b.id BETWEEN a.other AND a.other + 2"
	againstPlainGo(b, sql, func(records []record) []int64 {
		sorted := slices.SortedFunc(slices.Values(records), byID)
		var sum int64
		for _, r := range records {
			i, _ := slices.BinarySearchFunc(sorted, record{id: r.other}, byID)
			for ; i < len(sorted) && sorted[i].id <= r.other+2; i++ {
				sum += sorted[i].amount
			}
		}
		return []int64{sum}
	})
}

func sortedAmounts(records []record, compare func(a, b record) int) []int64 {
	amounts := make([]int64, len(records))
	for i, r := range slices.SortedFunc(slices.Values(records), compare) {
		amounts[i] = r.amount
	}
	return amounts
}

func byID(a, b record) int { return cmp.Compare(a.id, b.id) }

func BenchmarkSortByInteger(b *testing.B) {
	againstPlainGo(b, "SELECT amount FROM t ORDER BY id", func(records []record) []int64 { return sortedAmounts(records, byID) })
}

func BenchmarkSortByString(b *testing.B) {
	againstPlainGo(b, "SELECT amount FROM t ORDER BY name, id", func(records []record) []int64 {
		return sortedAmounts(records, func(a, b record) int { return cmp.Or(cmp.Compare(a.name, b.name), byID(a, b)) })
	})
}

func BenchmarkSlidingWindow(b *testing.B) {
	const width = 100
	againstPlainGo(b, "SELECT SUM(amount) OVER (ORDER BY id ROWS 99 PRECEDING) FROM t", func(records []record) []int64 {
		amounts, sums := sortedAmounts(records, byID), make([]int64, len(records))
		var sum int64
		for i, amount := range amounts {
			if sum += amount; i >= width {
				sum -= amounts[i-width]
			}
			sums[i] = sum
		}
		return sums
	})
}

// BenchmarkCrossJoinCount counts 100 million pairs within a budget of 1 MiB. B/op shows all that it allocates.
func BenchmarkCrossJoinCount(b *testing.B) {
	const side = 10_000
	_, catalog := sampleData(side)
	b.ReportAllocs()
	for b.Loop() {
		took := usage.Of(func() {
			rows, err := catalog.query(b.Context(), 1<<20, "SELECT COUNT(*) FROM t AS a CROSS JOIN t AS b")
			if err != nil || rows[0][0].Int64() != side*side {
				b.Fatal(rows, err)
			}
		})
		b.ReportMetric(took.Seconds(), "s-cpu")
	}
}
