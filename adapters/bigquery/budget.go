package bigquery

import (
	"context"
	"sync"

	"github.com/bqconform/bqconform/bq"
)

// budget is the bytes that a run may still be billed for. Each query reserves its cap before it starts,
// so queries in parallel cannot overspend between them.
type budget struct {
	total int64

	mu       sync.Mutex
	spent    int64
	reserved int64
	settled  chan struct{} // closed and replaced at each settlement
}

func newBudget(total int64) *budget { return &budget{total: total, settled: make(chan struct{})} }

// reserve waits until the wanted bytes are free. When fewer are left in all, it grants those, down to the billing floor.
func (b *budget) reserve(ctx context.Context, wanted int64) (int64, error) {
	for {
		b.mu.Lock()
		left, settled := b.total-b.spent, b.settled
		granted := min(wanted, left)
		enough := granted >= min(wanted, billingFloor)
		free := b.reserved+granted <= left
		if enough && free {
			b.reserved += granted
		}
		b.mu.Unlock()
		switch {
		case !enough:
			return 0, b.exhausted()
		case free:
			return granted, nil
		}
		select {
		case <-settled:
		case <-ctx.Done():
			return 0, outOfTime(ctx, "other queries to release the budget")
		}
	}
}

func (b *budget) settle(reserved, billed int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.reserved -= reserved
	b.spent += billed
	close(b.settled)
	b.settled = make(chan struct{})
}

func (b *budget) exhausted() *bq.Error {
	b.mu.Lock()
	defer b.mu.Unlock()
	return failure(bq.ClassUntrusted, "the budget of %d bytes does not cover the next query: %d are spent", b.total, b.spent)
}
