// Package functions gathers GoogleSQL's built-in functions. Each package below it declares a family,
// a file per page of BigQuery's documentation.
package functions

import (
	"github.com/bqconform/bqconform/reference/internal/function"
	"github.com/bqconform/bqconform/reference/internal/functions/aggregate"
	"github.com/bqconform/bqconform/reference/internal/functions/arrayfn"
	"github.com/bqconform/bqconform/reference/internal/functions/convert"
	"github.com/bqconform/bqconform/reference/internal/functions/geography"
	"github.com/bqconform/bqconform/reference/internal/functions/hashfn"
	"github.com/bqconform/bqconform/reference/internal/functions/hll"
	"github.com/bqconform/bqconform/reference/internal/functions/jsonfn"
	"github.com/bqconform/bqconform/reference/internal/functions/mathfn"
	"github.com/bqconform/bqconform/reference/internal/functions/netfn"
	"github.com/bqconform/bqconform/reference/internal/functions/operator"
	"github.com/bqconform/bqconform/reference/internal/functions/printf"
	"github.com/bqconform/bqconform/reference/internal/functions/ranges"
	"github.com/bqconform/bqconform/reference/internal/functions/search"
	"github.com/bqconform/bqconform/reference/internal/functions/stringfn"
	"github.com/bqconform/bqconform/reference/internal/functions/temporal"
	"github.com/bqconform/bqconform/reference/internal/functions/timeseries"
	"github.com/bqconform/bqconform/reference/internal/functions/utility"
	"github.com/bqconform/bqconform/reference/internal/functions/window"
)

// Builtins are GoogleSQL's functions and operators.
var Builtins = function.NewRegistry(
	operator.Functions,
	stringfn.Functions,
	printf.Functions,
	arrayfn.Functions,
	aggregate.Functions,
	hll.Functions,
	window.Functions,
	hashfn.Functions,
	jsonfn.Functions,
	netfn.Functions,
	mathfn.Functions,
	utility.Functions,
	convert.Functions,
	temporal.Functions,
	ranges.Functions,
	timeseries.Functions,
	geography.Functions,
	search.Functions,
)
