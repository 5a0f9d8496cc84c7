package eval_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/bqconform/bqconform/bq"
)

var fuzzSeeds = []string{
	"SELECT n, COUNT(DISTINCT s), SUM(f), GROUPING(n) FROM t GROUP BY ROLLUP (n, s) HAVING AVG(id) > 1 ORDER BY 1 DESC NULLS FIRST LIMIT 3",
	"SELECT * FROM t FULL JOIN u USING (n) LEFT JOIN UNNEST([t.id, 2]) AS e WITH OFFSET ON e = u.id",
	"SELECT SUM(n) OVER (PARTITION BY s ORDER BY f RANGE BETWEEN 1 PRECEDING AND 2 FOLLOWING), LAG(s, 2, 'x') OVER w FROM t WINDOW w AS (ORDER BY id)",
	"SELECT NTILE(3) OVER (ORDER BY n), NTH_VALUE(f, 2 IGNORE NULLS) OVER (ORDER BY s ROWS 2 PRECEDING), PERCENTILE_CONT(f, 0.3) OVER () FROM t",
	"SELECT ARRAY_AGG(STRUCT(n, s) ORDER BY f LIMIT 2), STRING_AGG(DISTINCT s, '-'), APPROX_QUANTILES(n, 4), APPROX_TOP_SUM(s, id, 2), CORR(n, f) FROM t",
	"SELECT HLL_COUNT.MERGE(k) FROM (SELECT HLL_COUNT.INIT(s, 10) AS k FROM t GROUP BY n)",
	"SELECT (SELECT MAX(f) FROM u WHERE u.n = t.n), ARRAY(SELECT AS STRUCT * FROM u), (n, s) IN (SELECT (n, s) FROM u), EXISTS (SELECT 1) FROM t",
	"WITH RECURSIVE r AS (SELECT 1 AS k UNION ALL SELECT k + 1 FROM r JOIN t ON k = id) SELECT k FROM r EXCEPT DISTINCT SELECT n FROM u",
	"SELECT * FROM t PIVOT (SUM(f) FOR n IN (1, 2 AS two)) UNION ALL BY NAME SELECT 1 AS id, '' AS s, 1.0 AS _1, NULL AS two",
	"FROM t |> EXTEND n * 2 AS m |> AGGREGATE MIN(m) GROUP BY s |> WHERE s LIKE ANY ('a%', '_') |> ORDER BY s COLLATE 'und:ci'",
	"SELECT CASE n WHEN 1 THEN DIV(id, n) ELSE n << 62 END, SAFE_CAST(s AS NUMERIC) / 3, ROUND(f, n), POW(BIGNUMERIC '1.5', n), [n, id][SAFE_OFFSET(n)] FROM t",
	"SELECT FORMAT('%5d %T', n, s), SUBSTR(s, n, 2), REGEXP_REPLACE(s, r'(.)', r'\\1'), LPAD(s, id, 'é'), SPLIT(s, ''), CAST(n AS STRING FORMAT '9.9') FROM t",
	"SELECT DATE_ADD(DATE '2024-01-31', INTERVAL n MONTH), TIMESTAMP_TRUNC(TIMESTAMP_SECONDS(id), WEEK, 'Asia/Tokyo'), PARSE_DATE('%Y-%j', '2024-60'), INTERVAL n DAY * 3 FROM t",
	"SELECT JSON_QUERY(TO_JSON(t), '$.s'), JSON '{\"a\": [1]}'.a[n], JSON_SET(JSON '{}', '$.b[1]', f), RANGE(DATE '2024-01-01', NULL) FROM t",
}

// FuzzQuery expects any text to end in rows, an error of the engine's own, or the deadline.
func FuzzQuery(f *testing.F) {
	for _, sql := range fuzzSeeds {
		f.Add(sql)
	}
	random := rand.New(rand.NewPCG(1, 2))
	catalog := tables{"t": randomTable(random, 12), "u": randomTable(random, 5)}
	f.Fuzz(func(t *testing.T, sql string) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := catalog.query(ctx, 16<<20, sql)
		var failure *bq.Error
		if err != nil && !errors.Is(err, context.DeadlineExceeded) && (!errors.As(err, &failure) || failure.Class == bq.ClassInternal) {
			t.Fatalf("%T: %v", err, err)
		}
	})
}
