package fuzz

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/bqconform/bqconform/internal/atomicfile"
)

type caseFile struct {
	Cases []caseEntry `yaml:"cases"`
}

type caseEntry struct {
	ID    string `yaml:"id"`
	About string `yaml:"about"`
	SQL   string `yaml:"sql"`
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// Name is the same for the same query, so that a later run replaces the finding's file and no other.
func (f *Finding) Name() string {
	const longest = 40
	words := notInName.ReplaceAllString(strings.ToLower(strings.Join(f.Operations, " ")), "-")
	digest := sha256.Sum256([]byte(f.Engine + "\x00" + f.SQL))
	return strings.TrimPrefix(fmt.Sprintf("%s-%x", strings.Trim(words[:min(longest, len(words))], "-"), digest[:4]), "-")
}

// Write writes the finding to a folder as a case with no expectation, which neither engine can supply, and returns the path.
func (f *Finding) Write(dir string) (string, error) {
	id := "fuzz/" + f.Name()
	file := caseFile{[]caseEntry{{ID: id, About: fmt.Sprintf("%s on %s: %s", f.Status, f.Engine, f.Message), SQL: f.SQL + "\n"}}}
	if f.Rewrite != "" {
		file.Cases = append(file.Cases, caseEntry{ID: id + "/rewritten", About: "This must give the same rows as " + id + ".", SQL: f.Rewrite + "\n"})
	}
	text, err := yaml.Marshal(file)
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, f.Name()+".yaml")
	return path, atomicfile.Write(path, text)
}
