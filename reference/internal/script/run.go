package script

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
	"github.com/bqconform/bqconform/reference/internal/syntax"
)

// Session is what a BigQuery session keeps between its jobs, which take turns.
type Session struct{}

// NewSession starts a session.
func NewSession(c *catalog.Catalog, id string) *Session { return &Session{} }

// Close ends the session, and drops its temporary tables.
func (s *Session) Close() {}

// Closed reports whether the session has ended, which BQ.ABORT_SESSION also brings about.
func (s *Session) Closed() bool { return false }

// Run runs a job's statements, of which there is at least one. A script's outcome is that of the last statement
// that ran, with the statement type SCRIPT.
func Run(job Job, statements []syntax.Statement) (*Outcome, error) {
	return nil, bq.NotImplemented("statements")
}
