package wire

import (
	"cmp"

	api "google.golang.org/api/bigquery/v2"

	"github.com/bqconform/bqconform/bq"
)

// EncodeStatistics writes statistics, and the settings that they echo, into the query or load job that they describe.
// It replaces job.Statistics, so set the job's times and a dry run's schema afterwards.
func EncodeStatistics(job *api.Job, stats bq.Statistics) {
	job.JobReference = cmp.Or(job.JobReference, &api.JobReference{})
	ref, config := job.JobReference, job.Configuration
	ref.JobId, ref.Location = cmp.Or(ref.JobId, stats.JobID), cmp.Or(stats.Location, ref.Location)
	if stats.Labels != nil {
		config.Labels = stats.Labels
	}
	job.Statistics = &api.JobStatistics{}
	if stats.SessionID != "" {
		job.Statistics.SessionInfo = &api.SessionInfo{SessionId: stats.SessionID}
	}
	if config.Load != nil {
		load := &api.JobStatistics3{}
		send(&load.OutputRows, stats.OutputRows, "OutputRows", &load.ForceSendFields)
		job.Statistics.Load = load
		return
	}
	job.Statistics.Query = encodeQueryStatistics(stats)
	send(&job.Statistics.TotalBytesProcessed, stats.BytesProcessed, "TotalBytesProcessed", &job.Statistics.ForceSendFields)
	echo := encodeDestination(ref.ProjectId, bq.Destination{Table: stats.Destination, KMSKey: stats.KMSKey})
	config.Query.Priority = cmp.Or(string(stats.Priority), config.Query.Priority)
	config.Query.DestinationTable = cmp.Or(echo.table, config.Query.DestinationTable)
	config.Query.DestinationEncryptionConfiguration = cmp.Or(echo.encryption, config.Query.DestinationEncryptionConfiguration)
}

func encodeQueryStatistics(stats bq.Statistics) *api.JobStatistics2 {
	query := &api.JobStatistics2{StatementType: stats.StatementType, DdlOperationPerformed: stats.DDLOperation}
	send(&query.TotalBytesProcessed, stats.BytesProcessed, "TotalBytesProcessed", &query.ForceSendFields)
	send(&query.TotalBytesBilled, stats.BytesBilled, "TotalBytesBilled", &query.ForceSendFields)
	send(&query.CacheHit, stats.CacheHit, "CacheHit", &query.ForceSendFields)
	send(&query.NumDmlAffectedRows, stats.AffectedRows, "NumDmlAffectedRows", &query.ForceSendFields)
	if cmp.Or(stats.InsertedRows, stats.UpdatedRows, stats.DeletedRows) != nil {
		dml := &api.DmlStatistics{}
		send(&dml.InsertedRowCount, stats.InsertedRows, "InsertedRowCount", &dml.ForceSendFields)
		send(&dml.UpdatedRowCount, stats.UpdatedRows, "UpdatedRowCount", &dml.ForceSendFields)
		send(&dml.DeletedRowCount, stats.DeletedRows, "DeletedRowCount", &dml.ForceSendFields)
		query.DmlStats = dml
	}
	return query
}

// DecodeStatistics reads what a job that Unmarshal has read says of itself. Any part of the job may be missing.
func DecodeStatistics(job *api.Job) bq.Statistics {
	ref, config, measured := orEmpty(job.JobReference), orEmpty(job.Configuration), orEmpty(job.Statistics)
	query, load := orEmpty(measured.Query), orEmpty(measured.Load)
	queryConfig, loadConfig := orEmpty(config.Query), orEmpty(config.Load)
	stats := bq.Statistics{
		JobID: ref.JobId, Location: ref.Location, Labels: config.Labels, SessionID: orEmpty(measured.SessionInfo).SessionId,
		StatementType: query.StatementType, DDLOperation: query.DdlOperationPerformed, Priority: bq.Priority(queryConfig.Priority),
		BytesProcessed: cmp.Or(
			received(query.TotalBytesProcessed, "TotalBytesProcessed", query.ForceSendFields),
			received(measured.TotalBytesProcessed, "TotalBytesProcessed", measured.ForceSendFields)),
		BytesBilled:  received(query.TotalBytesBilled, "TotalBytesBilled", query.ForceSendFields),
		CacheHit:     received(query.CacheHit, "CacheHit", query.ForceSendFields),
		AffectedRows: received(query.NumDmlAffectedRows, "NumDmlAffectedRows", query.ForceSendFields),
		OutputRows:   received(load.OutputRows, "OutputRows", load.ForceSendFields),
		Destination:  decodeTable(cmp.Or(queryConfig.DestinationTable, loadConfig.DestinationTable)),
		KMSKey:       orEmpty(cmp.Or(queryConfig.DestinationEncryptionConfiguration, loadConfig.DestinationEncryptionConfiguration)).KmsKeyName,
	}
	if dml := query.DmlStats; dml != nil { // within it, a count that is left out is 0
		stats.InsertedRows, stats.UpdatedRows, stats.DeletedRows = &dml.InsertedRowCount, &dml.UpdatedRowCount, &dml.DeletedRowCount
	}
	return stats
}

// JobOfQueryResponse returns the job as far as the reply to jobs.query describes it.
func JobOfQueryResponse(reply *api.QueryResponse) *api.Job {
	return &api.Job{JobReference: reply.JobReference, Statistics: &api.JobStatistics{SessionInfo: reply.SessionInfo, Query: &api.JobStatistics2{
		StatementType: reply.StatementType, Schema: reply.Schema, CacheHit: reply.CacheHit,
		TotalBytesProcessed: reply.TotalBytesProcessed, TotalBytesBilled: reply.TotalBytesBilled,
		NumDmlAffectedRows: reply.NumDmlAffectedRows, DmlStats: reply.DmlStats,
		ForceSendFields: reply.ForceSendFields, // the two messages give these fields the same names
	}}}
}

func orEmpty[T any](message *T) *T {
	if message == nil {
		return new(T)
	}
	return message
}
