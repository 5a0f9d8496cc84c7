package catalog

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/bqconform/bqconform/bq"
)

const (
	maxNameLength = 1024
	// maxDropped bounds the memory that datasets hold once they are dropped.
	maxDropped = 16
)

var (
	datasetID = regexp.MustCompile(`^\w+$`)
	// A query may name a dataset with dashes, as a region is, though none can be created.
	queriedDatasetID = regexp.MustCompile(`^[\w-]+$`)
	// A location is a multi-region, or is named as a region is. New regions come too often to list them.
	locationForm = regexp.MustCompile(`(?i)^(US|EU|(aws|azure)-[\w-]+|(africa|asia|australia|europe|me|northamerica|southamerica|us)-[a-z]+\d+)$`)
)

// Dataset describes a dataset.
type Dataset struct {
	Ref      bq.DatasetRef
	Location string
	Metadata

	CaseInsensitive            bool
	DefaultCollation           string
	DefaultRoundingMode        string
	DefaultTableExpiration     time.Duration
	DefaultPartitionExpiration time.Duration
}

// Hidden reports whether lists leave the dataset out, as they do those of temporary tables.
func (d *Dataset) Hidden() bool { return strings.HasPrefix(d.Ref.Dataset, "_") }

// CreateDataset stores a new dataset.
func (c *Catalog) CreateDataset(d Dataset) (*Dataset, error) {
	if id := d.Ref.Dataset; len(id) > maxNameLength || !datasetID.MatchString(id) {
		return nil, invalid("Invalid dataset ID %q. Dataset IDs must be alphanumeric (plus underscores) "+
			"and must be at most 1024 characters long.", id)
	}
	d.Ref = c.home(d.Ref)
	d.Location = cmp.Or(d.Location, DefaultLocation)
	if len(d.Location) == len(DefaultLocation) {
		d.Location = strings.ToUpper(d.Location)
	}
	if !locationForm.MatchString(d.Location) {
		return nil, invalid("Invalid value for location: %.80s is not a valid value", d.Location)
	}
	if len(d.Grants) == 0 {
		d.Grants = defaultGrants
	} else if !HasOwner(d.Grants) {
		d.Grants = WithGrants(d.Grants, CreatorGrant)
	}
	d.stamp(c.Now())
	if err := c.add(&store{
		dataset: &d, foldCase: d.CaseInsensitive,
		tables: map[string][]*Table{}, routines: map[string]*Routine{}, writing: map[string]chan struct{}{},
	}); err != nil {
		return nil, err
	}
	return &d, nil
}

func (s *store) address() bq.DatasetRef {
	return bq.DatasetRef{Project: s.dataset.Ref.Project, Dataset: s.key(s.dataset.Ref.Dataset)}
}

func (c *Catalog) add(s *store) error {
	ref := s.dataset.Ref
	if c.findStore(ref) == nil {
		if _, taken := c.stores.LoadOrStore(s.address(), s); !taken {
			c.projects.LoadOrStore(ref.Project, true)
			return nil
		}
	}
	return DatasetExists(ref)
}

// Dataset finds a dataset.
func (c *Catalog) Dataset(ref bq.DatasetRef) (*Dataset, error) {
	s, err := c.store(ref)
	if err != nil {
		return nil, err
	}
	return s.describe(), nil
}

// Datasets lists a project's datasets by name, hidden ones included.
func (c *Catalog) Datasets(project string) []*Dataset {
	var all []*Dataset
	for ref, s := range c.stores.Range {
		if ref == c.home(bq.DatasetRef{Project: project, Dataset: ref.(bq.DatasetRef).Dataset}) {
			all = append(all, s.(*store).describe())
		}
	}
	return sortedBy(all, func(d *Dataset) string { return d.Ref.Dataset })
}

// UpdateDataset lets change edit a copy of a dataset's description, and stores the copy.
// Change must replace a map rather than edit it, and must not use the catalogue.
func (c *Catalog) UpdateDataset(ref bq.DatasetRef, change func(*Dataset) error) (*Dataset, error) {
	s, err := c.store(ref)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.gone {
		return nil, datasetNotFound(ref)
	}
	next := *s.dataset
	if err := change(&next); err != nil {
		return nil, err
	}
	if !HasOwner(next.Grants) {
		return nil, invalid("Cannot remove all owners from a dataset.")
	}
	next.stamp(c.Now())
	if next.CaseInsensitive != s.foldCase {
		return &next, c.refold(s, &next)
	}
	s.dataset = &next
	return &next, nil
}

// refold moves a dataset, whose lock the caller holds, to a store that compares names the other way.
func (c *Catalog) refold(s *store, d *Dataset) error {
	next := &store{
		dataset: d, foldCase: d.CaseInsensitive,
		tables: map[string][]*Table{}, routines: maps.Clone(s.routines), writing: map[string]chan struct{}{},
	}
	for _, t := range c.live(s) {
		key := next.key(t.Ref.Table)
		if next.tables[key] != nil {
			return invalid("Dataset %s cannot be case-insensitive: it has tables whose names differ only in case, such as %s.", d.Ref, t.Ref.Table)
		}
		next.tables[key] = s.tables[s.key(t.Ref.Table)]
	}
	if next.address() == s.address() {
		c.stores.Store(next.address(), next)
	} else if _, taken := c.stores.LoadOrStore(next.address(), next); taken {
		return DatasetExists(next.address())
	} else {
		c.stores.Delete(s.address())
	}
	s.gone = true
	return nil
}

// DropDataset removes a dataset, which must be empty unless withContents is set.
func (c *Catalog) DropDataset(ref bq.DatasetRef, withContents bool) error {
	s, err := c.store(ref)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.gone:
		return datasetNotFound(ref)
	case !withContents && (len(s.routines) > 0 || len(c.live(s)) > 0):
		return bq.Rejection(bq.ReasonResourceInUse, "Dataset %s is still in use", ref)
	}
	s.gone = true
	c.stores.Delete(s.address())
	if !s.dataset.Hidden() {
		c.remember(&store{
			dataset: s.dataset, foldCase: s.foldCase, tables: s.tables, routines: s.routines, writing: map[string]chan struct{}{},
		})
	}
	s.tables, s.routines = nil, nil
	return nil
}

func (c *Catalog) remember(s *store) {
	c.droppedMu.Lock()
	defer c.droppedMu.Unlock()
	c.dropped = slices.Insert(c.dropped[:min(len(c.dropped), maxDropped-1)], 0, s)
}

// UndropDataset brings back the dataset of this name that was dropped last, with its contents.
func (c *Catalog) UndropDataset(ref bq.DatasetRef) error {
	c.droppedMu.Lock()
	defer c.droppedMu.Unlock()
	if _, missing := c.store(ref); missing == nil {
		return DatasetExists(ref)
	}
	i := slices.IndexFunc(c.dropped, func(s *store) bool { return s.dataset.Ref == ref })
	if i < 0 {
		return datasetNotFound(ref)
	}
	if err := c.add(c.dropped[i]); err != nil {
		return err
	}
	c.dropped = slices.Delete(c.dropped, i, i+1)
	return nil
}
