// Package recent is a map that forgets its oldest keys, for what a server may remember but must not hoard.
package recent

import (
	"container/list"
	"sync"
)

// Map holds at most MaxLen values, whose sizes come to at most MaxSize. It is safe for concurrent use.
type Map[K comparable, V any] struct {
	MaxLen  int
	MaxSize int64

	mu    sync.Mutex
	byKey map[K]*list.Element
	order list.List // of entry, oldest first
	size  int64
}

type entry[K comparable, V any] struct {
	key   K
	value V
	size  int64
}

// Put makes a value the newest, in place of any other with its key.
func (m *Map[K, V]) Put(key K, value V, size int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.byKey == nil {
		m.byKey = map[K]*list.Element{}
	}
	if element := m.byKey[key]; element != nil {
		m.size -= element.Value.(entry[K, V]).size
		element.Value = entry[K, V]{key, value, size}
		m.order.MoveToBack(element)
	} else {
		m.byKey[key] = m.order.PushBack(entry[K, V]{key, value, size})
	}
	m.size += size
	for m.order.Len() > m.MaxLen || m.size > m.MaxSize {
		m.remove(m.order.Front())
	}
}

// Get finds a value that has not been forgotten.
func (m *Map[K, V]) Get(key K) (value V, found bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if element := m.byKey[key]; element != nil {
		return element.Value.(entry[K, V]).value, true
	}
	return value, false
}

// Delete forgets a key, if it is there.
func (m *Map[K, V]) Delete(key K) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.remove(m.byKey[key])
}

// Values returns every value, oldest first.
func (m *Map[K, V]) Values() []V {
	m.mu.Lock()
	defer m.mu.Unlock()
	values := make([]V, 0, m.order.Len())
	for element := m.order.Front(); element != nil; element = element.Next() {
		values = append(values, element.Value.(entry[K, V]).value)
	}
	return values
}

func (m *Map[K, V]) remove(element *list.Element) {
	if element == nil {
		return
	}
	gone := m.order.Remove(element).(entry[K, V])
	delete(m.byKey, gone.key)
	m.size -= gone.size
}
