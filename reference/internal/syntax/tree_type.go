package syntax

// Type is a type as written.
type Type interface {
	Node
	typ()
}

// NamedType is a scalar type. Whether the name exists is not checked.
//
//	INT64    NUMERIC(10, 2)    STRING(5) COLLATE 'und:ci'
type NamedType struct {
	At
	Name    string // as written
	Params  []int64
	Collate Expr
}

// ArrayType is the type of an array.
//
//	ARRAY<INT64>
type ArrayType struct {
	At
	Element        Type
	ElementNotNull bool // only in a column's definition
}

// RangeType is the type of a range.
//
//	RANGE<DATE>
type RangeType struct {
	At
	Element Type
}

// StructType is the type of a struct.
//
//	STRUCT<a INT64, STRING>
type StructType struct {
	At
	Fields []*StructField
}

// StructField is one field of a StructType.
type StructField struct {
	At
	Name string // empty if anonymous
	Type Type
	// These appear only in a column's definition.
	Default *Source
	NotNull bool
	Options []*Option
}

// Source is an expression with the text that it was written as.
type Source struct {
	At
	X    Expr
	Text string
}

func (*NamedType) typ()  {}
func (*ArrayType) typ()  {}
func (*RangeType) typ()  {}
func (*StructType) typ() {}
