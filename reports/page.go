package reports

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"reflect"
	"strings"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/runner/results"
)

//go:embed page/*.html page/*.css page/*.js
var pageFiles embed.FS

var pageTemplate = template.Must(template.ParseFS(pageFiles, "page/index.html"))

// pageData is what the page's script draws, beside the results. Scores, causes and pairs are worked out here, so that all reports agree.
type pageData struct {
	Scope   string          `json:"scope"`
	Rerun   string          `json:"rerun"` // the command that runs a case, up to its id
	Engines []pageEngine    `json:"engines"`
	Pairs   []migrationPair `json:"pairs"`
	History []historyPoint  `json:"history"`
	Methods []pageSupport   `json:"methods"`
	Clients []pageSupport   `json:"clients"`
}

type pageEngine struct {
	results.EngineInfo
	Scores            []pageScore `json:"scores"`
	Causes            []cause     `json:"causes"`
	Rerun             string      `json:"rerun"` // the command that runs a case, after its id
	RerunDifferential string      `json:"rerunDifferential"`
}

type pageScore struct {
	Track    results.Track `json:"track"`
	Headline string        `json:"headline"`
	Complete bool          `json:"complete"`
	results.Tally
	Answers  results.Tally          `json:"answers"`
	Refusals results.Tally          `json:"refusals"`
	Statuses map[results.Status]int `json:"statuses"`
	Messages results.Tally          `json:"messages"`
	Reasons  results.Tally          `json:"reasons"`
	Areas    map[string]pageArea    `json:"areas"`
}

type pageArea struct {
	Mean   float64 `json:"mean"`
	Weight float64 `json:"weight"`
}

// migrationPair is one query in both dialects, as positions in the results.
type migrationPair struct {
	Legacy    int  `json:"legacy"`
	GoogleSQL int  `json:"googlesql"`
	Same      bool `json:"same"` // both are expected to give the same answer
}

// page returns index.html. Its content security policy lets only its own script and style run, and nothing load.
// It embeds the encoded results as they are, unless they hold requests.
func page(r *results.Results, encoded []byte, found [][]cause, history []historyPoint) (_ []byte, err error) {
	if hasRequests(r) {
		if encoded, err = withoutRequests(r).Encode(); err != nil {
			return nil, err
		}
	}
	data := pageData{Scope: scope(r.Selection), Rerun: rerunStart(r), Pairs: migrationPairs(r), History: history}
	data.Methods, data.Clients = describeSupport(r, r.Methods(), supportText), describeSupport(r, r.Clients(), clientText)
	for i, engine := range r.Engines {
		data.Engines = append(data.Engines, describeEngine(r, engine, found[i]))
	}
	script, style := bundle("page/*.js")+"start();\n", bundle("page/*.css")
	content := struct {
		Policy string
		Script template.JS
		Style  template.CSS
		Data   pageData
		Repros pageRepros
	}{
		fmt.Sprintf("default-src 'none'; img-src data:; script-src '%s'; style-src '%s'; base-uri 'none'", digest(script), digest(style)),
		template.JS(script), template.CSS(style), data, allRepros(r),
	}
	const roomForTheRest = 1 << 20
	out := bytes.NewBuffer(make([]byte, 0, len(encoded)+roomForTheRest))
	err = pageTemplate.Execute(out, content)
	writeResults(out, encoded)
	err = errors.Join(err, pageTemplate.ExecuteTemplate(out, "scripts", content))
	return out.Bytes(), err
}

// writeResults goes round the template, which would copy megabytes several times. With no <, nothing in the
// text can end the element.
func writeResults(out *bytes.Buffer, encoded []byte) {
	out.WriteString(`<script id="results" type="application/json">`)
	for {
		text, rest, found := bytes.Cut(encoded, []byte("<"))
		out.Write(text)
		if !found {
			break
		}
		out.WriteString(`\u003c`)
		encoded = rest
	}
	out.WriteString("</script>")
}

func describeEngine(r *results.Results, engine results.EngineInfo, found []cause) pageEngine {
	described := pageEngine{
		EngineInfo: engine, Scores: []pageScore{}, Causes: found,
		Rerun: rerunEnd(r, engine.Name, false), RerunDifferential: rerunEnd(r, engine.Name, true),
	}
	for _, s := range r.TrackScores(engine.Name) {
		areas := map[string]pageArea{}
		for _, area := range s.Areas {
			areas[area.Name] = pageArea{area.Mean, area.Weight}
		}
		described.Scores = append(described.Scores, pageScore{
			Track: s.Track, Headline: headline(s), Complete: s.Complete, Tally: s.Tally, Answers: s.Answers, Refusals: s.Refusals,
			Statuses: s.Statuses, Messages: s.Messages, Reasons: s.Reasons, Areas: areas,
		})
	}
	return described
}

// migrationPairs pairs each case with the one in the other dialect that it rewrites, or names as its counterpart.
func migrationPairs(r *results.Results) []migrationPair {
	at, seen := positions(r), map[[2]int]bool{}
	pairs := []migrationPair{}
	add := func(i int, id string) {
		j, present := at[id]
		if !present || r.Cases[i].Dialect == r.Cases[j].Dialect {
			return
		}
		if r.Cases[j].Dialect == bq.LegacySQL {
			i, j = j, i
		}
		if !seen[[2]int{i, j}] {
			seen[[2]int{i, j}], pairs = true, append(pairs, migrationPair{i, j, sameAnswer(&r.Cases[i], &r.Cases[j])})
		}
	}
	for i := range r.Cases {
		add(i, r.Cases[i].Original)
		add(i, r.Cases[i].Counterpart)
	}
	return pairs
}

func sameAnswer(a, b *results.CaseResult) bool {
	if a.Original == b.ID || b.Original == a.ID {
		return true
	}
	return len(a.Steps) > 0 && len(b.Steps) > 0 && reflect.DeepEqual(a.Steps[len(a.Steps)-1].Expect, b.Steps[len(b.Steps)-1].Expect)
}

// bundle joins embedded files by name. A browser drops carriage returns before it checks a digest, and a checkout may add them.
func bundle(pattern string) string {
	names, _ := fs.Glob(pageFiles, pattern) // embedded files cannot fail to list or read
	var joined strings.Builder
	for _, name := range names {
		text, _ := pageFiles.ReadFile(name)
		joined.Write(text)
	}
	return strings.ReplaceAll(joined.String(), "\r\n", "\n")
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
