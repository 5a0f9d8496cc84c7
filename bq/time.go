package bq

import (
	"fmt"
	"strings"
	"time"
)

// GoogleSQL's range of DATE, in days, and of DATETIME and TIMESTAMP, in microseconds.
const (
	MinDate      = -719162
	MaxDate      = 2932896
	MinTimestamp = MinDate * microsPerDay
	MaxTimestamp = (MaxDate+1)*microsPerDay - 1
)

const (
	microsPerSecond = 1_000_000
	microsPerMinute = 60 * microsPerSecond
	microsPerHour   = 60 * microsPerMinute
	microsPerDay    = 24 * microsPerHour
)

// Time returns a TIMESTAMP as an instant in UTC, and a DATE, DATETIME or TIME (on 1970-01-01) as that reading in UTC.
func (v Value) Time() time.Time {
	if v.Kind() == KindDate {
		return time.Unix(v.n*(microsPerDay/microsPerSecond), 0).UTC()
	}
	return time.UnixMicro(v.n).UTC()
}

// timeScanner reads the parts of a date or time. After a mismatch, failed stays set.
type timeScanner struct {
	rest   string
	failed bool
}

// number reads between fewest and most digits, and returns their value and count.
func (s *timeScanner) number(fewest, most int) (value, count int) {
	for count < most && s.atDigit() {
		value = value*10 + int(s.rest[0]-'0')
		s.rest = s.rest[1:]
		count++
	}
	s.failed = s.failed || count < fewest
	return value, count
}

func (s *timeScanner) atDigit() bool { return s.rest != "" && s.rest[0] >= '0' && s.rest[0] <= '9' }

// skip consumes the next character if it is one of these.
func (s *timeScanner) skip(characters string) bool {
	if s.rest == "" || strings.IndexByte(characters, s.rest[0]) < 0 {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

// after reads a separator and then one or two digits.
func (s *timeScanner) after(separator string) int {
	s.failed = !s.skip(separator) || s.failed
	value, _ := s.number(1, 2)
	return value
}

func (s *timeScanner) done() bool { return !s.failed && s.rest == "" }

// date reads YYYY-[M]M-[D]D as microseconds. Year 10000 is let through, since an offset can bring it into range.
func (s *timeScanner) date() int64 {
	year, _ := s.number(4, 5)
	month := s.after("-")
	day := s.after("-")
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	s.failed = s.failed || int(t.Month()) != month || t.Day() != day
	return t.UnixMicro()
}

// clock reads [H]H:[M]M:[S]S[.F] as microseconds. A leap second is the start of the next minute.
func (s *timeScanner) clock() int64 {
	hour, _ := s.number(1, 2)
	minute := s.after(":")
	second := s.after(":")
	fraction := s.fraction()
	s.failed = s.failed || hour > 23 || minute > 59 || second > 60
	if second == 60 {
		fraction = 0
	}
	return int64((hour*60+minute)*60+second)*microsPerSecond + fraction
}

func (s *timeScanner) fraction() int64 {
	if !s.skip(".") {
		return 0
	}
	value, count := s.number(1, 6)
	for ; count < 6; count++ {
		value *= 10
	}
	return int64(value)
}

// dateTime reads a date and the time of day that may follow it.
func (s *timeScanner) dateTime() int64 {
	micros := s.date()
	if ahead := *s; ahead.skip(" Tt") && ahead.atDigit() {
		*s = ahead
		micros += s.clock()
	}
	return micros
}

func inTimestampRange(micros int64) bool { return micros >= MinTimestamp && micros <= MaxTimestamp }

func parseDate(text string) (Value, error) {
	s := timeScanner{rest: text}
	if micros := s.date(); s.done() && inTimestampRange(micros) {
		return Date(micros / microsPerDay), nil
	}
	return Value{}, EvalError("Invalid date: '%s'", text)
}

func parseTime(text string) (Value, error) {
	s := timeScanner{rest: text}
	if micros := s.clock(); s.done() {
		return Time(micros % microsPerDay), nil
	}
	return Value{}, EvalError("Invalid time string %q", text)
}

func parseDateTime(text string) (Value, error) {
	s := timeScanner{rest: text}
	if micros := s.dateTime(); s.done() && inTimestampRange(micros) {
		return DateTime(micros), nil
	}
	return Value{}, EvalError("Invalid datetime string %q", text)
}

// ParseTimestamp reads a TIMESTAMP as CAST does. Text that names no time zone is read in zone,
// and named reports whether it named one.
func ParseTimestamp(text string, zone *time.Location) (v Value, named bool, err error) {
	s := timeScanner{rest: text}
	wall := s.dateTime()
	if named = !s.failed && s.rest != ""; named {
		name, spaced := strings.CutPrefix(s.rest, " ")
		switch {
		case name == "Z" || name == "z":
			zone = time.UTC
		case spaced || strings.ContainsAny(name[:1], "+-") || strings.HasPrefix(name, "UTC"):
			zone, err = LoadZone(name)
			s.failed = err != nil
		default:
			s.failed = true
		}
	}
	if !s.failed {
		if micros := InZone(DateTime(wall), zone); inTimestampRange(micros.n) {
			return micros, named, nil
		}
	}
	return Value{}, false, EvalError("Invalid timestamp: '%s'", text)
}

// formatFraction writes microseconds in as few groups of three digits as hold them.
func formatFraction(micros int64) string {
	switch {
	case micros == 0:
		return ""
	case micros%1000 == 0:
		return fmt.Sprintf(".%03d", micros/1000)
	}
	return fmt.Sprintf(".%06d", micros)
}

func formatClock(v Value, layout string) string {
	t := v.Time()
	return t.Format(layout) + formatFraction(int64(t.Nanosecond()/1000))
}
