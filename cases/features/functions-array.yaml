area: Array functions
features:
  function.array: ARRAY
  function.array_concat: ARRAY_CONCAT
  function.array_first: ARRAY_FIRST
  function.array_last: ARRAY_LAST
  function.array_length: ARRAY_LENGTH
  function.array_reverse: ARRAY_REVERSE
  function.array_slice: ARRAY_SLICE
  function.array_to_string: ARRAY_TO_STRING
  function.generate_array: GENERATE_ARRAY
  function.generate_date_array: GENERATE_DATE_ARRAY
  function.generate_timestamp_array: GENERATE_TIMESTAMP_ARRAY
