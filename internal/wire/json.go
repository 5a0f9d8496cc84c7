// Package wire translates between package bq and BigQuery's REST API, in both directions, on the generated
// google.golang.org/api/bigquery/v2 types. The BigQuery adapter and the reference's server share it.
//
// Write a message with encoding/json, and read one with Unmarshal: the generated types alone cannot tell "" from NULL,
// or a count of 0 from a count that was not reported.
//
// Functions that decode a request fail with a *bq.Error that a server can send as it is. Functions that decode a reply
// (rows) fail with a plain error.
package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	api "google.golang.org/api/bigquery/v2"
)

// Unmarshal reads one JSON object into a pointer to a generated type. It lists each field that arrived with its zero
// value in ForceSendFields, and each that arrived as null in NullFields. As the API does, it takes an integer with or
// without quotes, and it keeps the digits of numbers in untyped fields.
func Unmarshal(data []byte, message any) error {
	if !utf8.Valid(data) {
		return errors.New("the text is not UTF-8")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var tree any
	if err := decoder.Decode(&tree); err != nil {
		return fmt.Errorf("the text is not JSON: %w", err)
	}
	if _, err := decoder.Token(); err != io.EOF {
		return errors.New("more text follows the JSON value")
	}
	return assign(reflect.ValueOf(message).Elem(), tree)
}

func assign(target reflect.Value, node any) error {
	switch target.Kind() {
	case reflect.Interface:
		if node != nil {
			target.Set(reflect.ValueOf(node))
		}
		return nil
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return assign(target.Elem(), node)
	case reflect.Struct:
		return assignStruct(target, node)
	case reflect.Map:
		return assignMap(target, node)
	case reflect.Slice:
		return assignSlice(target, node)
	case reflect.String, reflect.Bool:
		if reflect.TypeOf(node) != target.Type() {
			return mismatch("a "+target.Kind().String(), node)
		}
		target.Set(reflect.ValueOf(node))
		return nil
	}
	return assignNumber(target, node)
}

func assignStruct(target reflect.Value, node any) error {
	object, ok := node.(map[string]any)
	if !ok {
		return mismatch("an object", node)
	}
	fields := fieldsOf(target.Type())
	for key, child := range object {
		field, known := fields[key]
		if !known {
			continue
		}
		if child == nil {
			mark(target, "NullFields", field.Name)
			continue
		}
		if target.Type() == parameterValue {
			child = asText(child)
		}
		value := target.FieldByIndex(field.Index)
		if err := assign(value, child); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		if value.IsZero() {
			mark(target, "ForceSendFields", field.Name)
		}
	}
	return nil
}

var parameterValue = reflect.TypeFor[api.QueryParameterValue]()

// asText quotes a number or Boolean. Google's Node.js client sends a parameter's value bare, and the API takes it.
func asText(node any) any {
	switch node.(type) {
	case json.Number, bool:
		return fmt.Sprint(node)
	}
	return node
}

func assignMap(target reflect.Value, node any) error {
	object, ok := node.(map[string]any)
	if !ok {
		return mismatch("an object", node)
	}
	target.Set(reflect.MakeMapWithSize(target.Type(), len(object)))
	for key, child := range object {
		value := reflect.New(target.Type().Elem()).Elem()
		if child != nil {
			if err := assign(value, child); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		}
		target.SetMapIndex(reflect.ValueOf(key), value)
	}
	return nil
}

// assignSlice refuses a null element, so no list of messages holds a nil pointer.
func assignSlice(target reflect.Value, node any) error {
	list, ok := node.([]any)
	if !ok {
		return mismatch("a list", node)
	}
	target.Set(reflect.MakeSlice(target.Type(), len(list), len(list)))
	for i, child := range list {
		if err := assign(target.Index(i), child); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return nil
}

func assignNumber(target reflect.Value, node any) error {
	text, _ := node.(string)
	if number, ok := node.(json.Number); ok {
		text = number.String()
	}
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && target.CanInt() {
		target.SetInt(n)
	} else if n, err := strconv.ParseUint(text, 10, 64); err == nil && target.CanUint() {
		target.SetUint(n)
	} else if f, err := strconv.ParseFloat(text, 64); err == nil && target.CanFloat() {
		target.SetFloat(f)
	} else {
		return mismatch("a number that fits "+target.Kind().String(), node)
	}
	return nil
}

var fieldsByType sync.Map // reflect.Type -> map[string]reflect.StructField, by JSON key

func fieldsOf(t reflect.Type) map[string]reflect.StructField {
	if fields, ok := fieldsByType.Load(t); ok {
		return fields.(map[string]reflect.StructField)
	}
	fields := map[string]reflect.StructField{}
	for field := range t.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			fields[key] = field
		}
	}
	fieldsByType.Store(t, fields)
	return fields
}

func mark(message reflect.Value, list, field string) {
	if names := message.FieldByName(list); names.IsValid() {
		names.Set(reflect.Append(names, reflect.ValueOf(field)))
	}
}

func mismatch(want string, node any) error {
	switch node := node.(type) {
	case nil:
		return fmt.Errorf("expected %s but found null", want)
	case map[string]any:
		return fmt.Errorf("expected %s but found an object", want)
	case []any:
		return fmt.Errorf("expected %s but found a list", want)
	case string:
		return fmt.Errorf("expected %s but found %.80q", want, node)
	}
	return fmt.Errorf("expected %s but found %.80s", want, fmt.Sprint(node))
}

// received returns a field's value, or nil if the message did not hold it.
func received[T comparable](value T, name string, forceSendFields []string) *T {
	var zero T
	if value == zero && !slices.Contains(forceSendFields, name) {
		return nil
	}
	return &value
}

// send sets a field, so that it is written even when zero, unless value is nil.
func send[T any](field, value *T, name string, forceSendFields *[]string) {
	if value != nil {
		*field = *value
		*forceSendFields = append(*forceSendFields, name)
	}
}
