package calendar

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Scanner reads the fields of a date or time from text. After a mismatch, Failed stays set.
type Scanner struct {
	Rest   string
	Failed bool
}

// Require records a mismatch unless ok.
func (s *Scanner) Require(ok bool) { s.Failed = s.Failed || !ok }

// Digits reads up to so many digits, and perhaps none.
func (s *Scanner) Digits(most int) string {
	digits := s.Rest[:min(most, len(s.Rest))]
	digits = digits[:len(digits)-len(strings.TrimLeft(digits, "0123456789"))]
	s.Rest = s.Rest[len(digits):]
	return digits
}

// Number reads between fewest and most digits, whose value must lie from low to high.
func (s *Scanner) Number(fewest, most int, low, high int64) int64 {
	digits := s.Digits(most)
	n, err := strconv.ParseInt(digits, 10, 64)
	s.Require(err == nil && len(digits) >= fewest && n >= low && n <= high)
	return n
}

// Skip consumes a word, in any letter case, if it is next.
func (s *Scanner) Skip(word string) bool {
	if len(s.Rest) < len(word) || !strings.EqualFold(s.Rest[:len(word)], word) {
		return false
	}
	s.Rest = s.Rest[len(word):]
	return true
}

// OneOf reads the first of the words that is next, and returns its position among them.
func (s *Scanner) OneOf(words ...string) int64 {
	for i, word := range words {
		if s.Skip(word) {
			return int64(i)
		}
	}
	s.Failed = true
	return 0
}

// The English names, in full and in three letters. Months start with January, and weekdays with Sunday.
var (
	MonthNames, ShortMonthNames     = names(time.January, time.December)
	WeekdayNames, ShortWeekdayNames = names(time.Sunday, time.Saturday)
)

func names[T interface {
	~int
	fmt.Stringer
}](first, last T) (full, short []string) {
	for n := first; n <= last; n++ {
		full, short = append(full, n.String()), append(short, n.String()[:3])
	}
	return full, short
}

// FractionMicros returns the microseconds that the digits after a point stand for. It drops any past the sixth.
func FractionMicros(digits string) int64 {
	micros, _ := strconv.ParseInt((digits + "000000")[:6], 10, 64)
	return micros
}

// FractionDigits returns the first digits after the point in a time's seconds.
func FractionDigits(t time.Time, count int) string {
	return (fmt.Sprintf("%09d", t.Nanosecond()) + strings.Repeat("0", count))[:count]
}
