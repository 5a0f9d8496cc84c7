package temporal

import (
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/calendar"
	"github.com/bqconform/bqconform/reference/internal/function"
	"github.com/bqconform/bqconform/reference/internal/typing"
)

var constructors = []*function.Function{
	function.New("CURRENT_DATE", function.Bound("STRING? -> DATE", bindCurrent)).With(function.Unstable),
	function.New("CURRENT_TIME", function.Bound("STRING? -> TIME", bindCurrent)).With(function.Unstable),
	function.New("CURRENT_DATETIME", function.Bound("STRING? -> DATETIME", bindCurrent)).With(function.Unstable),
	function.New("CURRENT_TIMESTAMP", function.Bound("-> TIMESTAMP", bindCurrent)).With(function.Unstable),

	function.New("DATE",
		function.Bound("TIMESTAMP, STRING? -> DATE", bindConvert),
		function.Bound("DATETIME -> DATE", bindConvert),
		function.Scalar("INT64, INT64, INT64 -> DATE", makeDate),
		function.Bound("DATE -> DATE", bindConvert),
		function.Bound("STRING -> DATE", bindFromText)),
	function.New("TIME",
		function.Scalar("INT64, INT64, INT64 -> TIME", makeTime),
		function.Bound("TIMESTAMP, STRING? -> TIME", bindConvert),
		function.Bound("DATETIME -> TIME", bindConvert),
		function.Bound("TIME -> TIME", bindConvert)),
	function.New("DATETIME",
		function.Scalar("INT64, INT64, INT64, INT64, INT64, INT64 -> DATETIME", makeDateTime),
		function.Bound("TIMESTAMP, STRING? -> DATETIME", bindConvert),
		function.Scalar("DATE, TIME -> DATETIME", joinDateAndTime),
		function.Bound("DATE -> DATETIME", bindConvert),
		function.Bound("DATETIME -> DATETIME", bindConvert),
		function.Bound("STRING -> DATETIME", bindFromText)),
	function.New("TIMESTAMP",
		function.Bound("STRING, STRING? -> TIMESTAMP", bindFromText),
		function.Bound("DATE, STRING? -> TIMESTAMP", bindConvert),
		function.Bound("DATETIME, STRING? -> TIMESTAMP", bindConvert),
		function.Bound("TIMESTAMP -> TIMESTAMP", bindConvert)),
	function.New("STRING", forKinds("@, ZONE -> STRING", bindToText, bq.KindTimestamp, bq.KindDate, bq.KindTime, bq.KindDateTime)...),
}

var epochs = []*function.Function{
	function.New("DATE_FROM_UNIX_DATE", function.Scalar("INT64 -> DATE", dateFromDays)),
	function.New("TIMESTAMP_SECONDS", fromEpoch(calendar.MicrosPerSecond)),
	function.New("TIMESTAMP_MILLIS", fromEpoch(calendar.MicrosPerMilli)),
	function.New("TIMESTAMP_MICROS", fromEpoch(1)),
	function.New("UNIX_DATE", function.Scalar("DATE -> INT64", sinceEpoch(1))),
	function.New("UNIX_SECONDS", function.Scalar("TIMESTAMP -> INT64", sinceEpoch(calendar.MicrosPerSecond))),
	function.New("UNIX_MILLIS", function.Scalar("TIMESTAMP -> INT64", sinceEpoch(calendar.MicrosPerMilli))),
	function.New("UNIX_MICROS", function.Scalar("TIMESTAMP -> INT64", sinceEpoch(1))),
}

func bindCurrent(call *function.Call) (function.Body, error) {
	env, kind := call.Env, call.Result.Kind
	return inZone(call, 0, func(_ []bq.Value, zone *time.Location) (bq.Value, error) {
		return calendar.Convert(bq.Timestamp(env.Now.UnixMicro()), kind, zone)
	}), nil
}

func bindConvert(call *function.Call) (function.Body, error) {
	kind := call.Result.Kind
	return inZone(call, 1, func(args []bq.Value, zone *time.Location) (bq.Value, error) {
		return calendar.Convert(args[0], kind, zone)
	}), nil
}

// bindFromText reads text as a timestamp, which may name a zone. Only DATETIME of computed text is as strict as CAST.
func bindFromText(call *function.Call) (function.Body, error) {
	kind := call.Result.Kind
	if kind == bq.KindDateTime && call.Args[0].Form == typing.Computed {
		return func(args []bq.Value) (bq.Value, error) { return bq.ParseValue(bq.TypeDateTime, args[0].Text()) }, nil
	}
	return inZone(call, 1, func(args []bq.Value, zone *time.Location) (bq.Value, error) {
		v, named, err := bq.ParseTimestamp(args[0].Text(), zone)
		switch {
		case err != nil:
			return v, err
		case named && len(args) > 1:
			return v, bq.EvalError("Timezone is not allowed in %q", args[0].Text())
		}
		return calendar.Convert(v, kind, zone)
	}), nil
}

func bindToText(call *function.Call) (function.Body, error) {
	return inZone(call, 1, func(args []bq.Value, zone *time.Location) (bq.Value, error) {
		if args[0].Kind() != bq.KindTimestamp {
			return bq.String(args[0].String()), nil
		}
		text, err := calendar.TimestampText(args[0], zone)
		return bq.String(text), err
	}), nil
}

func makeDate(args []bq.Value) (bq.Value, error) {
	year, month, day := args[0].Int64(), args[1].Int64(), args[2].Int64()
	if wall, ok := calendar.ExactDay(year, month, day); ok && calendar.InRange(wall) {
		return bq.Date(wall / calendar.MicrosPerDay), nil
	}
	return bq.Value{}, bq.EvalError("Input calculates to invalid date: %04d-%02d-%02d", year, month, day)
}

// clockOf reads an hour, a minute and a second. A leap second is the start of the next minute.
func clockOf(args []bq.Value) (int64, bool) {
	hour, minute, second := args[0].Int64(), args[1].Int64(), args[2].Int64()
	return calendar.Clock(hour, minute, second), min(hour, minute, second) >= 0 && hour < 24 && minute < 60 && second <= 60
}

func makeTime(args []bq.Value) (bq.Value, error) {
	if clock, ok := clockOf(args); ok {
		return bq.Time(clock % calendar.MicrosPerDay), nil
	}
	return bq.Value{}, bq.EvalError("Input calculates to invalid time: %02d:%02d:%02d", args[0].Int64(), args[1].Int64(), args[2].Int64())
}

func makeDateTime(args []bq.Value) (bq.Value, error) {
	day, isDay := calendar.ExactDay(args[0].Int64(), args[1].Int64(), args[2].Int64())
	if clock, isClock := clockOf(args[3:]); isDay && isClock && calendar.InRange(day+clock) {
		return bq.DateTime(day + clock), nil
	}
	return bq.Value{}, bq.EvalError("Input calculates to invalid datetime: %04d-%02d-%02d %02d:%02d:%02d",
		args[0].Int64(), args[1].Int64(), args[2].Int64(), args[3].Int64(), args[4].Int64(), args[5].Int64())
}

func joinDateAndTime(args []bq.Value) (bq.Value, error) {
	return bq.DateTime(args[0].Int64()*calendar.MicrosPerDay + args[1].Int64()), nil
}

func dateFromDays(args []bq.Value) (bq.Value, error) {
	days := args[0].Int64()
	if days < bq.MinDate || days > bq.MaxDate {
		return bq.Value{}, bq.EvalError("DATE value is out of allowed range: from 0001-01-01 to 9999-12-31, but got %d days", days)
	}
	return bq.Date(days), nil
}

func fromEpoch(unit int64) function.Signature {
	return function.Scalar("INT64 -> TIMESTAMP", func(args []bq.Value) (bq.Value, error) {
		n := args[0].Int64()
		if n < bq.MinTimestamp/unit || n > bq.MaxTimestamp/unit {
			return bq.Value{}, bq.EvalError(
				"TIMESTAMP value is out of allowed range: from 0001-01-01 00:00:00.000000+00 to 9999-12-31 23:59:59.999999+00, but got %d", n)
		}
		return bq.Timestamp(n * unit), nil
	})
}

func sinceEpoch(unit int64) function.Body {
	return func(args []bq.Value) (bq.Value, error) {
		return bq.Int64(calendar.FloorDiv(args[0].Int64(), unit)), nil
	}
}
