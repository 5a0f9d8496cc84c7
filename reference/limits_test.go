package reference_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference"
)

func TestReference(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "reference")
}

func script(body string) string {
	return fmt.Sprintf("CREATE TEMP FUNCTION f() RETURNS INT64 LANGUAGE js AS %q; SELECT f()", body)
}

func nested(open, core, end string, depth int) string {
	return strings.Repeat(open, depth) + core + strings.Repeat(end, depth)
}

// doubled selects an expression of a, applied again and again to its own result.
func doubled(seed, expression string, times int) string {
	return nested("(SELECT "+expression+" AS a FROM ", "(SELECT "+seed+" AS a)", ")", times)
}

// vectors begins a query that has a table t of so many vectors v.
func vectors(count int) string {
	return fmt.Sprintf("WITH t AS (SELECT [SIN(i), COS(i)] AS v FROM UNNEST(GENERATE_ARRAY(1, %d)) AS i) ", count)
}

// deepArray is JavaScript that nests a in arrays.
const deepArray = "var a = []; for (var i = 0; i < 11000; i++) a = [a];"

var _ = Describe("limits", func() {
	var engine *reference.Engine
	BeforeEach(func() { engine = reference.New(reference.Config{MemoryLimit: 8 << 20}) })
	AfterEach(func(ctx context.Context) {
		result, err := engine.Run(ctx, bq.Job{SQL: "SELECT 1"})
		Expect(err).NotTo(HaveOccurred())
		Expect(result.Rows).To(HaveLen(1), "the engine still answers")
	})
	refusal := func(reason bq.Reason, words string) OmegaMatcher {
		return And(HaveField("Class", bq.ClassRejected), HaveField("Reason", reason), MatchError(ContainSubstring(words)))
	}

	DescribeTable("refuses text that is too long or too deep", func(ctx context.Context, dialect bq.Dialect, sql string, reason bq.Reason, words string) {
		_, err := engine.Run(ctx, bq.Job{SQL: sql, Dialect: dialect})
		Expect(err).To(refusal(reason, words))
	},
		Entry("over 1 MB", bq.GoogleSQL, "SELECT 1"+strings.Repeat(" ", 1<<20), bq.ReasonInvalid, "too large"),
		Entry("over 256 KB of legacy SQL", bq.LegacySQL, "SELECT 1"+strings.Repeat(" ", 256<<10), bq.ReasonInvalid, "too large"),
		Entry("brackets", bq.GoogleSQL, "SELECT "+nested("(", "1", ")", 1001), bq.ReasonResourcesExceeded, "1000 levels"),
		Entry("subqueries", bq.GoogleSQL, nested("SELECT * FROM (", "SELECT 1", ")", 50_000), bq.ReasonResourcesExceeded, "1000 levels"),
		Entry("blocks", bq.GoogleSQL, nested("BEGIN ", "SELECT 1;", "END;", 50_000), bq.ReasonResourcesExceeded, "1000 levels"),
		Entry("operators", bq.GoogleSQL, "SELECT 1"+strings.Repeat("+1", 400_000), bq.ReasonResourcesExceeded, "too complex"),
		Entry("a type that doubles", bq.GoogleSQL, "SELECT TO_JSON_STRING(a) FROM "+doubled("1", "STRUCT(a AS l, a AS r)", 30), bq.ReasonResourcesExceeded, "fields"),
		Entry("legacy brackets", bq.LegacySQL, "SELECT "+nested("(", "1", ")", 100_000), bq.ReasonResourcesExceeded, "1000 levels"),
	)

	DescribeTable("stops at the memory budget", func(ctx context.Context, sql string) {
		_, err := engine.Run(ctx, bq.Job{SQL: sql})
		Expect(err).To(refusal(bq.ReasonResourcesExceeded, "memory"))
	},
		Entry("a result", "SELECT a FROM UNNEST(GENERATE_ARRAY(1, 10000)) a, UNNEST(GENERATE_ARRAY(1, 10000))"),
		Entry("groups", "SELECT COUNT(DISTINCT a * 10000 + b) FROM UNNEST(GENERATE_ARRAY(1, 10000)) a, UNNEST(GENERATE_ARRAY(1, 10000)) b"),
		Entry("a table that doubles", "CREATE TEMP TABLE t AS SELECT 1 x; LOOP INSERT t SELECT * FROM t; END LOOP"),
		Entry("JavaScript", script("var a = []; for (;;) a.push(String(a.length).repeat(10000))")),
		Entry("what JavaScript returns", `CREATE TEMP FUNCTION f() RETURNS ARRAY<STRING> LANGUAGE js AS "return Array(1000).fill('a'.repeat(1e5))"; SELECT ARRAY_LENGTH(f())`),
		Entry("many results at once", "SELECT "+strings.Repeat("LENGTH(REPEAT('a', 1000000)) + ", 10)+"0"),
		Entry("sketches", "SELECT SUM(LENGTH(s)) FROM (SELECT HLL_COUNT.INIT(a * b) s FROM UNNEST(GENERATE_ARRAY(1, 1000)) a, UNNEST(GENERATE_ARRAY(1, 1000)) b GROUP BY a)"),
		Entry("quantile sketches", "SELECT SUM(LENGTH(s)) FROM (SELECT KLL_QUANTILES.INIT_INT64(b) s FROM UNNEST(GENERATE_ARRAY(1, 1000)) a, UNNEST(GENERATE_ARRAY(1, 1000)) b GROUP BY a)"),
		Entry("neighbours", vectors(2000)+"SELECT COUNT(*) FROM VECTOR_SEARCH(TABLE t, 'v', TABLE t, top_k => -1)"),
		Entry("a key that shares its parts", "SELECT 1 FROM "+doubled("[REPEAT('a', 1000000)]", "a || a", 14)+" GROUP BY a"),
	)

	DescribeTable("stops a function whose result far outgrows its input", func(ctx context.Context, expression string) {
		const inputs = "(SELECT REPEAT('a', 100000) AS text, REPEAT('[', 400) || REPEAT('1,', 5000) || '1' || REPEAT(']', 400) AS deep)"
		_, err := engine.Run(ctx, bq.Job{SQL: "SELECT " + expression + " IS NULL FROM " + inputs + ", " + doubled("[REPEAT('a', 100000)]", "a || a", 14)})
		Expect(err).To(refusal(bq.ReasonResourcesExceeded, "memory"))
	},
		EntryDescription("%s"),
		Entry(nil, "REPLACE(text, 'a', text)"),
		Entry(nil, "REGEXP_REPLACE(text, 'a', text)"),
		Entry(nil, "SAFE.REPLACE(text, 'a', text)"),
		Entry(nil, "(SELECT STRING_AGG(e) FROM UNNEST(a) AS e)"),
		Entry(nil, "ARRAY_TO_STRING(a, '')"),
		Entry(nil, "FORMAT('%T', a)"),
		Entry(nil, "TO_JSON_STRING(a)"),
		Entry(nil, "JSON_SET(JSON '{}', '$.a', a)"),
		Entry(nil, "TO_JSON_STRING(PARSE_JSON(deep), TRUE)"),
		Entry(nil, "FORMAT('%P', PARSE_JSON(deep))"),
		Entry(nil, `JSON_KEYS(PARSE_JSON(REPEAT('{"' || LEFT(text, 200) || '":', 400) || '1' || REPEAT('}', 400)))`),
		Entry(nil, "FORMAT_DATE(REPEAT('%1000d', 100000), CURRENT_DATE())"),
		Entry(nil, "NORMALIZE(REPEAT('\\uFDFA', 300000), NFKD)"),
		Entry(nil, "CAST(REPEAT(b'a', 1000000) AS STRING FORMAT 'BASE2')"),
	)

	It("counts a statement's results only until the next", func(ctx context.Context) {
		Expect(engine.Run(ctx, bq.Job{SQL: strings.Repeat("SELECT LENGTH(REPEAT('a', 1000000));", 20)})).To(HaveField("Rows", HaveLen(1)))
	})

	It("stops a load that unzips to more than the budget, and makes no table", func(ctx context.Context) {
		var zipped bytes.Buffer
		writer := gzip.NewWriter(&zipped)
		Expect(writer.Write(bytes.Repeat([]byte("1\n"), 8<<20))).To(Equal(16 << 20))
		Expect(writer.Close()).To(Succeed())
		Expect(engine.CreateDataset(ctx, bq.Dataset{Ref: bq.DatasetRef{Dataset: "d"}})).To(Succeed())
		_, err := engine.Load(ctx, bq.Load{Data: zipped.Bytes(), Autodetect: true, Destination: bq.Destination{Table: bq.TableRef{Dataset: "d", Table: "t"}}})
		Expect(err).To(refusal(bq.ReasonResourcesExceeded, "memory"))
		_, err = engine.Run(ctx, bq.Job{SQL: "SELECT * FROM d.t"})
		Expect(err).To(refusal(bq.ReasonNotFound, "d.t"))
	})

	DescribeTable("stops at the deadline", func(ctx context.Context, sql string) {
		ctx, cancel := context.WithTimeout(ctx, 50*time.Millisecond)
		defer cancel()
		engine = reference.New(reference.Config{})
		_, err := engine.Run(ctx, bq.Job{SQL: sql})
		Expect(err).To(MatchError(context.DeadlineExceeded))
	},
		Entry("an empty loop", "LOOP END LOOP"),
		Entry("a loop that catches every error", "LOOP BEGIN LOOP SELECT 1; END LOOP; EXCEPTION WHEN ERROR THEN END; END LOOP"),
		Entry("a cross join", "WITH t AS (SELECT * FROM UNNEST(GENERATE_ARRAY(1, 10000))) SELECT COUNT(*) FROM t a, t b, t c, t d"),
		// Each of these is one call that would take many minutes.
		Entry("many searches of a text", "SELECT REGEXP_EXTRACT_ALL(REPEAT('a', 1000000), 'a.*b|a')"),
		Entry("many replacements", "SELECT REGEXP_REPLACE(REPEAT('a', 1000000), 'a.*b|a', '')"),
		Entry("a long regular expression", "SELECT REGEXP_CONTAINS(REPEAT('a', 1000000), REPEAT('.{1000}', 100) || 'b')"),
		Entry("a long LIKE pattern", "SELECT REPEAT('a', 1000000) LIKE REPEAT('%_', 30000) || 'b'"),
		Entry("a collated search", "SELECT STRPOS(COLLATE(REPEAT('a', 1000000), 'und:ci'), REPEAT('a', 100000) || 'b')"),
		Entry("an analyzer's pattern", `SELECT TEXT_ANALYZE(REPEAT('a', 1000000), analyzer => 'PATTERN_ANALYZER', analyzer_options => '{"patterns": ["a.*b|a"]}')`),
		Entry("a search of many vectors", vectors(50_000)+"SELECT COUNT(*) FROM VECTOR_SEARCH(TABLE t, 'v', TABLE t, top_k => 1)"),
		Entry("a fine buffer", "SELECT ST_BUFFER(ST_GEOGFROMTEXT('LINESTRING(0 0, 1 0, 0 0.1, 1 0.2)'), 50000, 100000)"),
		Entry("a loop in JavaScript", script("for (;;) {}")),
		Entry("a loop in JavaScript that catches every error", script("for (;;) try { for (;;) {} } catch (e) {}")),
	)

	DescribeTable("stops endless recursion and growth", func(ctx context.Context, sql, words string) {
		_, err := engine.Run(ctx, bq.Job{SQL: sql})
		Expect(err).To(And(HaveField("Class", bq.ClassRejected), MatchError(ContainSubstring(words))))
	},
		Entry("in a query", "WITH RECURSIVE r AS (SELECT 1 n UNION ALL SELECT n FROM r) SELECT * FROM r", "500"),
		Entry("in a variable", "DECLARE s STRING DEFAULT 'x'; LOOP SET s = s || s; END LOOP", "1 MB"),
		Entry("in a procedure", "CREATE SCHEMA d; CREATE PROCEDURE d.p() OPTIONS (strict_mode = FALSE) BEGIN CALL d.p(); END; CALL d.p()", "50 frames"),
		Entry("in JavaScript", script("function g() { return g() + 1 } return g()"), "call stack"),
	)

	DescribeTable("keeps JavaScript's built-ins within Go's stack and memory", func(ctx context.Context, body, words string) {
		_, err := reference.New(reference.Config{}).Run(ctx, bq.Job{SQL: script(body)})
		Expect(err).To(And(HaveField("Class", bq.ClassRejected), MatchError(ContainSubstring(words))))
	},
		Entry("JSON.parse", "return JSON.parse('['.repeat(5e6))", "Resources exceeded"),
		Entry("JSON.parse, whose refusal cannot be caught", "try { JSON.parse('['.repeat(5e6)) } catch (e) {} return 'none'", "Resources exceeded"),
		Entry("JSON.stringify", deepArray+"return JSON.stringify(a)", "call stack"),
		Entry("flat", "var a = []; a.push(a); return a.flat(Infinity)", "call stack"),
		Entry("Function", "return Function('('.repeat(5e6))", "call stack"),
		Entry("join", "return Array(1e4).fill('a'.repeat(1e6)).join()", "string length"),
		Entry("replaceAll", "return 'a'.repeat(1e5).replaceAll('a', 'b'.repeat(1e5))", "string length"),
	)

	DescribeTable("leaves those built-ins as ECMAScript defines them", func(ctx context.Context, expression, want string) {
		sql := fmt.Sprintf("CREATE TEMP FUNCTION f() RETURNS STRING LANGUAGE js AS %q; SELECT f()", "return String("+expression+")")
		result, err := reference.New(reference.Config{}).Run(ctx, bq.Job{SQL: sql})
		Expect(err).NotTo(HaveOccurred())
		Expect(result.Rows[0][0].Text()).To(Equal(want))
	},
		EntryDescription("%s gives %s"),
		Entry(nil, "JSON.stringify({a: [1, undefined, null], b: new Date(0), c() {}})", `{"a":[1,null,null],"b":"1970-01-01T00:00:00.000Z"}`),
		Entry(nil, "JSON.stringify({a: 1, b: {a: [2], c: 3}}, ['b', 'a'])", `{"b":{"a":[2]},"a":1}`),
		Entry(nil, "JSON.stringify({a: 1, b: 2}, (k, v) => k === 'a' ? undefined : v, 1)", "{\n \"b\": 2\n}"),
		Entry(nil, "JSON.parse('[1, 2]', (k, v) => k === '' ? v : v * 2)", "2,4"),
		Entry(nil, "JSON.stringify([[1, [2, [3, [4]]]].flat(2), [1, , [2, , [3]]].flat(Infinity), [[1, [2]]].flat()])", "[[1,2,3,[4]],[1,2,3],[1,[2]]]"),
		Entry(nil, "[new Function('a', 'return a + 1')(1), (() => 0) instanceof Function, (function () {}).constructor === Function]", "2,true,true"),
		Entry(nil, "'a-b'.replace(/-/g, '$`').split('').join('.')", "a.a.b"),
	)
})

var _ = Describe("a panic in a job", func() {
	It("is that job's internal error", func(ctx context.Context) {
		broken := true
		engine := reference.New(reference.Config{Clock: func() time.Time {
			if broken {
				panic("the clock is broken")
			}
			return time.Now()
		}})
		_, err := engine.Run(ctx, bq.Job{SQL: "SELECT 1"})
		Expect(err).To(And(HaveField("Class", bq.ClassInternal), MatchError(ContainSubstring("the clock is broken"))))
		broken = false
		Expect(engine.Run(ctx, bq.Job{SQL: "SELECT 1"})).To(HaveField("Rows", HaveLen(1)))
	})
})

// Each of these doubles its work with every level if a part is analysed or computed twice, and would then never end.
var _ = DescribeTable("a query that only nests deeply is answered", func(ctx context.Context, sql string) {
	Expect(reference.New(reference.Config{}).Run(ctx, bq.Job{SQL: sql})).To(HaveField("Rows", HaveLen(1)))
},
	Entry("aggregates under GROUP BY ALL", nested("SELECT MAX((", "SELECT 1", ")) FROM UNNEST([1]) GROUP BY ALL", 60)),
	Entry("constants under GROUP BY ALL", nested("SELECT (", "SELECT 1", ") FROM UNNEST([1]) GROUP BY ALL", 60)),
	Entry("the fields of subqueries", nested("SELECT AS STRUCT (", "SELECT AS STRUCT 1 a, 2 b", ").*", 60)),
)

var _ = DescribeTable("a function of Google's that the reference lacks is not implemented, and never unknown", func(ctx context.Context, sql string) {
	_, err := reference.New(reference.Config{}).Run(ctx, bq.Job{SQL: sql})
	Expect(err).To(And(HaveField("Class", bq.ClassUnsupported), HaveField("Reason", bq.ReasonNotImplemented)))
},
	EntryDescription("%s"),
	Entry(nil, "SELECT * FROM GRAPH_EXPAND('d.g')"),
	Entry(nil, "SELECT AEAD.ENCRYPT(KEYS.KEYSET_CHAIN('gcp-kms://k', b'wrapped'), 'a', 'b')"),
	Entry(nil, "SELECT KEYS.NEW_WRAPPED_KEYSET('gcp-kms://k', 'AEAD_AES_GCM_256')"),
	Entry(nil, "SELECT * FROM VECTOR_SEARCH((SELECT [1.0] v, 'a' s), 'v', query_value => [1.0], lexical_search_columns => ['s'], lexical_search_query_value => 'a')"),
	Entry(nil, "SELECT * FROM GRAPH_TABLE(d.g MATCH (n) RETURN n.id)"),
	Entry(nil, "SELECT * FROM TUMBLE(TABLE d.t, 'at', INTERVAL 5 MINUTE)"),
	Entry(nil, "SELECT * FROM ML.PREDICT(MODEL d.m, (SELECT 1 AS x), STRUCT(0.5 AS threshold))"),
	Entry(nil, "SELECT * FROM AI.FORECAST((SELECT 1 AS x), data_col => 'x')"),
	Entry(nil, "FROM UNNEST([1]) |> CALL ML.DESCRIBE_DATA()"),
	Entry(nil, "SELECT * FROM EXTERNAL_QUERY('us.c', 'SELECT 1')"),
	Entry(nil, "SELECT ML.STANDARD_SCALER(x) OVER () FROM UNNEST([1]) AS x"),
	Entry(nil, "SELECT SAFE.st_regionstats(NULL, 'raster')"),
)

var _ = DescribeTable("a name that is only in a host's folder of time zones is no zone", func(ctx context.Context, name string) {
	_, err := reference.New(reference.Config{}).Run(ctx, bq.Job{SQL: "SELECT CURRENT_DATE('" + name + "')"})
	Expect(err).To(MatchError(ContainSubstring("Invalid time zone")))
},
	EntryDescription("%q"),
	Entry(nil, "localtime"), Entry(nil, "posixrules"), Entry(nil, "posix/Asia/Tokyo"), Entry(nil, "Local"),
	Entry(nil, "Asia"), Entry(nil, "Asia//Tokyo"), Entry(nil, "./Asia/Tokyo"), Entry(nil, ""),
)
