package jobs

import (
	"context"
	"slices"
	"sync"

	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/script"
)

// maxSessions bounds the memory held by sessions that nobody ends. Past it, the one idle for longest is ended.
const maxSessions = 1024

type session struct {
	id    string
	state *script.Session
	turn  chan struct{} // full while a job runs in the session
}

// sessions holds the open sessions. The zero value has none.
type sessions struct {
	mu   sync.Mutex
	open []*session // by when they were last entered
}

// enter waits for a session's turn, or with no id starts a session.
func (all *sessions) enter(ctx context.Context, c *catalog.Catalog, id string) (*session, error) {
	if id == "" {
		return all.start(c), nil
	}
	s := all.find(id)
	if s == nil {
		return nil, invalid("Invalid input session id.")
	}
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if s.state.Closed() {
		s.leave()
		return nil, invalid("Session %s has expired and is no longer available.", id)
	}
	return s, nil
}

func (s *session) leave() { <-s.turn }

func (all *sessions) start(c *catalog.Catalog) *session {
	s := &session{id: randomName(), turn: make(chan struct{}, 1)}
	s.state = script.NewSession(c, s.id)
	s.turn <- struct{}{}
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.open = append(all.open, s); len(all.open) > maxSessions {
		go all.open[0].end()
		all.open = slices.Delete(all.open, 0, 1)
	}
	return s
}

func (s *session) end() {
	s.turn <- struct{}{}
	defer s.leave()
	s.state.Close()
}

func (all *sessions) find(id string) *session {
	all.mu.Lock()
	defer all.mu.Unlock()
	i := slices.IndexFunc(all.open, func(s *session) bool { return s.id == id })
	if i < 0 {
		return nil
	}
	s := all.open[i]
	all.open = append(slices.Delete(all.open, i, i+1), s)
	return s
}
