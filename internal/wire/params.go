package wire

import (
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
)

// EncodeParams returns the parameters and their mode. It fails on a STRUCT whose fields share a name,
// because the API holds their values by name.
func EncodeParams(params []bq.Param) (encoded []*api.QueryParameter, mode string, err error) {
	for _, param := range params {
		if mode = "NAMED"; param.Name == "" {
			mode = "POSITIONAL"
		}
		value, err := encodeParamValue(param.Type, param.Value)
		if err != nil {
			return nil, "", err
		}
		encoded = append(encoded, &api.QueryParameter{Name: param.Name, ParameterType: encodeParamType(param.Type), ParameterValue: value})
	}
	return encoded, mode, nil
}

func encodeParamType(t bq.Type) *api.QueryParameterType {
	encoded := &api.QueryParameterType{Type: t.Kind.String()}
	switch t.Kind {
	case bq.KindArray:
		encoded.ArrayType = encodeParamType(*t.Elem)
	case bq.KindRange:
		encoded.RangeElementType = encodeParamType(*t.Elem)
	case bq.KindStruct:
		encoded.StructTypes = convert(t.Fields, func(field bq.Field) *api.QueryParameterTypeStructTypes {
			return &api.QueryParameterTypeStructTypes{Name: field.Name, Type: encodeParamType(field.Type)}
		})
	}
	return encoded
}

func encodeParamValue(t bq.Type, value bq.Value) (*api.QueryParameterValue, error) {
	encodeElement := func(element bq.Value) (*api.QueryParameterValue, error) { return encodeParamValue(*t.Elem, element) }
	switch value.Kind() {
	case bq.KindNull:
		return &api.QueryParameterValue{NullFields: []string{"Value"}}, nil
	case bq.KindArray:
		elements, err := tryConvert(value.Elements(), encodeElement)
		return &api.QueryParameterValue{ArrayValues: elements, ForceSendFields: []string{"ArrayValues"}}, err
	case bq.KindRange:
		return &api.QueryParameterValue{RangeValue: &api.RangeValue{Start: encodeBound(value, 0), End: encodeBound(value, 1)}}, nil
	case bq.KindStruct:
		return encodeStructParam(t.Fields, value.Elements())
	}
	return encodeScalarParam(value), nil
}

func encodeBound(span bq.Value, i int) *api.QueryParameterValue {
	if bound := span.Elements()[i]; !bound.IsNull() {
		return encodeScalarParam(bound)
	}
	return nil
}

func encodeStructParam(fields []bq.Field, values []bq.Value) (*api.QueryParameterValue, error) {
	byName := map[string]api.QueryParameterValue{}
	for i, field := range fields {
		if _, taken := byName[field.Name]; taken {
			return nil, cannotCarry("a STRUCT parameter with two fields named %q", field.Name)
		}
		value, err := encodeParamValue(field.Type, values[i])
		if err != nil {
			return nil, err
		}
		byName[field.Name] = *value
	}
	return &api.QueryParameterValue{StructValues: byName, ForceSendFields: []string{"StructValues"}}, nil
}

// encodeScalarParam spells times as the official clients do, which is what emulators are written against.
func encodeScalarParam(value bq.Value) *api.QueryParameterValue {
	encoded := &api.QueryParameterValue{ForceSendFields: []string{"Value"}}
	switch value.Kind() {
	case bq.KindDateTime:
		encoded.Value = encodeClock(value, time.DateTime)
	case bq.KindTimestamp:
		encoded.Value = encodeClock(value, time.DateTime) + "+00:00"
	default:
		encoded.Value = encodeScalar(value, Int64Micros)
	}
	return encoded
}

// DecodeParams reads the parameters of a request that Unmarshal has read.
func DecodeParams(encoded []*api.QueryParameter) ([]bq.Param, error) {
	return tryConvert(encoded, func(param *api.QueryParameter) (bq.Param, error) {
		t, err := decodeParamType(param.ParameterType)
		if err != nil {
			return bq.Param{}, bq.Rejection(bq.ReasonInvalid, "Invalid type for query parameter '%s': %v", param.Name, err)
		}
		value, err := decodeParamValue(t, param.ParameterValue)
		if err != nil {
			return bq.Param{}, bq.Rejection(bq.ReasonInvalidQuery, "Invalid value for query parameter '%s' of type %s: %v", param.Name, t, err)
		}
		return bq.Param{Name: param.Name, Type: t, Value: value}, nil
	})
}

func decodeParamType(encoded *api.QueryParameterType) (bq.Type, error) {
	if encoded == nil {
		return bq.Type{}, errors.New("the type is missing")
	}
	kind := kindsByName[strings.ToUpper(encoded.Type)]
	switch kind {
	case bq.KindNull:
		return bq.Type{}, fmt.Errorf("%.80q is not a type", encoded.Type)
	case bq.KindArray:
		element, err := decodeParamType(encoded.ArrayType)
		if element.Kind == bq.KindArray {
			err = errors.New("an ARRAY cannot hold arrays")
		}
		return bq.ArrayOf(element), err
	case bq.KindRange:
		if encoded.RangeElementType == nil {
			return bq.Type{}, errNoRangeElement
		}
		return rangeOf(encoded.RangeElementType.Type)
	case bq.KindStruct:
		fields, err := tryConvert(encoded.StructTypes, func(field *api.QueryParameterTypeStructTypes) (bq.Field, error) {
			t, err := decodeParamType(field.Type)
			return bq.Field{Name: field.Name, Type: t}, err
		})
		return bq.StructOf(fields...), err
	}
	return bq.Type{Kind: kind}, nil
}

func decodeParamValue(t bq.Type, encoded *api.QueryParameterValue) (bq.Value, error) {
	decodeElement := func(element *api.QueryParameterValue) (bq.Value, error) { return decodeParamValue(*t.Elem, element) }
	switch {
	case encoded == nil:
		return bq.Null(), nil
	case received(encoded.Value, "Value", encoded.ForceSendFields) != nil:
		return decodeScalarParam(t, encoded.Value)
	case t.Kind == bq.KindArray && !slices.Contains(encoded.NullFields, "Value"): // clients leave an empty list out
		elements, err := tryConvert(encoded.ArrayValues, decodeElement)
		return bq.Array(elements...), err
	case t.Kind == bq.KindStruct && encoded.StructValues != nil:
		fields, err := tryConvert(t.Fields, func(field bq.Field) (bq.Value, error) {
			if value, ok := encoded.StructValues[field.Name]; ok {
				return decodeParamValue(field.Type, &value)
			}
			return bq.Value{}, fmt.Errorf("field %q has no value", field.Name)
		})
		return bq.Struct(fields...), err
	case t.Kind == bq.KindRange && encoded.RangeValue != nil:
		bounds, err := tryConvert([]*api.QueryParameterValue{encoded.RangeValue.Start, encoded.RangeValue.End}, decodeElement)
		if err != nil {
			return bq.Value{}, err
		}
		return bq.ParseValue(t, bq.Range(bounds[0], bounds[1]).String()) // which checks their order
	case len(encoded.ArrayValues) > 0 || len(encoded.StructValues) > 0 || encoded.RangeValue != nil:
		return bq.Value{}, errors.New("the value has the shape of another type")
	}
	return bq.Null(), nil
}

func decodeScalarParam(t bq.Type, text string) (bq.Value, error) {
	if t.Kind != bq.KindBytes {
		return bq.ParseValue(t, text)
	}
	data, err := base64.StdEncoding.DecodeString(text)
	return bq.Bytes(string(data)), err
}
