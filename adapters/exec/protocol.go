package exec

import (
	"fmt"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/wire"
)

// request is one line to the program. Op decides which other fields are set.
type request struct {
	ID       int64                          `json:"id"`
	Op       string                         `json:"op"`
	Protocol int                            `json:"protocol,omitempty"`
	Job      *api.Job                       `json:"job,omitempty"`
	Data     []byte                         `json:"data,omitzero"`
	Dataset  *api.Dataset                   `json:"dataset,omitempty"`
	Table    *api.TableReference            `json:"table,omitempty"`
	Insert   *api.TableDataInsertAllRequest `json:"insert,omitempty"`
	Query    string                         `json:"query,omitempty"`
}

// reply is one line from the program, with either a result or an error.
type reply struct {
	Result *result     `json:"result"`
	Error  *replyError `json:"error"`
}

type result struct {
	Protocol int64            `json:"protocol"`
	Version  string           `json:"version"`
	Schema   *api.TableSchema `json:"schema"`
	Rows     []*api.TableRow  `json:"rows"`
	Job      *api.Job         `json:"job"`
}

type replyError struct {
	Class   string `json:"class"`
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

var classes = map[string]bq.Class{"rejected": bq.ClassRejected, "unsupported": bq.ClassUnsupported, "internal": bq.ClassInternal}

func decodeReply(line []byte) (*result, error) {
	var replied reply
	if err := wire.Unmarshal(line, &replied); err != nil {
		return nil, failure(bq.ClassInternal, "malformed reply from the adapter: %v", err)
	}
	if (replied.Result == nil) == (replied.Error == nil) {
		return nil, failure(bq.ClassInternal, "malformed reply from the adapter: it must hold either result or error")
	}
	if replied.Result != nil {
		return replied.Result, nil
	}
	class, known := classes[replied.Error.Class]
	if !known {
		return nil, failure(bq.ClassInternal, "malformed reply from the adapter: %.80q is not a class of error", replied.Error.Class)
	}
	err := failure(class, "%.4000s", replied.Error.Message)
	err.Reason = bq.Reason(replied.Error.Reason)
	return nil, err
}

func failure(class bq.Class, format string, args ...any) *bq.Error {
	return &bq.Error{Class: class, Message: fmt.Sprintf(format, args...)}
}
