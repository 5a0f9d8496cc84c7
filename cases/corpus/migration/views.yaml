source: https://cloud.google.com/bigquery/docs/reference/standard-sql/migrating-from-legacy-sql#logical_views
feature: ddl.view
evidence: derived
tables:
  clicks:
    schema: who STRING, deed STRING, ts TIMESTAMP
    rows:
      - [ann, open, "1970-01-02 08:00:00+00"]
      - [ann, open, "1970-01-02 09:00:00+00"]
      - [bo, open, "1970-02-02 08:00:00+00"]
cases:
  - id: migration/views/daily-query
    about: The two legacy views are written inline. The rewrite keeps midnight in microseconds.
    dialect: legacy
    feature: legacy.function.utc_usec_to_day
    counterpart: migration/views/extract-day-merges-months
    sql: |
      SELECT EXACT_COUNT_DISTINCT(who) AS people, deed, day
      FROM (SELECT who, deed, day FROM (SELECT *, UTC_USEC_TO_DAY(ts) AS day FROM [${dataset}.clicks])) GROUP BY deed, day
    expect: {schema: "people INT64, deed STRING, day INT64", rows: [[1, open, 86400000000], [1, open, 2764800000000]]}
    equivalent:
      new-views:
        dialect: googlesql
        feature: ddl.view
        steps:
          - sql: CREATE VIEW ${dataset}.v2 AS SELECT *, UNIX_MICROS(TIMESTAMP_TRUNC(ts, DAY)) AS day FROM ${dataset}.clicks
          - sql: CREATE VIEW ${dataset}.w2 AS SELECT who, deed, day FROM ${dataset}.v2
        sql: SELECT COUNT(DISTINCT who) AS people, deed, day FROM ${dataset}.w2 GROUP BY deed, day
  - id: migration/views/extract-day-merges-months
    about: The migration guide rewrites UTC_USEC_TO_DAY as EXTRACT(DAY), which gives the day of the month and so changes the groups.
    steps:
      - sql: CREATE VIEW ${dataset}.v2 AS SELECT *, EXTRACT(DAY FROM ts) AS day FROM ${dataset}.clicks
      - sql: CREATE VIEW ${dataset}.w2 AS SELECT who, deed, day FROM ${dataset}.v2
    sql: SELECT COUNT(DISTINCT who) AS people, day FROM ${dataset}.w2 GROUP BY deed, day
    expect: {schema: "people INT64, day INT64", rows: [[2, 2]]}
  - id: migration/views/googlesql-reads-its-own
    steps:
      - sql: CREATE VIEW ${dataset}.people AS SELECT who FROM ${dataset}.clicks
    sql: SELECT who FROM ${dataset}.people
    expect: {schema: who STRING, rows: [[ann], [ann], [bo]]}
  - id: migration/views/legacy-reads-a-copy
    about: A table filled from a GoogleSQL view is open to legacy SQL.
    dialect: legacy
    feature: legacy.view
    steps:
      - sql: CREATE VIEW ${dataset}.people AS SELECT who FROM ${dataset}.clicks
      - sql: CREATE TABLE ${dataset}.people_copy AS SELECT * FROM ${dataset}.people
    sql: SELECT who FROM [${dataset}.people_copy]
    expect: {schema: who STRING, rows: [[ann], [ann], [bo]]}
  - id: migration/views/legacy-cannot-read-googlesql
    dialect: legacy
    feature: legacy.view
    control: migration/views/legacy-reads-a-copy
    counterpart: migration/views/googlesql-reads-its-own
    steps:
      - sql: CREATE VIEW ${dataset}.people AS SELECT who FROM ${dataset}.clicks
    sql: SELECT who FROM [${dataset}.people]
    expect: {error: {}}
  - id: migration/views/legacy-body-refused
    control: migration/views/googlesql-reads-its-own
    sql: CREATE VIEW ${dataset}.v AS SELECT *, UTC_USEC_TO_DAY(ts) AS day FROM ${dataset}.clicks
    expect: {error: {message: Function not found}}
  - id: migration/views/replaced-under-the-same-name
    about: A view on a view follows the new definition.
    steps:
      - sql: CREATE VIEW ${dataset}.v AS SELECT who, EXTRACT(DAY FROM ts) AS day FROM ${dataset}.clicks
      - sql: CREATE VIEW ${dataset}.w AS SELECT DISTINCT day FROM ${dataset}.v
      - sql: DROP VIEW ${dataset}.v
      - sql: CREATE VIEW ${dataset}.v AS SELECT who, UNIX_MICROS(TIMESTAMP_TRUNC(ts, DAY)) AS day FROM ${dataset}.clicks
    sql: SELECT day FROM ${dataset}.w
    expect: {schema: day INT64, rows: [[86400000000], [2764800000000]]}
  - id: migration/views/legacy-cannot-read-one-in-a-union
    dialect: legacy
    feature: legacy.view
    control: migration/views/legacy-reads-a-copy
    steps:
      - sql: CREATE VIEW ${dataset}.people AS SELECT who FROM ${dataset}.clicks
    sql: SELECT who FROM [${dataset}.clicks], (SELECT who FROM [${dataset}.people])
    expect: {error: {}}
