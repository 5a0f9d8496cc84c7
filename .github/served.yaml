# The reference behind BigQuery's REST API, supervised like any emulator.
engines:
  served:
    command: bqconform serve --port ${port}
