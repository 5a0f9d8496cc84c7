package cases

import (
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/yamltree"
)

const maxLoadSize = 256 << 20

func (d *decoder) dialect(n *node) bq.Dialect {
	if n == nil {
		return bq.GoogleSQL
	}
	return yamltree.Choice(&d.Reader, n, bq.GoogleSQL, bq.LegacySQL)
}

func (d *decoder) step(n *node) Step {
	step := Step{Line: n.Line}
	if !d.Object(n, stepShape) {
		return step
	}
	step.Expect = d.expectation(n.Get("expect"))
	switch {
	case n.Get("load") != nil:
		d.Refuse(n, "sql params options dialect insert legacy_view", "cannot stand beside a load")
		step.Load = d.load(n.Get("load"))
	case n.Get("insert") != nil:
		d.Refuse(n, "sql params options dialect legacy_view", "cannot stand beside an insert")
		step.Insert = d.insert(n.Get("insert"))
	case n.Get("legacy_view") != nil:
		d.Refuse(n, "sql params options dialect", "cannot stand beside a legacy view")
		step.View = d.legacyView(n.Get("legacy_view"))
	case n.Get("sql") != nil:
		step.Query = d.query(scope{n})
	default:
		d.Fail(n, `a step needs "sql", "load", "insert" or "legacy_view"`)
	}
	return step
}

func (d *decoder) query(s scope) *Query {
	q := &Query{Job: bq.Job{SQL: d.sql(s.Get("sql")), Dialect: d.dialect(s.Get("dialect"))}}
	for _, item := range d.List(s.Get("params")) {
		q.Params = append(q.Params, d.param(item))
	}
	if options := s.Get("options"); d.Object(options, optionsShape) {
		q.Options = d.options(options)
		q.UseDefaultDataset = d.Flag(options.Get("default_dataset"))
		q.UseSession = d.Flag(options.Get("session"))
		q.UseKMSKey = d.Flag(options.Get("kms_key"))
	}
	return q
}

func (d *decoder) param(n *node) bq.Param {
	if !d.Object(n, paramShape) {
		return bq.Param{}
	}
	param := bq.Param{Name: d.Text(n.Get("name"))}
	t, ok := d.singleType(d.Need(n, "type"))
	if value := d.Need(n, "value"); ok && value != nil {
		param.Type, param.Value = t, d.arguments().cell(value, t)
	}
	return param
}

func (d *decoder) options(n *node) bq.JobOptions {
	destination := d.destination(n, n.Get("destination"))
	destination.Clustering = d.Texts(n.Get("clustering"))
	if p := n.Get("time_partitioning"); d.Object(p, partitioningShape) {
		destination.TimePartitioning = &bq.TimePartitioning{
			Type:  yamltree.Choice(&d.Reader, d.Need(p, "type"), "HOUR", "DAY", "MONTH", "YEAR"),
			Field: d.Text(p.Get("field")),
		}
	}
	return bq.JobOptions{
		Destination:        destination,
		DryRun:             d.Flag(n.Get("dry_run")),
		UseCache:           d.Flag(n.Get("use_cache")),
		MaximumBytesBilled: d.Count(n.Get("maximum_bytes_billed")),
		Priority:           yamltree.Choice(&d.Reader, n.Get("priority"), bq.Interactive, bq.Batch),
		Location:           d.Text(n.Get("location")),
		Labels:             d.TextMap(n.Get("labels")),
		AllowLargeResults:  d.Flag(n.Get("allow_large_results")),
		KeepNesting:        n.Get("flatten_results") != nil && !d.Flag(n.Get("flatten_results")),
		UDFResources:       d.Texts(n.Get("udf_resources")),
		OmitDialectFlag:    d.Flag(n.Get("omit_dialect_flag")),
		UseJobsQuery:       yamltree.Choice(&d.Reader, n.Get("api"), "jobs.insert", "jobs.query") == "jobs.query",
		PageSize:           int(d.Count(n.Get("page_size"))),
	}
}

func (d *decoder) destination(n, table *node) bq.Destination {
	return bq.Destination{
		Table:         bq.TableRef{Table: d.Text(table)},
		Create:        yamltree.Choice(&d.Reader, n.Get("create_disposition"), bq.CreateIfNeeded, bq.CreateNever),
		Write:         yamltree.Choice(&d.Reader, n.Get("write_disposition"), bq.WriteEmpty, bq.WriteAppend, bq.WriteTruncate, bq.WriteTruncateData),
		SchemaUpdates: yamltree.Choices(&d.Reader, n.Get("schema_update_options"), bq.AllowFieldAddition, bq.AllowFieldRelaxation),
	}
}

func (d *decoder) load(n *node) *LoadJob {
	if !d.Object(n, loadShape) {
		return &LoadJob{}
	}
	format := bq.FormatCSV
	if yamltree.Choice(&d.Reader, n.Get("format"), "csv", "json") == "json" {
		format = bq.FormatJSON
	}
	return &LoadJob{
		Load: bq.Load{
			Destination:         d.destination(n, d.Need(n, "table")),
			Format:              format,
			Schema:              d.schema(n.Get("schema")),
			Autodetect:          d.Flag(n.Get("autodetect")),
			IgnoreUnknownValues: d.Flag(n.Get("ignore_unknown_values")),
			MaxBadRecords:       d.Count(n.Get("max_bad_records")),
			FieldDelimiter:      d.Text(n.Get("field_delimiter")),
			SkipLeadingRows:     optional(n.Get("skip_leading_rows"), d.Count),
			Quote:               optional(n.Get("quote"), d.Text),
			NullMarker:          d.Text(n.Get("null_marker")),
			AllowQuotedNewlines: d.Flag(n.Get("allow_quoted_newlines")),
			AllowJaggedRows:     d.Flag(n.Get("allow_jagged_rows")),
			Encoding:            d.Text(n.Get("encoding")),
		},
		Parts: d.dataParts(d.Need(n, "data")),
		Gzip:  d.Flag(n.Get("gzip")),
	}
}

func (d *decoder) dataParts(n *node) []DataPart {
	var parts []DataPart
	var size int64
	for _, item := range d.OneOrMore(n) {
		part := DataPart{Repeat: 1}
		if item.Kind == yamltree.Scalar {
			part.Text = d.Text(item)
		} else if d.Object(item, dataPartShape) {
			part.Text = d.Text(d.Need(item, "text"))
			if repeat := item.Get("repeat"); repeat != nil {
				part.Repeat = int(min(d.Count(repeat), maxLoadSize+1))
			}
		}
		if size += int64(len(part.Text)) * int64(part.Repeat); size > maxLoadSize {
			d.Fail(item, "the data is over the limit of %d MB", maxLoadSize>>20)
			return nil
		}
		parts = append(parts, part)
	}
	return parts
}

func (d *decoder) insert(n *node) *bq.Insert {
	if !d.Object(n, insertShape) {
		return &bq.Insert{}
	}
	lines := strings.Split(strings.Join(d.Texts(d.Need(n, "rows")), "\n"), "\n")
	return &bq.Insert{
		Table:               bq.TableRef{Table: d.Text(d.Need(n, "table"))},
		Rows:                slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" }),
		SkipInvalidRows:     d.Flag(n.Get("skip_invalid_rows")),
		IgnoreUnknownValues: d.Flag(n.Get("ignore_unknown_values")),
	}
}

func (d *decoder) legacyView(n *node) *bq.LegacyView {
	if !d.Object(n, legacyViewShape) {
		return &bq.LegacyView{}
	}
	return &bq.LegacyView{Ref: bq.TableRef{Table: d.Text(d.Need(n, "name"))}, SQL: d.sql(d.Need(n, "sql"))}
}
