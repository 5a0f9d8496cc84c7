// Package load turns the data of a load job, and the rows of a streaming insert, into typed rows.
// It stores nothing: package jobs writes what it returns.
//
// File reads CSV and newline-delimited JSON, plain or gzip, and detects a schema if asked to. Stream reads streamed rows.
package load

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/function"
)

// valueSize is what a value costs in memory, apart from its text.
const valueSize = 24

// Target is the table that rows are read for. It is zero if there is none yet.
type Target struct {
	Schema bq.Schema
	// Default computes the default value of one of Schema's columns that has one.
	Default func(column int) (bq.Value, error)
}

// missing returns the value of a column that a record leaves out.
func (t Target) missing(name string) (bq.Value, error) {
	if i := t.Schema.Index(name); i >= 0 && t.Schema[i].Default != "" {
		return t.Default(i)
	}
	return bq.Null(), nil
}

// Data is what a file held.
type Data struct {
	Schema     bq.Schema
	Rows       []bq.Row
	BadRecords int64
}

// File reads a load job's data by the job's schema, or else a detected one, or else the target's.
func File(env *function.Env, job bq.Load, target Target) (*Data, error) {
	text, err := decode(env.Memory, job)
	if err != nil {
		return nil, err
	}
	cells, err := newCellReader(env, job)
	if err != nil {
		return nil, err
	}
	f := &file{job: job, env: env, cells: cells, target: target, Data: Data{Schema: job.Schema}}
	if len(f.Schema) == 0 && !job.Autodetect {
		if f.Schema = target.Schema; len(f.Schema) == 0 {
			return nil, invalid("No schema specified on job or table.")
		}
	}
	switch cmp.Or(job.Format, bq.FormatCSV) {
	case bq.FormatCSV:
		err = f.readCSV(text)
	case bq.FormatJSON:
		err = f.readJSON(text)
	default:
		err = bq.NotImplemented("the source format %s", job.Format)
	}
	if err != nil {
		return nil, err
	}
	return &f.Data, nil
}

// file is a load in progress.
type file struct {
	Data
	job    bq.Load
	env    *function.Env
	cells  *cellReader
	target Target
}

// add keeps a row, or counts the fault of the record that starts at this byte.
func (f *file) add(position int, row bq.Row, fault error) error {
	if err := f.env.Context.Err(); err != nil {
		return err
	}
	if fault == nil {
		f.Rows = append(f.Rows, row)
		return f.env.Memory.Hold(int64(len(row)+1) * valueSize)
	}
	if endsJob(fault) {
		return fault
	}
	if f.BadRecords++; f.BadRecords <= f.job.MaxBadRecords {
		return nil
	}
	kind := "CSV processing"
	if f.job.Format == bq.FormatJSON {
		kind = "JSON table"
	}
	return unreadable("%s encountered too many errors, giving up. Rows: %d; errors: %d; max bad: %d. Error in the row starting at position %d: %v",
		kind, int64(len(f.Rows))+f.BadRecords, f.BadRecords, f.job.MaxBadRecords, position, fault)
}

// endsJob tells a limit or a missing feature from the fault of one record.
func endsJob(err error) bool {
	failure, ok := errors.AsType[*bq.Error](err)
	return ok && (failure.Class != bq.ClassRejected || failure.Reason == bq.ReasonResourcesExceeded)
}

func invalid(format string, args ...any) error {
	return bq.Rejection(bq.ReasonInvalid, format, args...)
}

func unreadable(format string, args ...any) error {
	return invalid("Error while reading data, error message: %s", fmt.Sprintf(format, args...))
}

// encodings drop a byte order mark, and replace what they cannot convert with U+FFFD.
var encodings = map[string]encoding.Encoding{
	"UTF-8":      unicode.UTF8BOM,
	"ISO-8859-1": charmap.ISO8859_1,
	"UTF-16BE":   unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	"UTF-16LE":   unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-32BE":   utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	"UTF-32LE":   utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
}

// decode returns the job's data as UTF-8 text.
func decode(memory *function.Memory, job bq.Load) (string, error) {
	charset, known := encodings[strings.ToUpper(cmp.Or(job.Encoding, "UTF-8"))]
	if !known {
		return "", invalid("Unsupported encoding: %s", job.Encoding)
	}
	var source io.Reader = bytes.NewReader(job.Data)
	if bytes.HasPrefix(job.Data, []byte("\x1f\x8b")) {
		var err error
		if source, err = gzip.NewReader(source); err != nil {
			return "", unreadable("The gzip data is damaged: %v", err)
		}
	}
	text := &budgetedText{memory: memory}
	_, err := io.Copy(text, charset.NewDecoder().Reader(source))
	if err != nil && !endsJob(err) {
		return "", unreadable("The gzip data is damaged: %v", err)
	}
	return text.text.String(), err
}

// budgetedText stops a small gzip file from filling the memory.
type budgetedText struct {
	memory *function.Memory
	text   strings.Builder
}

func (b *budgetedText) Write(p []byte) (int, error) {
	if err := b.memory.Hold(int64(len(p))); err != nil {
		return 0, err
	}
	return b.text.Write(p)
}
