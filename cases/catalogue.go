package cases

import (
	"embed"
	"io/fs"
	"slices"
	"sync"

	"github.com/bqconform/bqconform/internal/yamltree"
)

//go:embed features
var featureFiles embed.FS

// Feature is one entry of the catalogue.
type Feature struct {
	Name  string
	Title string
	Area  string

	file string
	line int
}

type featureIndex struct {
	features []Feature
	names    []string
	byName   map[string]Feature
	problems Problems
}

// Features returns the catalogue, area by area.
func Features() []Feature { return slices.Clone(catalogue().features) }

var catalogue = sync.OnceValue(func() *featureIndex {
	index := &featureIndex{byName: map[string]Feature{}}
	names, _ := fs.Glob(featureFiles, "features/*.yaml") // embedded files cannot fail to list or read
	for _, name := range names {
		data, _ := featureFiles.ReadFile(name)
		index.read(embeddedPrefix+name, data)
	}
	return index
})

func (index *featureIndex) read(file string, data []byte) {
	d := newDecoder(file)
	if root := d.Parse(data); d.Object(root, yamltree.NewShape("the catalogue", "area features")) {
		area := d.Text(d.Need(root, "area"))
		if features := d.Need(root, "features"); d.Is(features, yamltree.Map) {
			for i, key := range features.Keys {
				if other, taken := index.byName[key.Text]; taken {
					d.Fail(key, "feature %q is already at %s:%d", key.Text, other.file, other.line)
					continue
				}
				feature := Feature{Name: key.Text, Title: d.Text(features.Items[i]), Area: area, file: file, line: key.Line}
				index.features, index.names = append(index.features, feature), append(index.names, feature.Name)
				index.byName[feature.Name] = feature
			}
		}
	}
	index.problems = append(index.problems, d.problems()...)
}
