package geography

import (
	"context"
	"errors"
	"math"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/function"
	"github.com/bqconform/bqconform/reference/internal/sphere"
)

var aggregates = []*function.Function{
	aggregate("ST_UNION_AGG", "GEOGRAPHY", func(ctx context.Context, all sphere.Shape) (bq.Value, error) {
		return result(sphere.Dissolve(ctx, all))
	}),
	aggregate("ST_CENTROID_AGG", "GEOGRAPHY", func(_ context.Context, all sphere.Shape) (bq.Value, error) {
		return value(all.Centroid()), nil
	}),
	aggregate("ST_EXTENT", boxType, extent),
	function.New("ST_CLUSTERDBSCAN", function.Window("GEOGRAPHY, const FLOAT64, const INT64 -> INT64", bindClusters)).With(function.ForbidsFrame),
}

type summary func(ctx context.Context, all sphere.Shape) (bq.Value, error)

func aggregate(name, resultType string, summarise summary) *function.Function {
	return function.New(name, function.Aggregate("GEOGRAPHY -> "+resultType, func(call *function.Call) (func() function.Accumulator, error) {
		return func() function.Accumulator { return &gathering{name: name, env: call.Env, summarise: summarise} }, nil
	})).With(function.ForbidsOver)
}

// gathering keeps a group's geographies, to summarise all their parts together.
type gathering struct {
	name      string
	env       *function.Env
	summarise summary
	values    []bq.Value
}

func (*gathering) KeepsRows() {}

func (g *gathering) Add(args []bq.Value) error {
	g.values = append(g.values, args[0])
	return nil
}

func (g *gathering) Result() (bq.Value, error) {
	shapes, err := restoreAll(g.values)
	if len(shapes) == 0 {
		return bq.Null(), failure(g.name, err)
	}
	return g.summarise(g.env.Context, sphere.Gather(shapes...))
}

func extent(_ context.Context, all sphere.Shape) (bq.Value, error) {
	if all.IsEmpty() {
		return bq.Null(), nil
	}
	box := all.Bound()
	if box.East-box.West >= 180 {
		box.West, box.East = -180, 180
	}
	return boxValue(box), nil
}

func bindClusters(call *function.Call) (function.WindowBody, error) {
	return func(rows function.Partition, out []bq.Value) error {
		return failure("ST_ClusterDBSCAN", cluster(call.Env.Context, rows, out))
	}, nil
}

func cluster(ctx context.Context, rows function.Partition, out []bq.Value) error {
	clear(out)
	epsilon, least := rows.Args(0)[1], rows.Args(0)[2]
	switch {
	case epsilon.IsNull() || least.IsNull():
		return nil
	case math.IsNaN(epsilon.Float64()) || epsilon.Float64() < 0 || least.Int64() < 0:
		return errors.New("epsilon and minimum_geographies must not be negative")
	}
	shapes := make([]sphere.Shape, len(out))
	for row := range shapes {
		if v := rows.Args(row)[0]; !v.IsNull() {
			var err error
			if shapes[row], err = sphere.Restore(v.Text()); err != nil {
				return err
			}
		}
	}
	clusters, err := sphere.Cluster(ctx, shapes, epsilon.Float64(), int(least.Int64()))
	for number, members := range clusters {
		for _, row := range members {
			out[row] = integer(number)
		}
	}
	return err
}
