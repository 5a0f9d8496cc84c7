source: https://cloud.google.com/bigquery/docs/reference/standard-sql/migrating-from-legacy-sql#url_function_comparison
evidence: documented
cases:
  - id: migration/url/net-host
    feature: function.net.host
    expr: NET.HOST(u)
    args: u STRING
    returns: STRING
    examples:
      no-scheme: {in: ["//google.com"], out: google.com}
      no-slashes: {in: [google.com], out: google.com}
      two-at-signs: {in: ["http://user:pass@word@x.com"], out: x.com}
      two-ports: {in: ["http://foo.com:1:2"], out: foo.com}
      upper-case: {in: ["http://x.Co.uk"], out: x.Co.uk}
      unlisted-suffix: {in: ["http://a.b"], out: a.b}
      only-a-suffix: {in: ["http://com"], out: com}
      ipv6: {in: ["http://[::1]"], out: "[::1]"}
      ipv4: {in: ["http://1.2.3.4"], out: 1.2.3.4}
      mailto: {in: ["mailto:?to=&subject=&body="], out: mailto, source: "https://cloud.google.com/bigquery/docs/reference/standard-sql/net_functions#nethost"}
      internationalised: {in: ["http://www.书店.中国/a"], out: www.书店.中国, evidence: derived}
      all-capitals: {in: ["HTTP://WWW.EXAMPLE.ORG"], out: WWW.EXAMPLE.ORG, evidence: derived}
  - id: migration/url/net-public-suffix
    feature: function.net.public_suffix
    expr: NET.PUBLIC_SUFFIX(u)
    args: u STRING
    returns: STRING
    examples:
      no-scheme: {in: ["//google.com"], out: com}
      no-slashes: {in: [google.com], out: com}
      two-at-signs: {in: ["http://user:pass@word@x.com"], out: com}
      two-ports: {in: ["http://foo.com:1:2"], out: com}
      upper-case: {in: ["http://x.Co.uk"], out: Co.uk}
      unlisted-suffix: {in: ["http://a.b"], out: null}
      only-a-suffix: {in: ["http://com"], out: com}
      ipv6: {in: ["http://[::1]"], out: null}
      ipv4: {in: ["http://1.2.3.4"], out: null}
      mailto: {in: ["mailto:?to=&subject=&body="], out: null, source: "https://cloud.google.com/bigquery/docs/reference/standard-sql/net_functions#netpublic_suffix"}
      internationalised: {in: ["http://www.书店.中国/a"], out: 中国, evidence: derived}
      all-capitals: {in: ["HTTP://WWW.EXAMPLE.ORG"], out: ORG, evidence: derived}
  - id: migration/url/net-reg-domain
    feature: function.net.reg_domain
    expr: NET.REG_DOMAIN(u)
    args: u STRING
    returns: STRING
    examples:
      no-scheme: {in: ["//google.com"], out: google.com}
      no-slashes: {in: [google.com], out: google.com}
      two-at-signs: {in: ["http://user:pass@word@x.com"], out: x.com}
      two-ports: {in: ["http://foo.com:1:2"], out: foo.com}
      upper-case: {in: ["http://x.Co.uk"], out: x.Co.uk}
      unlisted-suffix: {in: ["http://a.b"], out: null}
      only-a-suffix: {in: ["http://com"], out: null}
      ipv6: {in: ["http://[::1]"], out: null}
      ipv4: {in: ["http://1.2.3.4"], out: null}
      mailto: {in: ["mailto:?to=&subject=&body="], out: null, source: "https://cloud.google.com/bigquery/docs/reference/standard-sql/net_functions#netreg_domain"}
      internationalised: {in: ["http://www.书店.中国/a"], out: 书店.中国, evidence: derived}
      all-capitals: {in: ["HTTP://WWW.EXAMPLE.ORG"], out: EXAMPLE.ORG, evidence: derived}
