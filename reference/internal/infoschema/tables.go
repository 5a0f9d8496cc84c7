package infoschema

import (
	"maps"
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
)

const (
	ofTable  = "table_catalog; table_schema; table_name; "
	ofOption = "option_name; option_type; option_value"
)

var schemata = view{
	schemaOf(`catalog_name; schema_name; schema_owner; creation_time TIMESTAMP; last_modified_time TIMESTAMP; location; ddl;
		default_collation_name; sync_status JSON`),
	func(s scope) []record {
		d := s.dataset
		return []record{{
			"creation_time": moment(d.Created), "last_modified_time": moment(d.Modified), "location": text(d.Location),
			"ddl": text(datasetDDL(d)), "default_collation_name": text(d.DefaultCollation),
		}}
	},
}

var schemataOptions = view{schemaOf("catalog_name; schema_name; " + ofOption), func(s scope) []record {
	return optionRecords(s.dataset.AllOptions())
}}

var tables = perTable(ofTable+`table_type; managed_table_type; is_insertable_into; is_fine_grained_mutations_enabled; is_typed;
	is_change_history_enabled; creation_time TIMESTAMP; base_table_catalog; base_table_schema; base_table_name; snapshot_time_ms TIMESTAMP;
	replica_source_catalog; replica_source_schema; replica_source_name; replication_status; replication_error; ddl; default_collation_name;
	sync_status JSON; upsert_stream_apply_watermark TIMESTAMP`,
	func(_ scope, t *catalog.Table) []record {
		r := record{
			"table_type": text(string(t.Kind)), "is_insertable_into": yesNo(t.Writable()), "is_typed": yesNo(false),
			"is_fine_grained_mutations_enabled": yesNo(t.Options["enable_fine_grained_mutations"].Value.Bool()),
			"is_change_history_enabled":         yesNo(t.Options["enable_change_history"].Value.Bool()),
			"creation_time":                     moment(t.Created), "ddl": text(tableDDL(t)), "default_collation_name": text(t.DefaultCollation),
		}
		if t.View == nil {
			r["managed_table_type"] = text("NATIVE")
		}
		return []record{r.withOrigin(t.Origin, "snapshot_time_ms")}
	})

func (r record) withOrigin(o *catalog.Origin, timeColumn string) record {
	if o != nil {
		r["base_table_catalog"], r["base_table_schema"], r["base_table_name"] = text(o.Table.Project), text(o.Table.Dataset), text(o.Table.Table)
		r[timeColumn] = moment(o.Time)
	}
	return r
}

var tableOptions = perTable(ofTable+ofOption, func(_ scope, t *catalog.Table) []record { return optionRecords(t.AllOptions()) })

func optionRecords(options catalog.Options) (records []record) {
	for _, name := range slices.Sorted(maps.Keys(options)) {
		o := options[name]
		records = append(records, record{"option_name": text(name), "option_type": text(o.Type.String()), "option_value": text(literal(o.Value, "STRUCT"))})
	}
	return records
}

var snapshots = perTable(ofTable+"base_table_catalog; base_table_schema; base_table_name; snapshot_time TIMESTAMP",
	func(_ scope, t *catalog.Table) []record {
		if t.Kind != catalog.Snapshot {
			return nil
		}
		return []record{record{}.withOrigin(t.Origin, "snapshot_time")}
	})

var logicalViews = perTable(ofTable+"view_definition; check_option; use_standard_sql", func(_ scope, t *catalog.Table) []record {
	if t.Kind != catalog.LogicalView {
		return nil
	}
	return []record{{"view_definition": text(t.View.Text), "use_standard_sql": yesNo(!t.View.Legacy)}}
})

const errorProto = "STRUCT<reason STRING, location STRING, debug_info STRING, message STRING>"

// A materialized view is computed whenever it is read, so it is as fresh as the statement that asks.
var materializedViews = perTable(ofTable+"last_refresh_time TIMESTAMP; refresh_watermark TIMESTAMP; last_refresh_status "+errorProto,
	func(s scope, t *catalog.Table) []record {
		if t.Kind != catalog.MaterializedView {
			return nil
		}
		return []record{{"last_refresh_time": moment(s.names.Now), "refresh_watermark": moment(s.names.Now)}}
	})

var partitions = perTable(ofTable+`partition_id; total_rows INT64; total_logical_bytes INT64; total_billable_bytes INT64;
	last_modified_time TIMESTAMP; storage_tier`,
	func(s scope, t *catalog.Table) (records []record) {
		groups := map[string][]bq.Row{}
		if t.View == nil && t.Partitioning == nil {
			groups[""] = t.Rows()
		} else {
			column := t.PartitionColumn()
			for _, row := range s.rows(t) {
				id := t.Partitioning.ID(row[column])
				groups[id] = append(groups[id], row)
			}
		}
		for _, id := range slices.Sorted(maps.Keys(groups)) {
			size := bq.Int64(sizeOf(t, groups[id]))
			records = append(records, record{
				"partition_id": text(id), "total_rows": bq.Int64(int64(len(groups[id]))), "total_logical_bytes": size, "total_billable_bytes": size,
				"last_modified_time": moment(t.Modified), "storage_tier": text("ACTIVE"),
			})
		}
		return records
	})

// rows returns those of a table's partitions that have not expired.
func (s scope) rows(t *catalog.Table) []bq.Row {
	rows, _ := catalog.NewSource(t, s.names.Now).Rows() // a stored table's rows are at hand
	return rows
}

func sizeOf(t *catalog.Table, rows []bq.Row) (size int64) {
	for _, row := range rows {
		size += catalog.SizeOfAll(row[:len(t.Schema)])
	}
	return size
}

const ofMetaTable = "project_id; dataset_id; table_id; creation_time INT64; "

var metaTables = map[string]view{
	"__TABLES__":         perTable(ofMetaTable+"last_modified_time INT64; row_count INT64; size_bytes INT64; type INT64", metaRecord),
	"__TABLES_SUMMARY__": perTable(ofMetaTable+"type INT64", metaRecord),
}

func metaRecord(s scope, t *catalog.Table) []record {
	const tableCode, viewCode = 1, 2
	rows, code := s.rows(t), int64(tableCode)
	if t.Kind == catalog.LogicalView {
		code = viewCode
	}
	return []record{{
		"table_id": text(t.Ref.Table), "creation_time": bq.Int64(t.Created.UnixMilli()), "last_modified_time": bq.Int64(t.Modified.UnixMilli()),
		"row_count": bq.Int64(int64(len(rows))), "size_bytes": bq.Int64(sizeOf(t, rows)), "type": bq.Int64(code),
	}}
}

const ofIndex = "index_catalog; index_schema; table_name; index_name; "

// BigQuery does not fill the index of a table under 10 GB, and every table here is one.
var searchIndexes = perTable(ofIndex+`index_status; creation_time TIMESTAMP; last_modification_time TIMESTAMP; last_refresh_time TIMESTAMP;
	disable_time TIMESTAMP; disable_reason; ddl; coverage_percentage INT64; unindexed_row_count INT64; total_logical_bytes INT64;
	total_storage_bytes INT64; analyzer`,
	func(s scope, t *catalog.Table) []record {
		index, none := t.SearchIndex, bq.Int64(0)
		if index == nil {
			return nil
		}
		return []record{{
			"index_name": text(index.Name), "index_status": text("TEMPORARILY DISABLED"), "ddl": text(index.DDL),
			"creation_time": moment(index.Created), "last_modification_time": moment(index.Created), "disable_time": moment(index.Created),
			"coverage_percentage": none, "unindexed_row_count": bq.Int64(int64(len(s.rows(t)))), "total_logical_bytes": none,
			"total_storage_bytes": none, "analyzer": indexOptions(index)["analyzer"].Value,
		}}
	})

var searchIndexOptions = perTable(ofIndex+ofOption, func(_ scope, t *catalog.Table) []record {
	if t.SearchIndex == nil {
		return nil
	}
	options := indexOptions(t.SearchIndex)
	records := optionRecords(options)
	for _, r := range records {
		r["index_name"] = text(t.SearchIndex.Name)
		if v := options[r["option_name"].Text()].Value; v.Kind() == bq.KindString {
			r["option_value"] = v // this view alone does not quote text
		}
	}
	return records
})

func indexOptions(index *catalog.SearchIndex) catalog.Options {
	options := catalog.Options{
		"analyzer":   {Type: bq.TypeString, Value: text("LOG_ANALYZER")},
		"data_types": {Type: bq.ArrayOf(bq.TypeString), Value: bq.Array(text("STRING"))},
	}
	maps.Copy(options, index.Options)
	return options
}
