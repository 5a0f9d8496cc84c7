package bq

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unsafe"
)

// IntervalParts are the three independent, signed parts of an INTERVAL.
type IntervalParts struct {
	Months, Days, Micros int64
}

const (
	maxIntervalMonths = 10000 * 12
	maxIntervalDays   = 10000 * 366
	maxIntervalMicros = maxIntervalDays * microsPerDay
)

// Interval returns an INTERVAL, or an error when a part is out of range.
func Interval(parts IntervalParts) (Value, error) {
	for _, part := range [...]struct {
		name         string
		value, limit int64
	}{
		{"months", parts.Months, maxIntervalMonths},
		{"days", parts.Days, maxIntervalDays},
		{"micros", parts.Micros, maxIntervalMicros},
	} {
		if part.value < -part.limit || part.value > part.limit {
			return Value{}, EvalError("Interval field %s '%d' is out of range %d to %d", part.name, part.value, -part.limit, part.limit)
		}
	}
	return Value{kind: KindInterval, p: unsafe.Pointer(&parts)}, nil
}

// Interval returns the parts of an INTERVAL.
func (v Value) Interval() IntervalParts {
	if v.kind != KindInterval {
		return IntervalParts{}
	}
	return *(*IntervalParts)(v.p)
}

func formatInterval(parts IntervalParts) string {
	monthSign, months := splitSign(parts.Months)
	clockSign, micros := splitSign(parts.Micros)
	return fmt.Sprintf("%s%d-%d %d %s%d:%d:%d%s", monthSign, months/12, months%12, parts.Days,
		clockSign, micros/microsPerHour, micros/microsPerMinute%60, micros/microsPerSecond%60, formatFraction(micros%microsPerSecond))
}

func splitSign(n int64) (string, int64) {
	if n < 0 {
		return "-", -n
	}
	return "", n
}

// The digit counts keep every sum below within an int64; larger numbers are out of range anyway.
var (
	intervalMonths = regexp.MustCompile(`^([+-]?)(?:(\d{1,9})-)?(\d{1,9})$`)
	intervalDays   = regexp.MustCompile(`^[+-]?\d{1,9}$`)
	intervalClock  = regexp.MustCompile(`^([+-]?)(\d{1,9})(?::(\d{1,10})(?::(\d{1,12}(?:\.\d{1,6})?))?)?$`)
	isoDuration    = regexp.MustCompile(`^P((?:-?\d{1,9}[YMWD])*)(?:T((?:-?\d{1,9}H|-?\d{1,10}M|-?\d{1,12}(?:[.,]\d{0,6})?S)*))?$`)
	isoPart        = regexp.MustCompile(`(-?)([\d.,]+)(\D)`)
)

func parseInterval(text string) (Value, error) {
	parse := parseCanonicalInterval
	if strings.HasPrefix(text, "P") {
		parse = parseISOInterval
	}
	parts, ok := parse(text)
	if !ok {
		return Value{}, EvalError("Invalid INTERVAL value '%s'", text)
	}
	return Interval(parts)
}

// parseCanonicalInterval reads "Y-M D H:M:S" and those of its shorter forms that have only one reading.
func parseCanonicalInterval(text string) (IntervalParts, bool) {
	groups := strings.Split(text, " ")
	hasYears := strings.LastIndex(groups[0], "-") > 0
	colons := strings.Count(groups[len(groups)-1], ":")
	switch {
	case len(groups) == 3:
	case len(groups) < 3 && hasYears:
		groups = append(groups, "0", "0")
	case len(groups) == 2 && colons > 0:
		groups = append([]string{"0"}, groups...)
	case len(groups) == 1 && colons == 2:
		groups = append([]string{"0", "0"}, groups...)
	default:
		return IntervalParts{}, false
	}
	months, clock := intervalMonths.FindStringSubmatch(groups[0]), intervalClock.FindStringSubmatch(groups[2])
	if months == nil || clock == nil || !intervalDays.MatchString(groups[1]) {
		return IntervalParts{}, false
	}
	return IntervalParts{
		Months: withSign(months[1], wholeNumber(months[2])*12+wholeNumber(months[3])),
		Days:   wholeNumber(groups[1]),
		Micros: withSign(clock[1], wholeNumber(clock[2])*microsPerHour+wholeNumber(clock[3])*microsPerMinute+secondsAsMicros(clock[4])),
	}, true
}

func parseISOInterval(text string) (IntervalParts, bool) {
	halves := isoDuration.FindStringSubmatch(text)
	if halves == nil || text == "P" {
		return IntervalParts{}, false
	}
	var parts IntervalParts
	for _, part := range isoPart.FindAllStringSubmatch(halves[1], -1) {
		n := withSign(part[1], wholeNumber(part[2]))
		parts.Months += n * map[string]int64{"Y": 12, "M": 1}[part[3]]
		parts.Days += n * map[string]int64{"W": 7, "D": 1}[part[3]]
	}
	for _, part := range isoPart.FindAllStringSubmatch(halves[2], -1) {
		seconds := map[string]int64{"H": 3600, "M": 60, "S": 1}[part[3]]
		parts.Micros += withSign(part[1], seconds*secondsAsMicros(strings.Replace(part[2], ",", ".", 1)))
		if _, size := splitSign(parts.Micros); size > maxIntervalMicros {
			break // out of range already, and more could wrap around
		}
	}
	return parts, true
}

// wholeNumber reads digits that a pattern has matched. No digits are 0.
func wholeNumber(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

func secondsAsMicros(text string) int64 {
	whole, fraction, _ := strings.Cut(text, ".")
	return wholeNumber(whole)*microsPerSecond + wholeNumber((fraction + "000000")[:6])
}

func withSign(sign string, n int64) int64 {
	if sign == "-" {
		return -n
	}
	return n
}
