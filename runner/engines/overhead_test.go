//go:build unix

package engines_test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/reference"
	"github.com/bqconform/bqconform/runner"
	"github.com/bqconform/bqconform/runner/engines"
)

const overheadLimit = 1.5

// BenchmarkOverhead runs the corpus against serve's handler, and compares that with sending the same requests from
// a plain HTTP client that reads nothing in the replies. Both go one request at a time, so that the order is the same.
func BenchmarkOverhead(b *testing.B) {
	g := NewWithT(b)
	all, err := cases.Corpus()
	g.Expect(err).NotTo(HaveOccurred())
	run := func(url string) {
		set, err := engines.Open(b.Context(), []string{"served=" + url}, engines.Options{Jobs: 1})
		g.Expect(err).NotTo(HaveOccurred())
		defer set.Close()
		results, err := runner.Run(b.Context(), all, set.Targets, runner.Options{})
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(results.Unexpected()).To(BeNumerically("<", len(all)/100), "a run that fails measures something else")
	}
	var sent tape
	measure(b, sent.record, run)

	var suite, bare cost
	asItIs := func(h http.Handler) http.Handler { return h }
	for b.Loop() {
		suite.add(measure(b, asItIs, run))
		bare.add(measure(b, asItIs, func(url string) { sent.replay(b, url) }))
	}
	wall, cpu := suite.wall.Seconds()/bare.wall.Seconds(), suite.cpu.Seconds()/bare.cpu.Seconds()
	b.ReportMetric(float64(len(sent.requests)), "requests")
	b.ReportMetric(bare.wall.Seconds()/float64(b.N), "s-bare")
	b.ReportMetric(wall, "x-wall")
	b.ReportMetric(cpu, "x-cpu")
	if min(wall, cpu) > overheadLimit { // either alone can be a busy machine's doing
		b.Errorf("a run takes %.2f times as long as its requests, and %.2f times the processor; the limit is %v", wall, cpu, overheadLimit)
	}
}

// cost is of the whole process, the server included.
type cost struct{ wall, cpu time.Duration }

func (c *cost) add(more cost) { c.wall, c.cpu = c.wall+more.wall, c.cpu+more.cpu }

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // cannot fail with these arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// measure gives a client a fresh server.
func measure(b *testing.B, wrap func(http.Handler) http.Handler, client func(url string)) cost {
	server := httptest.NewServer(wrap(reference.NewHandler(b.Context(), reference.New(reference.Config{}))))
	defer server.Close()
	runtime.GC()
	start, used := time.Now(), processorTime()
	client(server.URL)
	return cost{time.Since(start), processorTime() - used}
}

type tapedRequest struct {
	method, uri, contentType string
	body                     []byte
	status                   int
}

type tape struct {
	sync.Mutex
	requests []tapedRequest
}

func (t *tape) record(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		reply := httptest.NewRecorder()
		next.ServeHTTP(reply, r)
		t.Lock()
		t.requests = append(t.requests, tapedRequest{r.Method, r.RequestURI, r.Header.Get("Content-Type"), body, reply.Code})
		t.Unlock()
		w.WriteHeader(reply.Code)
		_, _ = reply.Body.WriteTo(w)
	})
}

func (t *tape) replay(b *testing.B, url string) {
	client, different := &http.Client{Transport: &http.Transport{}}, 0
	for _, taped := range t.requests {
		request, _ := http.NewRequest(taped.method, url+taped.uri, bytes.NewReader(taped.body)) // it was valid once
		request.Header.Set("Content-Type", taped.contentType)
		reply, err := client.Do(request)
		if err != nil {
			b.Fatal(err)
		}
		_, _ = io.Copy(io.Discard, reply.Body)
		_ = reply.Body.Close()
		if reply.StatusCode != taped.status {
			different++
		}
	}
	// A few name what the first server made up, such as a session's id.
	if different > len(t.requests)/100 {
		b.Fatalf("%d of %d requests had another status when sent again", different, len(t.requests))
	}
}
