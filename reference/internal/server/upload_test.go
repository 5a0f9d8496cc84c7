package server_test

import (
	"net/http"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

var _ = Describe("uploads", func() {
	const (
		route = "POST /upload" + base + "jobs?uploadType="
		job   = `{"jobReference": {"jobId": "j"}, "configuration": {"load": {"destinationTable": {"datasetId": "d", "tableId": "t"},
			"schema": {"fields": [{"name": "n", "type": "INTEGER"}]}}}}`
	)
	var c client
	BeforeEach(func() { c = newClient() })
	loaded := func() string {
		Eventually(func() string { return c.get("jobs/j").at("status") }).WithTimeout(time.Minute).Should(Equal(`{"state":"DONE"}`))
		return c.get("datasets/d/tables/t/data").cells()
	}

	It("loads a multipart upload", func() {
		c.ok(route+"multipart", "--==b\r\n\r\n"+job+"\r\n--==b\r\n\r\n\ufeff1\r\n2\r\n\r\n--==b--", "Content-Type", `multipart/related; boundary="==b"`)
		Expect(loaded()).To(Equal(`[["1"],["2"]]`))
	})

	It("refuses one with no data", func() {
		Expect(c.send(route+"multipart", "--b\r\n\r\n"+job+"\r\n--b--", "Content-Type", "multipart/related; boundary=b").refusal()).To(Equal("400 invalid"))
	})

	It("loads a resumable upload whose chunks repeat, and refuses a gap", func() {
		next := "PUT " + c.ok(route+"resumable", job).Header().Get("Location")
		first := c.send(next, "1\n2", "Content-Range", "bytes 0-2/*")
		Expect(first.Code).To(Equal(http.StatusPermanentRedirect))
		Expect(first.Header().Get("Range")).To(Equal("bytes=0-2"))
		Expect(c.send(next, "9", "Content-Range", "bytes 7-7/*").refusal()).To(Equal("400 invalid"))
		c.ok(next, "23\n", "Content-Range", "bytes 2-4/5")
		Expect(loaded()).To(Equal(`[["1"],["23"]]`))
	})

	It("keeps what has arrived when an earlier chunk comes again", func() {
		next := "PUT " + c.ok(route+"resumable", job).Header().Get("Location")
		c.send(next, "1\n2\n", "Content-Range", "bytes 0-3/*")
		c.send(next, "1\n", "Content-Range", "bytes 0-1/*")
		c.ok(next, "", "Content-Range", "bytes */4")
		Expect(loaded()).To(Equal(`[["1"],["2"]]`))
	})
})
