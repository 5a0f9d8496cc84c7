package catalog

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/recent"
)

// DefaultLocation is where a dataset or job is when it does not say.
const DefaultLocation = "US"

// Catalog is everything that one engine stores. It is safe for concurrent use.
type Catalog struct {
	clock    func() time.Time
	lastTick atomic.Int64
	stores   sync.Map // bq.DatasetRef to *store
	shared   sync.Map // a dataset's id to the bq.DatasetRef that every project knows by it
	projects sync.Map // the ids of those that have ever had a dataset

	droppedMu sync.Mutex
	dropped   []*store // the latest few, for UNDROP

	jobs recent.Map[jobKey, *Job]
}

// New returns an empty catalogue that takes the time from clock.
func New(clock func() time.Time) *Catalog {
	return &Catalog{clock: clock, jobs: recent.Map[jobKey, *Job]{MaxLen: maxLoggedJobs, MaxSize: maxLoggedBytes}}
}

// Now returns the time in whole microseconds, later at every call, so that time travel can tell any two events apart.
func (c *Catalog) Now() time.Time {
	for {
		last := c.lastTick.Load()
		if next := max(c.clock().UnixMicro(), last+1); c.lastTick.CompareAndSwap(last, next) {
			return time.UnixMicro(next).UTC()
		}
	}
}

// Metadata is what datasets, tables and routines all have.
type Metadata struct {
	Description  string
	FriendlyName string
	Labels       map[string]string
	// Options holds the options that have no field of their own, by their names in DDL.
	Options Options
	Grants  []Grant

	// The catalogue sets these. A zero Created marks a new object, even one that replaces another.
	Created, Modified time.Time
}

// Option is the value of an option.
type Option struct {
	Type  bq.Type
	Value bq.Value
}

func (m *Metadata) stamp(now time.Time) {
	m.Modified = now
	if m.Created.IsZero() {
		m.Created = now
	}
}

// store holds one dataset and its contents.
type store struct {
	mu       sync.RWMutex
	dataset  *Dataset
	foldCase bool
	gone     bool
	tables   map[string][]*Table // versions, oldest first
	deleted  [][]*Table          // the versions of the latest few tables to be dropped, newest first
	routines map[string]*Routine
	writing  map[string]chan struct{} // closed when the table's writer is done
}

func (s *store) key(name string) string {
	if s.foldCase {
		return strings.ToLower(name)
	}
	return name
}

func (s *store) describe() *Dataset {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.dataset
}

func folded(ref bq.DatasetRef) bq.DatasetRef {
	return bq.DatasetRef{Project: ref.Project, Dataset: strings.ToLower(ref.Dataset)}
}

func (c *Catalog) store(ref bq.DatasetRef) (*store, error) {
	if s := c.findStore(ref); s != nil {
		return s, nil
	}
	return nil, datasetNotFound(ref)
}

func (c *Catalog) findStore(ref bq.DatasetRef) *store {
	if s, ok := c.stores.Load(c.home(ref)); ok {
		return s.(*store)
	}
	if s, ok := c.stores.Load(folded(ref)); ok && s.(*store).foldCase {
		return s.(*store)
	}
	return nil
}

// address is the same for all the spellings of a table's name, of which a case-insensitive dataset has many.
func (c *Catalog) address(ref bq.TableRef) bq.TableRef {
	if s := c.findStore(DatasetOf(ref)); s != nil {
		ref.Dataset, ref.Table = s.key(ref.Dataset), s.key(ref.Table)
	}
	return ref
}

// DatasetOf returns the dataset that holds a table or routine.
func DatasetOf(ref bq.TableRef) bq.DatasetRef {
	return bq.DatasetRef{Project: ref.Project, Dataset: ref.Dataset}
}

func sortedBy[T any](items []T, name func(T) string) []T {
	slices.SortFunc(items, func(a, b T) int { return cmp.Compare(name(a), name(b)) })
	return items
}
