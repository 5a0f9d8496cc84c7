package catalog

import (
	"errors"

	"github.com/bqconform/bqconform/bq"
)

// IsNotFound reports whether err says that a dataset, table or routine does not exist.
func IsNotFound(err error) bool { return hasReason(err, bq.ReasonNotFound) }

// IsDuplicate reports whether err says that a dataset, table or routine exists already.
func IsDuplicate(err error) bool { return hasReason(err, bq.ReasonDuplicate) }

func hasReason(err error, reason bq.Reason) bool {
	var failure *bq.Error
	return errors.As(err, &failure) && failure.Reason == reason
}

// TableNotFound is the API's wording for a missing table. SQL's adds the location: see Resolver.Missing.
func TableNotFound(ref bq.TableRef) *bq.Error {
	return bq.Rejection(bq.ReasonNotFound, "Not found: Table %s", ref)
}

// TableExists refuses to create a table twice.
func TableExists(ref bq.TableRef) *bq.Error {
	return bq.Rejection(bq.ReasonDuplicate, "Already Exists: Table %s", ref)
}

// DatasetExists refuses to create a dataset twice.
func DatasetExists(ref bq.DatasetRef) *bq.Error {
	return bq.Rejection(bq.ReasonDuplicate, "Already Exists: Dataset %s", ref)
}

func datasetNotFound(ref bq.DatasetRef) *bq.Error {
	return bq.Rejection(bq.ReasonNotFound, "Not found: Dataset %s", ref)
}

func invalid(format string, args ...any) *bq.Error {
	return bq.Rejection(bq.ReasonInvalid, format, args...)
}

func invalidQuery(format string, args ...any) *bq.Error {
	return bq.Rejection(bq.ReasonInvalidQuery, format, args...)
}
