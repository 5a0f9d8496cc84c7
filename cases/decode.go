package cases

import (
	"math"
	"strconv"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/yamltree"
)

const (
	inheritedKeys   = "source feature evidence reported preview against_witness dialect requires "
	jobKeys         = "sql params options expect "
	expressionKeys  = "expr args returns tolerance unordered_arrays "
	dispositionKeys = "create_disposition write_disposition schema_update_options "
)

var (
	fileShape       = yamltree.NewShape("file", inheritedKeys+"features data tables cases control client")
	caseShape       = yamltree.NewShape("case", inheritedKeys+jobKeys+expressionKeys+"id about recorded data sql_file tables steps control equivalent counterpart examples client")
	exampleShape    = yamltree.NewShape("example", inheritedKeys+expressionKeys+"about recorded control in out error")
	equivalentShape = yamltree.NewShape("equivalent", inheritedKeys+jobKeys+"about recorded steps control")
	recordedShape   = yamltree.NewShape("recorded", "job date")
	tableShape      = yamltree.NewShape("table", "schema rows generate file")
	expectShape     = yamltree.NewShape("expect", "schema rows ordered unordered_arrays tolerance error statistics succeeds status reply")
	toleranceShape  = yamltree.NewShape("tolerance", "absolute relative ulp")
	errorShape      = yamltree.NewShape("error", "message reason exact")
	statisticsShape = yamltree.NewShape("statistics", `statement_type bytes_processed bytes_billed cache_hit affected_rows inserted_rows
		updated_rows deleted_rows ddl_operation output_rows priority location labels kms_key destination`)
)

type node = yamltree.Node

// decoder reads one case file.
type decoder struct {
	yamltree.Reader
	file     string
	schemas  map[string]bq.Schema // by their text, so that each is parsed once
	included map[*node]bool       // the maps whose sql_file has been read
}

func newDecoder(file string) *decoder {
	return &decoder{file: file, schemas: map[string]bq.Schema{}, included: map[*node]bool{}}
}

func (d *decoder) problems() Problems {
	var problems Problems
	for _, fault := range d.Faults {
		problems = append(problems, Problem{File: d.file, Line: fault.Line, Message: fault.Message})
	}
	return problems
}

// sql is text in which a # is more likely meant than a comment.
func (d *decoder) sql(n *node) string {
	if n != nil && n.CutAtHash {
		d.Fail(n, `YAML cuts this SQL short at " #"; write it as a | block`)
	}
	return d.Text(n)
}

func (d *decoder) margin(n *node) float64 {
	if !d.Is(n, yamltree.Scalar) {
		return 0
	}
	margin, err := strconv.ParseFloat(n.Text, 64)
	if err != nil || !(margin >= 0) || math.IsInf(margin, 0) {
		d.Fail(n, "expected a number, 0 or more, but found %s", n.Describe())
		return 0
	}
	return margin
}

// optional tells an absent key from one that is set to the zero value.
func optional[T any](n *node, read func(*node) T) *T {
	if n == nil {
		return nil
	}
	return new(read(n))
}
