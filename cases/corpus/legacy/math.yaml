source: https://cloud.google.com/bigquery/docs/reference/legacy-sql#functions
evidence: derived
dialect: legacy
tables:
  specials:
    schema: id INT64, x FLOAT64
    rows: [[1, inf], [2, -inf], [3, nan], [4, 1.5]]
cases:
  - id: legacy/math/abs
    feature: legacy.function.abs
    sql: SELECT ABS(-4) AS a, ABS(-2.5) AS b, ABS(INTEGER('x')) AS c
    expect: {schema: "a INT64, b FLOAT64, c INT64", rows: [[4, 2.5, null]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.abs, sql: "SELECT ABS(-4) AS a, ABS(-2.5) AS b, ABS(SAFE_CAST('x' AS INT64)) AS c"}
  - id: legacy/math/acos
    feature: legacy.function.acos
    sql: SELECT ACOS(1) AS a, ACOS(-1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, 3.141592653589793]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.acos, sql: "SELECT ACOS(1) AS a, ACOS(-1) AS b"}
  - id: legacy/math/acosh
    feature: legacy.function.acosh
    sql: SELECT ACOSH(1) AS a, ACOSH(2) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, 1.3169578969248166]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.acosh, sql: "SELECT ACOSH(1) AS a, ACOSH(2) AS b"}
  - id: legacy/math/asin
    feature: legacy.function.asin
    sql: SELECT ASIN(0) AS a, ASIN(-1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, -1.5707963267948966]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.asin, sql: "SELECT ASIN(0) AS a, ASIN(-1) AS b"}
  - id: legacy/math/asinh
    feature: legacy.function.asinh
    sql: SELECT ASINH(0) AS a, ASINH(-1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, -0.881373587019543]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.asinh, sql: "SELECT ASINH(0) AS a, ASINH(-1) AS b"}
  - id: legacy/math/atan
    feature: legacy.function.atan
    sql: SELECT ATAN(0) AS a, ATAN(1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, 0.7853981633974483]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.atan, sql: "SELECT ATAN(0) AS a, ATAN(1) AS b"}
  - id: legacy/math/atan2
    feature: legacy.function.atan2
    sql: SELECT ATAN2(1, 0) AS a, ATAN2(1, -1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[1.5707963267948966, 2.356194490192345]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.atan2, sql: "SELECT ATAN2(1, 0) AS a, ATAN2(1, -1) AS b"}
  - id: legacy/math/atanh
    feature: legacy.function.atanh
    sql: SELECT ATANH(0) AS a, ATANH(0.5) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, 0.5493061443340548]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.atanh, sql: "SELECT ATANH(0) AS a, ATANH(0.5) AS b"}
  - id: legacy/math/ceil
    feature: legacy.function.ceil
    sql: SELECT CEIL(2.1) AS a, CEIL(-2.9) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[3, -2]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.ceil, sql: "SELECT CEIL(2.1) AS a, CEIL(-2.9) AS b"}
  - id: legacy/math/cos
    feature: legacy.function.cos
    sql: SELECT COS(0) AS a, COS(1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[1, 0.5403023058681398]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.cos, sql: "SELECT COS(0) AS a, COS(1) AS b"}
  - id: legacy/math/cosh
    feature: legacy.function.cosh
    sql: SELECT COSH(0) AS a, COSH(-1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[1, 1.5430806348152437]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.cosh, sql: "SELECT COSH(0) AS a, COSH(-1) AS b"}
  - id: legacy/math/degrees
    feature: legacy.function.degrees
    sql: SELECT DEGREES(1) AS v
    expect: {schema: v FLOAT64, rows: [[57.29577951308232]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.acos, sql: SELECT 1 * 180 / ACOS(-1) AS v}
  - id: legacy/math/exp
    feature: legacy.function.exp
    sql: SELECT EXP(0) AS a, EXP(1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[1, 2.718281828459045]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.exp, sql: "SELECT EXP(0) AS a, EXP(1) AS b"}
  - id: legacy/math/floor
    feature: legacy.function.floor
    sql: SELECT FLOOR(2.9) AS a, FLOOR(-2.1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[2, -3]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.floor, sql: "SELECT FLOOR(2.9) AS a, FLOOR(-2.1) AS b"}
  - id: legacy/math/ln
    feature: legacy.function.ln
    sql: SELECT LN(1) AS a, LN(2) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, 0.6931471805599453]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.ln, sql: "SELECT LN(1) AS a, LN(2) AS b"}
  - id: legacy/math/log-is-natural
    feature: legacy.function.log
    sql: SELECT LOG(10) AS v
    expect: {schema: v FLOAT64, rows: [[2.302585092994046]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.log, sql: "SELECT LOG(10) AS v"}
  - id: legacy/math/log2
    feature: legacy.function.log2
    sql: SELECT LOG2(32) AS a, LOG2(0.25) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[5, -2]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.log, sql: "SELECT LOG(32, 2) AS a, LOG(0.25, 2) AS b"}
  - id: legacy/math/log10
    feature: legacy.function.log10
    sql: SELECT LOG10(1000) AS a, LOG10(0.01) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[3, -2]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.log10, sql: "SELECT LOG10(1000) AS a, LOG10(0.01) AS b"}
  - id: legacy/math/pi
    feature: legacy.function.pi
    sql: SELECT PI() AS v
    expect: {schema: v FLOAT64, rows: [[3.141592653589793]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.acos, sql: SELECT ACOS(-1) AS v}
  - id: legacy/math/pow
    feature: legacy.function.pow
    sql: SELECT POW(2.0, -2) AS a, POW(9, 0.5) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0.25, 3]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.pow, sql: "SELECT POW(2.0, -2) AS a, POW(9, 0.5) AS b"}
  - id: legacy/math/radians
    feature: legacy.function.radians
    sql: SELECT RADIANS(90) AS v
    expect: {schema: v FLOAT64, rows: [[1.5707963267948966]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.acos, sql: SELECT 90 * ACOS(-1) / 180 AS v}
  - id: legacy/math/rand
    feature: legacy.function.rand
    sql: SELECT FLOOR(RAND()) AS a, FLOOR(RAND(7)) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, 0]]}
    equivalent:
      googlesql:
        dialect: googlesql
        feature: function.rand
        about: RAND takes no seed in GoogleSQL.
        sql: |
          SELECT FLOOR(RAND()) AS a, FLOOR(RAND()) AS b
  - id: legacy/math/round
    feature: legacy.function.round
    sql: SELECT ROUND(2.4) AS a, ROUND(-2.6) AS b, ROUND(3.14159, 3) AS c
    expect: {schema: "a FLOAT64, b FLOAT64, c FLOAT64", rows: [[2, -3, 3.142]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.round, sql: "SELECT ROUND(2.4) AS a, ROUND(-2.6) AS b, ROUND(3.14159, 3) AS c"}
  - id: legacy/math/sin
    feature: legacy.function.sin
    sql: SELECT SIN(0) AS a, SIN(1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, 0.8414709848078965]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.sin, sql: "SELECT SIN(0) AS a, SIN(1) AS b"}
  - id: legacy/math/sinh
    feature: legacy.function.sinh
    sql: SELECT SINH(0) AS a, SINH(-1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, -1.1752011936438014]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.sinh, sql: "SELECT SINH(0) AS a, SINH(-1) AS b"}
  - id: legacy/math/sqrt
    feature: legacy.function.sqrt
    sql: SELECT SQRT(0) AS a, SQRT(6.25) AS b, SQRT(FLOAT('x')) AS c
    expect: {schema: "a FLOAT64, b FLOAT64, c FLOAT64", rows: [[0, 2.5, null]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.sqrt, sql: "SELECT SQRT(0) AS a, SQRT(6.25) AS b, SQRT(SAFE_CAST('x' AS FLOAT64)) AS c"}
  - id: legacy/math/tan
    feature: legacy.function.tan
    sql: SELECT TAN(0) AS a, TAN(1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, 1.5574077246549023]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.tan, sql: "SELECT TAN(0) AS a, TAN(1) AS b"}
  - id: legacy/math/tanh
    feature: legacy.function.tanh
    sql: SELECT TANH(0) AS a, TANH(1) AS b
    expect: {schema: "a FLOAT64, b FLOAT64", rows: [[0, 0.7615941559557649]], tolerance: {absolute: 1e-12}}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.tanh, sql: "SELECT TANH(0) AS a, TANH(1) AS b"}
  - id: legacy/math/is-inf
    feature: legacy.function.is_inf
    sql: SELECT id FROM [${dataset}.specials] WHERE IS_INF(x)
    expect: {schema: id INT64, rows: [[1], [2]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.is_inf, sql: "SELECT id FROM ${dataset}.specials WHERE IS_INF(x)"}
  - id: legacy/math/is-nan
    feature: legacy.function.is_nan
    sql: SELECT id FROM [${dataset}.specials] WHERE IS_NAN(x)
    expect: {schema: id INT64, rows: [[3]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.is_nan, sql: "SELECT id FROM ${dataset}.specials WHERE IS_NAN(x)"}
