package sphere

import "context"

// Cluster returns the positions of the shapes in each DBSCAN cluster, in the order of the clusters' first cores.
// A core has at least that many shapes within the distance, in metres, itself included. An empty shape joins none.
func Cluster(ctx context.Context, shapes []Shape, distance float64, least int) (clusters [][]int, err error) {
	taken := make([]bool, len(shapes))
	for start := range shapes {
		if taken[start] || shapes[start].IsEmpty() {
			continue
		}
		var members []int
		for pending := []int{start}; len(pending) > 0; pending = pending[1:] {
			nearby, err := neighbours(ctx, shapes, shapes[pending[0]], distance)
			if err != nil {
				return nil, err
			}
			for _, i := range nearby {
				if len(nearby) >= least && !taken[i] {
					taken[i], members, pending = true, append(members, i), append(pending, i)
				}
			}
		}
		if members != nil {
			clusters = append(clusters, members)
		}
	}
	return clusters, nil
}

func neighbours(ctx context.Context, shapes []Shape, centre Shape, distance float64) (nearby []int, err error) {
	for i, s := range shapes {
		if s.IsEmpty() {
			continue
		}
		apart, err := Distance(ctx, centre, s)
		if err != nil {
			return nil, err
		}
		if apart <= distance {
			nearby = append(nearby, i)
		}
	}
	return nearby, ctx.Err()
}
