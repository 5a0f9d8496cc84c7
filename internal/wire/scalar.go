package wire

import (
	"encoding/base64"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
)

// TimestampFormat is how a reply writes TIMESTAMP cells. The request chooses it.
type TimestampFormat uint8

// The formats.
const (
	FloatSeconds TimestampFormat = iota // the API's default
	Int64Micros
	ISO8601
)

// DecodeFormat returns the format that a request's options, which may be nil, ask for.
func DecodeFormat(options *api.DataFormatOptions) TimestampFormat {
	switch {
	case options == nil || options.TimestampOutputFormat == "FLOAT64":
		return FloatSeconds
	case options.TimestampOutputFormat == "ISO8601_STRING":
		return ISO8601
	case options.UseInt64Timestamp || options.TimestampOutputFormat == "INT64":
		return Int64Micros
	}
	return FloatSeconds
}

const (
	dateTimeLayout  = "2006-01-02T15:04:05"
	unbounded       = "UNBOUNDED"
	microsPerSecond = 1_000_000
)

func encodeScalar(value bq.Value, format TimestampFormat) string {
	switch value.Kind() {
	case bq.KindNull: // a RANGE's bound
		return unbounded
	case bq.KindFloat64:
		return encodeFloat(value.Float64())
	case bq.KindBytes:
		return base64.StdEncoding.EncodeToString([]byte(value.Text()))
	case bq.KindTime:
		return encodeClock(value, time.TimeOnly)
	case bq.KindDateTime:
		return encodeClock(value, dateTimeLayout)
	case bq.KindTimestamp:
		return encodeTimestamp(value, format)
	case bq.KindRange:
		return "[" + encodeScalar(value.Elements()[0], format) + ", " + encodeScalar(value.Elements()[1], format) + ")"
	}
	return value.String()
}

func encodeFloat(f float64) string {
	switch {
	case math.IsInf(f, 1):
		return "Infinity"
	case math.IsInf(f, -1):
		return "-Infinity"
	}
	text := strconv.FormatFloat(f, 'G', -1, 64)
	if !strings.ContainsAny(text, ".EN") {
		text += ".0"
	}
	return text
}

func encodeClock(value bq.Value, layout string) string {
	if value.Int64()%microsPerSecond != 0 {
		layout += ".000000"
	}
	return value.Time().Format(layout)
}

func encodeTimestamp(value bq.Value, format TimestampFormat) string {
	switch format {
	case Int64Micros:
		return strconv.FormatInt(value.Int64(), 10)
	case ISO8601:
		return encodeClock(value, dateTimeLayout) + "Z"
	}
	return big.NewRat(value.Int64(), microsPerSecond).FloatString(6)
}

// cellForms narrow what bq.ParseValue takes to what BigQuery's client libraries read: CAST also takes spaces,
// hexadecimal, short dates and leap seconds. The lengths keep exact arithmetic on a hostile cell cheap.
var cellForms = sync.OnceValue(func() map[bq.Kind]*regexp.Regexp {
	const (
		date    = `\d{4}-\d\d-\d\d`
		clock   = `\d\d:\d\d:[0-5]\d(\.\d{1,6})?`
		decimal = `-?\d{1,200}(\.\d{1,200})?([eE][+-]?\d{1,3})?`
	)
	forms := map[bq.Kind]*regexp.Regexp{}
	for kind, form := range map[bq.Kind]string{
		bq.KindInt64:      `-?\d+`,
		bq.KindFloat64:    `-?\d+(\.\d+)?([eE][+-]?\d+)?|(?i:nan|[+-]?inf(inity)?)`,
		bq.KindNumeric:    decimal,
		bq.KindBigNumeric: decimal,
		bq.KindDate:       date,
		bq.KindTime:       clock,
		bq.KindDateTime:   date + "T" + clock,
		bq.KindInterval:   `-?\d+-\d+ -?\d+ -?\d+:\d+:\d+(\.\d{1,6})?`,
	} {
		forms[kind] = regexp.MustCompile(fmt.Sprintf("^(%s)$", form))
	}
	return forms
})

// nanosecondZeros matches a fraction of a second that is padded past microseconds.
var nanosecondZeros = regexp.MustCompile(`(\.\d{6})0+$`)

func decodeScalar(t bq.Type, text string, format TimestampFormat) (bq.Value, bool) {
	switch t.Kind {
	case bq.KindBytes:
		data, err := base64.StdEncoding.Strict().DecodeString(text)
		return bq.Bytes(string(data)), err == nil
	case bq.KindTimestamp:
		return decodeTimestamp(text, format)
	case bq.KindRange:
		return decodeRange(*t.Elem, text, format)
	case bq.KindTime, bq.KindDateTime, bq.KindInterval:
		text = nanosecondZeros.ReplaceAllString(text, "$1")
	}
	if form := cellForms()[t.Kind]; form != nil && !form.MatchString(text) {
		return bq.Value{}, false
	}
	value, err := bq.ParseValue(t, text)
	return value, err == nil && isExact(value, text)
}

// isExact reports whether reading text lost nothing: CAST rounds surplus decimals and overflows to infinity.
func isExact(value bq.Value, text string) bool {
	switch value.Kind() {
	case bq.KindNumeric, bq.KindBigNumeric:
		written, ok := new(big.Rat).SetString(text)
		return ok && written.Cmp(value.Rat()) == 0
	case bq.KindFloat64:
		return !math.IsInf(value.Float64(), 0) || strings.ContainsAny(text, "iI")
	}
	return true
}

func decodeTimestamp(text string, format TimestampFormat) (bq.Value, bool) {
	switch format {
	case Int64Micros:
		micros, ok := decodeScalar(bq.TypeInt64, text, format)
		return bq.Timestamp(micros.Int64()), ok
	case ISO8601:
		wall, inUTC := strings.CutSuffix(text, "Z")
		micros, ok := decodeScalar(bq.TypeDateTime, wall, format)
		return bq.Timestamp(micros.Int64()), ok && inUTC
	}
	seconds, ok := decodeScalar(bq.TypeNumeric, text, format)
	micros, nanos := new(big.Int).QuoRem(seconds.Unscaled(), big.NewInt(1000), new(big.Int))
	return bq.Timestamp(micros.Int64()), ok && micros.IsInt64() && nanos.Sign() == 0
}

func decodeRange(element bq.Type, text string, format TimestampFormat) (bq.Value, bool) {
	inner, opened := strings.CutPrefix(text, "[")
	inner, closed := strings.CutSuffix(inner, ")")
	start, end, split := strings.Cut(inner, ", ")
	ok := opened && closed && split
	var bounds [2]bq.Value
	for i, bound := range [...]string{start, end} {
		if ok && bound != unbounded {
			bounds[i], ok = decodeScalar(element, bound, format)
		}
	}
	return bq.Range(bounds[0], bounds[1]), ok
}
