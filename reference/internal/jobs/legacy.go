package jobs

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/function"
	"github.com/bqconform/bqconform/reference/internal/legacy"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

func planLegacy(env *function.Env, names *catalog.Resolver, job bq.Job) (*plan.Query, error) {
	return legacy.Environment{Names: names, Env: env, KeepNesting: job.Options.KeepNesting, UDFResources: job.Options.UDFResources}.Query(job.SQL)
}
