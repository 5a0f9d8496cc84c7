package ddl

import (
	"cmp"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

func (d *Statement) datasetRef(name *syntax.Name) (bq.DatasetRef, error) {
	ref, err := d.Names.DatasetRef(name.Parts)
	d.effect.Target = bq.TableRef{Project: ref.Project, Dataset: ref.Dataset}
	return ref, err
}

func (d *Statement) createSchema(s *syntax.CreateSchema) (err error) {
	if err := d.beginCreate(s, s.Create, syntax.SchemaObject); err != nil {
		return err
	}
	if s.OrReplace {
		return refusal(s, "CREATE OR REPLACE SCHEMA is not supported")
	}
	dataset := catalog.Dataset{Location: d.Names.Location}
	if dataset.Ref, err = d.datasetRef(s.Name); err != nil {
		return err
	}
	if dataset.DefaultCollation, err = d.collation(s.Collate, ""); err != nil {
		return err
	}
	if err := d.setOptions(&dataset, s.Options, schemaOptions); err != nil {
		return err
	}
	if job := d.Names.Location; job != "" && !strings.EqualFold(job, dataset.Location) {
		return invalid("Dataset location %s is not the job's location, %s.", dataset.Location, job)
	}
	return d.addDataset(dataset.Ref, s.IfNotExists, func() error {
		_, err := d.Names.Catalog.CreateDataset(dataset)
		return err
	})
}

func (d *Statement) undropSchema(s *syntax.UndropSchema) error {
	ref, err := d.datasetRef(s.Name)
	_, badOption := d.options(s.Options, optionTypes{"location": bq.TypeString})
	if err := cmp.Or(d.begin(s, "UNDROP", syntax.SchemaObject, false), err, badOption); err != nil {
		return err
	}
	return d.addDataset(ref, s.IfNotExists, func() error { return d.Names.Catalog.UndropDataset(ref) })
}

func (d *Statement) addDataset(ref bq.DatasetRef, ifNotExists bool, add func() error) (err error) {
	if !d.DryRun {
		err = add()
	} else if _, missing := d.Names.Catalog.Dataset(ref); missing == nil {
		err = catalog.DatasetExists(ref)
	}
	if d.effect.Operation = created; ifNotExists && catalog.IsDuplicate(err) {
		d.effect.Operation = skipped
		return nil
	}
	return err
}

func (d *Statement) dropSchema(s *syntax.Drop) error {
	ref, err := d.datasetRef(s.Name)
	if err := cmp.Or(d.begin(s, dropped, s.Kind, false), err); err != nil {
		return err
	}
	if d.effect.Operation = dropped; d.DryRun {
		_, err = d.Names.Catalog.Dataset(ref)
	} else {
		err = d.Names.Catalog.DropDataset(ref, s.Cascade)
	}
	return d.forgive(s.IfExists, err)
}

func (d *Statement) alterSchema(s *syntax.Alter) error {
	ref, err := d.datasetRef(s.Name)
	if err != nil {
		return err
	}
	current, err := d.Names.Catalog.Dataset(ref)
	if err != nil {
		return d.forgive(s.IfExists, err)
	}
	edits := make([]func(*catalog.Dataset) error, len(s.Actions))
	for i, a := range s.Actions {
		if edits[i], err = d.schemaEdit(a); err != nil {
			return err
		}
	}
	apply := func(dataset *catalog.Dataset) (err error) {
		for _, edit := range edits {
			err = cmp.Or(err, edit(dataset))
		}
		return err
	}
	if d.DryRun {
		return apply(new(*current))
	}
	_, err = d.Names.Catalog.UpdateDataset(ref, apply)
	return err
}

// schemaEdit computes an action's values beforehand, since an edit must not use the catalogue.
func (d *Statement) schemaEdit(a *syntax.AlterAction) (func(*catalog.Dataset) error, error) {
	switch a.Kind {
	case syntax.SetOptions:
		options, err := d.options(a.Options, schemaOptions)
		if _, moves := options["location"]; moves {
			err = refusal(a, "The location of a dataset cannot be changed")
		}
		return func(dataset *catalog.Dataset) error { return dataset.SetOptions(options) }, err
	case syntax.SetDefaultCollate:
		collation, err := d.collation(a.Value.X, "")
		return func(dataset *catalog.Dataset) error {
			dataset.DefaultCollation = collation
			return nil
		}, err
	case syntax.AddReplica, syntax.DropReplica:
		return nil, bq.NotImplemented("replicas of a dataset")
	default:
		return nil, refusal(a, "ALTER SCHEMA does not support %s", a.Kind)
	}
}
