package eval

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/plan"
)

// grouper runs an Aggregate node.
type grouper struct {
	account
	operands []operand
	batch    batch
	keySlots []*bq.Value
	sets     []*groupingSet
	calls    []*aggregator
	results  []*bq.Value // by call
	flags    []groupingFlag
	next     step
}

type groupingFlag struct {
	slot *bq.Value
	key  int
}

// groupingSet is the groups that some of the keys make.
type groupingSet struct {
	members      []int // indexes into the keys
	key          []bq.Value
	ids          keyTable
	groups       *store                  // each group's key, as first seen
	accumulators list[decls.Accumulator] // by group, then call
}

func (c *compiler) aggregate(n *plan.Aggregate, next step) step {
	g := &grouper{account: account{meter: c.meter}, next: next}
	for _, call := range n.Calls {
		if slot := c.slots[call.Column]; slot != nil {
			g.calls, g.results = append(g.calls, c.aggregator(call, &g.account)), append(g.results, slot)
		}
	}
	for _, grouping := range n.Groupings {
		g.flags = append(g.flags, groupingFlag{c.slot(grouping.Column), grouping.Key})
	}
	all := make([]int, len(n.Keys))
	for i, key := range n.Keys {
		all[i] = i
		g.keySlots, g.operands = append(g.keySlots, c.slot(key.Column)), append(g.operands, c.expr(key.Expr))
	}
	sets := n.Sets
	if sets == nil {
		sets = [][]int{all}
	}
	for _, members := range sets {
		g.sets = append(g.sets, g.newSet(n.Keys, members))
	}
	run := c.inAnyOrder(n.Input, g.consumer())
	return func() error {
		defer g.reset()
		for _, set := range g.sets {
			if len(set.members) == 0 {
				if err := g.open(set); err != nil {
					return err
				}
			}
		}
		err := run()
		if err == nil {
			err = g.flush()
		}
		for i := 0; err == nil && i < len(g.sets); i++ {
			err = g.emit(g.sets[i])
		}
		return err
	}
}

func (g *grouper) newSet(keys []plan.Computed, members []int) *groupingSet {
	set := &groupingSet{members: members, key: make([]bq.Value, len(members))}
	types := make([]bq.Type, len(members))
	for i, member := range members {
		types[i] = keys[member].Expr.Type()
	}
	set.ids = keyTable{format: newKeyFormat(types...), account: &g.account}
	set.groups = g.meter.newStore(slotsIn(set.key))
	return set
}

func (g *grouper) reset() {
	for _, set := range g.sets {
		set.ids.reset()
		set.groups.reset()
		set.accumulators = list[decls.Accumulator]{}
	}
	g.batch.clear()
	g.release()
}

// open starts a group for the set's current key.
func (g *grouper) open(set *groupingSet) error {
	for _, call := range g.calls {
		set.accumulators.add(call.start())
		if err := g.hold(call.size); err != nil {
			return err
		}
	}
	return set.groups.add()
}

// consumer returns the step that takes each input row.
func (g *grouper) consumer() step {
	if len(g.sets) == 1 && len(g.operands) == 0 {
		return g.feedOnlyGroup
	}
	g.batch.operands = slices.Clip(g.operands)
	for _, call := range g.calls {
		g.batch.operands = append(g.batch.operands, call.guardedOperands()...)
	}
	return g.take
}

func (g *grouper) feedOnlyGroup() error {
	for i, call := range g.calls {
		if err := call.load(); err != nil {
			return err
		}
		if call.counts {
			if err := g.sets[0].accumulators.at(i).Add(call.row); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *grouper) emit(set *groupingSet) (err error) {
	for _, flag := range g.flags {
		*flag.slot = bq.Int64(1)
		if slices.Contains(set.members, flag.key) {
			*flag.slot = bq.Int64(0)
		}
	}
	setNull(g.keySlots)
	for id := range set.groups.count {
		for i, v := range set.groups.row(id) {
			*g.keySlots[set.members[i]] = v
		}
		for i, slot := range g.results {
			if *slot, err = set.accumulators.at(id*len(g.calls) + i).Result(); err != nil {
				return err
			}
		}
		if err := g.meter.tick(); err != nil {
			return err
		}
		if err := g.next(); err != nil {
			return err
		}
	}
	return nil
}
