area: Legacy types and operators
features:
  legacy.type: Types
  legacy.type.timestamp: The range of TIMESTAMP
  legacy.coercion: Coercion
  legacy.operator.arithmetic: Arithmetic
  legacy.operator.bitwise: Bitwise operators
  legacy.operator.comparison: Comparison
  legacy.operator.logical: "AND, OR and NOT"
  legacy.operator.in: IN
  legacy.operator.not_in: NOT IN
  legacy.operator.contains: CONTAINS
  legacy.operator.like: LIKE
  legacy.case: CASE
