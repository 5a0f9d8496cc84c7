package syntax

import "github.com/bqconform/bqconform/bq"

// Input past these limits is refused, so that no later phase runs out of stack.
const (
	// MaxLength is the most bytes of text.
	MaxLength = 1 << 20
	// MaxDepth is the deepest nesting of brackets, and of everything else that nests.
	MaxDepth = 1000
	// MaxChain is the most operators that can each take the last one's result,
	// as in a + b + c. AND, OR and set operators do not count.
	MaxChain = 10000
)

func tooLong(length int) *bq.Error {
	return bq.Rejection(bq.ReasonInvalid,
		"The query is too large (%d bytes). The maximum standard SQL query length is 1024.00K characters, "+
			"including comments and white space characters", length)
}

// TooDeep is the refusal of nesting past MaxDepth.
func TooDeep(at bq.Position) *bq.Error {
	return tooComplex(at, "nesting is deeper than %d levels", MaxDepth)
}

// TooManyOperators is the refusal of a chain past MaxChain.
func TooManyOperators(at bq.Position) *bq.Error {
	return tooComplex(at, "more than %d operators are chained", MaxChain)
}

func tooComplex(at bq.Position, format string, limit int) *bq.Error {
	err := bq.Rejection(bq.ReasonResourcesExceeded, "The query is too complex: "+format, limit)
	err.Phase, err.Position = bq.PhaseSyntax, at
	return err
}
