area: Conversion functions
features:
  function.cast: CAST
  function.parse_bignumeric: PARSE_BIGNUMERIC
  function.parse_numeric: PARSE_NUMERIC
  function.safe_cast: SAFE_CAST
