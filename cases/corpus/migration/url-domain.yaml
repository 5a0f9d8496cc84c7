source: https://cloud.google.com/bigquery/docs/reference/standard-sql/migrating-from-legacy-sql#url_function_comparison
feature: legacy.function.domain
evidence: documented
dialect: legacy
cases:
  - id: migration/url/domain/no-scheme
    counterpart: migration/url/net-reg-domain/no-scheme
    sql: SELECT DOMAIN('//google.com') AS v
    expect: {schema: v STRING, rows: [[null]]}
  - id: migration/url/domain/no-slashes
    counterpart: migration/url/net-reg-domain/no-slashes
    sql: SELECT DOMAIN('google.com') AS v
    expect: {schema: v STRING, rows: [[null]]}
  - id: migration/url/domain/two-at-signs
    counterpart: migration/url/net-reg-domain/two-at-signs
    sql: SELECT DOMAIN('http://user:pass@word@x.com') AS v
    expect: {schema: v STRING, rows: [["word@x.com"]]}
  - id: migration/url/domain/two-ports
    sql: SELECT DOMAIN('http://foo.com:1:2') AS v
    expect: {schema: v STRING, rows: [[foo.com]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.net.reg_domain, sql: "SELECT NET.REG_DOMAIN('http://foo.com:1:2') AS v"}
  - id: migration/url/domain/upper-case
    counterpart: migration/url/net-reg-domain/upper-case
    sql: SELECT DOMAIN('http://x.Co.uk') AS v
    expect: {schema: v STRING, rows: [[Co.uk]]}
  - id: migration/url/domain/unlisted-suffix
    counterpart: migration/url/net-reg-domain/unlisted-suffix
    sql: SELECT DOMAIN('http://a.b') AS v
    expect: {schema: v STRING, rows: [[a.b]]}
  - id: migration/url/domain/only-a-suffix
    counterpart: migration/url/net-reg-domain/only-a-suffix
    sql: SELECT DOMAIN('http://com') AS v
    expect: {schema: v STRING, rows: [[com]]}
  - id: migration/url/domain/ipv6
    counterpart: migration/url/net-reg-domain/ipv6
    sql: SELECT DOMAIN('http://[::1]') AS v
    expect: {schema: v STRING, rows: [["::1"]]}
  - id: migration/url/domain/ipv4
    counterpart: migration/url/net-reg-domain/ipv4
    sql: SELECT DOMAIN('http://1.2.3.4') AS v
    expect: {schema: v STRING, rows: [[1.2.3]]}
  - id: migration/url/domain/lowered-first
    about: In lower case, the dialects agree on a suffix of two labels.
    evidence: derived
    sql: SELECT DOMAIN(LOWER('http://Shop.Example.Co.UK/a')) AS v
    expect: {schema: v STRING, rows: [[example.co.uk]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.net.reg_domain, sql: "SELECT LOWER(NET.REG_DOMAIN('http://Shop.Example.Co.UK/a')) AS v"}
