// Package tabulate writes a query's result as a table for people, or as JSON or CSV for programs.
package tabulate

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/bqconform/bqconform/bq"
)

// Writer writes a result in one format.
type Writer func(io.Writer, *bq.Result) error

// Formats holds the writers by name.
var Formats = map[string]Writer{"table": writeTable, "json": writeJSON, "csv": writeCSV}

func writeTable(w io.Writer, result *bq.Result) error {
	if len(result.Schema) == 0 {
		_, err := fmt.Fprintln(w, summary(result.Statistics))
		return err
	}
	lines, widths := cells(result, "NULL"), make([]int, len(result.Schema))
	for _, line := range lines {
		for i, cell := range line {
			if strings.ContainsFunc(cell, unicode.IsControl) { // it would break the table, or command the terminal
				line[i] = strconv.Quote(cell)
			}
			widths[i] = max(widths[i], displayWidth(line[i]))
		}
	}
	rule := "+"
	for _, n := range widths {
		rule += strings.Repeat("-", n+2) + "+"
	}
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, rule)
	for n, line := range lines {
		for i, cell := range line {
			fmt.Fprint(out, "| ", cell, strings.Repeat(" ", widths[i]-displayWidth(cell)+1))
		}
		if fmt.Fprintln(out, "|"); n == 0 || n == len(lines)-1 {
			fmt.Fprintln(out, rule)
		}
	}
	return out.Flush()
}

func summary(stats bq.Statistics) string {
	if stats.AffectedRows != nil {
		return fmt.Sprintf("%s: affected rows: %d", stats.StatementType, *stats.AffectedRows)
	}
	return stats.StatementType + ": done"
}

// displayWidth counts the columns that text takes on a terminal.
func displayWidth(text string) (columns int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		case !unicode.In(r, unicode.Mn, unicode.Cf):
			columns++
		}
	}
	return columns
}

func writeCSV(w io.Writer, result *bq.Result) error {
	if len(result.Schema) == 0 {
		return nil
	}
	return csv.NewWriter(w).WriteAll(cells(result, ""))
}

// cells returns the columns' names, then each row as text.
func cells(result *bq.Result, null string) [][]string {
	lines := make([][]string, 1+len(result.Rows))
	for i, column := range result.Schema {
		lines[0] = append(lines[0], column.Name)
		for n, row := range result.Rows {
			text := null
			if !row[i].IsNull() {
				text = cellText(column.Type, row[i])
			}
			lines[n+1] = append(lines[n+1], text)
		}
	}
	return lines
}

func cellText(t bq.Type, v bq.Value) string {
	switch t.Kind {
	case bq.KindArray, bq.KindStruct:
		return string(appendJSON(nil, t, v))
	case bq.KindBytes:
		return base64.StdEncoding.EncodeToString([]byte(v.Text()))
	default:
		return v.String()
	}
}

// writeJSON writes an array with one object on each line.
func writeJSON(w io.Writer, result *bq.Result) error {
	out, separator := []byte("["), "\n"
	for _, row := range result.Rows {
		out, separator = appendObject(append(out, separator...), result.Schema, row), ",\n"
	}
	_, err := w.Write(append(out, "\n]\n"...))
	return err
}

func appendObject(out []byte, fields []bq.Field, values []bq.Value) []byte {
	out = append(out, '{')
	for i, field := range fields {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendJSON(append(appendString(out, field.Name), ':'), field.Type, values[i])
	}
	return append(out, '}')
}

func appendJSON(out []byte, t bq.Type, v bq.Value) []byte {
	switch {
	case v.IsNull():
		return append(out, "null"...)
	case t.Kind == bq.KindStruct:
		return appendObject(out, t.Fields, v.Elements())
	case t.Kind == bq.KindArray:
		out = append(out, '[')
		for i, element := range v.Elements() {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(out, *t.Elem, element)
		}
		return append(out, ']')
	case t.Kind == bq.KindBool, t.Kind == bq.KindInt64, t.Kind == bq.KindJSON,
		t.Kind == bq.KindFloat64 && !math.IsNaN(v.Float64()) && !math.IsInf(v.Float64(), 0):
		return append(out, v.String()...)
	}
	return appendString(out, cellText(t, v))
}

func appendString(out []byte, text string) []byte {
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string cannot fail
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}
