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
	return contentValue(KindInterval, unsafe.Pointer(&parts), 0), nil
}

// Interval returns the parts of an INTERVAL.
func (v Value) Interval() IntervalParts {
	if v.Kind() != KindInterval {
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
	isoPart        = regexp.MustCompile(`(?s)^(-?)(\d*)([.,]\d*)?(.?)`)
)

func parseInterval(text string) (Value, error) {
	if duration, isISO := strings.CutPrefix(text, "P"); isISO {
		parts, err := parseISOInterval(duration)
		if err != nil {
			return Value{}, EvalError("Invalid INTERVAL value '%s': %v", text, err)
		}
		return Interval(parts)
	}
	parts, ok := parseCanonicalInterval(text)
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

// What each letter of an ISO 8601 duration counts, before its T and after it.
var (
	isoDateUnits  = map[string]IntervalParts{"Y": {Months: 12}, "M": {Months: 1}, "W": {Days: 7}, "D": {Days: 1}}
	isoClockUnits = map[string]IntervalParts{"H": {Micros: microsPerHour}, "M": {Micros: microsPerMinute}, "S": {Micros: microsPerSecond}}
)

// parseISOInterval reads what follows the P.
func parseISOInterval(text string) (IntervalParts, error) {
	var parts IntervalParts
	if text == "" {
		return parts, EvalError("At least one datetime part must be defined in the interval")
	}
	date, clock, _ := strings.Cut(text, "T")
	err := parts.addISO(date, isoDateUnits)
	if err == nil {
		err = parts.addISO(clock, isoClockUnits)
	}
	return parts, err
}

func (p *IntervalParts) addISO(text string, units map[string]IntervalParts) error {
	for text != "" {
		part := isoPart.FindStringSubmatch(text)
		sign, whole, fraction, letter := part[1], part[2], part[3], part[4]
		unit, known := units[letter]
		switch {
		case whole == "" && sign != "":
			return EvalError("Expected number at '%s'", fraction+letter)
		case whole == "" || !known:
			return EvalError("Unexpected '%s'", letter)
		case fraction != "" && letter != "S":
			return EvalError("Fractional values are only allowed for seconds")
		case len(fraction) > len(".000000"):
			return EvalError("Fractional seconds have at most six digits")
		}
		// Each step stays near the range, so that no sum wraps around.
		n := wholeNumber(whole)
		if n > 2*maxIntervalMicros/max(unit.Micros, microsPerSecond) || max(p.Micros, -p.Micros) > 4*maxIntervalMicros {
			return EvalError("The value is out of range")
		}
		p.Months += withSign(sign, n*unit.Months)
		p.Days += withSign(sign, n*unit.Days)
		p.Micros += withSign(sign, n*unit.Micros+secondsAsMicros(strings.Replace(fraction, ",", ".", 1)))
		text = text[len(part[0]):]
	}
	return nil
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
