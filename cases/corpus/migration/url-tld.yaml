source: https://cloud.google.com/bigquery/docs/reference/standard-sql/migrating-from-legacy-sql#url_function_comparison
feature: legacy.function.tld
evidence: documented
dialect: legacy
cases:
  - id: migration/url/tld/no-scheme
    counterpart: migration/url/net-public-suffix/no-scheme
    sql: SELECT TLD('//google.com') AS v
    expect: {schema: v STRING, rows: [[null]]}
  - id: migration/url/tld/no-slashes
    counterpart: migration/url/net-public-suffix/no-slashes
    sql: SELECT TLD('google.com') AS v
    expect: {schema: v STRING, rows: [[null]]}
  - id: migration/url/tld/two-at-signs
    counterpart: migration/url/net-public-suffix/two-at-signs
    sql: SELECT TLD('http://user:pass@word@x.com') AS v
    expect: {schema: v STRING, rows: [[.com]]}
  - id: migration/url/tld/two-ports
    counterpart: migration/url/net-public-suffix/two-ports
    sql: SELECT TLD('http://foo.com:1:2') AS v
    expect: {schema: v STRING, rows: [[".com:1"]]}
  - id: migration/url/tld/upper-case
    counterpart: migration/url/net-public-suffix/upper-case
    sql: SELECT TLD('http://x.Co.uk') AS v
    expect: {schema: v STRING, rows: [[.uk]]}
  - id: migration/url/tld/unlisted-suffix
    counterpart: migration/url/net-public-suffix/unlisted-suffix
    sql: SELECT TLD('http://a.b') AS v
    expect: {schema: v STRING, rows: [[.b]]}
  - id: migration/url/tld/only-a-suffix
    counterpart: migration/url/net-public-suffix/only-a-suffix
    sql: SELECT TLD('http://com') AS v
    expect: {schema: v STRING, rows: [[""]]}
  - id: migration/url/tld/ipv6
    counterpart: migration/url/net-public-suffix/ipv6
    sql: SELECT TLD('http://[::1]') AS v
    expect: {schema: v STRING, rows: [[""]]}
  - id: migration/url/tld/ipv4
    counterpart: migration/url/net-public-suffix/ipv4
    sql: SELECT TLD('http://1.2.3.4') AS v
    expect: {schema: v STRING, rows: [[""]]}
  - id: migration/url/tld/leading-dot
    about: The rewrite has to add the dot that TLD keeps.
    evidence: derived
    sql: SELECT TLD('http://shop.example.co.uk:80/a') AS v
    expect: {schema: v STRING, rows: [[.co.uk]]}
    equivalent:
      googlesql: {dialect: googlesql, feature: function.net.public_suffix, sql: "SELECT '.' || NET.PUBLIC_SUFFIX('http://shop.example.co.uk:80/a') AS v"}
