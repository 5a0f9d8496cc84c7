package jobs

import (
	"context"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/function"
	"github.com/bqconform/bqconform/reference/internal/legacy"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

func planLegacy(env *function.Env, names *catalog.Resolver, job bq.Job) (*plan.Query, error) {
	return legacy.Environment{Names: names, Env: env, KeepNesting: job.Options.KeepNesting, UDFResources: job.Options.UDFResources}.Query(job.SQL)
}

// LegacyViewSchema checks the query of a legacy view, and returns the view's columns.
func (s *Service) LegacyViewSchema(ctx context.Context, view bq.LegacyView) (schema bq.Schema, err error) {
	defer contain(&err)
	env := s.newEnv(ctx)
	names := &catalog.Resolver{Catalog: s.Catalog, Project: view.Ref.Project, Now: env.Now}
	return legacy.Environment{Names: names, Env: env}.ViewSchema(view.SQL)
}

// CreateLegacyView stores a new legacy view.
func (s *Service) CreateLegacyView(ctx context.Context, view bq.LegacyView) error {
	schema, err := s.LegacyViewSchema(ctx, view)
	if err != nil {
		return err
	}
	_, err = s.Catalog.Update(ctx, view.Ref, func(old *catalog.Table) (*catalog.Table, error) {
		if old != nil {
			return nil, catalog.TableExists(view.Ref)
		}
		return &catalog.Table{Kind: catalog.LogicalView, Schema: schema, View: &catalog.View{Text: view.SQL, Legacy: true}}, nil
	})
	return err
}
