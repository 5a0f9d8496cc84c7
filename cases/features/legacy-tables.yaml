area: Legacy tables and jobs
features:
  legacy.decorator.snapshot: Snapshot decorators
  legacy.decorator.range: Range decorators
  legacy.decorator.partition: Partition decorators
  legacy.table_date_range: TABLE_DATE_RANGE
  legacy.table_date_range_strict: TABLE_DATE_RANGE_STRICT
  legacy.table_query: TABLE_QUERY
  legacy.job: Job settings
