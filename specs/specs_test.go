package specs_test

import (
	"net/http/httptest"
	"os"
	"testing"

	"github.com/bqconform/bqconform/adapters/bigquery"
	"github.com/bqconform/bqconform/reference"
	"github.com/bqconform/bqconform/runner"
	"github.com/bqconform/bqconform/specs"
)

// The reference is held to the wording of errors, and to unconfirmed cases too. Another engine is not.
func TestCorpus(t *testing.T) {
	isReference := os.Getenv(specs.EngineVariable) == ""
	if isReference {
		describeServed(t)
	}
	specs.Run(t, specs.Options{Strict: isReference})
}

// describeServed holds the reference to the same expectations behind its REST API, through the BigQuery adapter.
func describeServed(t *testing.T) {
	server := httptest.NewServer(reference.NewHandler(t.Context(), reference.New(reference.Config{})))
	t.Cleanup(server.Close)
	engine, err := bigquery.NewEmulator(server.URL, runner.DefaultProject)
	if err != nil {
		t.Fatal(err)
	}
	specs.Describe(specs.Options{Name: "served", Engine: engine, Project: runner.DefaultProject, Strict: true})
}
