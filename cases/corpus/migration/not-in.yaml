source: https://cloud.google.com/bigquery/docs/reference/standard-sql/migrating-from-legacy-sql#not_in_conditions_and_null
feature: operator.not_in
evidence: derived
tables:
  callers:
    schema: name STRING, age INT64
    rows: [[ann, 31], [bo, 45], [cy, null], [cy, 20]]
  blocked:
    schema: who STRING, years INT64
    rows: [[bo, 45], [null, null], [bo, 45]]
cases:
  - id: migration/not-in/null-on-the-right
    about: One NULL in the subquery leaves no row true.
    sql: SELECT name FROM ${dataset}.callers WHERE name NOT IN (SELECT who FROM ${dataset}.blocked)
    expect: {schema: name STRING, rows: []}
    equivalent:
      negated-in: {sql: "SELECT name FROM ${dataset}.callers WHERE NOT (name IN (SELECT who FROM ${dataset}.blocked))"}
      unnest: {sql: "SELECT name FROM ${dataset}.callers WHERE name NOT IN UNNEST(ARRAY(SELECT who FROM ${dataset}.blocked))"}
      list: {sql: "SELECT name FROM ${dataset}.callers WHERE name NOT IN ('bo', NULL)"}
  - id: migration/not-in/legacy-ignores-null
    dialect: legacy
    feature: legacy.operator.not_in
    counterpart: migration/not-in/null-on-the-right
    sql: SELECT name FROM [${dataset}.callers] WHERE name NOT IN (SELECT who FROM [${dataset}.blocked])
    expect: {schema: name STRING, rows: [[ann], [cy], [cy]]}
    equivalent:
      is-not-null: {dialect: googlesql, feature: operator.not_in, sql: "SELECT name FROM ${dataset}.callers WHERE name NOT IN (SELECT who FROM ${dataset}.blocked WHERE who IS NOT NULL)"}
      not-exists: {dialect: googlesql, feature: subquery.exists, sql: "SELECT name FROM ${dataset}.callers c WHERE NOT EXISTS (SELECT 1 FROM ${dataset}.blocked WHERE who = c.name)"}
      left-join: {dialect: googlesql, feature: join.left, sql: "SELECT name FROM ${dataset}.callers LEFT JOIN ${dataset}.blocked ON who = name WHERE who IS NULL"}
  - id: migration/not-in/only-null
    sql: SELECT COUNT(*) AS n FROM ${dataset}.callers WHERE name NOT IN (SELECT who FROM ${dataset}.blocked WHERE who IS NULL)
    expect: {schema: n INT64, rows: [[0]]}
  - id: migration/not-in/legacy-only-null
    dialect: legacy
    feature: legacy.operator.not_in
    counterpart: migration/not-in/only-null
    sql: SELECT COUNT(*) AS n FROM [${dataset}.callers] WHERE name NOT IN (SELECT who FROM [${dataset}.blocked] WHERE who IS NULL)
    expect: {schema: n INT64, rows: [[4]]}
  - id: migration/not-in/legacy-empty-subquery
    dialect: legacy
    feature: legacy.operator.not_in
    sql: SELECT COUNT(*) AS n FROM [${dataset}.callers] WHERE name NOT IN (SELECT who FROM [${dataset}.blocked] WHERE years > 99)
    expect: {schema: n INT64, rows: [[4]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: operator.not_in, sql: "SELECT COUNT(*) AS n FROM ${dataset}.callers WHERE name NOT IN (SELECT who FROM ${dataset}.blocked WHERE years > 99)"}
  - id: migration/not-in/null-on-the-left
    sql: SELECT age FROM ${dataset}.callers WHERE age NOT IN (SELECT years FROM ${dataset}.blocked WHERE years IS NOT NULL)
    expect: {schema: age INT64, rows: [[31], [20]]}
  - id: migration/not-in/not-exists-keeps-null-on-the-left
    about: The two rewrites part when the left side is NULL.
    feature: subquery.exists
    sql: SELECT age FROM ${dataset}.callers WHERE NOT EXISTS (SELECT 1 FROM ${dataset}.blocked WHERE years = age)
    expect: {schema: age INT64, rows: [[31], [20], [null]]}
  - id: migration/not-in/legacy-null-on-the-left
    dialect: legacy
    feature: legacy.operator.not_in
    evidence: unconfirmed
    counterpart: migration/not-in/null-on-the-left
    sql: SELECT age FROM [${dataset}.callers] WHERE age NOT IN (SELECT years FROM [${dataset}.blocked])
    expect: {schema: age INT64, rows: [[31], [20], [null]]}
  - id: migration/not-in/legacy-list
    dialect: legacy
    feature: legacy.operator.not_in
    sql: SELECT name FROM [${dataset}.callers] WHERE name NOT IN ('bo', 'cy')
    expect: {schema: name STRING, rows: [[ann]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: operator.not_in, sql: "SELECT name FROM ${dataset}.callers WHERE name NOT IN ('bo', 'cy')"}
  - id: migration/not-in/legacy-in-is-unaffected
    dialect: legacy
    feature: legacy.operator.in
    sql: SELECT name FROM [${dataset}.callers] WHERE name IN (SELECT who FROM [${dataset}.blocked])
    expect: {schema: name STRING, rows: [[bo]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: subquery.in, sql: "SELECT name FROM ${dataset}.callers WHERE name IN (SELECT who FROM ${dataset}.blocked)"}
  - id: migration/not-in/list
    expr: a NOT IN (b, c)
    args: a INT64, b INT64, c INT64
    returns: BOOL
    examples:
      absent: {in: [31, 45, 20], out: true}
      absent-beside-null: {in: [31, 45, null], out: null}
      present-after-null: {in: [45, null, 45], out: false}
      null-left: {in: [null, 45, 20], out: null}
      all-null: {in: [null, null, null], out: null}
  - id: migration/not-in/unnest
    expr: a NOT IN UNNEST(xs)
    args: a STRING, xs ARRAY<STRING>
    returns: BOOL
    examples:
      absent-beside-null: {in: [31, [45, null]], out: null}
      present-after-null: {in: [1, [null, 1]], out: false}
      null-left: {in: [null, [2]], out: null}
      null-left-of-empty: {in: [null, []], out: true}
      null-array: {in: [1, null], out: true}
  - id: migration/not-in/subquery
    expr: a NOT IN (SELECT e FROM UNNEST(xs) AS e)
    args: a INT64, xs ARRAY<INT64>
    returns: BOOL
    examples:
      absent: {in: [1, [2, 3]], out: true}
      absent-beside-null: {in: [31, [45, null]], out: null}
      present-after-null: {in: [1, [null, 1]], out: false}
      null-left-of-empty: {in: [null, []], out: true}
  - id: migration/not-in/public-samples
    requires: [public-data]
    evidence: documented
    sql: |
      SELECT COUNT(*) AS n FROM `bigquery-public-data.samples.shakespeare`
      WHERE word NOT IN (SELECT actor_attributes.location FROM `bigquery-public-data.samples.github_nested`)
    expect: {schema: n INT64, rows: [[0]]}
  - id: migration/not-in/legacy-public-samples
    requires: [public-data]
    evidence: documented
    dialect: legacy
    feature: legacy.operator.not_in
    counterpart: migration/not-in/public-samples
    sql: |
      SELECT COUNT(*) AS n FROM [bigquery-public-data:samples.shakespeare]
      WHERE word NOT IN (SELECT actor_attributes.location FROM [bigquery-public-data:samples.github_nested])
    expect: {schema: n INT64, rows: [[163716]]}
    equivalent:
      is-not-null:
        dialect: googlesql
        feature: operator.not_in
        sql: |
          SELECT COUNT(*) AS n FROM `bigquery-public-data.samples.shakespeare` WHERE word NOT IN (
            SELECT g.actor_attributes.location FROM `bigquery-public-data.samples.github_nested` g WHERE g.actor_attributes.location IS NOT NULL)
      not-exists:
        dialect: googlesql
        feature: subquery.exists
        sql: |
          SELECT COUNT(*) AS n FROM `bigquery-public-data.samples.shakespeare` s WHERE NOT EXISTS (
            SELECT 1 FROM `bigquery-public-data.samples.github_nested` g WHERE g.actor_attributes.location = s.word)
  - id: migration/not-in/legacy-integers
    dialect: legacy
    feature: legacy.operator.not_in
    sql: SELECT age FROM [${dataset}.callers] WHERE age IS NOT NULL AND age NOT IN (SELECT years FROM [${dataset}.blocked])
    expect: {schema: age INT64, rows: [[31], [20]]}
    equivalent:
      except: {dialect: googlesql, feature: set.except, sql: "SELECT age FROM ${dataset}.callers WHERE age IS NOT NULL EXCEPT DISTINCT SELECT years FROM ${dataset}.blocked"}
      ignore-nulls: {dialect: googlesql, feature: operator.not_in, sql: "SELECT age FROM ${dataset}.callers WHERE age NOT IN UNNEST((SELECT ARRAY_AGG(years IGNORE NULLS) FROM ${dataset}.blocked))"}
  - id: migration/not-in/unknown-is-not-false
    about: In the select list, the rows that WHERE would drop show as FALSE or NULL.
    sql: SELECT name, name NOT IN (SELECT who FROM ${dataset}.blocked) AS v FROM ${dataset}.callers
    expect: {schema: "name STRING, v BOOL", rows: [[ann, null], [bo, false], [cy, null], [cy, null]]}
  - id: migration/not-in/delete-removes-nothing
    feature: dml.delete
    sql: DELETE ${dataset}.callers WHERE name NOT IN (SELECT who FROM ${dataset}.blocked)
    expect: {statistics: {affected_rows: 0}}
