package server_test

import (
	"context"
	"net/http/httptest"
	"strings"
	"time"

	"cloud.google.com/go/bigquery"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"google.golang.org/api/googleapi"
	"google.golang.org/api/option"
)

var _ = Describe("Google's Go client", func() {
	It("loads in chunks, streams, changes a table and queries it", func(ctx context.Context) {
		served := httptest.NewServer(newClient().handler)
		defer served.Close()
		client, err := bigquery.NewClient(ctx, "p", option.WithEndpoint(served.URL), option.WithoutAuthentication(), option.WithHTTPClient(served.Client()))
		Expect(err).NotTo(HaveOccurred())
		table := client.Dataset("d").Table("t")

		const lines = googleapi.MinUploadChunkSize // of two bytes each
		source := bigquery.NewReaderSource(strings.NewReader(strings.Repeat("1\n", lines)))
		source.Schema = bigquery.Schema{{Name: "n", Type: bigquery.IntegerFieldType}}
		loader := table.LoaderFrom(source)
		loader.MediaOptions = []googleapi.MediaOption{googleapi.ChunkSize(googleapi.MinUploadChunkSize)}
		job, err := loader.Run(ctx)
		Expect(err).NotTo(HaveOccurred())
		status, err := job.Wait(ctx)
		Expect(err).NotTo(HaveOccurred())
		Expect(status.Err()).NotTo(HaveOccurred())

		Expect(table.Inserter().Put(ctx, struct{ N int }{5})).To(Succeed())
		before, err := table.Metadata(ctx)
		Expect(err).NotTo(HaveOccurred())
		Expect(table.Update(ctx, bigquery.TableMetadataToUpdate{Description: "ones"}, before.ETag)).To(HaveField("Description", "ones"))

		query := client.Query("SELECT SUM(n) * @times FROM d.t")
		query.Parameters = []bigquery.QueryParameter{{Name: "times", Value: 2}}
		rows, err := query.Read(ctx)
		Expect(err).NotTo(HaveOccurred())
		var row []bigquery.Value
		Expect(rows.Next(&row)).To(Succeed())
		Expect(row).To(Equal([]bigquery.Value{int64(2 * (lines + 5))}))
	}, SpecTimeout(time.Minute))
})
