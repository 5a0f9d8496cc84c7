package reference_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/usage"
	"github.com/bqconform/bqconform/reference"
)

// sampleTable has unique ids in no order, an id for half of the others, ten rows to a bucket, and five kinds.
const sampleTable = `
CREATE SCHEMA d;
CREATE TABLE d.t AS
SELECT MOD(i * 7919, @rows) AS id, MOD(ABS(FARM_FINGERPRINT(CAST(i AS STRING))), 2 * @rows) AS other,
  MOD(i * 31, DIV(@rows, 10)) AS bucket, MOD(i, 5) AS kind, NULLIF(MOD(i * 7919, @rows), i) + IF(MOD(i, 7) = 0, NULL, 0) AS maybe
FROM UNNEST(GENERATE_ARRAY(0, @rows - 1)) AS i`

// hashing counts keys in a map, and then looks for as many, of which half are there.
func hashing(keys []int64) {
	counts := map[int64]int64{}
	for _, key := range keys {
		counts[key]++
	}
	for i, key := range keys {
		found += counts[key+int64(i%2*len(keys))]
	}
}

// sorting sorts keys, and then looks for each.
func sorting(keys []int64) {
	sorted := slices.Sorted(slices.Values(keys))
	for _, key := range keys {
		at, _ := slices.BinarySearch(sorted, key)
		found += int64(at)
	}
}

// found keeps the compiler from dropping the searches.
var found int64

// shapes are everyday SQL whose result is no larger than its input. $list stands for a list of a tenth of the ids.
var shapes = []struct {
	name  string
	plain func(keys []int64) // the Go code that is nearest in kind
	sql   string
}{
	{"in-list", hashing, "SELECT COUNTIF(other IN ($list)) FROM t"},
	{"in-array", hashing, "SELECT COUNTIF(other IN UNNEST(ARRAY(SELECT id FROM t))) FROM t"},
	{"in-joined-array", hashing, "SELECT COUNTIF(other IN UNNEST(ids)) FROM t, (SELECT ARRAY_AGG(id) AS ids FROM t)"},
	{"in-array-of-group", hashing, "SELECT COUNTIF(other IN UNNEST(ids)) FROM t JOIN (SELECT kind, ARRAY_AGG(id) AS ids FROM t GROUP BY kind) USING (kind)"},
	{"in-unnested-array", hashing, "SELECT COUNTIF(other IN (SELECT * FROM UNNEST(ids))) FROM t, (SELECT ARRAY_AGG(id) AS ids FROM t)"},
	{"in-correlated", hashing, "SELECT COUNTIF(other IN (SELECT id FROM t AS b WHERE b.kind = a.kind)) FROM t AS a"},
	{"not-in-nullable-pair", hashing, "SELECT COUNTIF((other, maybe) NOT IN (SELECT (id, maybe) FROM t)) FROM t"},

	{"join-equal", hashing, "SELECT COUNT(*) FROM t AS a JOIN t AS b ON a.other = b.id"},
	{"join-full", hashing, "SELECT COUNT(*) FROM t AS a FULL JOIN t AS b ON a.other = b.id"},
	{"join-not-distinct", hashing, "SELECT COUNT(*) FROM t AS a JOIN t AS b ON a.other IS NOT DISTINCT FROM b.maybe"},
	{"join-equal-or-null", hashing, "SELECT COUNT(*) FROM t AS a LEFT JOIN t AS b ON a.kind = b.kind AND (a.other = b.id OR (a.other IS NULL AND b.id IS NULL))"},
	{"join-either", hashing, "SELECT COUNT(*) FROM t AS a JOIN t AS b ON a.other = b.id OR a.id = b.other"},
	{"join-in-list", hashing, "SELECT COUNT(*) FROM t AS a JOIN t AS b ON a.id IN (b.other, b.maybe)"},
	{"join-in-array", hashing, "SELECT COUNT(*) FROM t AS a JOIN t AS b ON a.id IN UNNEST([b.other, b.id])"},
	{"join-through-array", hashing, "SELECT COUNT(*) FROM t AS a, t AS b, UNNEST([b.other, b.id]) AS e WHERE e = a.id"},
	{"join-outer-array", hashing, "SELECT COUNT(*) FROM (SELECT other, ids FROM t, (SELECT ARRAY_AGG(id) AS ids FROM t)) JOIN UNNEST(ids) AS e ON e = other"},
	{"join-between", sorting, "SELECT COUNT(*) FROM t AS a JOIN t AS b ON b.id BETWEEN a.other AND a.other + 2"},
	{"join-within", sorting, "SELECT COUNT(*) FROM t AS a JOIN t AS b ON a.other BETWEEN b.id AND b.id + 2"},
	{"join-overlap", sorting, "SELECT COUNT(*) FROM t AS a JOIN t AS b ON a.other < b.id + 2 AND b.id < a.other + 2"},
	{"join-as-of", sorting, "SELECT COUNT(*) FROM t AS a JOIN t AS b ON a.kind = b.kind AND a.other >= b.id AND (a.other < b.id + 5 OR b.id IS NULL)"},

	{"exists", hashing, "SELECT COUNT(*) FROM t AS a WHERE EXISTS (SELECT 1 FROM t AS b WHERE b.id = a.other)"},
	{"exists-later", sorting, "SELECT COUNT(*) FROM t AS a WHERE NOT EXISTS (SELECT 1 FROM t AS b WHERE b.kind = a.kind AND b.id > a.other)"},
	{"exists-in-join", hashing, "SELECT COUNT(*) FROM t AS a WHERE EXISTS (SELECT 1 FROM t AS b JOIN t AS c ON b.other = c.id WHERE c.other = a.id)"},
	{"subquery-computed-key", hashing, "SELECT SUM((SELECT MAX(kind) FROM (SELECT id + 1 AS k, kind FROM t) WHERE k = a.other)) FROM t AS a"},
	{"subquery-fixed-part", hashing, "SELECT SUM((SELECT most - a.id FROM (SELECT MAX(id) AS most FROM t))) FROM t AS a"},
	{"subquery-rare-rows", hashing, "SELECT SUM((SELECT SUM(b.id + a.id) FROM t AS b WHERE b.id < 3)) FROM t AS a"},
	{"subquery-few-keys", hashing, "SELECT SUM((SELECT AVG(id) FROM t AS b WHERE b.kind = a.kind)) FROM t AS a"},

	{"group", hashing, "SELECT SUM(kinds + most) FROM (SELECT COUNT(DISTINCT kind) AS kinds, MAX(id) AS most FROM t GROUP BY bucket)"},
	{"rollup", hashing, "SELECT SUM(n) FROM (SELECT COUNT(*) AS n FROM t GROUP BY ROLLUP (kind, bucket))"},
	{"latest-of-group", sorting, "SELECT SUM(v) FROM (SELECT ARRAY_AGG(other ORDER BY id DESC LIMIT 1)[0] AS v FROM t GROUP BY bucket)"},
	{"string-agg", hashing, "SELECT LENGTH(STRING_AGG(DISTINCT CAST(other AS STRING))) FROM t"},
	{"quantiles", sorting, "SELECT APPROX_QUANTILES(other, 4), APPROX_TOP_COUNT(bucket, 3) FROM t"},
	{"top-rows", sorting, "SELECT id FROM t ORDER BY other, id LIMIT 10"},
	{"set-operations", hashing, "SELECT COUNT(*) FROM ((SELECT id FROM t INTERSECT DISTINCT SELECT other FROM t) EXCEPT DISTINCT SELECT bucket FROM t)"},
	{"recursion", hashing, "WITH RECURSIVE r AS (SELECT 1 AS n UNION ALL SELECT id FROM r JOIN t ON DIV(id, 2) = n) SELECT COUNT(*) FROM r"},

	{"window-qualify", sorting, "SELECT COUNT(*) FROM (SELECT id FROM t QUALIFY ROW_NUMBER() OVER (PARTITION BY bucket ORDER BY other) = 1)"},
	{"window-to-end", sorting, "SELECT SUM(v) FROM (SELECT MAX(other) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) AS v FROM t)"},
	{"window-range", sorting, "SELECT SUM(v) FROM (SELECT AVG(other) OVER (ORDER BY id RANGE 50000 PRECEDING) AS v FROM t)"},
	{"window-fill", sorting, "SELECT SUM(v) FROM (SELECT LAST_VALUE(maybe IGNORE NULLS) OVER (ORDER BY id) AS v FROM t)"},
	{"window-whole", sorting, "SELECT SUM(v) FROM (SELECT PERCENTILE_CONT(id, 0.5) OVER w + COUNT(DISTINCT bucket) OVER w AS v FROM t WINDOW w AS (PARTITION BY kind))"},
	{"row-pattern", sorting, "SELECT COUNT(*) FROM t MATCH_RECOGNIZE (PARTITION BY kind ORDER BY id MEASURES COUNT(*) AS n PATTERN (a+ b) DEFINE a AS id >= 0, b AS id < 0)"},

	{"insert", hashing, "CREATE TEMP TABLE u (id INT64); INSERT u SELECT id FROM t"},
	{"update-from", hashing, "CREATE TEMP TABLE u AS SELECT id, kind FROM t; UPDATE u SET kind = t.kind + 1 FROM t WHERE t.id = u.id"},
	{"delete-in", hashing, "CREATE TEMP TABLE u AS SELECT id FROM t; DELETE u WHERE id IN (SELECT other FROM t)"},
	{"merge-not-distinct", hashing, "CREATE TEMP TABLE u AS SELECT other AS id, kind FROM t; MERGE u USING t ON u.id IS NOT DISTINCT FROM t.id " +
		"WHEN MATCHED THEN UPDATE SET kind = 0 WHEN NOT MATCHED THEN INSERT VALUES (id, kind)"},
}

// sample is an engine with a table of some size.
type sample struct {
	engine *reference.Engine
	list   string
	keys   []int64 // for plain Go, in no order
}

func newSample(b *testing.B, rows int) sample {
	b.Helper()
	ids := make([]string, rows/10)
	for i := range ids {
		ids[i] = strconv.Itoa(i * 10)
	}
	s := sample{engine: reference.New(reference.Config{}), list: strings.Join(ids, ",")}
	for _, key := range rand.New(rand.NewPCG(1, 2)).Perm(rows) {
		s.keys = append(s.keys, int64(key))
	}
	if _, err := s.engine.Run(b.Context(), bq.Job{SQL: strings.ReplaceAll(sampleTable, "@rows", strconv.Itoa(rows))}); err != nil {
		b.Fatal(err)
	}
	return s
}

func (s sample) runner(b *testing.B, sql string) func() {
	b.Helper()
	const patience = 5 * time.Minute // hours too little for anything quadratic
	job := bq.Job{SQL: strings.ReplaceAll(sql, "$list", s.list), Options: bq.JobOptions{DefaultDataset: bq.DatasetRef{Dataset: "d"}}}
	return func() {
		ctx, cancel := context.WithTimeout(b.Context(), patience)
		defer cancel()
		if _, err := s.engine.Run(ctx, job); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkGrowth reports how many times the processor time of each shape grows from 100,000 rows to 1,000,000,
// or with -short from 10,000 to 100,000. It is 10 for linear work that stays in the processor's caches, and 100 for
// quadratic work, which fails. Beside it is the growth of plain Go, which shows what the caches cost on the machine.
func BenchmarkGrowth(b *testing.B) {
	const factor, rounds, quadratic = 10, 5, 50
	rows := 100_000
	if testing.Short() {
		rows /= factor
	}
	small, large := newSample(b, rows), newSample(b, factor*rows)
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			for b.Loop() {
				times := usage.Medians(rounds,
					usage.Repeated(factor, small.runner(b, shape.sql)), large.runner(b, shape.sql),
					usage.Repeated(factor, func() { shape.plain(small.keys) }), func() { shape.plain(large.keys) })
				growth := factor * times[1].Seconds() / times[0].Seconds()
				b.ReportMetric(growth, "x-growth")
				b.ReportMetric(factor*times[3].Seconds()/times[2].Seconds(), "x-growth-of-go")
				b.ReportMetric(times[1].Seconds(), fmt.Sprintf("s-cpu@%dk", factor*rows/1000))
				b.ReportMetric(0, "ns/op")
				if growth > quadratic {
					b.Errorf("ten times the rows take %.0f times as long", growth)
				}
			}
		})
	}
}
