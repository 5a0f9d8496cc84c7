package jobs

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/eval"
	"github.com/bqconform/bqconform/reference/internal/plan"
	"github.com/bqconform/bqconform/reference/internal/script"
)

const (
	mebibyte    = 1 << 20
	minimumBill = 10 * mebibyte // for each table that a statement reads
)

// cost is in logical bytes.
type cost struct{ processed, billed int64 }

func (c *cost) add(other cost) {
	c.processed += other.processed
	c.billed += other.billed
}

// meter gathers what one statement reads. A value counts once, however many times it is read.
type meter struct {
	stored  map[*catalog.Table][]reading
	derived map[bq.TableRef]bool
	named   map[bq.TableRef]bool // a wildcard is one
}

// reading is some leaves of some rows of a table.
type reading struct {
	kept   []int // nil for all rows
	leaves *leaves
}

// measure returns what a statement processes: the leaf columns that it reads, in the partitions that it reads,
// and every column of the partitions that it may rewrite.
func measure(step script.Step, reads []eval.Read) cost {
	if len(reads) == 0 && step.Change == nil {
		return cost{}
	}
	m := meter{map[*catalog.Table][]reading{}, map[bq.TableRef]bool{}, map[bq.TableRef]bool{}}
	demand := demandOf(step.Query)
	for _, read := range reads {
		used := &leaves{}
		for _, i := range read.Columns {
			used.field(i).merge(demand.of(read.Scan.Columns[i]).orWhole())
		}
		m.read(read.Scan.Table, used)
	}
	if step.Change != nil && step.Change.Rewrites {
		m.read(step.Change.Target, &leaves{whole: true})
	}
	processed := int64(len(m.derived)) * minimumBill
	for table, readings := range m.stored {
		processed += sizeRead(table, readings)
	}
	if processed == 0 {
		return cost{}
	}
	return cost{processed, max((processed+mebibyte-1)/mebibyte*mebibyte, int64(len(m.named))*minimumBill)}
}

func (m *meter) read(table plan.Table, used *leaves) {
	m.named[table.Ref()] = true
	switch table := table.(type) {
	case *catalog.Source:
		m.stored[table.Table] = append(m.stored[table.Table], reading{table.Kept, used})
	case *catalog.Wildcard:
		for _, member := range table.Members {
			m.stored[member.Table] = append(m.stored[member.Table], reading{member.Kept, used.byName(table.Schema(), member.Schema())})
		}
	case *catalog.Derived:
		if !table.Free {
			m.derived[table.Name] = true
		}
	}
}

// sizeRead leaves out pseudocolumns, which are free.
func sizeRead(table *catalog.Table, readings []reading) (size int64) {
	everywhere := &leaves{}
	for _, r := range readings {
		if r.kept == nil {
			everywhere.merge(r.leaves)
		}
	}
	rows := table.Rows()
	further := map[int]*leaves{} // for the rows that a narrowed scan reads
	for _, r := range readings {
		joined := map[*leaves]*leaves{}
		for _, i := range r.kept {
			before := further[i]
			if joined[before] == nil {
				joined[before] = new(leaves).merge(everywhere).merge(before).merge(r.leaves)
			}
			further[i] = joined[before]
		}
	}
	for i, row := range rows {
		used := further[i]
		if used == nil {
			used = everywhere
		}
		size += used.sizeOfFields(row[:len(table.Schema)])
	}
	return size
}

// TableSize returns a table's logical bytes.
func TableSize(table *catalog.Table) int64 {
	return sizeRead(table, []reading{{leaves: &leaves{whole: true}}})
}
