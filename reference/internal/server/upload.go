package server

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/recent"
)

// Past either bound, the resumable uploads that were begun first are forgotten.
const (
	maxOpenUploads     = 64
	maxOpenUploadBytes = 2 * maxUploadSize
)

// upload is a load job whose data is still arriving.
type upload struct {
	id     string
	job    *api.Job
	chunks [][]byte
	size   int
}

// uploads holds the unfinished resumable uploads.
type uploads struct {
	mu   sync.Mutex
	open []*upload // oldest first
	// finished holds the job of each of the latest uploads to be completed.
	finished recent.Map[string, jobKey]
}

// jobOf returns the zero key unless the upload is complete.
func (all *uploads) jobOf(id string) jobKey {
	key, _ := all.finished.Get(id)
	return key
}

func (s *server) upload(r *request) (any, error) {
	switch kind := r.params.Get("uploadType"); {
	case r.params.Has("upload_id"):
		return s.continueUpload(r)
	case kind == "multipart":
		return s.uploadMultipart(r)
	case kind == "resumable":
		return nil, s.beginUpload(r)
	}
	return nil, invalid("uploadType must be multipart or resumable.")
}

func (s *server) uploadMultipart(r *request) (any, error) {
	body, err := r.content(maxUploadSize)
	if err != nil {
		return nil, err
	}
	// Some clients write a boundary with characters that need quotes, and no quotes.
	_, boundary, _ := strings.Cut(r.Header.Get("Content-Type"), "boundary=")
	boundary, _, _ = strings.Cut(boundary, ";")
	reader := multipart.NewReader(bytes.NewReader(body), strings.Trim(boundary, `" `))
	// Each part is written over the body, behind the point that the reader has reached, so that the data is held once.
	var parts [2][]byte
	free, window := body, make([]byte, 4<<10)
	for i := range parts {
		content := bytes.NewBuffer(free[:0])
		part, err := reader.NextRawPart()
		if err == nil {
			_, err = io.CopyBuffer(struct{ io.Writer }{content}, part, window) // ReadFrom would grow the buffer
		}
		if err != nil {
			return nil, invalid("A multipart upload needs two parts, the job and its data: %v", err)
		}
		parts[i], free = content.Bytes(), free[content.Len():]
	}
	var encoded api.Job
	if err := decode(parts[0], &encoded); err != nil {
		return nil, err
	}
	return s.insert(r, &encoded, parts[1])
}

func (s *server) beginUpload(r *request) error {
	u := &upload{id: rand.Text(), job: &api.Job{}}
	if err := r.decode(u.job); err != nil {
		return err
	}
	s.uploads.keep(u)
	r.replyHeader.Set("Location", r.origin()+r.URL.EscapedPath()+"?uploadType=resumable&upload_id="+u.id)
	return nil
}

// contentRange matches "bytes 0-99/200", where the range is * for no data and the total is * until it is known.
var contentRange = regexp.MustCompile(`^bytes (?:\*|(\d{1,18})-(-?\d+|\*))/(\*|\d{1,18})$`)

func (s *server) continueUpload(r *request) (any, error) {
	chunk, err := r.content(maxUploadSize)
	if err != nil {
		return nil, err
	}
	id := r.params.Get("upload_id")
	if j := s.history.find(s.uploads.jobOf(id)); j != nil { // the client missed the reply to its last chunk
		return j.resource(r), nil
	}
	u := s.uploads.take(id)
	if u == nil {
		return nil, bq.Rejection(bq.ReasonNotFound, "Not found: Upload %.80s", id)
	}
	complete, err := u.receive(cmp.Or(r.Header.Get("Content-Range"), "bytes 0-*/*"), chunk)
	if complete {
		return s.finishUpload(r, u)
	}
	s.uploads.keep(u)
	if u.size > 0 {
		r.replyHeader.Set("Range", fmt.Sprintf("bytes=0-%d", u.size-1))
	}
	if r.Header.Get("X-Guploader-No-308") == "yes" { // Go's client, to which a real 308 is a redirect
		r.replyHeader.Set("X-Http-Status-Code-Override", "308")
	} else {
		r.replyStatus = http.StatusPermanentRedirect
	}
	return nil, err
}

func (s *server) finishUpload(r *request, u *upload) (any, error) {
	var data []byte
	if len(u.chunks) == 1 {
		data = u.chunks[0]
	} else {
		data = bytes.Join(u.chunks, nil) // which is not nil even if it is empty
	}
	u.chunks = nil
	j, err := s.start(r, u.job, data)
	if err != nil {
		return nil, err
	}
	s.uploads.finished.Put(u.id, j.jobKey, 0)
	j.await(r.Context(), insertPatience)
	return j.resource(r), nil
}

// receive adds a chunk, which may repeat data that has already arrived, and reports whether it was the last.
func (u *upload) receive(header string, chunk []byte) (complete bool, err error) {
	part := contentRange.FindStringSubmatch(header)
	if part == nil {
		return false, invalid("Invalid Content-Range: %.80q", header)
	}
	if part[1] != "" {
		switch start, _ := strconv.Atoi(part[1]); {
		case start > u.size:
			return false, invalid("The chunk starts at byte %d, but only %d have arrived.", start, u.size)
		case start+len(chunk) > maxUploadSize:
			return false, invalid("The upload exceeds the limit: %d bytes.", maxUploadSize)
		case start+len(chunk) > u.size:
			u.chunks, u.size = append(u.chunks, chunk[u.size-start:]), start+len(chunk)
		}
	}
	return part[2] == "*" || part[3] == strconv.Itoa(u.size), nil
}

func (all *uploads) keep(u *upload) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.open = append(all.open, u)
	size := 0
	for _, other := range all.open {
		size += other.size
	}
	for len(all.open) > maxOpenUploads || size > maxOpenUploadBytes {
		size -= all.open[0].size
		all.open = slices.Delete(all.open, 0, 1)
	}
}

// take removes an upload, so that one request at a time works on it. It returns nil if there is none.
func (all *uploads) take(id string) *upload {
	all.mu.Lock()
	defer all.mu.Unlock()
	i := slices.IndexFunc(all.open, func(u *upload) bool { return u.id == id })
	if i < 0 {
		return nil
	}
	u := all.open[i]
	all.open = slices.Delete(all.open, i, i+1)
	return u
}
