area: Legacy query syntax
features:
  legacy.select: SELECT
  legacy.syntax: "Names, literals and comments"
  legacy.where: WHERE
  legacy.group_by: GROUP BY
  legacy.rollup: ROLLUP
  legacy.having: HAVING
  legacy.order_by: ORDER BY and LIMIT
  legacy.join: JOIN
  legacy.join_each: JOIN EACH and GROUP EACH BY
  legacy.comma_union: Comma as UNION ALL
  legacy.subquery: Subqueries
  legacy.ignore_case: IGNORE CASE
  legacy.view: Views
  legacy.js_udf: JavaScript functions on rows
