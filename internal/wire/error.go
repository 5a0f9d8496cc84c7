package wire

import (
	"cmp"
	"fmt"
	"net/http"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
)

// ErrorReply is the body of a reply whose status is not 2xx.
type ErrorReply struct {
	Error *ErrorDetail `json:"error"`
}

// ErrorDetail is the content of an ErrorReply. Code is the HTTP status.
type ErrorDetail struct {
	Code    int64             `json:"code"`
	Message string            `json:"message"`
	Errors  []*api.ErrorProto `json:"errors"`
}

// ReasonConditionNotMet refuses a change whose If-Match header is out of date.
const ReasonConditionNotMet bq.Reason = "conditionNotMet"

var statusByReason = map[bq.Reason]int{
	ReasonConditionNotMet:   http.StatusPreconditionFailed,
	bq.ReasonAccessDenied:   http.StatusForbidden,
	"billingNotEnabled":     http.StatusForbidden,
	"quotaExceeded":         http.StatusForbidden,
	"rateLimitExceeded":     http.StatusForbidden,
	"responseTooLarge":      http.StatusForbidden,
	bq.ReasonNotFound:       http.StatusNotFound,
	bq.ReasonDuplicate:      http.StatusConflict,
	bq.ReasonInternalError:  http.StatusInternalServerError,
	bq.ReasonNotImplemented: http.StatusNotImplemented,
}

// EncodeError returns an error as a job's errorResult holds it. The reason carries the class.
func EncodeError(err *bq.Error) *api.ErrorProto {
	encoded := &api.ErrorProto{Reason: string(bq.ReasonInternalError), Message: err.Error()}
	switch err.Class {
	case bq.ClassRejected:
		encoded.Reason = string(cmp.Or(err.Reason, bq.ReasonInvalid))
	case bq.ClassUnsupported:
		encoded.Reason = string(bq.ReasonNotImplemented)
	}
	if err.Reason == bq.ReasonInvalidQuery {
		encoded.Location = "query"
	}
	return encoded
}

// EncodeErrorReply returns the status and body that refuse a request.
func EncodeErrorReply(err *bq.Error) (int, ErrorReply) {
	encoded := EncodeError(err)
	status := cmp.Or(statusByReason[bq.Reason(encoded.Reason)], http.StatusBadRequest)
	return status, ErrorReply{&ErrorDetail{Code: int64(status), Message: encoded.Message, Errors: []*api.ErrorProto{encoded}}}
}

// DecodeErrorReply returns the first error in the body of a refusal, or nil if the body is not the API's.
func DecodeErrorReply(body []byte) *api.ErrorProto {
	var reply ErrorReply
	if Unmarshal(body, &reply) != nil || reply.Error == nil {
		return nil
	}
	first := &api.ErrorProto{}
	if len(reply.Error.Errors) > 0 {
		first = reply.Error.Errors[0]
	}
	first.Message = cmp.Or(first.Message, reply.Error.Message)
	return first
}

// cannotCarry reports a job that has no form in the API. No engine has refused it, so it is not a rejection.
func cannotCarry(format string, args ...any) *bq.Error {
	return &bq.Error{Class: bq.ClassUnsupported, Message: "BigQuery's API cannot carry " + fmt.Sprintf(format, args...)}
}
