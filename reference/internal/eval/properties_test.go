package eval_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/bq"
)

// randomTable has few distinct values, so that ties, matches and NULLs are all common.
func randomTable(random *rand.Rand, size int) *table {
	pick := func(values ...bq.Value) bq.Value { return append(values, bq.Null())[random.IntN(len(values)+1)] }
	t := newTable("id INT64, n INT64, f FLOAT64, s STRING")
	for _, id := range random.Perm(size) {
		t.rows = append(t.rows, bq.Row{
			bq.Int64(int64(id)),
			pick(bq.Int64(-3), bq.Int64(0), bq.Int64(1), bq.Int64(2), bq.Int64(7)),
			pick(bq.Float64(math.NaN()), bq.Float64(math.Inf(-1)), bq.Float64(0), bq.Float64(-1.5), bq.Float64(2)),
			pick(bq.String(""), bq.String("\x00"), bq.String("a"), bq.String("long prefix 1"), bq.String("long prefix 2")),
		})
	}
	return t
}

// agree expects two queries to give the same multiset of rows, on random tables t and u of up to this size.
func agree(size int, fast, slow string) {
	GinkgoHelper()
	agreeOnSeeds(size, min(30, 10_000/size), fast, slow)
}

func agreeOnSeeds(size, seeds int, fast, slow string) {
	GinkgoHelper()
	for seed := range uint64(seeds) {
		random := rand.New(rand.NewPCG(seed, 0))
		catalog := tables{"t": randomTable(random, size-random.IntN(min(size, 20)+1)), "u": randomTable(random, size-1-random.IntN(min(size, 40)))}
		texts := func(sql string) (list []string) {
			rows, err := catalog.query(context.Background(), ampleMemory, sql)
			Expect(err).NotTo(HaveOccurred(), sql)
			for _, row := range rows {
				list = append(list, fmt.Sprint(row))
			}
			slices.Sort(list)
			return list
		}
		Expect(texts(fast)).To(Equal(texts(slow)), "seed %d: %s", seed, fast)
	}
}

var _ = Describe("A fast path gives what the plain way does:", func() {
	const few = 16

	It("hash joins, and conditions moved below them", func() {
		for _, kind := range []string{"INNER", "LEFT", "RIGHT", "FULL"} {
			for _, on := range []string{"t.n = u.n", "t.f = u.f", "t.s = u.s AND t.n = u.n + 1", "t.n = u.n AND t.f < 1 AND u.s != 'a'"} {
				for _, where := range []string{"TRUE", "t.id > 3 AND u.f IS NULL"} {
					const query = "SELECT t.id, u.id FROM t %s JOIN u ON %s WHERE %s"
					const always = "t.id * 0 = u.id * 0 AND " // a FULL JOIN needs some equality
					agree(few, fmt.Sprintf(query, kind, on, where), fmt.Sprintf(query, kind, always+plainly(on), plainly(where)))
				}
			}
		}
	})

	It("integer keys that are kept by position, with some far off", func() {
		const (
			grouped = "SELECT COUNT(*), MIN(id) FROM t GROUP BY %s"
			joined  = "SELECT a.id, b.id FROM (SELECT id, %[1]s AS k FROM t) AS a JOIN (SELECT id, %[1]s AS k FROM u) AS b USING (k)"
			among   = "SELECT id, %[1]s IN (SELECT %[1]s FROM u WHERE MOD(id, 3) = 0) FROM t"
		)
		for _, key := range []string{
			"id", "DIV(id, 2) - 300", "id * 100", "IF(id < 3, id - 1000000, id)", "id + n * 1000",
			"9223372036854775807 - id", "IF(n = 7, 9223372036854775807 - id, id - 9223372036854775807 - 1)",
		} {
			for _, query := range []string{grouped, joined, among} {
				agreeOnSeeds(1000, 2, fmt.Sprintf(query, key), fmt.Sprintf(query, "CAST("+key+" AS STRING)"))
			}
		}
	})

	It("hashed IN subqueries", func() {
		for _, key := range []string{"n", "f", "s", "(n, f)"} {
			agree(few,
				fmt.Sprintf("SELECT id, %s IN (SELECT %[1]s FROM u) FROM t", key),
				fmt.Sprintf("SELECT id, %s IN (SELECT %[1]s FROM u WHERE t.id >= 0) FROM t", key))
		}
	})

	It("indexed and remembered correlated subqueries", func() {
		agree(few,
			"SELECT id, (SELECT SUM(u.id) FROM u WHERE u.n = t.n AND u.s < t.s) FROM t",
			"SELECT t.id, SUM(u.id) FROM t LEFT JOIN u ON u.n = t.n AND u.s < t.s GROUP BY t.id")
	})

	It("sliding frames", func() {
		frames := map[string]string{
			"id ROWS BETWEEN 2 PRECEDING AND 1 FOLLOWING":         "b.id BETWEEN a.id - 2 AND a.id + 1",
			"id ROWS BETWEEN 4 PRECEDING AND 2 PRECEDING":         "b.id BETWEEN a.id - 4 AND a.id - 2",
			"id ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING": "b.id > a.id",
			"id DESC ROWS UNBOUNDED PRECEDING":                    "b.id >= a.id",
			"n DESC RANGE BETWEEN 1 FOLLOWING AND 3 FOLLOWING":    "b.n BETWEEN a.n - 3 AND a.n - 1 OR a.n IS NULL AND b.n IS NULL",
		}
		for frame, members := range frames {
			for _, call := range []string{"COUNT(n)", "COUNTIF(n > 0)", "SUM(f)", "AVG(CAST(n AS NUMERIC))", "MAX(f)", "MIN(s)", "CORR(n, id)"} {
				agree(few,
					fmt.Sprintf("SELECT id, %s OVER (ORDER BY %s) FROM t", call, frame),
					fmt.Sprintf("SELECT id, (SELECT %s FROM t AS b WHERE %s) FROM t AS a", call, members))
			}
		}
	})

	It("sorting by prefixes of the keys", func() {
		for _, key := range []string{"n", "f", "s"} {
			agree(few,
				fmt.Sprintf("SELECT id, RANK() OVER (ORDER BY %s DESC) FROM t WHERE %[1]s = %[1]s", key),
				fmt.Sprintf("SELECT id, 1 + (SELECT COUNT(*) FROM t AS b WHERE b.%s > a.%[1]s) FROM t AS a WHERE %[1]s = %[1]s", key))
		}
	})

	It("sorting many rows by digits, and texts by their later bytes", func() {
		const ranked = "SELECT id, ROW_NUMBER() OVER (ORDER BY %s) FROM t"
		for _, key := range []string{"n", "f", "s", "id * -70000", "s || 'and then ' || IFNULL(s, '')", "REPEAT('x', 70) || s", "REPEAT('x', 7) || s"} {
			for _, direction := range []string{"", "DESC", "NULLS LAST", "DESC NULLS FIRST"} {
				// A decimal has no prefix, so a sort that starts with one compares the keys themselves.
				agreeOnSeeds(700, 1, fmt.Sprintf(ranked, key+" "+direction+", n"), fmt.Sprintf(ranked, "CAST(0 * id AS NUMERIC), "+key+" "+direction+", n"))
			}
		}
	})

	It("grouping rows in batches", func() {
		for _, key := range []string{"n", "s", "CAST(MOD(id, 90) AS STRING) || s", "MOD(id, 90) * 1000 * n", "IF(id = 9, REPEAT('x', 5000), s)"} {
			for _, call := range []string{"SUM(f)", "COUNT(s)", "SUM(n), MAX(id)", "TO_JSON_STRING(ARRAY_AGG((id, s)))"} {
				agreeOnSeeds(400, 1,
					fmt.Sprintf("SELECT k, %s FROM (SELECT *, %s AS k FROM t) GROUP BY k", call, key),
					fmt.Sprintf("SELECT k, r.* FROM (SELECT k, (SELECT AS STRUCT %s FROM t WHERE %s IS NOT DISTINCT FROM k) AS r "+
						"FROM (SELECT ANY_VALUE(%[2]s) OVER (PARTITION BY %[2]s) AS k FROM t QUALIFY ROW_NUMBER() OVER (PARTITION BY %[2]s) = 1))", call, key))
			}
		}
	})

	It("a pivot's filters, which guard their arguments", func() {
		agreeOnSeeds(400, 2,
			"SELECT * FROM (SELECT id, n, n AS m, s FROM t) PIVOT (SUM(DIV(id, m)) AS total, COUNT(*) AS size FOR n IN (2, 7))",
			"SELECT s, SUM(IF(n = 2, DIV(id, 2), NULL)), COUNTIF(n = 2), SUM(IF(n = 7, DIV(id, 7), NULL)), COUNTIF(n = 7) FROM t GROUP BY s")
	})

	It("a sort that keeps only its first rows", func() {
		agree(5000,
			"SELECT id, s FROM t ORDER BY s DESC, f, id LIMIT 40 OFFSET 5",
			"SELECT id, s FROM t QUALIFY ROW_NUMBER() OVER (ORDER BY s DESC, f, id) BETWEEN 6 AND 45")
	})
})
