package syntax

// Expr is an expression.
type Expr interface {
	Node
	expr()
}

// LiteralKind says how a Literal was written.
type LiteralKind string

// The kinds of literal. Each from Numeric on is a type name before a string.
const (
	Null       LiteralKind = "NULL"
	Bool       LiteralKind = "BOOL"    // Text is "TRUE" or "FALSE"
	Int        LiteralKind = "INT64"   // Text as written: 12, -12, 0xFF, -0xFF; the range is unchecked
	Float      LiteralKind = "FLOAT64" // Text as written: 1., -.5e3; the range is unchecked
	String     LiteralKind = "STRING"  // Text is the decoded value
	Bytes      LiteralKind = "BYTES"   // Text is the decoded value
	Numeric    LiteralKind = "NUMERIC" // also DECIMAL
	BigNumeric LiteralKind = "BIGNUMERIC"
	Date       LiteralKind = "DATE"
	Time       LiteralKind = "TIME"
	Datetime   LiteralKind = "DATETIME"
	Timestamp  LiteralKind = "TIMESTAMP"
	JSON       LiteralKind = "JSON"
)

// Literal is a constant.
//
//	NULL    -1    'a' "b"    DATE '2024-01-01'
type Literal struct {
	At
	Kind LiteralKind
	Text string
}

// RangeLiteral is a constant range.
//
//	RANGE<DATE> '[2024-01-01, UNBOUNDED)'
type RangeLiteral struct {
	At
	Element Type
	Text    string
}

// Interval is an interval literal, or the amount given to DATE_ADD and its kin.
//
//	INTERVAL x DAY    INTERVAL '1-2' YEAR TO MONTH
type Interval struct {
	At
	Value Expr
	Part  string // upper case, unchecked
	To    string // upper case, unchecked; empty without TO
}

// Path is one or more names joined by dots. CURRENT_DATE without parentheses
// is a Path too.
//
//	x    t.address.city
type Path struct {
	At
	Names []string
}

// Parameter is a query parameter.
//
//	@name    ?
type Parameter struct {
	At
	Name  string // empty if positional
	Index int    // of a positional parameter in the whole text, from 0
}

// SystemVariable is a variable that the script's runner keeps.
//
//	@@error.message
type SystemVariable struct {
	At
	Names []string
}

// Field reads a field of anything but a bare Path.
//
//	f(x).name    (t).name
type Field struct {
	At
	X    Expr
	Name string
}

// Subscript reads an element.
//
//	a[0]    a[SAFE_OFFSET(0)]
type Subscript struct {
	At
	X     Expr
	Mode  string // "", "OFFSET", "ORDINAL", "SAFE_OFFSET" or "SAFE_ORDINAL"
	Index Expr
}

// Unary applies a prefix operator.
type Unary struct {
	At
	Op string // + - ~ NOT
	X  Expr
}

// Binary applies an infix operator. <> is stored as !=.
type Binary struct {
	At
	Op   string // * / || + - << >> & ^ | = != < <= > >=
	X, Y Expr
}

// Logical joins two or more conditions with one operator.
//
//	a AND b AND c
type Logical struct {
	At
	Op       string // AND or OR
	Operands []Expr
}

// Is tests for a truth value or NULL.
//
//	x IS NOT NULL
type Is struct {
	At
	X    Expr
	Not  bool
	What string // NULL, TRUE, FALSE or UNKNOWN
}

// IsDistinct compares with NULL as an ordinary value.
//
//	x IS NOT DISTINCT FROM y
type IsDistinct struct {
	At
	X, Y Expr
	Not  bool
}

// Between tests a range.
//
//	x NOT BETWEEN low AND high
type Between struct {
	At
	X, Low, High Expr
	Not          bool
}

// Candidates is the right side of IN and of quantified LIKE. One field is set.
//
//	(1, 2)    (SELECT ...)    UNNEST(a)
type Candidates struct {
	List   []Expr
	Query  *Query
	Unnest Expr
}

// In tests membership.
//
//	x NOT IN (1, 2)
type In struct {
	At
	X   Expr
	Not bool
	Candidates
}

// Like matches one pattern.
//
//	x NOT LIKE 'a%'
type Like struct {
	At
	X, Pattern Expr
	Not        bool
}

// QuantifiedLike matches several patterns. SOME is stored as ANY.
//
//	x LIKE ANY ('a%', 'b%')
type QuantifiedLike struct {
	At
	X   Expr
	Not bool
	All bool
	Candidates
}

// Case chooses among results.
//
//	CASE [operand] WHEN a THEN b [ELSE c] END
type Case struct {
	At
	Operand Expr
	Whens   []*When
	Else    Expr
}

// When is one arm of a Case.
type When struct {
	At
	Cond, Result Expr
}

// Cast converts a value.
//
//	SAFE_CAST(x AS STRING FORMAT 'YYYY' AT TIME ZONE 'UTC')
type Cast struct {
	At
	Safe             bool
	X                Expr
	Type             Type
	Format, TimeZone Expr
}

// Extract reads a part of a date, time or interval.
//
//	EXTRACT(WEEK(MONDAY) FROM x AT TIME ZONE 'UTC')
type Extract struct {
	At
	Part, X, TimeZone Expr
}

// Array builds an array.
//
//	[1, 2]    ARRAY<INT64>[]
type Array struct {
	At
	Element  Type // nil unless written
	Elements []Expr
}

// Struct builds a struct.
//
//	STRUCT(1 AS a, b)    STRUCT<a INT64>(1)    (1, 2)
type Struct struct {
	At
	Type   *StructType // nil unless written
	Tuple  bool        // written without STRUCT, so that its fields take no names
	Fields []*Aliased
}

// Aliased is an expression that may be given a name.
//
//	x + 1 AS y
type Aliased struct {
	At
	X     Expr
	Alias *Ident
}

// SubqueryKind says what a Subquery makes of its rows.
type SubqueryKind string

// The kinds of expression subquery.
const (
	ScalarSubquery SubqueryKind = ""
	ArraySubquery  SubqueryKind = "ARRAY"
	ExistsSubquery SubqueryKind = "EXISTS"
)

// Subquery is a query used as a value.
//
//	(SELECT 1)    ARRAY(SELECT 1)    EXISTS(SELECT 1)
type Subquery struct {
	At
	Kind  SubqueryKind
	Query *Query
}

// WithExpr names values for use in a last expression.
//
//	WITH(a AS 1, b AS a + 1, a + b)
type WithExpr struct {
	At
	Variables []*Aliased
	Body      Expr
}

// Call is a call of any function: scalar, aggregate, window or table. IF,
// COLLATE, GROUPING, LEFT, RIGHT and RANGE are calls too.
//
//	SAFE.f(DISTINCT x, name => y IGNORE NULLS HAVING MAX z ORDER BY x LIMIT 1) OVER w
type Call struct {
	At
	Safe      bool     // the SAFE. prefix, which is not part of Name
	Name      []string // backticked parts are split at their dots
	Chained   bool     // written (x).f(y); x is Args[0]
	Distinct  bool
	Star      bool // COUNT(*)
	Args      []Expr
	Named     []*NamedArg // these follow Args
	Nulls     string      // "", "IGNORE" or "RESPECT"
	Where     Expr        // the filter of an aggregate
	HavingMax Expr
	HavingMin Expr
	GroupBy   []Expr // multi-level aggregation
	Having    Expr   // filters the groups of GroupBy
	OrderBy   []*OrderItem
	Limit     Expr
	Over      *Window
}

// NamedArg is an argument passed by name.
//
//	mode => 'lax'
type NamedArg struct {
	At
	Name  string
	Value Expr
}

// Lambda is a function passed as an argument of a Call.
//
//	(e, i) -> e + i
type Lambda struct {
	At
	Params []*Ident
	Body   Expr
}

// TableArg is a table or model passed as an argument of a Call.
//
//	TABLE d.t    MODEL d.m
type TableArg struct {
	At
	Model bool
	Name  *Name
}

// Window is a window specification. OVER w and OVER (w) both set Base alone.
//
//	(base PARTITION BY a ORDER BY b ROWS 1 PRECEDING)
type Window struct {
	At
	Base        *Ident
	PartitionBy []Expr
	OrderBy     []*OrderItem
	Frame       *Frame
}

// Frame is a window frame.
//
//	RANGE BETWEEN 1 PRECEDING AND CURRENT ROW
type Frame struct {
	At
	Range bool // otherwise ROWS
	Start *Bound
	End   *Bound // nil without BETWEEN, which means CURRENT ROW
}

// BoundKind says where a Bound lies.
type BoundKind string

// The kinds of frame boundary.
const (
	UnboundedPreceding BoundKind = "UNBOUNDED PRECEDING"
	Preceding          BoundKind = "PRECEDING"
	CurrentRow         BoundKind = "CURRENT ROW"
	Following          BoundKind = "FOLLOWING"
	UnboundedFollowing BoundKind = "UNBOUNDED FOLLOWING"
)

// Bound is one end of a Frame.
type Bound struct {
	At
	Kind   BoundKind
	Offset Expr // for Preceding and Following
}

// OrderItem is one sort key.
//
//	x COLLATE 'und:ci' DESC NULLS LAST
type OrderItem struct {
	At
	X       Expr
	Collate Expr
	Desc    bool
	Nulls   string // "", "FIRST" or "LAST"
}

// Default is the keyword DEFAULT, as a value in INSERT, UPDATE or MERGE.
type Default struct{ At }

func (*Literal) expr()        {}
func (*RangeLiteral) expr()   {}
func (*Interval) expr()       {}
func (*Path) expr()           {}
func (*Parameter) expr()      {}
func (*SystemVariable) expr() {}
func (*Field) expr()          {}
func (*Subscript) expr()      {}
func (*Unary) expr()          {}
func (*Binary) expr()         {}
func (*Logical) expr()        {}
func (*Is) expr()             {}
func (*IsDistinct) expr()     {}
func (*Between) expr()        {}
func (*In) expr()             {}
func (*Like) expr()           {}
func (*QuantifiedLike) expr() {}
func (*Case) expr()           {}
func (*Cast) expr()           {}
func (*Extract) expr()        {}
func (*Array) expr()          {}
func (*Struct) expr()         {}
func (*Subquery) expr()       {}
func (*WithExpr) expr()       {}
func (*Call) expr()           {}
func (*Lambda) expr()         {}
func (*TableArg) expr()       {}
func (*Default) expr()        {}
