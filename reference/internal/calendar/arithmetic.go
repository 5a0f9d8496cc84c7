package calendar

import (
	"time"

	"github.com/bqconform/bqconform/bq"
)

// The functions in this file work on readings of calendar and clock, as Wall returns them.
// They leave it to the caller to check that a result is in range.

// At returns a reading as a time in UTC.
func At(wall int64) time.Time { return time.UnixMicro(wall).UTC() }

// Midnight returns the start of a day. Months and days past their end carry over.
func Midnight(year int, month time.Month, day int) int64 {
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC).UnixMicro()
}

// ExactDay is Midnight for numbers that must name a real day. Years 0 and 10000 pass, since a zone can bring them into range.
func ExactDay(year, month, day int64) (int64, bool) {
	if year < 0 || year > 10000 || month < 1 || month > 12 || day < 1 || day > 31 {
		return 0, false
	}
	wall := Midnight(int(year), time.Month(month), int(day))
	return wall, At(wall).Day() == int(day)
}

// Clock returns a time of day.
func Clock(hour, minute, second int64) int64 {
	return hour*MicrosPerHour + minute*MicrosPerMinute + second*MicrosPerSecond
}

// AddMonths keeps the day of the month, or takes the last day of a month too short for it.
func AddMonths(wall, months int64) int64 {
	year, month, day := At(wall).Date()
	month += time.Month(months)
	return min(Midnight(year, month, day), Midnight(year, month+1, 0)) + FloorMod(wall, MicrosPerDay)
}

// Add adds so many of a part, and reports false if that is more than the whole calendar holds.
func Add(wall, n int64, part Part) (int64, bool) {
	const allMonths, allMicros = 10000 * 12, bq.MaxTimestamp - bq.MinTimestamp
	if part.Months != 0 {
		if n < -allMonths || n > allMonths {
			return 0, false
		}
		return AddMonths(wall, n*part.Months), true
	}
	limit := allMicros / part.Micros
	return wall + n*part.Micros, n >= -limit && n <= limit
}

// AddInterval adds an interval's months, and then the rest of it.
func AddInterval(wall int64, interval bq.IntervalParts) int64 {
	if interval.Months != 0 {
		wall = AddMonths(wall, interval.Months)
	}
	return wall + interval.Days*MicrosPerDay + interval.Micros
}

// MonthIndex counts months from the start of year 0.
func MonthIndex(wall int64) int64 {
	year, month, _ := At(wall).Date()
	return int64(year)*12 + int64(month) - 1
}

// Index numbers the period, one of ClockUnits or Periods, that holds a reading. Neighbouring periods differ by one.
func Index(wall int64, part Part) int64 {
	switch {
	case part.Months != 0:
		return FloorDiv(MonthIndex(wall), part.Months)
	case part.Unit == ISOYear:
		year, _ := At(wall).ISOWeek()
		return int64(year)
	}
	return FloorDiv(wall-part.origin(), part.Micros)
}

// Start returns the first reading in the period with an Index.
func Start(index int64, part Part) int64 {
	switch {
	case part.Months != 0:
		return Midnight(0, time.Month(index*part.Months+1), 1)
	case part.Unit == ISOYear:
		return ISOYearStart(int(index))
	}
	return index*part.Micros + part.origin()
}

// origin is the start of period 0 of a part of fixed length. 1970-01-01 was a Thursday.
func (p Part) origin() int64 {
	if p.In(Weeks) {
		return int64(p.WeekStart-time.Thursday) * MicrosPerDay
	}
	return 0
}

// WeekStart returns the midnight, at or before a reading, that begins a day of the week.
func WeekStart(wall int64, first time.Weekday) int64 {
	week := Part{Unit: WeekFrom, Micros: MicrosPerWeek, WeekStart: first}
	return Start(Index(wall, week), week)
}

// ISOYearStart returns the Monday that begins an ISO year, whose first week holds 4 January.
func ISOYearStart(year int) int64 { return WeekStart(Midnight(year, time.January, 4), time.Monday) }

// WeekOfYear numbers weeks that begin on a given day. Days before the year's first such day are in week 0.
func WeekOfYear(t time.Time, first time.Weekday) int {
	return (t.YearDay() + 6 - int(t.Weekday()-first+7)%7) / 7
}

// QuarterOf returns 1 to 4.
func QuarterOf(t time.Time) int { return (int(t.Month()) + 2) / 3 }

// Hour12 returns the hour on a 12-hour clock.
func Hour12(t time.Time) int { return (t.Hour()+11)%12 + 1 }
