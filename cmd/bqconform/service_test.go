package main

import (
	"context"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/bqconform/bqconform/internal/servicetest"
	"github.com/bqconform/bqconform/reference"
)

// No test looks for real credentials: the engine bigquery is the scripted service at $SERVICE, or has none.
func init() {
	findCredentials = func(ctx context.Context) (*http.Client, error) {
		return servicetest.Credentials(os.Getenv("SERVICE"))(ctx)
	}
}

// startService is "service [DATASET[=EXPIRY]...]": stand in for real BigQuery, with the reference's answers.
// The file datasets.txt lists the datasets after each request.
func startService(ts *testscript.TestScript, _ bool, args []string) {
	service := &servicetest.Service{Answer: reference.New(reference.Config{}).Run}
	for _, arg := range args {
		id, expiry, ours := strings.Cut(arg, "=")
		labels := map[string]string{}
		if ours {
			labels["bqconform-expires"] = expiry
		}
		service.AddDataset(id, labels)
	}
	listing := ts.MkAbs("datasets.txt")
	service.Intercept = func(w http.ResponseWriter, r *http.Request, serve http.HandlerFunc) {
		serve(w, r)
		_ = os.WriteFile(listing, []byte(strings.Join(slices.Sorted(maps.Keys(service.Datasets())), " ")), 0o600)
	}
	server := httptest.NewServer(service)
	ts.Defer(server.Close)
	ts.Setenv("SERVICE", server.URL)
}
