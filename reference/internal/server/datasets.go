package server

import (
	"slices"
	"strings"
	"time"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
)

func datasetReference(ref bq.DatasetRef) *api.DatasetReference {
	return &api.DatasetReference{ProjectId: ref.Project, DatasetId: ref.Dataset}
}

func encodeDataset(d *catalog.Dataset) *api.Dataset {
	return &api.Dataset{
		Kind: "bigquery#dataset", Id: d.Ref.Project + ":" + d.Ref.Dataset, Etag: etagOf(d.Metadata), Type: "DEFAULT",
		DatasetReference: datasetReference(d.Ref), Location: d.Location,
		Description: d.Description, FriendlyName: d.FriendlyName, Labels: d.Labels,
		CreationTime: d.Created.UnixMilli(), LastModifiedTime: d.Modified.UnixMilli(),
		IsCaseInsensitive: d.CaseInsensitive, DefaultCollation: d.DefaultCollation, DefaultRoundingMode: d.DefaultRoundingMode,
		DefaultTableExpirationMs:     d.DefaultTableExpiration.Milliseconds(),
		DefaultPartitionExpirationMs: d.DefaultPartitionExpiration.Milliseconds(),
	}
}

// configureDataset sets what a client can change at any time.
func configureDataset(d *catalog.Dataset, given *api.Dataset) error {
	switch ms := given.DefaultTableExpirationMs; {
	case ms != 0 && ms < time.Hour.Milliseconds():
		return invalid("The default table expiration must be at least 3600000 milliseconds (one hour).")
	case given.DefaultPartitionExpirationMs < 0:
		return invalid("The default partition expiration cannot be negative.")
	}
	d.Description, d.FriendlyName, d.Labels = given.Description, given.FriendlyName, given.Labels
	d.DefaultCollation, d.DefaultRoundingMode = given.DefaultCollation, given.DefaultRoundingMode
	d.DefaultTableExpiration, d.DefaultPartitionExpiration = milliseconds(given.DefaultTableExpirationMs), milliseconds(given.DefaultPartitionExpirationMs)
	return catalog.CheckLabels(d.Labels)
}

func datasetReply(d *catalog.Dataset, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return encodeDataset(d), nil
}

func (s *server) insertDataset(r *request) (any, error) {
	var given api.Dataset
	if err := r.decode(&given); err != nil {
		return nil, err
	}
	if given.DatasetReference == nil || given.DatasetReference.DatasetId == "" {
		return nil, required("datasetReference.datasetId")
	}
	d := catalog.Dataset{
		Ref:      bq.DatasetRef{Project: r.project(), Dataset: given.DatasetReference.DatasetId},
		Location: given.Location, CaseInsensitive: given.IsCaseInsensitive,
	}
	if err := configureDataset(&d, &given); err != nil {
		return nil, err
	}
	return datasetReply(s.catalog.CreateDataset(d))
}

func (s *server) getDataset(r *request) (any, error) {
	return datasetReply(s.catalog.Dataset(r.dataset()))
}

func (s *server) updateDataset(r *request) (any, error) {
	change, err := r.edit()
	if err != nil {
		return nil, err
	}
	return datasetReply(s.catalog.UpdateDataset(r.dataset(), func(d *catalog.Dataset) error {
		var edited api.Dataset
		if err := change.apply(encodeDataset(d), d.Metadata, &edited); err != nil {
			return err
		}
		if edited.IsCaseInsensitive != d.CaseInsensitive {
			return bq.NotImplemented("changing whether a dataset's names are case-insensitive")
		}
		return configureDataset(d, &edited)
	}))
}

func (s *server) deleteDataset(r *request) (any, error) {
	return r.noContent(s.catalog.DropDataset(r.dataset(), r.flag("deleteContents")))
}

func (s *server) listDatasets(r *request) (any, error) {
	matches, err := labelFilter(r.params.Get("filter"))
	if err != nil {
		return nil, err
	}
	found := slices.DeleteFunc(s.catalog.Datasets(r.project()), func(d *catalog.Dataset) bool {
		return d.Hidden() && !r.flag("all") || !matches(d.Labels)
	})
	page, next, err := pageOf(r, found)
	list := &api.DatasetList{Kind: "bigquery#datasetList", NextPageToken: next}
	for _, d := range page {
		whole := encodeDataset(d)
		list.Datasets = append(list.Datasets, &api.DatasetListDatasets{
			Kind: whole.Kind, Id: whole.Id, DatasetReference: whole.DatasetReference,
			FriendlyName: d.FriendlyName, Labels: d.Labels, Location: d.Location,
		})
	}
	return list, err
}

// labelFilter reads terms such as "labels.team:sales labels.active", all of which must hold.
func labelFilter(filter string) (func(labels map[string]string) bool, error) {
	terms := strings.Fields(filter)
	for i, term := range terms {
		var ok bool
		if terms[i], ok = strings.CutPrefix(term, "labels."); !ok {
			return nil, invalid("Invalid filter %.200q: each term must be labels.KEY or labels.KEY:VALUE.", filter)
		}
	}
	return func(labels map[string]string) bool {
		return !slices.ContainsFunc(terms, func(term string) bool {
			key, wanted, hasValue := strings.Cut(term, ":")
			value, present := labels[key]
			return !present || hasValue && wanted != "*" && value != wanted
		})
	}, nil
}
