area: Scripting
features:
  script.statements: Multi-statement queries
  script.variable: DECLARE and SET
  script.block: BEGIN and END
  script.if: IF
  script.case: CASE
  script.loop: "LOOP, WHILE and REPEAT"
  script.for: FOR
  script.label: "Labels, BREAK and CONTINUE"
  script.exception: EXCEPTION and RAISE
  script.return: RETURN
  script.execute_immediate: EXECUTE IMMEDIATE
  script.assert: ASSERT
  script.system_variable: System variables
  script.temp_table: Temporary tables
