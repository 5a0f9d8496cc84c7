package cases

import (
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
)

const maxLoadSize = 256 << 20

func (d *decoder) dialect(n *node) bq.Dialect {
	if n == nil {
		return bq.GoogleSQL
	}
	return choice(d, n, bq.GoogleSQL, bq.LegacySQL)
}

func (d *decoder) step(n *node) Step {
	step := Step{Line: n.line}
	if !d.object(n, stepShape) {
		return step
	}
	step.Expect = d.expectation(n.get("expect"))
	switch {
	case n.get("load") != nil:
		d.refuse(n, "sql params options dialect insert", "cannot stand beside a load")
		step.Load = d.load(n.get("load"))
	case n.get("insert") != nil:
		d.refuse(n, "sql params options dialect", "cannot stand beside an insert")
		step.Insert = d.insert(n.get("insert"))
	case n.get("sql") != nil:
		step.Query = d.query(scope{n})
	default:
		d.fail(n, `a step needs "sql", "load" or "insert"`)
	}
	return step
}

func (d *decoder) query(s scope) *Query {
	q := &Query{Job: bq.Job{SQL: d.sql(s.get("sql")), Dialect: d.dialect(s.get("dialect"))}}
	for _, item := range d.list(s.get("params")) {
		q.Params = append(q.Params, d.param(item))
	}
	if options := s.get("options"); d.object(options, optionsShape) {
		q.Options = d.options(options)
		q.UseDefaultDataset = d.flag(options.get("default_dataset"))
		q.UseSession = d.flag(options.get("session"))
		q.UseKMSKey = d.flag(options.get("kms_key"))
	}
	return q
}

func (d *decoder) param(n *node) bq.Param {
	if !d.object(n, paramShape) {
		return bq.Param{}
	}
	param := bq.Param{Name: d.text(n.get("name"))}
	t, ok := d.singleType(d.need(n, "type"))
	if value := d.need(n, "value"); ok && value != nil {
		param.Type, param.Value = t, d.arguments().cell(value, t)
	}
	return param
}

func (d *decoder) options(n *node) bq.JobOptions {
	destination := d.destination(n, n.get("destination"))
	destination.Clustering = d.texts(n.get("clustering"))
	if p := n.get("time_partitioning"); d.object(p, partitioningShape) {
		destination.TimePartitioning = &bq.TimePartitioning{
			Type:  choice(d, d.need(p, "type"), "HOUR", "DAY", "MONTH", "YEAR"),
			Field: d.text(p.get("field")),
		}
	}
	return bq.JobOptions{
		Destination:        destination,
		DryRun:             d.flag(n.get("dry_run")),
		UseCache:           d.flag(n.get("use_cache")),
		MaximumBytesBilled: d.count(n.get("maximum_bytes_billed")),
		Priority:           choice(d, n.get("priority"), bq.Interactive, bq.Batch),
		Location:           d.text(n.get("location")),
		Labels:             d.textMap(n.get("labels")),
		AllowLargeResults:  d.flag(n.get("allow_large_results")),
		KeepNesting:        n.get("flatten_results") != nil && !d.flag(n.get("flatten_results")),
		UDFResources:       d.texts(n.get("udf_resources")),
		OmitDialectFlag:    d.flag(n.get("omit_dialect_flag")),
		UseJobsQuery:       choice(d, n.get("api"), "jobs.insert", "jobs.query") == "jobs.query",
		PageSize:           int(d.count(n.get("page_size"))),
	}
}

func (d *decoder) destination(n, table *node) bq.Destination {
	return bq.Destination{
		Table:         bq.TableRef{Table: d.text(table)},
		Create:        choice(d, n.get("create_disposition"), bq.CreateIfNeeded, bq.CreateNever),
		Write:         choice(d, n.get("write_disposition"), bq.WriteEmpty, bq.WriteAppend, bq.WriteTruncate, bq.WriteTruncateData),
		SchemaUpdates: choices(d, n.get("schema_update_options"), bq.AllowFieldAddition, bq.AllowFieldRelaxation),
	}
}

func (d *decoder) load(n *node) *LoadJob {
	if !d.object(n, loadShape) {
		return &LoadJob{}
	}
	format := bq.FormatCSV
	if choice(d, n.get("format"), "csv", "json") == "json" {
		format = bq.FormatJSON
	}
	return &LoadJob{
		Load: bq.Load{
			Destination:         d.destination(n, d.need(n, "table")),
			Format:              format,
			Schema:              d.schema(n.get("schema")),
			Autodetect:          d.flag(n.get("autodetect")),
			IgnoreUnknownValues: d.flag(n.get("ignore_unknown_values")),
			MaxBadRecords:       d.count(n.get("max_bad_records")),
			FieldDelimiter:      d.text(n.get("field_delimiter")),
			SkipLeadingRows:     optional(n.get("skip_leading_rows"), d.count),
			Quote:               optional(n.get("quote"), d.text),
			NullMarker:          d.text(n.get("null_marker")),
			AllowQuotedNewlines: d.flag(n.get("allow_quoted_newlines")),
			AllowJaggedRows:     d.flag(n.get("allow_jagged_rows")),
			Encoding:            d.text(n.get("encoding")),
		},
		Parts: d.dataParts(d.need(n, "data")),
		Gzip:  d.flag(n.get("gzip")),
	}
}

func (d *decoder) dataParts(n *node) []DataPart {
	var parts []DataPart
	var size int64
	for _, item := range d.oneOrMore(n) {
		part := DataPart{Repeat: 1}
		if item.kind == scalarNode {
			part.Text = d.text(item)
		} else if d.object(item, dataPartShape) {
			part.Text = d.text(d.need(item, "text"))
			if repeat := item.get("repeat"); repeat != nil {
				part.Repeat = int(min(d.count(repeat), maxLoadSize+1))
			}
		}
		if size += int64(len(part.Text)) * int64(part.Repeat); size > maxLoadSize {
			d.fail(item, "the data is over the limit of %d MB", maxLoadSize>>20)
			return nil
		}
		parts = append(parts, part)
	}
	return parts
}

func (d *decoder) insert(n *node) *bq.Insert {
	if !d.object(n, insertShape) {
		return &bq.Insert{}
	}
	lines := strings.Split(strings.Join(d.texts(d.need(n, "rows")), "\n"), "\n")
	return &bq.Insert{
		Table:               bq.TableRef{Table: d.text(d.need(n, "table"))},
		Rows:                slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" }),
		SkipInvalidRows:     d.flag(n.get("skip_invalid_rows")),
		IgnoreUnknownValues: d.flag(n.get("ignore_unknown_values")),
	}
}
