source: https://cloud.google.com/bigquery/docs/reference/standard-sql/functions-reference
evidence: derived
cases:
  - id: routines/calls/named-in-any-order
    feature: expression.named_arguments
    sql: |
      CREATE TEMP FUNCTION share(part INT64, whole INT64) AS (part / whole);
      SELECT share(whole => 4, part => 1) AS s
    expect: {schema: s FLOAT64, rows: [[0.25]]}
  - id: routines/calls/named-after-positional
    feature: expression.named_arguments
    sql: |
      CREATE TEMP FUNCTION share(part INT64, whole INT64) AS (part / whole);
      SELECT share(1, whole => 2) AS s
    expect: {schema: s FLOAT64, rows: [[0.5]]}
  - id: routines/calls/named-twice
    feature: expression.named_arguments
    control: routines/calls/named-after-positional
    sql: |
      CREATE TEMP FUNCTION share(part INT64, whole INT64) AS (part / whole);
      SELECT share(1, part => 2) AS s
    expect: {error: {reason: invalidQuery}}
  - id: routines/calls/safe-prefix
    feature: expression.safe_prefix
    evidence: unconfirmed
    sql: |
      CREATE TEMP FUNCTION share(part INT64, whole INT64) AS (part / whole);
      SELECT SAFE.share(1, v) AS s FROM UNNEST([0, 2]) AS v
    expect: {schema: s FLOAT64, rows: [[null], [0.5]]}
  - id: routines/calls/safe-prefix-spares-arguments
    feature: expression.safe_prefix
    evidence: unconfirmed
    control: routines/calls/safe-prefix
    sql: |
      CREATE TEMP FUNCTION share(part INT64, whole INT64) AS (part / whole);
      SELECT SAFE.share(DIV(1, v), 2) AS s FROM UNNEST([0, 2]) AS v
    expect: {error: {reason: invalidQuery}}
