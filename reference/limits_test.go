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
	)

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
		_, err := engine.Run(ctx, bq.Job{SQL: sql})
		Expect(err).To(MatchError(context.DeadlineExceeded))
	},
		Entry("an empty loop", "LOOP END LOOP"),
		Entry("a loop that catches every error", "LOOP BEGIN LOOP SELECT 1; END LOOP; EXCEPTION WHEN ERROR THEN END; END LOOP"),
		Entry("a cross join", "WITH t AS (SELECT * FROM UNNEST(GENERATE_ARRAY(1, 10000))) SELECT COUNT(*) FROM t a, t b, t c, t d"),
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
