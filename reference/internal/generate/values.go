package generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

var (
	record = bq.StructOf(bq.Field{Name: "k", Type: bq.TypeInt64}, bq.Field{Name: "v", Type: bq.TypeString})

	// orderedTypes can be compared, sorted and grouped. The commoner are listed more than once.
	orderedTypes = []bq.Type{
		bq.TypeInt64, bq.TypeInt64, bq.TypeInt64, bq.TypeString, bq.TypeString, bq.TypeBool, bq.TypeFloat64, bq.TypeNumeric, bq.TypeBigNumeric,
		bq.TypeBytes, bq.TypeDate, bq.TypeTime, bq.TypeDateTime, bq.TypeTimestamp,
	}
	elementTypes = append(slices.Clip(orderedTypes), record, bq.TypeInterval, bq.TypeJSON, bq.RangeOf(bq.TypeDate))
	allTypes     = append(slices.Clip(elementTypes), bq.ArrayOf(bq.TypeInt64), bq.ArrayOf(bq.TypeString), bq.ArrayOf(record))
)

func fields(text string) []string { return strings.Split(text, "|") }

// samples lean toward boundaries. The first of each kind is the plainest, which shrinking tries.
var samples = map[bq.Kind][]string{
	bq.KindBool:       fields("true|false"),
	bq.KindInt64:      fields("1|0|-1|2|3|-2|4|5|7|-7|10|24|64|97|255|256|1000|2024|2147483648|9007199254740993|9223372036854775807|-9223372036854775808"),
	bq.KindFloat64:    fields("1|0|-1|0.5|-0.5|2.5|-2.5|1.5|0.1|100|1e-7|1e15|1e21|1.7976931348623157e308|inf|-inf|nan"),
	bq.KindNumeric:    fields("1|0|-1|0.5|2.5|-2.5|0.000000001|123.456|99999999999999999999999999999.999999999"),
	bq.KindBigNumeric: fields("1|0|-1|0.5|-2.5|0.00000000000000000000000000000000000001|123.456|1e38"),
	bq.KindString:     fields("a|| |A|ab|abc|abcabc|a,b|a b| a |é|ß|日本語|😀|%|_|'|\"|\\|0|1|-1|007|1.5|1e3|true|null|2024-02-29|12:30:00"),
	bq.KindBytes:      fields("a||ab|abc|A|\x00|\xff|\x00\xff|a,b|é|\xc0\xa8\x00\x01"),
	bq.KindDate:       fields("2024-01-01|1970-01-01|1969-12-31|2024-02-29|2023-01-31|2021-01-03|2024-12-30|0001-01-01|9999-12-31"),
	bq.KindTime:       fields("12:00:00|00:00:00|23:59:59.999999|01:02:03.5"),
	bq.KindDateTime:   fields("2024-01-01 00:00:00|1969-12-31 23:59:59.5|2024-02-29 12:30:45.123456|2024-03-10 02:30:00|0001-01-01 00:00:00|9999-12-31 23:59:59.999999"),
	bq.KindTimestamp:  fields("2024-01-01 00:00:00|1970-01-01 00:00:00|1969-12-31 23:59:59.5|2024-02-29 23:30:45.123456|0001-01-01 00:00:00|9999-12-31 23:59:59.999999"),
	bq.KindInterval:   fields("0-0 1 0:0:0|0-0 0 0:0:0|0-1 0 0:0:0|-1-2 0 0:0:0|0-0 35 0:0:0|0-0 0 25:0:0|0-0 0 -0:0:1.5|1-2 -3 4:5:6"),
	bq.KindJSON:       fields(`1|null|true|"a"|"1"|1.5|[]|{}|[1,null,"a"]|[[1],[2]]|{"a":1}|{"a":null}|{"a":{"b":[1,2]},"b":"x"}`),
	bq.KindGeography: fields("POINT(1 2)|POINT(0 0)|LINESTRING(0 0, 1 1, 2 0)|POLYGON((0 0, 3 0, 3 3, 0 3, 0 0))|MULTIPOINT(1 2, 4 5)|" +
		"GEOMETRYCOLLECTION EMPTY"),
}

// tameSamples add and multiply exactly as floats, and far from any overflow.
var tameSamples = fields("1|0|-1|2|3|8|-5|0.5|0.25|-2.5")

const (
	zones     = "UTC|America/Los_Angeles|Asia/Kolkata|+09:00"
	timeTexts = "%Y-%m-%d|%F|%H:%M:%S|%F %T|%j|%a %b %e|%G-%V|%E*S|%y|%I %p|2024-02-29|12:30:00|2024-02-29 12:30:00|" + zones
	jsonTexts = `$|$.a|$.a.b|$[0]|$[1]|$.b|{"a":1}|[1,null,"a"]|{"a":{"b":[1,2]}}|"a"|null`
)

// vocabularies are the strings that mean something to the functions whose names hold the key.
var vocabularies = [][2]string{
	{"JSON", jsonTexts}, {"TIME", timeTexts}, {"DATE", timeTexts},
	{"REGEXP", `a|a+|(a)|(b)?|^|$|.|\w+|[^a]|a*|\0\0|abcabc|a b`},
	{"FORMAT", "%t|%T|%d|%s|%5s|%05d|%x|%f|%.2f|%e|%g|%%|%'d"},
	{"NET.IP", "192.168.0.1|::1|::ffff:1.2.3.4|10.0.0.256"}, {"NET.", "http://a.example.co.uk/x|example.com|//[::1]:80|a@b.com"},
	{"BASE", "YQ==|YWI=|ME======|"}, {"HEX", "61|f|00ff|"}, {"NUMERIC", "1| 1.5 |1e3|-1,000|1-"},
	{"COLLATE", "und:ci|a|A"}, {"LIKE", `%|_|a%|%b%|a_c|\%|abc|a`},
	{"GEOJSON", `{"type":"Point","coordinates":[1,2]}`}, {"GEOHASH", "s0|u4pruy"},
	{"GEOGFROM", "POINT(1 2)|LINESTRING(0 0, 1 1)|0101000000000000000000f03f0000000000000040"},
}

var parts = fields("DAY|DAY|MONTH|YEAR|HOUR|MINUTE|SECOND|MILLISECOND|MICROSECOND|WEEK|WEEK(MONDAY)|ISOWEEK|ISOYEAR|QUARTER|DAYOFWEEK|DAYOFYEAR|NFC|NFKD")

// taste says where values come from.
type taste struct {
	texts []string // strings to prefer
	tame  bool
}

func tasteFor(name string) taste {
	for _, v := range vocabularies {
		if strings.Contains(name, v[0]) {
			return taste{texts: fields(v[1])}
		}
	}
	return taste{}
}

func pick[T any](g *generator, items []T) T { return items[g.rand.IntN(len(items))] }

func (g *generator) chance(percent int) bool { return g.rand.IntN(100) < percent }

func (g *generator) valueOrNull(t bq.Type, how taste) bq.Value {
	if g.chance(15) {
		return bq.Null()
	}
	return g.value(t, how)
}

func (g *generator) value(t bq.Type, how taste) bq.Value {
	texts := samples[t.Kind]
	switch {
	case t.Kind == bq.KindArray:
		elements := make([]bq.Value, g.rand.IntN(4))
		for i := range elements {
			elements[i] = g.value(*t.Elem, how)
		}
		return bq.Array(elements...)
	case t.Kind == bq.KindStruct:
		values := make([]bq.Value, len(t.Fields))
		for i, f := range t.Fields {
			values[i] = g.valueOrNull(f.Type, how)
		}
		return bq.Struct(values...)
	case t.Kind == bq.KindRange:
		start, end := g.valueOrNull(*t.Elem, how), g.valueOrNull(*t.Elem, how)
		if !start.IsNull() && start.Int64() >= end.Int64() {
			end = bq.Null()
		}
		return bq.Range(start, end)
	case t.Kind == bq.KindString && how.texts != nil && g.chance(85):
		texts = how.texts
	case how.tame && t.Kind == bq.KindInt64:
		texts = tameSamples[:7]
	case how.tame && typing.IsNumber(t.Kind):
		texts = tameSamples
	case g.chance(40): // so that joins and groups find equal values
		texts = texts[:min(4, len(texts))]
	}
	return sample(t, pick(g, texts))
}

func sample(t bq.Type, text string) bq.Value {
	v, err := bq.ParseValue(t, text)
	if err != nil {
		panic(fmt.Sprintf("the sample %q is no %s: %v", text, t, err))
	}
	return v
}

// plainest is the value of a type that is least likely to be the cause of anything.
func plainest(t bq.Type) bq.Value {
	switch t.Kind {
	case bq.KindArray:
		return bq.Array(plainest(*t.Elem))
	case bq.KindRange:
		return bq.Range(plainest(*t.Elem), bq.Null())
	case bq.KindStruct:
		values := make([]bq.Value, len(t.Fields))
		for i, f := range t.Fields {
			values[i] = plainest(f.Type)
		}
		return bq.Struct(values...)
	}
	return sample(t, samples[t.Kind][0])
}
