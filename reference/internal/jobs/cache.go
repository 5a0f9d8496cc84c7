package jobs

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"sync"
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/eval"
	"github.com/bqconform/bqconform/reference/internal/script"
)

const (
	cacheLifetime    = 24 * time.Hour
	maxCachedResults = 4096
	maxCachedBytes   = 64 * mebibyte
)

// cacheKey covers the versions of all that a query depends on, so a change needs no sweep: old entries are never found.
type cacheKey [sha256.Size]byte

// keyOf returns nil for a query whose result BigQuery does not cache.
func keyOf(job Query, step script.Step, reads []eval.Read) *cacheKey {
	if !step.Query.Repeatable {
		return nil
	}
	for _, read := range reads {
		switch read.Scan.Table.(type) {
		case *catalog.Wildcard, *catalog.Derived:
			return nil
		}
	}
	hash := sha256.New()
	dataset := job.Options.DefaultDataset
	hash.Write(framed(job.SQL, job.Project, string(job.Dialect), dataset.Project, dataset.Dataset, job.Options.Location))
	if len(job.Options.UDFResources) > 0 || len(job.Settings) > 0 {
		fmt.Fprintf(hash, "%q %q", job.Options.UDFResources, job.Settings)
	}
	for _, param := range job.Params {
		fmt.Fprintf(hash, "%q %s %s", param.Name, param.Type, bq.Literal(param.Type, param.Value))
	}
	tables, routines := step.Names.Read()
	for _, t := range tables {
		if t.Streamed || len(t.Policies) > 0 || t.Partitioning != nil && t.Partitioning.Expiration > 0 {
			return nil
		}
		fmt.Fprintf(hash, "%q %d", t.Ref, t.Modified.UnixMicro())
	}
	for _, routine := range routines {
		fmt.Fprintf(hash, "%q %d", routine.Ref, routine.Modified.UnixMicro())
	}
	return (*cacheKey)(hash.Sum(nil))
}

// framed joins texts so that no others give the same bytes.
func framed(texts ...string) (joined []byte) {
	for _, text := range texts {
		joined = binary.AppendUvarint(joined, uint64(len(text)))
		joined = append(joined, text...)
	}
	return joined
}

type cached struct {
	rows  []bq.Row
	table bq.TableRef
	made  time.Time
	key   cacheKey
	size  int64
}

// cache holds the latest results. The zero cache is empty.
type cache struct {
	mu      sync.Mutex
	entries map[cacheKey]*cached
	queue   []*cached // oldest first, with those that have been replaced
	size    int64
}

func (c *cache) get(key cacheKey, now time.Time) *cached {
	c.mu.Lock()
	defer c.mu.Unlock()
	if entry := c.entries[key]; entry != nil && now.Sub(entry.made) < cacheLifetime {
		return entry
	}
	return nil
}

func (c *cache) put(key cacheKey, entry *cached) {
	if entry.key, entry.size = key, Footprint(entry.rows); entry.size > maxCachedBytes {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries == nil {
		c.entries = map[cacheKey]*cached{}
	}
	c.entries[key], c.queue, c.size = entry, append(c.queue, entry), c.size+entry.size
	for len(c.queue) > maxCachedResults || c.size > maxCachedBytes {
		oldest := c.queue[0]
		if c.entries[oldest.key] == oldest {
			delete(c.entries, oldest.key)
		}
		c.queue[0], c.queue, c.size = nil, c.queue[1:], c.size-oldest.size
	}
}

// Footprint estimates the memory that rows hold, in bytes.
func Footprint(rows []bq.Row) (size int64) {
	for _, row := range rows {
		size += decls.ValueSize + footprintOf(row)
	}
	return size
}

func footprintOf(values []bq.Value) (size int64) {
	for _, v := range values {
		size += decls.ValueSize + int64(len(v.Text())) + footprintOf(v.Elements())
	}
	return size
}
