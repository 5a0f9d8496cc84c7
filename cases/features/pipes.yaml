area: Pipe syntax
features:
  pipe.from: Pipe FROM
  pipe.select: Pipe SELECT
  pipe.extend: Pipe EXTEND
  pipe.set: Pipe SET
  pipe.drop: Pipe DROP
  pipe.rename: Pipe RENAME
  pipe.as: Pipe AS
  pipe.where: Pipe WHERE
  pipe.aggregate: Pipe AGGREGATE
  pipe.distinct: Pipe DISTINCT
  pipe.join: Pipe JOIN
  pipe.call: Pipe CALL
  pipe.order_by: Pipe ORDER BY
  pipe.limit: Pipe LIMIT
  pipe.union: Pipe UNION
  pipe.intersect: Pipe INTERSECT
  pipe.except: Pipe EXCEPT
  pipe.tablesample: Pipe TABLESAMPLE
  pipe.with: Pipe WITH
  pipe.pivot: Pipe PIVOT
  pipe.unpivot: Pipe UNPIVOT
