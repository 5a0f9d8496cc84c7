package cases

import (
	"embed"
	"io/fs"
	"slices"
	"sync"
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
	if root := d.parseYAML(data); d.object(root, newShape("the catalogue", "area features")) {
		area := d.text(d.need(root, "area"))
		if features := d.need(root, "features"); d.is(features, mapNode) {
			for i, key := range features.keys {
				if other, taken := index.byName[key.text]; taken {
					d.fail(key, "feature %q is already at %s:%d", key.text, other.file, other.line)
					continue
				}
				feature := Feature{Name: key.text, Title: d.text(features.items[i]), Area: area, file: file, line: key.line}
				index.features, index.names = append(index.features, feature), append(index.names, feature.Name)
				index.byName[feature.Name] = feature
			}
		}
	}
	index.problems = append(index.problems, d.problems...)
}
