area: Window functions
features:
  function.cume_dist: CUME_DIST
  function.dense_rank: DENSE_RANK
  function.first_value: FIRST_VALUE
  function.lag: LAG
  function.last_value: LAST_VALUE
  function.lead: LEAD
  function.nth_value: NTH_VALUE
  function.ntile: NTILE
  function.percentile_cont: PERCENTILE_CONT
  function.percentile_disc: PERCENTILE_DISC
  function.percent_rank: PERCENT_RANK
  function.rank: RANK
  function.row_number: ROW_NUMBER
