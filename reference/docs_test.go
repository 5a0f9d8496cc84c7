package reference_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/bqconform/bqconform/cases"
	"github.com/bqconform/bqconform/reference"
)

var updateDocs = flag.Bool("update-docs", false, "rewrite the function list in docs/reference.md")

// The list is the end of the page, from this heading on.
const functionsHeading = "## Functions\n"

func functionList() string {
	byArea := map[string][]string{}
	var areas []string
	names := reference.Functions()
	for _, feature := range cases.Features() {
		name, _ := strings.CutPrefix(feature.Name, "function.")
		if name = strings.ToUpper(name); slices.Contains(names, name) {
			if byArea[feature.Area] == nil {
				areas = append(areas, feature.Area)
			}
			byArea[feature.Area] = append(byArea[feature.Area], "`"+name+"`")
		}
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s\nThe %d GoogleSQL functions in the registry. `make docs` writes this list.\n\n| Area | Functions |\n|---|---|\n", functionsHeading, len(names))
	for _, area := range areas {
		fmt.Fprintf(&b, "| %s | %s |\n", area, strings.Join(slices.Sorted(slices.Values(byArea[area])), " "))
	}
	return b.String()
}

func TestDocsListTheFunctions(t *testing.T) {
	const path = "../docs/reference.md"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(page), functionsHeading)
	switch want := prose + functionList(); {
	case *updateDocs:
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	case string(page) != want:
		t.Error("the function list in docs/reference.md is out of date: run make docs")
	}
}
