area: Jobs and the API
features:
  job.destination: Destination tables
  job.schema_update: Schema update options
  job.cache: The result cache
  job.dry_run: Dry runs
  job.bytes: Bytes processed
  job.maximum_bytes_billed: Maximum bytes billed
  job.priority: Priority
  job.location: Location
  job.labels: Labels
  job.default_dataset: Default dataset
  job.session: Sessions
  job.encryption: Customer-managed keys
  api.query: jobs.query
  api.paging: Paging
  api.types: Types on the wire
  api.parameters: Query parameters
  api.error_reason: Error reasons
  api.statistics: Statement types and row counts
