package bigquery_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/adapters/bigquery"
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/servicetest"
)

// These tests run on synctest's clock, which needs a *testing.T and a server without sockets.

// timeline is when each request came.
type timeline struct {
	sync.Mutex
	all, posts []time.Time
}

func (l *timeline) connect(g Gomega, s *servicetest.Service, shards int) *bigquery.Engine {
	client := &http.Client{Transport: servicetest.Transport(func(r *http.Request) (*http.Response, error) {
		l.Lock()
		if l.all = append(l.all, time.Now()); r.Method == http.MethodPost {
			l.posts = append(l.posts, time.Now())
		}
		l.Unlock()
		reply := httptest.NewRecorder()
		s.ServeHTTP(reply, r)
		return reply.Result(), nil
	})}
	e, err := bigquery.NewService(context.Background(), bigquery.ServiceConfig{
		Project: "p", Shards: shards, FindCredentials: func(context.Context) (*http.Client, error) { return client, nil },
	})
	g.Expect(err).NotTo(HaveOccurred())
	return e
}

// busiestSecond returns the most times that fall within any one second.
func busiestSecond(times []time.Time) (most int) {
	slices.SortFunc(times, time.Time.Compare)
	for i, start := range times {
		end, _ := slices.BinarySearchFunc(times, start.Add(time.Second), time.Time.Compare)
		most = max(most, end-i)
	}
	return most
}

func TestShardsTogetherKeepToTheQuotas(t *testing.T) {
	for _, shards := range []int{1, 4} {
		synctest.Test(t, func(t *testing.T) {
			g := NewWithT(t)
			var seen timeline
			var group sync.WaitGroup
			for range shards {
				e := seen.connect(g, billing(0), shards)
				for range 30 {
					group.Go(func() { g.Expect(query(e, "CREATE TABLE d.t AS SELECT 2")).Error().NotTo(HaveOccurred()) })
					for range 4 {
						group.Go(func() { g.Expect(e.DropDataset(t.Context(), someDataset.Ref)).To(Succeed()) })
					}
				}
			}
			group.Wait()
			g.Expect(busiestSecond(seen.all)).To(BeNumerically("<=", 100), "requests, with %d shards", shards)
			g.Expect(busiestSecond(seen.posts)).To(And(BeNumerically("<=", 10), BeNumerically(">=", 6)), "jobs, with %d shards", shards)
		})
	}
}

func TestLegacyUDFQueriesRunSixAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, finish := NewWithT(t), make(chan struct{})
		s := &servicetest.Service{Answer: func(context.Context, bq.Job) (*bq.Result, error) {
			<-finish
			return nil, nil
		}}
		e := new(timeline).connect(g, s, 1)
		var group sync.WaitGroup
		for range 10 {
			group.Go(func() {
				_, _ = e.Run(t.Context(), bq.Job{SQL: "SELECT 2", Dialect: bq.LegacySQL, Options: bq.JobOptions{UDFResources: []string{"f"}}})
			})
		}
		time.Sleep(time.Minute)
		running := len(s.Jobs())
		close(finish)
		group.Wait()
		g.Expect([]int{running, len(s.Jobs())}).To(Equal([]int{6, 10}))
	})
}

func TestRetriesOutlastTheTenSecondQuotas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, start := NewWithT(t), time.Now()
		s, _ := failingRequests(always, 403, "rateLimitExceeded", "slow down")
		g.Expect(query(new(timeline).connect(g, s, 1), "SELECT 2")).Error().To(failWith(bq.ClassUntrusted, "slow down"))
		g.Expect(time.Since(start)).To(BeNumerically("~", 17*time.Second, 2*time.Second))
	})
}

func TestADeadlineThatPassesInOurOwnQueueIsNoTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := NewWithT(t)
		e := new(timeline).connect(g, billing(0), 18)
		g.Expect(query(e, "SELECT 2")).Error().NotTo(HaveOccurred())
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		g.Expect(e.Run(ctx, bq.Job{SQL: "SELECT 3"})).Error().To(failWith(bq.ClassUntrusted, "waiting for the rate limit"))
	})
}
