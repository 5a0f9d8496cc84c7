// Package calendar is the arithmetic of dates and times: moving between the four temporal types,
// and adding, truncating and counting by a part such as MONTH.
package calendar

import (
	"fmt"
	"time"

	"github.com/bqconform/bqconform/bq"
)

// Lengths of time, in microseconds.
const (
	MicrosPerMilli  = 1000
	MicrosPerSecond = 1000 * MicrosPerMilli
	MicrosPerMinute = 60 * MicrosPerSecond
	MicrosPerHour   = 60 * MicrosPerMinute
	MicrosPerDay    = 24 * MicrosPerHour
	MicrosPerWeek   = 7 * MicrosPerDay
)

// FloorDiv divides by a positive number, rounding toward the past.
func FloorDiv(n, by int64) int64 {
	if n%by < 0 {
		return n/by - 1
	}
	return n / by
}

// FloorMod is the remainder of FloorDiv, which is never negative.
func FloorMod(n, by int64) int64 {
	if n%by < 0 {
		return n%by + by
	}
	return n % by
}

// InRange reports whether a DATETIME or TIMESTAMP of so many microseconds lies in the years 1 to 9999.
func InRange(micros int64) bool { return micros >= bq.MinTimestamp && micros <= bq.MaxTimestamp }

// Check refuses a TIMESTAMP outside GoogleSQL's range, which legacy SQL can store. Any other value passes.
func Check(v bq.Value) error {
	if v.Kind() == bq.KindTimestamp && !InRange(v.Int64()) {
		return bq.EvalError("Invalid timestamp value: %d", v.Int64())
	}
	return nil
}

// Wall returns what calendar and clock show for a temporal value, as the microseconds of a DATETIME.
// Only a TIMESTAMP is read in the zone, which can take it into year 0 or 10000.
func Wall(v bq.Value, zone *time.Location) int64 {
	switch {
	case v.Kind() == bq.KindDate:
		return v.Int64() * MicrosPerDay
	case v.Kind() == bq.KindTimestamp && zone != time.UTC:
		_, offset := v.Time().In(zone).Zone()
		return v.Int64() + int64(offset)*MicrosPerSecond
	}
	return v.Int64()
}

// FromWall is the reverse of Wall. It drops what the kind does not hold, and reports false outside the kind's range.
func FromWall(kind bq.Kind, wall int64, zone *time.Location) (bq.Value, bool) {
	switch kind {
	case bq.KindDate:
		return bq.Date(FloorDiv(wall, MicrosPerDay)), InRange(wall)
	case bq.KindTime:
		return bq.Time(FloorMod(wall, MicrosPerDay)), true
	case bq.KindDateTime:
		return bq.DateTime(wall), InRange(wall)
	}
	v := bq.InZone(bq.DateTime(wall), zone)
	return v, InRange(v.Int64())
}

// Convert returns a temporal value as another temporal kind, by way of a zone's clocks.
func Convert(v bq.Value, kind bq.Kind, zone *time.Location) (bq.Value, error) {
	if err := Check(v); err != nil || v.Kind() == kind {
		return v, err
	}
	converted, ok := FromWall(kind, Wall(v, zone), zone)
	if !ok {
		return bq.Value{}, bq.EvalError("Cannot convert %s %s to %s: the result is out of range", v.Kind(), v, kind)
	}
	return converted, nil
}

// Shown returns a temporal value as it is printed. Printed offsets have no seconds,
// so a zone that kept local mean time loses them, and the text still names the same instant.
func Shown(v bq.Value, zone *time.Location) time.Time {
	if v.Kind() != bq.KindTimestamp {
		return v.Time()
	}
	t := v.Time().In(zone)
	if _, offset := t.Zone(); offset%60 != 0 {
		return t.In(time.FixedZone("", offset-offset%60))
	}
	return t
}

// Offset returns the sign, hours and minutes of a time's distance from UTC.
func Offset(t time.Time) (sign string, hours, minutes int) {
	_, seconds := t.Zone()
	if sign = "+"; seconds < 0 {
		sign, seconds = "-", -seconds
	}
	return sign, seconds / 3600, seconds / 60 % 60
}

// TimestampText returns a TIMESTAMP as CAST writes it in a zone.
func TimestampText(v bq.Value, zone *time.Location) (string, error) {
	if err := Check(v); err != nil {
		return "", err
	}
	t := Shown(v, zone)
	sign, hours, minutes := Offset(t)
	text := fmt.Sprintf("%s%s%02d", bq.DateTime(Wall(v, t.Location())), sign, hours)
	if minutes != 0 {
		text += fmt.Sprintf(":%02d", minutes)
	}
	return text, nil
}
