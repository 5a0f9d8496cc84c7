package server

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/wire"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/jobs"
)

func tableReference(ref bq.TableRef) *api.TableReference {
	return &api.TableReference{ProjectId: ref.Project, DatasetId: ref.Dataset, TableId: ref.Table}
}

// measuredTable is encodeTable with the table's size, which takes a pass over its rows.
func measuredTable(t *catalog.Table) *api.Table {
	described := encodeTable(t)
	described.NumRows, described.NumBytes = uint64(len(t.Rows())), jobs.TableSize(t)
	described.NumTotalLogicalBytes = described.NumBytes
	described.ForceSendFields = []string{"NumRows", "NumBytes", "NumTotalLogicalBytes"}
	return described
}

func encodeTable(t *catalog.Table) *api.Table {
	described := &api.Table{
		Kind: "bigquery#table", Id: t.Ref.Project + ":" + t.Ref.Dataset + "." + t.Ref.Table, Etag: etagOf(t.Metadata),
		TableReference: tableReference(t.Ref), Type: t.Kind.APIName(), Schema: wire.EncodeSchema(t.Schema),
		Description: t.Description, FriendlyName: t.FriendlyName, Labels: t.Labels,
		CreationTime: t.Created.UnixMilli(), LastModifiedTime: uint64(t.Modified.UnixMilli()),
		RequirePartitionFilter: t.RequirePartitionFilter, TableConstraints: encodeConstraints(t.Constraints),
		DefaultCollation: t.DefaultCollation, DefaultRoundingMode: t.DefaultRoundingMode,
	}
	described.TimePartitioning, described.RangePartitioning = encodePartitioning(t.Partitioning)
	if !t.Expires.IsZero() {
		described.ExpirationTime = t.Expires.UnixMilli()
	}
	if len(t.Clustering) > 0 {
		described.Clustering = &api.Clustering{Fields: t.Clustering}
	}
	if t.KMSKey != "" {
		described.EncryptionConfiguration = &api.EncryptionConfiguration{KmsKeyName: t.KMSKey}
	}
	switch t.Kind {
	case catalog.LogicalView:
		described.View = &api.ViewDefinition{Query: t.View.Text, UseLegacySql: t.View.Legacy, ForceSendFields: []string{"UseLegacySql"}}
	case catalog.MaterializedView:
		described.MaterializedView = &api.MaterializedViewDefinition{Query: t.View.Text}
	case catalog.Snapshot:
		described.SnapshotDefinition = &api.SnapshotDefinition{BaseTableReference: tableReference(t.Origin.Table), SnapshotTime: t.Origin.Time.UTC().Format(time.RFC3339Nano)}
	case catalog.Clone:
		described.CloneDefinition = &api.CloneDefinition{BaseTableReference: tableReference(t.Origin.Table), CloneTime: t.Origin.Time.UTC().Format(time.RFC3339Nano)}
	case catalog.BaseTable:
	}
	return described
}

func encodePartitioning(p *catalog.Partitioning) (*api.TimePartitioning, *api.RangePartitioning) {
	switch {
	case p == nil:
		return nil, nil
	case p.Range == nil:
		return &api.TimePartitioning{Type: p.Unit, Field: p.Column, ExpirationMs: p.Expiration.Milliseconds()}, nil
	}
	return nil, &api.RangePartitioning{Field: p.Column, Range: &api.RangePartitioningRange{
		Start: p.Range.Start, End: p.Range.End, Interval: p.Range.Interval, ForceSendFields: []string{"Start", "End"},
	}}
}

func encodeConstraints(constraints []catalog.Constraint) *api.TableConstraints {
	if len(constraints) == 0 {
		return nil
	}
	encoded := &api.TableConstraints{}
	for _, c := range constraints {
		if c.IsPrimary() {
			encoded.PrimaryKey = &api.TableConstraintsPrimaryKey{Columns: c.Columns}
			continue
		}
		key := &api.TableConstraintsForeignKeys{Name: c.Name, ReferencedTable: &api.TableConstraintsForeignKeysReferencedTable{
			ProjectId: c.References.Project, DatasetId: c.References.Dataset, TableId: c.References.Table,
		}}
		for i, column := range c.Columns {
			key.ColumnReferences = append(key.ColumnReferences,
				&api.TableConstraintsForeignKeysColumnReferences{ReferencingColumn: column, ReferencedColumn: c.Referenced[i]})
		}
		encoded.ForeignKeys = append(encoded.ForeignKeys, key)
	}
	return encoded
}

// decodeTable returns the table, with no rows, that a client describes.
func (s *server) decodeTable(ctx context.Context, ref bq.TableRef, given *api.Table) (*catalog.Table, error) {
	if given.ExternalDataConfiguration != nil || given.BiglakeConfiguration != nil {
		return nil, bq.NotImplemented("external tables")
	}
	schema, badSchema := wire.DecodeSchema(given.Schema)
	partitioning, badPartitioning := decodePartitioning(given)
	constraints, badConstraints := decodeConstraints(given.TableConstraints)
	if err := cmp.Or(badSchema, badPartitioning, badConstraints, catalog.CheckLabels(given.Labels)); err != nil {
		return nil, err
	}
	t := &catalog.Table{
		Ref: ref, Schema: schema, Partitioning: partitioning, Constraints: constraints,
		Metadata:               catalog.Metadata{Description: given.Description, FriendlyName: given.FriendlyName, Labels: given.Labels},
		RequirePartitionFilter: given.RequirePartitionFilter || given.TimePartitioning != nil && given.TimePartitioning.RequirePartitionFilter,
		DefaultCollation:       given.DefaultCollation, DefaultRoundingMode: given.DefaultRoundingMode,
	}
	if given.ExpirationTime != 0 {
		t.Expires = time.UnixMilli(given.ExpirationTime)
	}
	if given.Clustering != nil {
		t.Clustering = given.Clustering.Fields
	}
	if given.EncryptionConfiguration != nil {
		t.KMSKey = given.EncryptionConfiguration.KmsKeyName
	}
	var err error
	switch view := given.View; {
	case view != nil:
		legacy := view.UseLegacySql || !slices.Contains(view.ForceSendFields, "UseLegacySql") // the API's default
		t.Kind = catalog.LogicalView
		t.View, t.Schema, err = s.jobs.PlanView(ctx, ref, view.Query, legacy)
	case given.MaterializedView != nil:
		t.Kind = catalog.MaterializedView
		t.View, t.Schema, err = s.jobs.PlanView(ctx, ref, given.MaterializedView.Query, false)
	}
	return t, err
}

func decodePartitioning(given *api.Table) (p *catalog.Partitioning, err error) {
	switch byTime, byRange := given.TimePartitioning, given.RangePartitioning; {
	case byTime != nil && byRange != nil:
		err = invalid("A table cannot have both time and range partitioning.")
	case byTime != nil:
		p = &catalog.Partitioning{Column: byTime.Field, Unit: cmp.Or(byTime.Type, "DAY"), Expiration: milliseconds(max(byTime.ExpirationMs, 0))}
	case byRange != nil && (byRange.Range == nil || byRange.Field == ""):
		err = required("rangePartitioning.field and rangePartitioning.range")
	case byRange != nil:
		p = &catalog.Partitioning{Column: byRange.Field, Range: &catalog.IntegerRange{Start: byRange.Range.Start, End: byRange.Range.End, Interval: byRange.Range.Interval}}
	}
	return p, err
}

func decodeConstraints(given *api.TableConstraints) (constraints []catalog.Constraint, err error) {
	if given == nil {
		return nil, nil
	}
	if key := given.PrimaryKey; key != nil && len(key.Columns) > 0 {
		constraints = append(constraints, catalog.Constraint{Name: "pk$", Columns: key.Columns})
	}
	for i, key := range given.ForeignKeys {
		to := key.ReferencedTable
		if to == nil || len(key.ColumnReferences) == 0 {
			return nil, required("foreignKeys.referencedTable and foreignKeys.columnReferences")
		}
		c := catalog.Constraint{
			Name:       cmp.Or(key.Name, "fk$"+strconv.Itoa(i+1)),
			References: bq.TableRef{Project: to.ProjectId, Dataset: to.DatasetId, Table: to.TableId},
		}
		for _, pair := range key.ColumnReferences {
			c.Columns, c.Referenced = append(c.Columns, pair.ReferencingColumn), append(c.Referenced, pair.ReferencedColumn)
		}
		constraints = append(constraints, c)
	}
	return constraints, nil
}
