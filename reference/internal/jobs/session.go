package jobs

import (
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
}

// sessions holds the open sessions. The zero value has none.
type sessions struct {
	mu   sync.Mutex
	open []*session // by when they were last entered
}

// enter finds a session, or with no id starts one.
func (all *sessions) enter(c *catalog.Catalog, id string) (*session, error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if id == "" {
		return all.start(c), nil
	}
	i := slices.IndexFunc(all.open, func(s *session) bool { return s.id == id })
	if i < 0 {
		return nil, invalid("Invalid input session id.")
	}
	s := all.open[i]
	if s.state.Closed() {
		return nil, invalid("Session %s has expired and is no longer available.", id)
	}
	all.open = append(slices.Delete(all.open, i, i+1), s)
	return s, nil
}

func (all *sessions) start(c *catalog.Catalog) *session {
	s := &session{id: randomName()}
	s.state = script.NewSession(c, s.id)
	if all.open = append(all.open, s); len(all.open) > maxSessions {
		all.open[0].state.Close()
		all.open = slices.Delete(all.open, 0, 1)
	}
	return s
}
