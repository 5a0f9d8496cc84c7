source: https://cloud.google.com/bigquery/docs/reference/standard-sql/migrating-from-legacy-sql#url_function_comparison
feature: legacy.function.host
evidence: documented
dialect: legacy
cases:
  - id: migration/url/host/no-scheme
    counterpart: migration/url/net-host/no-scheme
    sql: SELECT HOST('//google.com') AS v
    expect: {schema: v STRING, rows: [[null]]}
  - id: migration/url/host/no-slashes
    counterpart: migration/url/net-host/no-slashes
    sql: SELECT HOST('google.com') AS v
    expect: {schema: v STRING, rows: [[null]]}
  - id: migration/url/host/two-at-signs
    counterpart: migration/url/net-host/two-at-signs
    sql: SELECT HOST('http://user:pass@word@x.com') AS v
    expect: {schema: v STRING, rows: [["word@x.com"]]}
  - id: migration/url/host/two-ports
    counterpart: migration/url/net-host/two-ports
    sql: SELECT HOST('http://foo.com:1:2') AS v
    expect: {schema: v STRING, rows: [["foo.com:1"]]}
  - id: migration/url/host/upper-case
    sql: SELECT HOST('http://x.Co.uk') AS v
    expect: {schema: v STRING, rows: [[x.Co.uk]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.net.host, sql: "SELECT NET.HOST('http://x.Co.uk') AS v"}
  - id: migration/url/host/unlisted-suffix
    sql: SELECT HOST('http://a.b') AS v
    expect: {schema: v STRING, rows: [[a.b]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.net.host, sql: "SELECT NET.HOST('http://a.b') AS v"}
  - id: migration/url/host/only-a-suffix
    sql: SELECT HOST('http://com') AS v
    expect: {schema: v STRING, rows: [[com]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.net.host, sql: "SELECT NET.HOST('http://com') AS v"}
  - id: migration/url/host/ipv6
    counterpart: migration/url/net-host/ipv6
    sql: SELECT HOST('http://[::1]') AS v
    expect: {schema: v STRING, rows: [["::1"]]}
  - id: migration/url/host/ipv4
    sql: SELECT HOST('http://1.2.3.4') AS v
    expect: {schema: v STRING, rows: [[1.2.3.4]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.net.host, sql: "SELECT NET.HOST('http://1.2.3.4') AS v"}
  - id: migration/url/host/mailto
    about: Legacy SQL is shown to find no host in a bare name; the guide gives no result for this input.
    evidence: unconfirmed
    counterpart: migration/url/net-host/mailto
    sql: SELECT HOST('mailto:?to=&subject=&body=') AS v
    expect: {schema: v STRING, rows: [[null]]}
  - id: migration/url/host/port-and-path
    evidence: derived
    sql: SELECT HOST('http://shop.example.org:8080/cart.html') AS v
    expect: {schema: v STRING, rows: [[shop.example.org]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.net.host, sql: "SELECT NET.HOST('http://shop.example.org:8080/cart.html') AS v"}
