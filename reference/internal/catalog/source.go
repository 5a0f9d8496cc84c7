package catalog

import (
	"slices"
	"time"

	"github.com/bqconform/bqconform/bq"
)

// Source is one mention of a stored table in a statement. It implements plan.Table.
type Source struct {
	Table *Table
	// Kept, if not nil, lists in order the indexes in Table.Rows of the only rows to read.
	Kept []int
}

// NewSource reads a table, but for the partitions that have expired by now.
func NewSource(t *Table, now time.Time) *Source {
	s := &Source{Table: t}
	if p := t.Partitioning; p != nil && p.Expiration > 0 {
		column := t.PartitionColumn()
		s.Narrow(func(row bq.Row) bool { return !p.expired(row[column], now) })
	}
	return s
}

// Ref implements plan.Table.
func (s *Source) Ref() bq.TableRef { return s.Table.Ref }

// Schema implements plan.Table.
func (s *Source) Schema() bq.Schema { return s.Table.Schema }

// Pseudocolumns implements plan.Table.
func (s *Source) Pseudocolumns() bq.Schema { return s.Table.Pseudocolumns() }

// Rows implements plan.Table.
func (s *Source) Rows() ([]bq.Row, error) {
	if s.Kept == nil {
		return s.Table.Rows(), nil
	}
	rows := make([]bq.Row, len(s.Kept))
	for i, index := range s.Kept {
		rows[i] = s.Table.rows[index]
	}
	return rows, nil
}

// Narrow leaves out more rows.
func (s *Source) Narrow(keep func(bq.Row) bool) {
	s.NarrowByIndex(func(i int) bool { return keep(s.Table.rows[i]) })
}

// NarrowByIndex is Narrow, by each row's index in Table.Rows.
func (s *Source) NarrowByIndex(keep func(int) bool) {
	if s.Kept == nil {
		s.Kept = make([]int, len(s.Table.rows))
		for i := range s.Kept {
			s.Kept[i] = i
		}
	}
	s.Kept = slices.DeleteFunc(s.Kept, func(i int) bool { return !keep(i) })
}

// Index turns an index in Rows into one in Table.Rows.
func (s *Source) Index(i int) int {
	if s.Kept == nil {
		return i
	}
	return s.Kept[i]
}

// Derived is rows that describe the catalogue: an INFORMATION_SCHEMA view, or __TABLES__. It implements plan.Table.
type Derived struct {
	Name    bq.TableRef
	Columns bq.Schema
	Data    []bq.Row
	Free    bool // reading it bills nothing; otherwise it counts as 10 MiB processed
}

// Ref implements plan.Table.
func (d *Derived) Ref() bq.TableRef { return d.Name }

// Schema implements plan.Table.
func (d *Derived) Schema() bq.Schema { return d.Columns }

// Pseudocolumns implements plan.Table.
func (*Derived) Pseudocolumns() bq.Schema { return nil }

// Rows implements plan.Table.
func (d *Derived) Rows() ([]bq.Row, error) { return d.Data, nil }
