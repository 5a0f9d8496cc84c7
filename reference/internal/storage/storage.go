// Package storage is BigQuery's Storage API, version 1, over package jobs and its catalogue.
//
// A read session takes its rows when it is made, so later changes to the table never show in it. Each of its streams
// is a run of those rows, and a split cuts a run in two (read.go). Package encode writes them as Arrow or Avro.
//
// A write stream counts the rows that it has taken, which is its next offset, and holds those that are not yet
// visible (stream.go, write.go). An AppendRows connection remembers the stream and the writer's schema between requests
// (append.go), and package decode turns each request's rows into the table's. Rows that carry _CHANGE_TYPE replace or
// delete others by primary key (change.go).
//
// Sessions and streams are kept in bounded numbers, and the oldest are forgotten.
package storage

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"

	"cloud.google.com/go/bigquery/storage/apiv1/storagepb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	_ "google.golang.org/grpc/encoding/gzip" // clients may compress their appends
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/status"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/jobs"
)

const (
	maxAppendBytes = 20_000_000
	// maxMessageBytes leaves room to refuse an append that is somewhat too large as BigQuery does, and not as gRPC would.
	maxMessageBytes = 64 << 20
	maxSessions     = 1024
	maxWriteStreams = 10_000
)

// Service is the state of the API for one engine. It is safe for concurrent use, by any number of servers.
type Service struct {
	storagepb.UnimplementedBigQueryReadServer
	storagepb.UnimplementedBigQueryWriteServer

	jobs     *jobs.Service
	catalog  *catalog.Catalog
	sessions *recent[*session]
	streams  *recent[*writeStream]

	// writing orders every change to a write stream with the change to its table, and guards sequences.
	writing   sync.Mutex
	sequences map[bq.TableRef]*sequences

	link link
}

// New returns a service with no sessions or streams.
func New(engine *jobs.Service) *Service {
	return &Service{
		jobs: engine, catalog: engine.Catalog, sequences: map[bq.TableRef]*sequences{},
		sessions: newRecent[*session](maxSessions), streams: newRecent[*writeStream](maxWriteStreams),
	}
}

// NewServer returns a gRPC server of both halves of the API, with no TLS or authentication.
func (s *Service) NewServer() *grpc.Server {
	server := grpc.NewServer(
		grpc.MaxRecvMsgSize(maxMessageBytes),
		// Google's clients ping an idle connection far more often than gRPC allows by default.
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: 1, PermitWithoutStream: true}),
		grpc.UnaryInterceptor(func(ctx context.Context, request any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (reply any, err error) {
			defer asStatus(&err)
			defer jobs.Contain(&err)
			return handle(ctx, request)
		}),
		grpc.StreamInterceptor(func(service any, stream grpc.ServerStream, _ *grpc.StreamServerInfo, handle grpc.StreamHandler) (err error) {
			defer asStatus(&err)
			defer jobs.Contain(&err)
			return handle(service, stream)
		}),
	)
	storagepb.RegisterBigQueryReadServer(server, s)
	storagepb.RegisterBigQueryWriteServer(server, s)
	return server
}

var tableName = regexp.MustCompile(`^projects/([^/]+)/datasets/([^/]+)/tables/([^/]+)$`)

// parseTable reads a table's resource name, which may end in a partition decorator.
func parseTable(name string) (ref bq.TableRef, partition string, err error) {
	parts := tableName.FindStringSubmatch(name)
	if parts == nil {
		return ref, "", status.Errorf(codes.InvalidArgument,
			"Invalid table name %.300q: it must be projects/{project}/datasets/{dataset}/tables/{table}.", name)
	}
	table, partition, _ := strings.Cut(parts[3], "$")
	return bq.TableRef{Project: parts[1], Dataset: parts[2], Table: table}, partition, nil
}

// location returns where a table's dataset is, in lower case as this API spells it.
func (s *Service) location(ref bq.TableRef) (string, error) {
	dataset, err := s.catalog.Dataset(catalog.DatasetOf(ref))
	if err != nil {
		return "", err
	}
	return strings.ToLower(dataset.Location), nil
}

func newID() string { return fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64()) }
