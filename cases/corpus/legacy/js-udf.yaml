source: https://cloud.google.com/bigquery/docs/user-defined-functions-legacy
feature: legacy.js_udf
evidence: derived
dialect: legacy
tables:
  crews:
    schema: boat STRING, hands ARRAY<STRUCT<name STRING, age INT64>>
    rows: [[gull, [[ann, 30], [bo, 12]]]]
cases:
  - id: legacy/js-udf/omitted-field-is-null
    options:
      udf_resources:
        - function shout(s) { return s.toUpperCase(); }
        - |
          bigquery.defineFunction('hail', ['boat'], [{name: 'cry', type: 'string'}, {name: 'heard', type: 'boolean'}],
            function(row, emit) { emit({cry: shout(row.boat)}); });
    sql: SELECT cry, heard FROM hail(SELECT boat FROM [${dataset}.crews])
    expect: {schema: "cry STRING, heard BOOL", rows: [[GULL, null]]}
  - id: legacy/js-udf/repeated-record-in-and-out
    options:
      udf_resources:
        - |
          bigquery.defineFunction('initials', ['hands.name'], [{name: 'letter', type: 'string', mode: 'repeated'}],
            function(row, emit) { emit({letter: row.hands.map(function(h) { return h.name[0]; })}); });
    sql: SELECT letter FROM initials([${dataset}.crews])
    expect: {schema: letter STRING, rows: [[a], [b]]}
  - id: legacy/js-udf/exception-fails-the-query
    control: legacy/js-udf/omitted-field-is-null
    options:
      udf_resources:
        - |
          bigquery.defineFunction('sink', ['boat'], [{name: 'cry', type: 'string'}], function(row, emit) { throw new Error('holed'); });
    sql: SELECT cry FROM sink(SELECT boat FROM [${dataset}.crews])
    expect: {error: {}}
  - id: legacy/js-udf/no-star
    control: legacy/js-udf/omitted-field-is-null
    options:
      udf_resources:
        - |
          bigquery.defineFunction('echo', ['boat'], [{name: 'cry', type: 'string'}], function(row, emit) { emit({cry: row.boat}); });
    sql: SELECT * FROM echo(SELECT boat FROM [${dataset}.crews])
    expect: {error: {}}
