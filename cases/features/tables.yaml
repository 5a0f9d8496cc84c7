area: Tables and metadata
features:
  table.wildcard: Wildcard tables
  table.time_travel: FOR SYSTEM_TIME AS OF
  table.pseudocolumn: Partition pseudocolumns
  table.decorator: "Decorators, which GoogleSQL refuses"
  table.nested: Stored arrays and structs
  information_schema.schemata: SCHEMATA
  information_schema.tables: TABLES and TABLE_OPTIONS
  information_schema.columns: COLUMNS and COLUMN_FIELD_PATHS
  information_schema.views: VIEWS and MATERIALIZED_VIEWS
  information_schema.routines: ROUTINES and PARAMETERS
  information_schema.partitions: PARTITIONS
  information_schema.constraints: TABLE_CONSTRAINTS and the columns of keys
