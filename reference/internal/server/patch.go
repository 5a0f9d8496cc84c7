package server

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/wire"
	"github.com/bqconform/bqconform/reference/internal/catalog"
)

// edit is the body of a request that changes a resource.
type edit struct {
	fields  map[string]json.RawMessage
	replace bool   // PUT, which clears what it leaves out
	etag    string // that the resource must have, if not empty
}

func (r *request) edit() (*edit, error) {
	body, err := r.content(maxRequestSize)
	if err != nil {
		return nil, err
	}
	e := &edit{replace: r.Method == http.MethodPut, etag: r.Header.Get("If-Match")}
	if err := json.Unmarshal(body, &e.fields); err != nil {
		return nil, invalid("Invalid JSON payload received. %v", err)
	}
	return e, nil
}

// apply writes into edited, which is empty, what becomes of a resource. PATCH replaces the fields that it names, but
// merges labels, where null removes one.
func (e *edit) apply(current any, metadata catalog.Metadata, edited any) error {
	if e.etag != "" && e.etag != etagOf(metadata) {
		return bq.Rejection(wire.ReasonConditionNotMet, "Precondition check failed.")
	}
	fields := map[string]json.RawMessage{}
	labels := map[string]*string{}
	if !e.replace {
		if err := recode(current, &fields); err != nil {
			return err
		}
		for key, value := range metadata.Labels {
			labels[key] = &value
		}
	}
	maps.Copy(fields, e.fields)
	if given, ok := e.fields["labels"]; ok {
		if err := json.Unmarshal(given, &labels); err != nil {
			return invalid("Invalid value for labels: %v", err)
		}
		maps.DeleteFunc(labels, func(_ string, value *string) bool { return value == nil })
		fields["labels"], _ = json.Marshal(labels) // text cannot fail
	}
	body, err := json.Marshal(fields)
	return cmp.Or(err, decode(body, edited))
}

func recode(from, to any) error {
	body, err := json.Marshal(from)
	return cmp.Or(err, json.Unmarshal(body, to))
}

func etagOf(metadata catalog.Metadata) string {
	return strconv.FormatInt(metadata.Modified.UnixMicro(), 36)
}

// milliseconds reads one of the API's durations, which may be longer than a time.Duration holds.
func milliseconds(ms int64) time.Duration {
	return time.Duration(min(ms, math.MaxInt64/int64(time.Millisecond))) * time.Millisecond
}
