area: Data manipulation
features:
  dml.insert: INSERT
  dml.update: UPDATE
  dml.delete: DELETE
  dml.truncate: TRUNCATE TABLE
  dml.merge: MERGE
  dml.transaction: Transactions
