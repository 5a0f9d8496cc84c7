package bigquery_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/types"

	"github.com/bqconform/bqconform/adapters/bigquery"
	"github.com/bqconform/bqconform/bq"
)

func TestBigQuery(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "bigquery")
}

// listen returns the URL of a loopback server that lasts as long as the spec.
func listen(handler http.Handler) string {
	server := httptest.NewServer(handler)
	DeferCleanup(server.Close)
	return server.URL
}

func query(e *bigquery.Engine, sql string) (*bq.Result, error) {
	return e.Run(context.Background(), bq.Job{SQL: sql})
}

func failWith(class bq.Class, text string) types.GomegaMatcher {
	return And(HaveField("Class", class), MatchError(ContainSubstring(text)))
}

var someDataset = bq.Dataset{Ref: bq.DatasetRef{Dataset: "d"}, Labels: map[string]string{"run": "7"}}
