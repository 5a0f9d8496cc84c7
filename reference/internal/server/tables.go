package server

import (
	"cmp"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/wire"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/jobs"
)

func (s *server) getTable(r *request) (any, error) {
	ref, partition := r.table()
	table, err := s.catalog.Table(ref)
	if err != nil {
		return nil, err
	}
	schema, err := selectFields(table.Schema, r.params.Get("selectedFields"))
	if err := cmp.Or(err, jobs.CheckPartition(table, partition)); err != nil {
		return nil, err
	}
	if partition != "" {
		table = table.Filtered(func(row bq.Row) bool { return table.Partitioning.ID(row[table.PartitionColumn()]) == partition })
	}
	described := measuredTable(table)
	described.Schema = wire.EncodeSchema(schema)
	return described, nil
}

func (s *server) listTables(r *request) (any, error) {
	all, err := s.catalog.Tables(r.dataset())
	if err != nil {
		return nil, err
	}
	page, next, err := pageOf(r, all)
	list := &api.TableList{Kind: "bigquery#tableList", NextPageToken: next, TotalItems: int64(len(all)), ForceSendFields: []string{"TotalItems"}}
	for _, table := range page {
		t := encodeTable(table)
		entry := &api.TableListTables{
			Kind: t.Kind, Id: t.Id, TableReference: t.TableReference, Type: t.Type, FriendlyName: t.FriendlyName, Labels: t.Labels,
			CreationTime: t.CreationTime, ExpirationTime: t.ExpirationTime, RequirePartitionFilter: t.RequirePartitionFilter,
			TimePartitioning: t.TimePartitioning, RangePartitioning: t.RangePartitioning, Clustering: t.Clustering,
		}
		if t.View != nil {
			entry.View = &api.TableListTablesView{UseLegacySql: t.View.UseLegacySql}
		}
		list.Tables = append(list.Tables, entry)
	}
	return list, err
}

func (s *server) insertTable(r *request) (any, error) {
	var given api.Table
	if err := r.decode(&given); err != nil {
		return nil, err
	}
	if given.TableReference == nil || given.TableReference.TableId == "" {
		return nil, required("tableReference.tableId")
	}
	ref := bq.TableRef{Project: r.project(), Dataset: r.PathValue("dataset"), Table: given.TableReference.TableId}
	table, err := s.decodeTable(r.Context(), ref, &given)
	if err != nil {
		return nil, err
	}
	return s.storeTable(r, ref, func(old *catalog.Table) (*catalog.Table, error) {
		if old != nil {
			return nil, catalog.TableExists(ref)
		}
		return table, nil
	})
}

func (s *server) updateTable(r *request) (any, error) {
	change, err := r.edit()
	if err != nil {
		return nil, err
	}
	ref, _ := r.table()
	return s.storeTable(r, ref, func(old *catalog.Table) (*catalog.Table, error) {
		if old == nil {
			return nil, catalog.TableNotFound(ref)
		}
		var edited api.Table
		if err := change.apply(encodeTable(old), old.Metadata, &edited); err != nil {
			return nil, err
		}
		if _, given := change.fields["schema"]; !given && edited.View != nil {
			edited.Schema = nil // a view's follows its query
		}
		wanted, err := s.decodeTable(r.Context(), ref, &edited)
		if err != nil {
			return nil, err
		}
		return alter(old, wanted)
	})
}

// alter returns the version of a table that is described as wanted is, and has the same rows.
func alter(old, wanted *catalog.Table) (table *catalog.Table, err error) {
	switch {
	case (old.View == nil) != (wanted.View == nil) || old.View != nil && old.Kind != wanted.Kind:
		return nil, invalid("Cannot change the type of %s, which is %s.", old.Ref, old.Kind.APIName())
	case !catalog.SameLayout(&catalog.Table{Partitioning: old.Partitioning}, &catalog.Table{Partitioning: wanted.Partitioning}):
		return nil, invalid("Cannot change the partitioning of table %s.", old.Ref)
	case old.View == nil:
		if table, err = jobs.Evolve(old, wanted.Schema); err != nil {
			return nil, err
		}
	default:
		if table = old.Copy(); old.View.Text != wanted.View.Text || old.View.Legacy != wanted.View.Legacy {
			table.Schema, table.View = wanted.Schema, wanted.View
		}
	}
	table.Description, table.FriendlyName, table.Labels = wanted.Description, wanted.FriendlyName, wanted.Labels
	table.Partitioning, table.RequirePartitionFilter, table.Clustering = wanted.Partitioning, wanted.RequirePartitionFilter, wanted.Clustering
	table.Expires, table.KMSKey, table.Constraints = wanted.Expires, wanted.KMSKey, wanted.Constraints
	table.DefaultCollation, table.DefaultRoundingMode = wanted.DefaultCollation, wanted.DefaultRoundingMode
	return table, table.Check()
}

func (s *server) storeTable(r *request, ref bq.TableRef, change func(old *catalog.Table) (*catalog.Table, error)) (any, error) {
	table, err := s.catalog.Update(r.Context(), ref, change)
	if err != nil {
		return nil, err
	}
	return measuredTable(table), nil
}

// deleteTable drops a table or, given a decorator, one partition of it.
func (s *server) deleteTable(r *request) (any, error) {
	ref, partition := r.table()
	_, err := s.catalog.Update(r.Context(), ref, func(old *catalog.Table) (rest *catalog.Table, err error) {
		if old == nil {
			return nil, catalog.TableNotFound(ref)
		}
		if err = jobs.CheckPartition(old, partition); err == nil && partition != "" {
			rest = old.WithoutPartition(partition)
		}
		return rest, err
	})
	return r.noContent(err)
}
