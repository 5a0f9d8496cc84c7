area: Types and literals
features:
  type.bool: BOOL
  type.int64: INT64
  type.float64: FLOAT64
  type.numeric: NUMERIC
  type.bignumeric: BIGNUMERIC
  type.string: STRING
  type.bytes: BYTES
  type.date: DATE
  type.time: TIME
  type.datetime: DATETIME
  type.timestamp: TIMESTAMP
  type.interval: INTERVAL
  type.range: RANGE
  type.json: JSON
  type.geography: GEOGRAPHY
  type.array: ARRAY
  type.struct: STRUCT
  type.parameterized: Parameterised types
  type.coercion: Coercion
  type.supertype: Supertypes
  type.collation: Collation
  lexical.identifier: Identifiers and reserved words
  lexical.table_name: Table names
  lexical.literal: Literals
  lexical.comment: Comments
  lexical.dialect_prefix: The dialect prefix
