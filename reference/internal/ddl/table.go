package ddl

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

func (d *Statement) createTable(s *syntax.CreateTable) error {
	if err := d.beginCreate(s, s.Create, syntax.TableObject); err != nil {
		return err
	}
	if s.From != nil || s.PartitionBy != nil || s.ClusterBy != nil || s.Options != nil || s.Constraints != nil || s.Collate != nil {
		return bq.NotImplemented("this form of CREATE TABLE")
	}
	ref, err := d.Names.PermanentRef(s.Name.Parts)
	if s.Temp && d.Temporary != nil {
		var ds bq.DatasetRef
		ds, err = d.Temporary()
		ref = bq.TableRef{Project: ds.Project, Dataset: ds.Dataset, Table: s.Name.Parts[len(s.Name.Parts)-1]}
	}
	if err != nil {
		return err
	}
	return d.update(ref, func(old *catalog.Table) (*catalog.Table, error) {
		if store, err := d.admit(s.Create, old != nil, catalog.TableExists(ref)); !store {
			return old, err
		}
		t := &catalog.Table{}
		for _, c := range s.Columns {
			f := bq.Field{Name: c.Name, Required: c.NotNull}
			if f.Type, err = d.Type(c.Type); err != nil {
				return nil, err
			}
			if c.Default != nil {
				f.Default = c.Default.Text
			}
			t.Schema = append(t.Schema, f)
		}
		if s.Query == nil {
			return t, nil
		}
		q, err := d.Query(s.Query)
		if t.Schema != nil {
			q, err = d.QueryAs(s.Query, t.Schema)
		} else if err == nil {
			t.Schema = q.Schema
		}
		if err != nil {
			return nil, err
		}
		rows, err := d.Rows(q)
		if err != nil {
			return nil, err
		}
		return t.Append(d.Env.Now, rows)
	})
}
