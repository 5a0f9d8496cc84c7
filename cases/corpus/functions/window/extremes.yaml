source: https://cloud.google.com/bigquery/docs/reference/standard-sql/aggregate_functions
evidence: derived
# Most inputs sort one way as values and another as text or in an encoding.
cases:
  - id: functions/window/max-over-a-window
    feature: function.max
    source: https://cloud.google.com/bigquery/docs/reference/standard-sql/aggregate_functions#max
    expr: ARRAY(SELECT MAX(v) OVER (ORDER BY i) FROM UNNEST(a) AS v WITH OFFSET i ORDER BY i)
    examples:
      bytes: {args: a ARRAY<BYTES>, returns: ARRAY<BYTES>, in: [['a', '\xff', 'b']], out: ['a', '\xff', '\xff']}
      strings: {args: a ARRAY<STRING>, returns: ARRAY<STRING>, in: [[a, é, z]], out: [a, é, é]}
      numeric: {args: a ARRAY<NUMERIC>, returns: ARRAY<NUMERIC>, in: [[9.5, 10, -20]], out: [9.5, 10, 10]}
      bignumeric: {args: a ARRAY<BIGNUMERIC>, returns: ARRAY<BIGNUMERIC>, in: [[9.5, 10, -20]], out: [9.5, 10, 10]}
  - id: functions/window/min-over-a-window
    feature: function.min
    source: https://cloud.google.com/bigquery/docs/reference/standard-sql/aggregate_functions#min
    expr: ARRAY(SELECT MIN(v) OVER (ORDER BY i) FROM UNNEST(a) AS v WITH OFFSET i ORDER BY i)
    examples:
      bytes: {args: a ARRAY<BYTES>, returns: ARRAY<BYTES>, in: [['\xff', 'a', '\xfe']], out: ['\xff', 'a', 'a']}
      strings: {args: a ARRAY<STRING>, returns: ARRAY<STRING>, in: [[é, z, Z]], out: [é, z, Z]}
      numeric: {args: a ARRAY<NUMERIC>, returns: ARRAY<NUMERIC>, in: [[10, 9.5, 100]], out: [10, 9.5, 9.5]}
      bignumeric: {args: a ARRAY<BIGNUMERIC>, returns: ARRAY<BIGNUMERIC>, in: [[10, 9.5, 100]], out: [10, 9.5, 9.5]}
