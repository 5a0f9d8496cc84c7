area: Routines
features:
  routine.sql_udf: SQL functions
  routine.js_udf: JavaScript functions
  routine.aggregate_udf: Aggregate functions
  routine.table_function: Table functions
  routine.procedure: Procedures
