package syntax

// Statement is one statement of a script.
type Statement interface {
	Node
	// SQL is the statement as written, without its closing semicolon.
	SQL() string
	base() *Stmt
}

// Stmt gives a statement its position and source.
type Stmt struct {
	At
	Text string
}

// SQL implements Statement.
func (s *Stmt) SQL() string { return s.Text }

func (s *Stmt) base() *Stmt { return s }

// QueryStatement is a query run for its rows.
type QueryStatement struct {
	Stmt
	Query *Query
}

// Insert adds rows. Either Rows or Query is set.
//
//	INSERT INTO t (a, b) VALUES (1, DEFAULT)    INSERT t SELECT ...
type Insert struct {
	Stmt
	Table   *Name
	Columns []*Ident
	Rows    []*Row
	Query   *Query
}

// Row is one row of VALUES. A value may be *Default.
type Row struct {
	At
	Values []Expr
}

// Delete removes rows. A missing WHERE is left for the analyzer to refuse.
//
//	DELETE FROM t AS x WHERE c
type Delete struct {
	Stmt
	Table *Name
	Alias *Ident
	Where Expr
}

// Update changes rows. A missing WHERE is left for the analyzer to refuse.
//
//	UPDATE t AS x SET a = 1 FROM u WHERE c
type Update struct {
	Stmt
	Table *Name
	Alias *Ident
	Set   []*Assignment
	From  Table
	Where Expr
}

// Assignment is one entry of SET in UPDATE or MERGE.
//
//	t.a.b = 1    a = DEFAULT
type Assignment struct {
	At
	Target Expr // a *Path, or a *Subscript or *Field of one
	Value  Expr
}

// Merge inserts, updates and deletes in one statement.
//
//	MERGE INTO t AS x USING u ON c WHEN MATCHED THEN DELETE
type Merge struct {
	Stmt
	Table   *Name
	Alias   *Ident
	Using   Table
	On      Expr
	Clauses []*MergeClause
}

// MatchKind says which rows a MergeClause applies to.
type MatchKind string

// The kinds of WHEN clause. NOT MATCHED alone is NotMatchedByTarget.
const (
	Matched            MatchKind = "MATCHED"
	NotMatchedByTarget MatchKind = "NOT MATCHED BY TARGET"
	NotMatchedBySource MatchKind = "NOT MATCHED BY SOURCE"
)

// MergeClause is one WHEN clause. Whether Action suits Match is not checked.
//
//	WHEN NOT MATCHED AND c THEN INSERT (a) VALUES (1)
type MergeClause struct {
	At
	Match   MatchKind
	Cond    Expr
	Action  string        // INSERT, UPDATE or DELETE
	Set     []*Assignment // of UPDATE
	Columns []*Ident      // of INSERT
	Row     *Row          // of INSERT; nil for INSERT ROW
}

// Truncate removes every row.
//
//	TRUNCATE TABLE t
type Truncate struct {
	Stmt
	Table *Name
}

// Unsupported is a statement that belongs to a service other than SQL over
// tables. Only its first words are read.
type Unsupported struct {
	Stmt
	Kind string // such as "CREATE MODEL" or "EXPORT DATA"
}

// Declare makes variables. It has a type, a default or both.
//
//	DECLARE a, b INT64 DEFAULT 1
type Declare struct {
	Stmt
	Names   []*Ident
	Type    Type
	Default *Source
}

// Set assigns to variables or to a system variable.
//
//	SET a = 1    SET (a, b) = (1, 2)    SET @@time_zone = 'UTC'
type Set struct {
	Stmt
	Names  []*Ident
	Tuple  bool // Names were in parentheses, so Value is a struct
	System *SystemVariable
	Value  *Source
}

// ExecuteImmediate runs SQL held in a string.
//
//	EXECUTE IMMEDIATE 'SELECT @x' INTO v USING 1 AS x
type ExecuteImmediate struct {
	Stmt
	Code  Expr
	Into  []*Ident
	Using []*Aliased
}

// Block is a scope with an optional handler.
//
//	label: BEGIN ... EXCEPTION WHEN ERROR THEN ... END label
type Block struct {
	Stmt
	Label      *Ident
	Body       []Statement
	HasHandler bool
	Handler    []Statement
}

// If runs the first branch whose condition holds.
//
//	IF a THEN ... ELSEIF b THEN ... ELSE ... END IF
type If struct {
	Stmt
	Branches []*Branch
	Else     []Statement
}

// CaseStatement runs the first branch that matches.
//
//	CASE [operand] WHEN a THEN ... ELSE ... END CASE
type CaseStatement struct {
	Stmt
	Operand  Expr
	Branches []*Branch
	Else     []Statement
}

// Branch is one arm of an If or a CaseStatement.
type Branch struct {
	At
	Cond Expr
	Body []Statement
}

// Loop repeats statements. At most one of While and Until is set.
//
//	LOOP ... END LOOP    WHILE c DO ... END WHILE    REPEAT ... UNTIL c END REPEAT
type Loop struct {
	Stmt
	Label *Ident
	While Expr
	Body  []Statement
	Until Expr
}

// For runs statements for each row of a query.
//
//	FOR r IN (SELECT ...) DO ... END FOR
type For struct {
	Stmt
	Label    *Ident
	Variable *Ident
	Query    *Query
	Body     []Statement
}

// Jump leaves a loop or block, or starts a loop's next turn.
//
//	BREAK label    LEAVE    CONTINUE    ITERATE label
type Jump struct {
	Stmt
	Continue bool // CONTINUE or ITERATE
	Label    *Ident
}

// Raise fails, or without a message repeats the failure being handled.
//
//	RAISE USING MESSAGE = 'text'
type Raise struct {
	Stmt
	Message Expr
}

// Return is RETURN.
type Return struct{ Stmt }

// CallProcedure runs a procedure.
//
//	CALL d.p(1, v)
type CallProcedure struct {
	Stmt
	Name *Name
	Args []Expr
}

// Transaction starts or ends a transaction.
//
//	BEGIN TRANSACTION    COMMIT    ROLLBACK TRANSACTION
type Transaction struct {
	Stmt
	Op string // BEGIN, COMMIT or ROLLBACK
}

// Assert fails unless its condition holds.
//
//	ASSERT x > 0 AS 'text'
type Assert struct {
	Stmt
	Cond        *Source
	Description *Literal
}
