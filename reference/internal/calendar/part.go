package calendar

import (
	"strings"
	"time"
)

// Unit is a keyword such as DAY. Units combine with | into the set that a function takes.
type Unit uint32

// The units.
const (
	Microsecond Unit = 1 << iota
	Millisecond
	Second
	Minute
	Hour
	Day
	Week
	Month
	Quarter
	Year
	WeekFrom // WEEK(MONDAY) and its like
	ISOWeek
	ISOYear
	DayOfWeek
	DayOfYear
	Date
	Time
	DateTime
)

// Sets of units.
const (
	ClockUnits = Microsecond | Millisecond | Second | Minute | Hour
	DateSteps  = Day | Week | Month | Quarter | Year      // what can be added to a date
	Periods    = DateSteps | WeekFrom | ISOWeek | ISOYear // what a date can be truncated to
	Weeks      = Week | WeekFrom | ISOWeek
)

// Part is a unit as a query spells it.
type Part struct {
	Name      string
	Unit      Unit
	WeekStart time.Weekday // of Weeks

	// A part that can be added is so many of one of these.
	Months, Micros int64
}

var parts = func() map[string]Part {
	all := []Part{
		{Name: "MICROSECOND", Unit: Microsecond, Micros: 1},
		{Name: "MILLISECOND", Unit: Millisecond, Micros: MicrosPerMilli},
		{Name: "SECOND", Unit: Second, Micros: MicrosPerSecond},
		{Name: "MINUTE", Unit: Minute, Micros: MicrosPerMinute},
		{Name: "HOUR", Unit: Hour, Micros: MicrosPerHour},
		{Name: "DAY", Unit: Day, Micros: MicrosPerDay},
		{Name: "WEEK", Unit: Week, Micros: MicrosPerWeek},
		{Name: "MONTH", Unit: Month, Months: 1},
		{Name: "QUARTER", Unit: Quarter, Months: 3},
		{Name: "YEAR", Unit: Year, Months: 12},
		{Name: "ISOWEEK", Unit: ISOWeek, Micros: MicrosPerWeek, WeekStart: time.Monday},
		{Name: "ISOYEAR", Unit: ISOYear},
		{Name: "DAYOFWEEK", Unit: DayOfWeek},
		{Name: "DAYOFYEAR", Unit: DayOfYear},
		{Name: "DATE", Unit: Date},
		{Name: "TIME", Unit: Time},
		{Name: "DATETIME", Unit: DateTime},
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		all = append(all, Part{Name: "WEEK(" + strings.ToUpper(day.String()) + ")", Unit: WeekFrom, Micros: MicrosPerWeek, WeekStart: day})
	}
	byName := map[string]Part{}
	for _, part := range all {
		byName[part.Name] = part
	}
	return byName
}()

// PartNamed returns the part with a name in upper case. If there is none, the part is in no set of units.
func PartNamed(name string) Part { return parts[name] }

// In reports whether the part is one of the units.
func (p Part) In(units Unit) bool { return p.Unit&units != 0 }
