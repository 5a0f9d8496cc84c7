area: Legacy nested data
features:
  legacy.flatten: FLATTEN
  legacy.auto_flatten: Automatic flattening
  legacy.within: WITHIN
  legacy.omit_if: OMIT IF
  legacy.flatten_results: Flatten Results
  legacy.repeated: Paths through repeated fields
