area: Operators
features:
  operator.add: Addition
  operator.subtract: Subtraction
  operator.multiply: Multiplication
  operator.divide: Division
  operator.unary: Unary plus and minus
  operator.date_arithmetic: Date and interval arithmetic
  operator.bitwise: Bitwise operators
  operator.logical: "AND, OR and NOT"
  operator.comparison: Comparison operators
  operator.between: BETWEEN
  operator.in: IN
  operator.not_in: NOT IN
  operator.like: LIKE
  operator.like_quantified: "LIKE ANY, SOME and ALL"
  operator.is: "IS NULL, TRUE, FALSE and UNKNOWN"
  operator.is_distinct_from: IS DISTINCT FROM
  operator.concat: Concatenation
  operator.field_access: Field access
  operator.array_subscript: Array subscripts
  operator.struct_subscript: Struct subscripts
  operator.json_access: JSON field access and subscripts
  operator.precedence: Precedence
  expression.case: CASE
  expression.with: WITH expressions
  expression.safe_prefix: The SAFE. prefix
  expression.named_arguments: Named arguments
  expression.chained_call: Chained function calls
  function.coalesce: COALESCE
  function.if: IF
  function.ifnull: IFNULL
  function.nullif: NULLIF
