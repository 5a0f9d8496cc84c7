package jobs

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/function"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

func planLegacy(*function.Env, *catalog.Resolver, bq.Job) (*plan.Query, error) {
	return nil, bq.NotImplemented("legacy SQL")
}
