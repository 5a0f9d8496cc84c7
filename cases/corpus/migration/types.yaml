source: https://cloud.google.com/bigquery/docs/reference/standard-sql/migrating-from-legacy-sql#data_type_differences
feature: legacy.type
evidence: derived
dialect: legacy
tables:
  kinds:
    schema: ok BOOL, n INT64, f FLOAT64, s STRING, b BYTES, ts TIMESTAMP, d DATE, t TIME, dt DATETIME, rec STRUCT<k INT64>, xs ARRAY<INT64>
    rows:
      - [true, 9223372036854775807, 0.25, né, 'a\xff', "1969-07-20 20:17:40.5+00", 2024-02-29, "23:59:58", "2024-02-29 01:02:03", [7], [3, 1]]
  exact_amounts:
    schema: num NUMERIC, big BIGNUMERIC
    rows: [[1.000000001, 0.00000000000000000001]]
cases:
  - id: migration/types/boolean
    sql: SELECT ok FROM [${dataset}.kinds]
    expect: {schema: ok BOOL, rows: [[true]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.bool, sql: "SELECT ok FROM ${dataset}.kinds"}
  - id: migration/types/integer
    sql: SELECT n FROM [${dataset}.kinds]
    expect: {schema: n INT64, rows: [[9223372036854775807]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.int64, sql: "SELECT n FROM ${dataset}.kinds"}
  - id: migration/types/float
    sql: SELECT f FROM [${dataset}.kinds]
    expect: {schema: f FLOAT64, rows: [[0.25]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.float64, sql: "SELECT f FROM ${dataset}.kinds"}
  - id: migration/types/string
    sql: SELECT s FROM [${dataset}.kinds]
    expect: {schema: s STRING, rows: [[né]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.string, sql: "SELECT s FROM ${dataset}.kinds"}
  - id: migration/types/bytes
    sql: SELECT b FROM [${dataset}.kinds]
    expect: {schema: b BYTES, rows: [['a\xff']]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.bytes, sql: "SELECT b FROM ${dataset}.kinds"}
  - id: migration/types/timestamp
    sql: SELECT ts FROM [${dataset}.kinds]
    expect: {schema: ts TIMESTAMP, rows: [["1969-07-20 20:17:40.5+00"]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.timestamp, sql: "SELECT ts FROM ${dataset}.kinds"}
  - id: migration/types/date
    sql: SELECT d FROM [${dataset}.kinds]
    expect: {schema: d DATE, rows: [[2024-02-29]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.date, sql: "SELECT d FROM ${dataset}.kinds"}
  - id: migration/types/time
    sql: SELECT t FROM [${dataset}.kinds]
    expect: {schema: t TIME, rows: [["23:59:58"]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.time, sql: "SELECT t FROM ${dataset}.kinds"}
  - id: migration/types/datetime
    sql: SELECT dt FROM [${dataset}.kinds]
    expect: {schema: dt DATETIME, rows: [["2024-02-29 01:02:03"]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.datetime, sql: "SELECT dt FROM ${dataset}.kinds"}
  - id: migration/types/record
    sql: SELECT rec.k FROM [${dataset}.kinds]
    options: {destination: kept, allow_large_results: true, flatten_results: false}
    expect: {schema: rec STRUCT<k INT64>, rows: [[[7]]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.struct, sql: "SELECT rec FROM ${dataset}.kinds"}
  - id: migration/types/repeated
    sql: SELECT xs FROM [${dataset}.kinds]
    options: {destination: kept, allow_large_results: true, flatten_results: false}
    expect: {schema: xs ARRAY<INT64>, rows: [[[3, 1]]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.array, sql: "SELECT xs FROM ${dataset}.kinds"}
  - id: migration/types/decimals
    sql: SELECT num, big FROM [${dataset}.exact_amounts]
    expect: {schema: "num NUMERIC, big BIGNUMERIC", rows: [[1.000000001, 0.00000000000000000001]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.numeric, sql: "SELECT num, big FROM ${dataset}.exact_amounts"}
  - id: migration/types/civil-to-string
    source: https://cloud.google.com/bigquery/docs/data-types#civil-time
    sql: SELECT CAST(d AS STRING) AS a, CAST(t AS STRING) AS c FROM [${dataset}.kinds]
    expect: {schema: "a STRING, c STRING", rows: [[2024-02-29, "23:59:58"]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.cast, sql: "SELECT CAST(d AS STRING) AS a, CAST(t AS STRING) AS c FROM ${dataset}.kinds"}
  - id: migration/types/civil-from-string
    source: https://cloud.google.com/bigquery/docs/data-types#civil-time
    sql: SELECT CAST('2021-03-04' AS DATE) AS d, CAST('05:06:07' AS TIME) AS t
    expect: {schema: "d DATE, t TIME", rows: [[2021-03-04, "05:06:07"]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.date, sql: "SELECT DATE '2021-03-04' AS d, TIME '05:06:07' AS t"}
  - id: migration/types/group-by-date
    source: https://cloud.google.com/bigquery/docs/data-types#civil-time
    sql: SELECT d, COUNT(*) AS c FROM [${dataset}.kinds] GROUP BY d
    expect: {schema: "d DATE, c INT64", rows: [[2024-02-29, 1]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: clause.group_by, sql: "SELECT d, COUNT(*) AS c FROM ${dataset}.kinds GROUP BY d"}
  - id: migration/types/date-function-gives-string
    counterpart: migration/types/date-function-gives-date
    sql: SELECT DATE(ts) AS v FROM [${dataset}.kinds]
    expect: {schema: v STRING, rows: [[1969-07-20]]}
  - id: migration/types/date-function-gives-date
    dialect: googlesql
    feature: function.date
    sql: SELECT DATE(ts) AS v FROM ${dataset}.kinds
    expect: {schema: v DATE, rows: [[1969-07-20]]}
  - id: migration/types/decimal-text
    source: https://cloud.google.com/bigquery/docs/data-types#numeric-type-support
    sql: SELECT CAST(num AS STRING) AS a, CAST('2.5' AS NUMERIC) AS b FROM [${dataset}.exact_amounts]
    expect: {schema: "a STRING, b NUMERIC", rows: [["1.000000001", 2.5]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.cast, sql: "SELECT CAST(num AS STRING) AS a, CAST('2.5' AS NUMERIC) AS b FROM ${dataset}.exact_amounts"}
  - id: migration/types/datetime-from-string
    source: https://cloud.google.com/bigquery/docs/data-types#civil-time
    sql: SELECT CAST('2021-03-04 05:06:07' AS DATETIME) AS v
    expect: {schema: v DATETIME, rows: [["2021-03-04 05:06:07"]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.datetime, sql: "SELECT DATETIME '2021-03-04 05:06:07' AS v"}
  - id: migration/types/type-names
    about: Of the legacy names, GoogleSQL keeps INTEGER and BOOLEAN but not FLOAT.
    dialect: googlesql
    feature: function.cast
    source: https://cloud.google.com/bigquery/docs/reference/standard-sql/data-types
    expr: CAST(n AS INTEGER)
    args: n INT64
    returns: INT64
    examples:
      integer: {in: [2], out: 2}
      boolean: {expr: CAST(n AS BOOLEAN), returns: BOOL, in: [2], out: true}
      float: {expr: CAST(n AS FLOAT), returns: FLOAT64, in: [2], error: {message: Type not found}}
  - id: migration/types/compare-dates-as-text
    about: Comparing DATE values is undefined in legacy SQL, so they are cast first.
    source: https://cloud.google.com/bigquery/docs/data-types#civil-time
    sql: SELECT n FROM [${dataset}.kinds] WHERE CAST(d AS STRING) > '2024-02-28'
    expect: {schema: n INT64, rows: [[9223372036854775807]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: type.date, sql: "SELECT n FROM ${dataset}.kinds WHERE d > '2024-02-28'"}
