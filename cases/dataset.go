package cases

import (
	"regexp"
	"slices"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/yamltree"
)

var (
	writingWords = strings.Fields("alter call create delete drop execute grant insert load merge revoke truncate undrop update")
	// surveyingWords can reach a table without naming it.
	surveyingWords = strings.Fields(`information_schema __tables__ __tables_summary__ table_query table_date_range
		table_date_range_strict execute schema _table_suffix`)
	wildcardTable = regexp.MustCompile(`\$\{dataset\}` + "`?" + `\.` + "`?" + `[\w-]*\*`)
)

// tables adds the fixtures in n to those inherited. One of the same name takes the place of the inherited one.
func (d *decoder) tables(n *node, inherited []*Table) []*Table {
	if !d.Is(n, yamltree.Map) {
		return inherited
	}
	tables := slices.Clone(inherited)
	for i, key := range n.Keys {
		table := d.table(key.Text, n.Items[i])
		if at := slices.IndexFunc(tables, func(t *Table) bool { return t.Name == table.Name }); at >= 0 {
			tables[at] = table
		} else {
			tables = append(tables, table)
		}
	}
	return tables
}

func (d *decoder) table(name string, n *node) *Table {
	table := &Table{Name: name, digest: digestOf(appendCanonical(n, appendText(nil, name)))}
	if !d.Object(n, tableShape) {
		return table
	}
	if name == "" || strings.ContainsAny(name, "`\\.$*\n") {
		d.Fail(n, "%q cannot name a table", name)
	}
	if generate := n.Get("generate"); generate != nil {
		d.Refuse(n, "schema rows", `cannot stand beside "generate"`)
		table.Generate = d.sql(generate)
		return table
	}
	if table.Schema = d.namedSchema(d.Need(n, "schema")); table.Schema != nil {
		table.Rows = d.fixtureCells().rows(n.Get("rows"), table.Schema)
	}
	return table
}

// datasetUse is what a case's steps do with their dataset, judged from their text. It errs towards needing more.
type datasetUse struct {
	writes, surveys bool
	words           []string
}

func (u *datasetUse) noteSQL(sql string) {
	words := wordsOf(sql)
	for i, word := range words {
		isTemporary := word == "create" && i+1 < len(words) && (words[i+1] == "temp" || words[i+1] == "temporary")
		u.writes = u.writes || slices.Contains(writingWords, word) && !isTemporary
		u.surveys = u.surveys || slices.Contains(surveyingWords, word)
	}
	u.surveys = u.surveys || strings.Contains(sql, "*`") || wildcardTable.MatchString(sql)
	u.words = append(u.words, words...)
}

func (u *datasetUse) noteTarget(table string) {
	if table != "" {
		u.writes = true
		u.words = append(u.words, wordsOf(table)...)
	}
}

func (u *datasetUse) noteStep(step Step) {
	switch {
	case step.Load != nil:
		u.noteTarget(step.Load.Destination.Table.Table)
	case step.Insert != nil:
		u.noteTarget(step.Insert.Table.Table)
	case step.View != nil:
		u.noteSQL(step.View.SQL)
		u.noteTarget(step.View.Ref.Table)
	case step.Query != nil:
		u.noteSQL(step.Query.SQL)
		u.noteTarget(step.Query.Options.Destination.Table.Table)
		// A dataset of its own keeps other cases' queries out of the cache that this one reads.
		u.writes = u.writes || step.Query.Options.UseCache
	}
}

func (u *datasetUse) names(table *Table) bool {
	return !slices.ContainsFunc(wordsOf(table.Name), func(word string) bool { return !slices.Contains(u.words, word) })
}

func needsDataset(step Step) bool {
	q := step.Query
	return q == nil || q.UseDefaultDataset || q.Options.Destination.Table.Table != "" || strings.Contains(q.SQL, DatasetPlaceholder) ||
		slices.ContainsFunc(q.Params, func(p bq.Param) bool { return strings.Contains(p.Value.String(), DatasetPlaceholder) })
}

// planDataset keeps only the tables that the steps can reach, so that a fixture that fails blocks no other case.
func planDataset(steps []Step, tables []*Table) Dataset {
	if !slices.ContainsFunc(steps, needsDataset) {
		return Dataset{}
	}
	var use datasetUse
	for _, step := range steps {
		use.noteStep(step)
	}
	dataset := Dataset{Needed: true}
	for _, table := range slices.Backward(tables) { // a generated table may read those before it
		if use.names(table) && table.Generate != "" {
			use.noteSQL(table.Generate)
		}
	}
	var key []byte
	for _, table := range tables {
		key = append(key, table.digest...)
		if use.surveys || use.names(table) {
			dataset.Tables = append(dataset.Tables, table)
		}
	}
	if use.surveys { // such cases see the order in which tables were made, so others must not add them out of turn
		key = append(key, '*')
	}
	if !use.writes {
		dataset.ShareKey = digestOf(key)
	}
	return dataset
}
