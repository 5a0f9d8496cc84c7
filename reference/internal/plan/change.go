package plan

// Action is what a DML statement does to one row.
type Action int64

// The actions.
const (
	InsertRow Action = iota
	UpdateRow
	DeleteRow
)

// Change is INSERT, UPDATE, DELETE or MERGE, as a query that lists what is to be done.
//
// Each row holds an Action as an INT64; the index in Target.Rows of the row to update or delete; and a STRUCT with a
// value for each column of Target's schema to insert or update to, defaults filled in, and one more for _PARTITIONTIME if
// Target has that. The same index comes twice if two
// source rows match one target row. NOT NULL and type parameters are for whoever applies the change to enforce.
type Change struct {
	Target Table
	Query  *Query
	// Rewrites is set when the statement may update or delete, and so is billed for the whole target.
	Rewrites bool
}
