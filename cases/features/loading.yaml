area: Loading data
features:
  load.csv: CSV loads
  load.json: JSON loads
  load.autodetect: Schema auto-detection
  load.streaming: Streaming inserts
