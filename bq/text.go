package bq

import (
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"
	"time"
)

// ParseValue reads a scalar of type t as CAST from STRING does, with UTC as the default time zone.
// JSON must be well formed; GEOGRAPHY is taken as it stands. It never returns NULL.
func ParseValue(t Type, text string) (Value, error) { return ParseValueIn(t, text, time.UTC) }

// ParseValueIn is ParseValue with another default time zone.
func ParseValueIn(t Type, text string, zone *time.Location) (Value, error) {
	switch t.Kind {
	case KindString, KindBytes, KindGeography:
		return textValue(t.Kind, text), nil
	case KindBool:
		if isTrue := strings.EqualFold(text, "true"); isTrue || strings.EqualFold(text, "false") {
			return Bool(isTrue), nil
		}
		return Value{}, EvalError("Bad bool value: %s", text)
	case KindInt64:
		return parseInt64(text)
	case KindFloat64:
		return parseFloat64(text)
	case KindNumeric, KindBigNumeric:
		if v, ok := parseDecimal(t.Kind, text); ok {
			return v, nil
		}
		return Value{}, EvalError("Invalid %s value: %s", t.Kind, text)
	case KindDate:
		return parseDate(text)
	case KindTime:
		return parseTime(text)
	case KindDateTime:
		return parseDateTime(text)
	case KindTimestamp:
		v, _, err := ParseTimestamp(text, zone)
		return v, err
	case KindInterval:
		return parseInterval(text)
	case KindRange:
		return parseRange(*t.Elem, text, zone)
	case KindJSON:
		if json.Valid([]byte(text)) {
			return JSON(text), nil
		}
		return Value{}, EvalError("Invalid JSON value: %s", text)
	}
	return Value{}, EvalError("A value of type %s cannot be read from text", t)
}

func parseInt64(text string) (Value, error) {
	number, base := strings.TrimSpace(text), 10
	if digits := strings.TrimLeft(number, "+-"); len(digits) > 2 && strings.EqualFold(digits[:2], "0x") && !strings.Contains(digits, "_") {
		base = 0
	}
	n, err := strconv.ParseInt(number, base, 64)
	if err != nil {
		return Value{}, EvalError("Bad int64 value: %s", text)
	}
	return Int64(n), nil
}

func parseFloat64(text string) (Value, error) {
	number := strings.TrimSpace(text)
	if strings.EqualFold(number, "-nan") || strings.EqualFold(number, "+nan") {
		number = "nan"
	}
	f, err := strconv.ParseFloat(number, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) || strings.ContainsAny(number, "xX_") {
		return Value{}, EvalError("Bad double value: %s", text)
	}
	return Float64(f), nil
}

func parseRange(elem Type, text string, zone *time.Location) (Value, error) {
	inner, opened := strings.CutPrefix(text, "[")
	inner, closed := strings.CutSuffix(inner, ")")
	texts := strings.Split(inner, ", ")
	if !opened || !closed || len(texts) != 2 {
		return Value{}, EvalError("Failed to parse range: range must be formatted exactly as [START, END): %s", text)
	}
	var bounds [2]Value
	for i, bound := range texts {
		if strings.EqualFold(bound, "UNBOUNDED") || strings.EqualFold(bound, "NULL") {
			continue
		}
		var err error
		if bounds[i], err = ParseValueIn(elem, bound, zone); err != nil {
			return Value{}, err
		}
	}
	if !bounds[0].IsNull() && !bounds[1].IsNull() && bounds[0].n >= bounds[1].n {
		return Value{}, EvalError("Range start element must be smaller than range end element")
	}
	return Range(bounds[0], bounds[1]), nil
}

// String returns a scalar as CAST to STRING writes it in UTC, which ParseValue reads back.
// NULL, arrays and structs, which have no such text, are written for people to read.
func (v Value) String() string {
	switch v.Kind() {
	case KindNull:
		return "NULL"
	case KindBool:
		return strconv.FormatBool(v.Bool())
	case KindInt64:
		return strconv.FormatInt(v.n, 10)
	case KindFloat64:
		return formatFloat64(v.Float64())
	case KindNumeric, KindBigNumeric:
		return formatDecimal(v)
	case KindDate:
		return v.Time().Format(time.DateOnly)
	case KindTime:
		return formatClock(v, time.TimeOnly)
	case KindDateTime:
		return formatClock(v, time.DateTime)
	case KindTimestamp:
		return formatClock(v, time.DateTime) + "+00"
	case KindInterval:
		return formatInterval(v.Interval())
	case KindRange:
		return "[" + joinValues(v.Elements(), "UNBOUNDED") + ")"
	case KindArray:
		return "[" + joinValues(v.Elements(), "NULL") + "]"
	case KindStruct:
		return "(" + joinValues(v.Elements(), "NULL") + ")"
	}
	return v.Text()
}

func joinValues(values []Value, null string) string {
	parts := make([]string, len(values))
	for i, v := range values {
		parts[i] = null
		if !v.IsNull() {
			parts[i] = v.String()
		}
	}
	return strings.Join(parts, ", ")
}

// formatFloat64 uses 15 digits, or 17 where 15 would not read back, as BigQuery does.
func formatFloat64(f float64) string {
	switch {
	case math.IsNaN(f):
		return "nan"
	case math.IsInf(f, 1):
		return "inf"
	case math.IsInf(f, -1):
		return "-inf"
	}
	text := strconv.FormatFloat(f, 'g', 15, 64)
	if back, _ := strconv.ParseFloat(text, 64); back != f {
		return strconv.FormatFloat(f, 'g', 17, 64)
	}
	return text
}
