package bigquery

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"cloud.google.com/go/auth"
	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/wire"
)

const maxMessageBytes = 4000

func failure(class bq.Class, format string, args ...any) *bq.Error {
	return &bq.Error{Class: class, Message: shorten(fmt.Sprintf(format, args...))}
}

// shorten keeps both ends, since engines put the cause before or after an echo of the query.
func shorten(message string) string {
	if len(message) > maxMessageBytes {
		message = message[:maxMessageBytes/2] + " … " + message[len(message)-maxMessageBytes/2:]
	}
	return strings.ToValidUTF8(message, "")
}

func asError(err error) *bq.Error {
	if known, ok := errors.AsType[*bq.Error](err); ok {
		return known
	}
	return failure(bq.ClassInternal, "%v", err)
}

func isRejection(err error, reason bq.Reason) bool {
	known, ok := errors.AsType[*bq.Error](err)
	return ok && known.Class == bq.ClassRejected && known.Reason == reason
}

func (e *Engine) malformed(format string, args ...any) *bq.Error {
	return failure(bq.ClassInternal, "malformed reply from %s: %s", e.address, fmt.Sprintf(format, args...))
}

func (e *Engine) connectionFailure(err error) *bq.Error {
	if e.guard == nil {
		return failure(bq.ClassUnreachable, "no answer from %s: %v", e.address, err)
	}
	if refused, ok := errors.AsType[*auth.Error](err); ok && !refused.Temporary() {
		return failure(bq.ClassUntrusted, "the Google Cloud credentials were refused: %v. %s", err, credentialsHelp)
	}
	return &bq.Error{Class: bq.ClassUntrusted, Reason: reasonBackendError, Message: fmt.Sprintf("no answer from %s: %v", e.address, err)}
}

// refusal classes a reply whose status is not 2xx.
func (e *Engine) refusal(status int, body []byte, job bq.Job) *bq.Error {
	if reported := wire.DecodeErrorReply(body); reported != nil {
		return e.classify(status, reported, job)
	}
	// With no error in the API's form, nothing shows that the engine considered the job.
	unexplained := failure(bq.ClassInternal, "%s answered HTTP %d: %.300s", e.address, status, strings.TrimSpace(string(body)))
	switch {
	case e.guard != nil && (status >= 500 || status == http.StatusTooManyRequests):
		unexplained.Class, unexplained.Reason = bq.ClassUntrusted, reasonBackendError
	case e.guard != nil || status == http.StatusUnauthorized:
		unexplained.Class = bq.ClassUntrusted
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed || status == http.StatusNotImplemented:
		unexplained.Class = bq.ClassUnsupported // the route is missing
	}
	return unexplained
}

// classify classes an error in the API's form. A job's errorResult has status 200.
func (e *Engine) classify(status int, reported *api.ErrorProto, job bq.Job) *bq.Error {
	err := &bq.Error{Reason: bq.Reason(reported.Reason), Message: shorten(reported.Message)}
	switch {
	case status == http.StatusNotImplemented || err.Reason == bq.ReasonNotImplemented:
		err.Class = bq.ClassUnsupported
	case status == http.StatusUnauthorized:
		err.Class, err.Message = bq.ClassUntrusted, fmt.Sprintf("%s refused the credentials: %s", e.address, err.Message)
	case e.guard != nil:
		classifyService(status, err, job)
	default:
		err.Class = emulatorClass(status, err.Reason, wording{reported.Message, job.SQL})
	}
	if err.Message == "" {
		err.Message = fmt.Sprintf("%s gave no message (HTTP %d, reason %q)", e.address, status, err.Reason)
	}
	return err
}

const reasonBackendError bq.Reason = "backendError"

var (
	// transientReasons are those that Google's error table says to retry.
	transientReasons = []bq.Reason{
		reasonBackendError, bq.ReasonInternalError, "jobBackendError", "jobInternalError",
		"rateLimitExceeded", "jobRateLimitExceeded", "tableUnavailable",
	}
	// circumstantialReasons speak of the account or the moment, not of the job.
	circumstantialReasons = []bq.Reason{
		"quotaExceeded", "blocked", "stopped", "timeout", "invalidUser", "accessNotConfigured", "insufficientPermissions", "forbidden",
	}
	// consideredReasons are those with which BigQuery refuses a job for what it is.
	consideredReasons = []bq.Reason{
		bq.ReasonInvalidQuery, bq.ReasonInvalid, bq.ReasonNotFound, bq.ReasonDuplicate, bq.ReasonAccessDenied, bq.ReasonResourceInUse,
		bq.ReasonResourcesExceeded, bq.ReasonBytesBilledLimit, "responseTooLarge", "billingTierLimitExceeded",
	}
)

// Google documents only the last of these wordings. The patterns are narrow, because a case's true rejection may mention legacy SQL too.
var (
	sandboxRefusal = regexp.MustCompile(`(?i)not allowed in the free tier|billing has not been enabled`)
	lostLegacySQL  = regexp.MustCompile(`(?i)legacy-sql-feature-availability|` +
		`legacy ?sql.{0,120}(not (available|enabled|allowed|supported) (for|in) (this|the|your) (project|organi[sz]ation)|` +
		`no longer|unavailable|disabled|restricted)`)
	missingPermission = regexp.MustCompile(`(?i)bigquery\.(jobs|datasets)\.create`)
	overCap           = regexp.MustCompile(`^Query exceeded limit for bytes billed`)
)

func classifyService(status int, err *bq.Error, job bq.Job) {
	switch {
	case status >= 500 || status == http.StatusTooManyRequests || slices.Contains(transientReasons, err.Reason):
		err.Class = bq.ClassUntrusted
		if !slices.Contains(transientReasons, err.Reason) && err.Reason != "quotaExceeded" {
			err.Reason = reasonBackendError
		}
	case err.Reason == "billingNotEnabled" || wording{err.Message, job.SQL}.shows(sandboxRefusal):
		err.Class = bq.ClassUnsupported
	case (job.Dialect == bq.LegacySQL || job.Options.OmitDialectFlag) && wording{err.Message, job.SQL}.shows(lostLegacySQL):
		err.Class = bq.ClassUnsupported
	case slices.Contains(circumstantialReasons, err.Reason), status/100 == 3,
		err.Reason == bq.ReasonAccessDenied && missingPermission.MatchString(err.Message):
		err.Class = bq.ClassUntrusted
	}
}

var (
	// panicTrace is a fault of the language that the emulator is written in.
	panicTrace = regexp.MustCompile(`(?i)\bpanic(:|ked\b)|runtime error: (index|slice|invalid memory|makeslice|integer divide)|` +
		`nil pointer|interface conversion:|reflect(\.Value\.\w+)?: |goroutine \d+ \[|traceback \(most recent|NullPointerException|` +
		`segmentation fault|wasm (trap|error)|out of bounds memory access`)
	// storageFault is the database underneath failing, or refusing the SQL into which the emulator translated the job.
	storageFault = regexp.MustCompile(`(?i)no such (column|table|collation)|near "[^"]*": syntax error|unrecognized token:|` +
		`incomplete input|misuse of (aggregate|window|aliased)|wrong number of arguments to function|` +
		`database (table )?is locked|database disk image|disk i/o error|out of memory|bad connection|` +
		`sql: (transaction|database|connection|no rows|scan error|converting|expected \d+ arg)|` +
		`failed to (get connection|start transaction|commit|add job|add query result)|context (canceled|deadline exceeded)|` +
		`\binternal error\b|ret_check`)
	admission     = regexp.MustCompile(`(?i)not (yet )?implemented|unimplemented|no such function|(not supported|unsupported) (by|in) (the|this) emulator`)
	hedge         = regexp.MustCompile(`(?i)unsupported|not (yet |currently )?support`)
	queryPosition = regexp.MustCompile(`\[at \d+:\d+\]|at \[\d+:\d+\]`)
)

// emulatorClass decides whether an emulator refused a job or failed at it. The two mistakes are both false verdicts:
// some emulators report every SQL error as jobInternalError, so that reason alone cannot count against them, yet the
// same reason covers their panics and gaps, which must not pass an error case. So the text decides, but only where it must:
//
//   - A panic or an admission that something is not implemented counts under any reason.
//   - A reason with which BigQuery itself refuses jobs is otherwise taken at its word.
//   - Under a catch-all reason, a fault of the underlying database is a fault, and "not supported" is a gap unless it
//     points into the query, as an analyzer's refusals do. BigQuery words many of its own refusals that way.
func emulatorClass(status int, reason bq.Reason, text wording) bq.Class {
	switch {
	case text.shows(panicTrace):
		return bq.ClassInternal
	case text.shows(admission):
		return bq.ClassUnsupported
	case status >= 500 || status/100 == 3 || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout:
		return bq.ClassInternal
	case slices.Contains(consideredReasons, reason):
		return bq.ClassRejected
	case reason != "jobInternalError" && slices.Contains(transientReasons, reason), slices.Contains(circumstantialReasons, reason):
		return bq.ClassInternal
	case text.shows(storageFault):
		return bq.ClassInternal
	case text.shows(hedge) && !queryPosition.MatchString(text.message):
		return bq.ClassUnsupported
	}
	return bq.ClassRejected
}

// wording is an engine's message about some SQL.
type wording struct{ message, sql string }

// shows ignores words that the SQL itself holds, as in ERROR('not implemented').
func (w wording) shows(pattern *regexp.Regexp) bool {
	sql := strings.ToLower(w.sql)
	return slices.ContainsFunc(pattern.FindAllString(w.message, 100), func(match string) bool {
		return !strings.Contains(sql, strings.ToLower(match))
	})
}
