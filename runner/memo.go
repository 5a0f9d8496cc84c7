package runner

import (
	"context"
	"sync"

	"github.com/bqconform/bqconform/cases"
)

// memo computes one value for each case, once, however many ask at the same time.
type memo[T any] struct {
	mu      sync.Mutex
	entries map[*cases.Case]*memoEntry[T]
}

type memoEntry[T any] struct {
	once  sync.Once
	value T
}

func (m *memo[T]) entry(c *cases.Case) *memoEntry[T] {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.entries == nil {
		m.entries = map[*cases.Case]*memoEntry[T]{}
	}
	entry := m.entries[c]
	if entry == nil {
		entry = &memoEntry[T]{}
		m.entries[c] = entry
	}
	return entry
}

func (m *memo[T]) get(ctx context.Context, c *cases.Case, compute func() T) T {
	entry := m.entry(c)
	entry.once.Do(func() { entry.value = compute() })
	if ctx.Err() != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		delete(m.entries, c) // a caller with time left may ask again
	}
	return entry.value
}

// set gives a case its value, unless it has one.
func (m *memo[T]) set(c *cases.Case, value T) {
	entry := m.entry(c)
	entry.once.Do(func() { entry.value = value })
}
