source: https://cloud.google.com/bigquery/docs/reference/standard-sql/migrating-from-legacy-sql#migrating_table_wildcard_functions
feature: legacy.table_query
evidence: derived
dialect: legacy
cases:
  - id: migration/table-functions/empty-prefix
    about: With no prefix, the suffix is the whole table name, as table_id is.
    steps:
      - sql: CREATE TABLE ${dataset}.north1 AS SELECT 1 AS n
      - sql: CREATE TABLE ${dataset}.north2 AS SELECT 2 AS n
      - sql: CREATE TABLE ${dataset}.south1 AS SELECT 4 AS n
    sql: SELECT n FROM TABLE_QUERY([${dataset}], 'table_id IN ("north2", "south1")')
    expect: {schema: n INT64, rows: [[2], [4]]}
    equivalent:
      suffix: {dialect: googlesql, feature: table.wildcard, sql: "SELECT n FROM `${dataset}.*` WHERE _TABLE_SUFFIX IN ('north2', 'south1')"}
