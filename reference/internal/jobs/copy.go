package jobs

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/decls"
)

// CopyOperation says what a copy job makes.
type CopyOperation string

// The operations, as the API spells them.
const (
	PlainCopy CopyOperation = "COPY"
	Snapshot  CopyOperation = "SNAPSHOT"
	Restore   CopyOperation = "RESTORE"
	Clone     CopyOperation = "CLONE"
)

// Copy is a copy job to run.
type Copy struct {
	Project, ID string
	Location    string // empty if the job did not say
	Labels      map[string]string
	Operation   CopyOperation
	// Sources has at least one table. Its name may end with a partition, as in t$20240131, or a time, as in t@-3600000.
	Sources     []bq.TableRef
	Destination bq.Destination
	Expires     time.Time // zero to leave it to the destination
}

// original is what a copy job reads of one table.
type original struct {
	*catalog.Table // with only the rows that are copied
	taken          time.Time
	onePartition   bool
}

// Copy runs a copy job, which stores all of its rows or none.
func (s *Service) Copy(ctx context.Context, job Copy) (report *Report, err error) {
	stats := bq.Statistics{JobID: job.ID, Location: job.Location, Labels: job.Labels}
	end := s.log(&catalog.Job{Project: job.Project, ID: job.ID, Type: "COPY", Statistics: stats})
	defer func() { end(report, err) }()
	defer Contain(&err)
	to, err := s.destination(job.Project, job.Location, job.Destination, TableSettings{}, bq.WriteEmpty)
	if err != nil {
		return nil, err
	}
	env := s.newEnv(ctx)
	from, err := s.originals(job, env.Now)
	if err != nil {
		return nil, err
	}
	table, err := s.Catalog.Update(ctx, to.Table, func(old *catalog.Table) (*catalog.Table, error) {
		if err := to.admit(old); err != nil {
			return nil, err
		}
		next, err := job.result(env, to, old, from)
		if err == nil && !job.Expires.IsZero() {
			next.Expires = job.Expires
		}
		return next, err
	})
	if err != nil {
		return nil, AsInvalid(err)
	}
	stats.OutputRows = new(int64(len(from.Rows())))
	stats.Location, stats.Destination, stats.KMSKey = to.location, to.Table, table.KMSKey
	return &Report{Result: bq.Result{Statistics: stats}, OutputBytes: TableSize(from.Table)}, nil
}

// originals returns the first source with the rows of them all.
func (s *Service) originals(job Copy, now time.Time) (all original, err error) {
	if len(job.Sources) > 1 && job.Operation != PlainCopy {
		return all, invalid("A %s job must have exactly one source table.", job.Operation)
	}
	for i, ref := range job.Sources {
		ref.Project = cmp.Or(ref.Project, job.Project)
		next, err := s.original(ref, now)
		if err != nil {
			return all, err
		}
		switch {
		case next.View != nil, next.Kind == catalog.Snapshot && job.Operation == Snapshot, next.Kind != catalog.Snapshot && job.Operation == Restore:
			return all, invalid("%s is not allowed for this operation because it currently has type %s.", next.Ref, next.Kind.APIName())
		case !next.OpenTo(User):
			return all, bq.Rejection(bq.ReasonAccessDenied, "Access Denied: Table %s: a copy needs a row access policy whose filter is TRUE.", next.Ref)
		case i == 0:
			all = next
		case all.Schema.String() != next.Schema.String() || !catalog.SameLayout(all.Table, next.Table):
			return all, invalid("Incompatible source tables: %s and %s differ in their schemas, partitioning or clustering.", all.Ref, next.Ref)
		default:
			if all.Table, err = all.Append(now, next.Rows()); err != nil {
				return all, err
			}
		}
	}
	return all, nil
}

func (s *Service) original(ref bq.TableRef, now time.Time) (original, error) {
	name, moment, travels := strings.Cut(ref.Table, "@")
	name, partition, _ := strings.Cut(name, "$")
	ref.Table = name
	from := original{taken: now, onePartition: partition != ""}
	var err error
	if travels {
		from.Table, from.taken, err = s.tableAt(ref, moment, now)
	} else {
		from.Table, err = s.Catalog.Table(ref)
	}
	if err != nil {
		return from, err
	}
	if err := CheckPartition(from.Table, partition); err != nil {
		return from, err
	}
	if from.onePartition {
		from.Table = from.OnlyPartition(partition)
	}
	return from, nil
}

// tableAt reads a time decorator: milliseconds since the epoch, or before now if negative, or 0 for the oldest version.
func (s *Service) tableAt(ref bq.TableRef, decorator string, now time.Time) (*catalog.Table, time.Time, error) {
	ms, err := strconv.ParseInt(decorator, 10, 64)
	if err != nil || ms > now.UnixMilli() || ms < -now.UnixMilli() {
		return nil, now, invalid("Invalid snapshot time %.80s for table %s.", decorator, ref)
	}
	if ms < 0 {
		ms += now.UnixMilli()
	}
	// Versions are timed more finely than a decorator is, so its millisecond counts whole.
	at := time.UnixMilli(ms).Add(time.Millisecond - time.Microsecond)
	if ms == 0 {
		latest, err := s.Catalog.Table(ref)
		if err != nil {
			return nil, now, err
		}
		at = latest.Created
	}
	t, err := s.Catalog.TableOrDeletedAt(ref, at)
	return t, at, err
}

// result returns the destination's next version.
func (job Copy) result(env *decls.Env, to *destination, old *catalog.Table, from original) (*catalog.Table, error) {
	makesOrigin := job.Operation == Snapshot || job.Operation == Clone
	switch {
	case job.Operation != PlainCopy && (to.Write == bq.WriteAppend || to.partition != ""):
		return nil, invalid("A %s job cannot append to a table, or write to a partition.", job.Operation)
	case job.Operation == Snapshot && to.Write != bq.WriteEmpty:
		return nil, invalid("A snapshot's write disposition must be WRITE_EMPTY.")
	case job.Operation == Snapshot && old != nil:
		return nil, catalog.TableExists(old.Ref)
	case to.partition != "" || (old != nil && !makesOrigin && to.Write != bq.WriteTruncate && len(old.Schema) > 0):
		return appendCopy(env, to, old, from)
	case old != nil && old.Partitioning != nil && !old.Partitioning.Same(from.Partitioning):
		return nil, incompatibleLayouts(old, from.Table)
	}
	table := from.Derive(to.Table)
	table.KMSKey = cmp.Or(to.KMSKey, table.KMSKey)
	if old != nil {
		table.Metadata, table.Expires = old.Metadata, old.Expires
		table.Replaces(old)
	}
	if makesOrigin && from.Kind != catalog.Snapshot {
		table.Kind, table.Origin = catalog.Clone, &catalog.Origin{Table: from.Ref, Time: from.taken}
	}
	if job.Operation == Snapshot {
		table.Kind = catalog.Snapshot
		return table, table.SetOptions(catalog.Options{"partition_expiration_days": {}})
	}
	return table, nil
}

// appendCopy adds the rows to a table that keeps its definition, or to one partition.
func appendCopy(env *decls.Env, to *destination, old *catalog.Table, from original) (*catalog.Table, error) {
	if old == nil && from.Partitioning != nil {
		to.settings.Partitioning, to.Clustering = from.Partitioning, from.Clustering
	}
	table, err := to.prepare(old, source{schema: from.Schema})
	if err != nil {
		return nil, err
	}
	intoPartition := to.partition != "" && (from.onePartition || from.Partitioning == nil)
	if !intoPartition && table.Partitioning != nil && !table.Partitioning.Same(from.Partitioning) {
		return nil, incompatibleLayouts(table, from.Table)
	}
	rows, err := table.Arrange(env, from.Schema, from.Rows())
	if err != nil {
		return nil, err
	}
	if to.partition == "" && table.Partitioning.ByIngestion() { // each row stays in its partition
		for i, row := range from.Rows() {
			rows[i] = append(slices.Clip(rows[i]), row[from.PartitionColumn()])
		}
	}
	return appendTo(table, to.partition, env.Now, rows)
}

func incompatibleLayouts(to, from *catalog.Table) error {
	return invalid("Incompatible table partitioning specification. %s is not partitioned as %s is.", to.Ref, from.Ref)
}
