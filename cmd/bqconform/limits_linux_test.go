package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
)

// These benchmarks send serve what would exhaust it, with the default budget and the process capped at 2.5 GB.

const (
	pairs    = " FROM UNNEST(GENERATE_ARRAY(1, 10000)) x, UNNEST(GENERATE_ARRAY(1, 10000)) y"
	megabyte = "REPEAT('a', 1000000)"
	// largeText is 100 MB.
	largeText = "REPLACE(REPEAT('a', 1000), 'a', REPEAT('%s', 100000))"
)

func javaScript(body string) string {
	return fmt.Sprintf("CREATE TEMP FUNCTION f() RETURNS ARRAY<STRING> LANGUAGE js AS %q; SELECT ARRAY_LENGTH(f())", body)
}

// doubled applies an expression of a to its own result, again and again.
func doubled(seed, expression string, times int) string {
	return strings.Repeat("(SELECT "+expression+" AS a FROM ", times) + "(SELECT " + seed + " AS a)" + strings.Repeat(")", times)
}

var exhausting = []struct{ name, sql string }{
	{"array-agg", "SELECT ARRAY_LENGTH(ARRAY_AGG(x * y))" + pairs},
	{"replace", "SELECT LENGTH(REPLACE(REPEAT('a', 100000), 'a', REPEAT('b', 100000)))"},
	{"regexp-replace", "SELECT LENGTH(REGEXP_REPLACE(REPEAT('a', 100000), 'a', REPEAT('b', 100000)))"},
	{"string-agg", "SELECT LENGTH(STRING_AGG(REPEAT('b', 100000))) FROM UNNEST(GENERATE_ARRAY(1, 100000))"},
	{"nested-structs", "SELECT LENGTH(TO_JSON_STRING(a)) FROM " + doubled("1", "STRUCT(a AS l, a AS r)", 30)},

	{"result", "SELECT x, y" + pairs},
	{"sort", "SELECT SUM(x) FROM (SELECT x" + pairs + " ORDER BY y, x LIMIT 99999999)"},
	{"groups", "SELECT SUM(n) FROM (SELECT COUNT(*) AS n" + pairs + " GROUP BY x, y)"},
	{"distinct", "SELECT COUNT(DISTINCT x * 10000 + y)" + pairs},
	{"window", "SELECT SUM(n) FROM (SELECT RANK() OVER (ORDER BY x) AS n" + pairs + ")"},
	{"join", "SELECT COUNT(*) FROM UNNEST([1]) AS k JOIN (SELECT x * 10000 + y AS k" + pairs + ") USING (k)"},
	{"array-subquery", "SELECT ARRAY_LENGTH(ARRAY(SELECT x" + pairs + "))"},
	{"sketches", "SELECT SUM(LENGTH(s)) FROM (SELECT HLL_COUNT.INIT(x * y, 24) AS s" + pairs + " GROUP BY x)"},
	{"many-results", "SELECT " + strings.Repeat("LENGTH("+fmt.Sprintf(largeText, "b")+") + ", 40) + "0"},
	{"shared-text", "SELECT LENGTH(FORMAT('%T', a)) FROM " + doubled("["+megabyte+"]", "a || a", 16)},
	{"json-tree", "SELECT JSON_TYPE(PARSE_JSON('[' || " + fmt.Sprintf(largeText, "1,") + " || '1]'))"},
	{"split", "SELECT ARRAY_LENGTH(SPLIT(" + fmt.Sprintf(largeText, "b") + ", ''))"},

	{"js-text", javaScript("var s = 'x'; for (;;) s += s")},
	{"js-json", javaScript("return JSON.parse('['.repeat(5e6))")},
	{"js-objects", javaScript("var a = []; for (;;) a.push(new Array(1000).fill(0))")},
}

// endless queries need little memory and many minutes.
var endless = []struct{ name, sql string }{
	{"regexp-extract-all", "SELECT REGEXP_EXTRACT_ALL(" + megabyte + ", 'a.*b|a')"},
	{"like", "SELECT " + megabyte + " LIKE REPEAT('%_', 30000) || 'b'"},
}

// BenchmarkExhaustion reports serve's peak memory for each query, which must end in resourcesExceeded, at its deadline
// or, where JavaScript has a limit of its own, in that.
func BenchmarkExhaustion(b *testing.B) {
	for _, query := range exhausting {
		b.Run(query.name, func(b *testing.B) {
			for b.Loop() {
				s := startCapped(b)
				s.Expect(s.query(query.sql)).To(MatchRegexp("resourcesExceeded|RangeError: Invalid array or string length"))
				s.finish()
			}
		})
	}
	for _, query := range endless {
		b.Run(query.name, func(b *testing.B) {
			for b.Loop() {
				s := startCapped(b)
				s.Expect(s.queryWithin(query.sql, time.Second)).To(ContainSubstring("timed out"))
				s.finish()
			}
		})
	}
	b.Run("in-a-row", func(b *testing.B) {
		for b.Loop() {
			s := startCapped(b)
			for _, query := range exhausting[:7] {
				s.Expect(s.query(query.sql)).To(ContainSubstring("resourcesExceeded"))
			}
			s.finish()
		}
	})
	b.Run("gzip", func(b *testing.B) {
		for b.Loop() {
			s := startCapped(b)
			s.Expect(s.load(gzipOf(orders(1<<10), 1_200_000))).To(ContainSubstring("resourcesExceeded"))
			s.finish()
		}
	})
}

// BenchmarkLoadPeak reports serve's peak memory as a multiple of a 50 MB CSV file: in all, and beyond what it takes when
// idle, which is mostly the program's own code.
func BenchmarkLoadPeak(b *testing.B) {
	const size = 50_000_000
	for b.Loop() {
		s := startCapped(b)
		idle := s.finish()
		s.Expect(s.load(orders(size))).To(ContainSubstring(`"outputRows"`))
		peak := s.finish()
		b.ReportMetric(peak/size, "x-file")
		b.ReportMetric((peak-idle)/size, "x-file-over-idle")
	}
}

// orders returns a CSV file of six columns and about 54 bytes a row.
func orders(size int) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	var file []byte
	for id := 0; len(file) < size; id++ {
		day := time.Unix(random.Int64N(1<<30), 0).UTC().Format(time.DateOnly)
		file = fmt.Appendf(file, "%d,customer-%d,%s,%.2f,%t,%s\n",
			id, random.IntN(100_000), day, random.Float64()*1000, id%3 == 0, []string{"Lisbon", "New York", "Singapore"}[id%3])
	}
	return file
}

func gzipOf(text []byte, times int) []byte {
	var file bytes.Buffer
	w, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed) // the level is valid
	for range times {
		_, _ = w.Write(text) // to memory
	}
	_ = w.Close()
	return file.Bytes()
}

// capped is a serve process.
type capped struct {
	*WithT
	b       *testing.B
	process *os.Process
	url     string
}

func startCapped(b *testing.B) *capped {
	b.Helper()
	const capInKibibytes = 2_500_000_000 >> 10
	s := &capped{WithT: NewWithT(b), b: b}
	cmd := exec.Command("sh", "-c", fmt.Sprintf("ulimit -d %d && exec bqconform serve --port 0", capInKibibytes))
	out, err := cmd.StdoutPipe()
	s.Expect(err).NotTo(HaveOccurred())
	s.Expect(cmd.Start()).To(Succeed())
	b.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	banner, err := bufio.NewReader(out).ReadString('\n')
	s.Expect(err).NotTo(HaveOccurred())
	s.process, s.url = cmd.Process, regexp.MustCompile(`http://\S+`).FindString(banner)
	s.post("/bigquery/v2/projects/p/datasets", "application/json", []byte(`{"datasetReference": {"datasetId": "d"}}`))
	return s
}

func (s *capped) post(path, contentType string, body []byte) string {
	return s.read(http.Post(s.url+path, contentType, bytes.NewReader(body)))
}

func (s *capped) read(response *http.Response, err error) string {
	s.Expect(err).NotTo(HaveOccurred(), "serve is gone")
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	s.Expect(err).NotTo(HaveOccurred())
	return string(reply)
}

func (s *capped) query(sql string) string { return s.queryWithin(sql, 10*time.Minute) }

// queryWithin waits for a job until a little past its deadline.
func (s *capped) queryWithin(sql string, limit time.Duration) string {
	const grace = 2 * time.Second
	body, err := json.Marshal(map[string]any{
		"query": sql, "useLegacySql": false, "maxResults": 1,
		"jobTimeoutMs": strconv.FormatInt(limit.Milliseconds(), 10), "timeoutMs": (limit + grace).Milliseconds(),
	})
	s.Expect(err).NotTo(HaveOccurred())
	return s.post("/bigquery/v2/projects/p/queries", "application/json", body)
}

// load returns the finished job.
func (s *capped) load(file []byte) string {
	const job = `{"jobReference": {"jobId": "j"}, "configuration": {"load": {"autodetect": true,
		"destinationTable": {"projectId": "p", "datasetId": "d", "tableId": "t"}}}}`
	body := fmt.Appendf(nil, "--part\r\n\r\n%s\r\n--part\r\n\r\n%s\r\n--part--", job, file)
	reply := s.post("/upload/bigquery/v2/projects/p/jobs?uploadType=multipart", "multipart/related; boundary=part", body)
	for strings.Contains(reply, `"RUNNING"`) {
		time.Sleep(100 * time.Millisecond)
		reply = s.read(http.Get(s.url + "/bigquery/v2/projects/p/jobs/j"))
	}
	return reply
}

// finish expects serve still to answer, and reports and returns its peak resident size in bytes.
func (s *capped) finish() float64 {
	s.Expect(s.query("SELECT 6 * 7")).To(ContainSubstring(`"42"`))
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Pid))
	s.Expect(err).NotTo(HaveOccurred())
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	s.Expect(err).NotTo(HaveOccurred())
	s.b.ReportMetric(kibibytes/1024, "MiB-peak")
	s.b.ReportMetric(0, "ns/op")
	return kibibytes * 1024
}
