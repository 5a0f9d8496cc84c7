package bq

import (
	"regexp"
	"strings"
)

// Dialect is a job's SQL dialect.
type Dialect string

// The dialects. A job with no dialect is GoogleSQL.
const (
	GoogleSQL Dialect = "googlesql"
	LegacySQL Dialect = "legacy"
)

var dialectLine = regexp.MustCompile(`(?i)^\s*#(legacy|standard)SQL[ \t]*[\r\n]`)

// DeclaredDialect returns the dialect that a text names in its first line, #legacySQL or #standardSQL, or "" if it
// names none. As in BigQuery, letter case does not matter, and the line may hold nothing else.
func DeclaredDialect(sql string) Dialect {
	if !strings.Contains(sql, "#") {
		return ""
	}
	switch line := dialectLine.FindStringSubmatch(sql); {
	case line == nil:
		return ""
	case strings.EqualFold(line[1], "legacy"):
		return LegacySQL
	}
	return GoogleSQL
}

// DatasetRef names a dataset. An empty Project is the job's.
type DatasetRef struct {
	Project, Dataset string
}

// TableRef names a table. An empty Project is the job's.
type TableRef struct {
	Project, Dataset, Table string
}

// String returns the name as BigQuery's messages write it, project:dataset.
func (r DatasetRef) String() string { return r.Project + ":" + r.Dataset }

// String returns the name as BigQuery's messages write it, project:dataset.table.
func (r TableRef) String() string { return r.Project + ":" + r.Dataset + "." + r.Table }

// Dataset is a dataset to create.
type Dataset struct {
	Ref      DatasetRef
	Location string // US when empty
	Labels   map[string]string
	// Inspected is set when a case looks at the dataset through the API, so an adapter must add no setting but labels.
	Inspected bool
}

// Job is one query or script. An engine that cannot honour one of its options should fail with NotImplemented, and
// not ignore it.
type Job struct {
	Project string // runs the job, and completes names that have none; empty for the engine's own
	SQL     string
	Dialect Dialect
	Params  []Param
	Options JobOptions
}

// Param is a query parameter. Parameters without names are positional.
type Param struct {
	Name  string
	Type  Type
	Value Value
}

// JobOptions are a job's settings. The zero value is an interactive job that does not read the cache.
type JobOptions struct {
	DefaultDataset DatasetRef
	Destination    Destination

	DryRun             bool
	UseCache           bool
	MaximumBytesBilled int64 // 0 for no limit
	Priority           Priority
	Location           string
	Labels             map[string]string

	CreateSession bool   // start a session, whose id the result gives in Statistics.SessionID
	SessionID     string // run in that session

	AllowLargeResults bool     // legacy SQL only
	KeepNesting       bool     // legacy SQL only: Flatten Results off
	UDFResources      []string // legacy SQL only: JavaScript sources

	// How the job travels, for engines behind BigQuery's API.
	OmitDialectFlag bool // leave the dialect to the text's #legacySQL or #standardSQL line
	UseJobsQuery    bool // jobs.query rather than jobs.insert
	PageSize        int  // rows per page; 0 for the engine's choice
}

// Priority is a job's priority. Empty is interactive.
type Priority string

// An interactive job starts as soon as it can, and a batch job may be queued. Their answers are the same.
const (
	Interactive Priority = "INTERACTIVE"
	Batch       Priority = "BATCH"
)

// Destination says where and how a query or load writes. Empty settings take BigQuery's defaults.
type Destination struct {
	Table            TableRef // empty for a query's temporary table
	Create           CreateDisposition
	Write            WriteDisposition
	SchemaUpdates    []SchemaUpdate
	TimePartitioning *TimePartitioning
	Clustering       []string
	KMSKey           string
}

// CreateDisposition says whether a job may create its destination.
type CreateDisposition string

// CreateIfNeeded is the default. With CreateNever, a missing table is refused as notFound.
const (
	CreateIfNeeded CreateDisposition = "CREATE_IF_NEEDED"
	CreateNever    CreateDisposition = "CREATE_NEVER"
)

// WriteDisposition says what a job does to the rows that its destination holds.
type WriteDisposition string

// WriteEmpty, the default of a query, refuses a table that has rows. WriteAppend, the default of a load, adds to them.
// WriteTruncate replaces the rows and the schema, and WriteTruncateData only the rows.
const (
	WriteEmpty        WriteDisposition = "WRITE_EMPTY"
	WriteAppend       WriteDisposition = "WRITE_APPEND"
	WriteTruncate     WriteDisposition = "WRITE_TRUNCATE"
	WriteTruncateData WriteDisposition = "WRITE_TRUNCATE_DATA"
)

// SchemaUpdate is a change that a job may make to its destination's schema.
type SchemaUpdate string

// AllowFieldAddition lets a job add nullable columns, and AllowFieldRelaxation make a required column nullable.
const (
	AllowFieldAddition   SchemaUpdate = "ALLOW_FIELD_ADDITION"
	AllowFieldRelaxation SchemaUpdate = "ALLOW_FIELD_RELAXATION"
)

// TimePartitioning partitions a table by time.
type TimePartitioning struct {
	Type  string // HOUR, DAY, MONTH or YEAR
	Field string // empty for ingestion time
}

// LegacyView is a view whose query is in legacy SQL. No statement makes one: only the API does.
type LegacyView struct {
	Ref TableRef
	SQL string
}
