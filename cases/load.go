package cases

import (
	"embed"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/bqconform/bqconform/internal/spell"
	"github.com/bqconform/bqconform/internal/yamltree"
)

// embeddedPrefix makes the name of an embedded file its path in the repository.
const embeddedPrefix = "cases/"

//go:embed corpus
var corpusFiles embed.FS

// source is a case file that has not been read.
type source struct {
	name string
	read func() ([]byte, error)
}

// Corpus returns the embedded cases, in the order of their files.
func Corpus() ([]*Case, error) {
	all, problems := corpus()
	return slices.Clone(all), slices.Clone(problems).asError()
}

var corpus = sync.OnceValues(func() ([]*Case, Problems) {
	var sources []source
	_ = fs.WalkDir(corpusFiles, "corpus", func(name string, _ fs.DirEntry, _ error) error { // embedded files cannot fail to list
		if isCaseFile(name) {
			sources = append(sources, source{embeddedPrefix + name, func() ([]byte, error) { return corpusFiles.ReadFile(name) }})
		}
		return nil
	})
	all, problems := readAll(sources, func() []*Case { return nil })
	return all, append(problems, catalogue().problems...)
})

// Load returns the cases in the named files and, at any depth, folders; with no path, the embedded corpus.
// A case may name a control in the embedded corpus. The error is a [Problems], and comes with the cases of the good files.
func Load(paths ...string) ([]*Case, error) {
	if len(paths) == 0 {
		return Corpus()
	}
	var sources []source
	var problems Problems
	seen := map[string]bool{}
	for _, path := range paths {
		names, err := caseFilesAt(path)
		if err != nil {
			problems.add(path, 0, "%v", withoutPath(err))
		}
		for _, name := range names {
			if absolute, _ := filepath.Abs(name); !seen[absolute] {
				seen[absolute] = true
				sources = append(sources, source{filepath.ToSlash(name), func() ([]byte, error) { return readBounded(name) }})
			}
		}
	}
	all, more := readAll(sources, embeddedCases)
	return all, append(problems, more...).asError()
}

// Parse returns the cases in the text of one file. The error is a [Problems].
func Parse(name string, data []byte) ([]*Case, error) {
	all, problems := readAll([]source{{name, func() ([]byte, error) { return data, nil }}}, embeddedCases)
	return all, problems.asError()
}

func embeddedCases() []*Case {
	all, _ := corpus()
	return all
}

func isCaseFile(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

func caseFilesAt(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	var names []string
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && isCaseFile(name) && entry.Name() != "bqconform.yaml":
			names = append(names, filepath.Join(path, name))
		}
		return nil
	})
	if err == nil && len(names) == 0 {
		err = errors.New("the folder holds no .yaml or .yml file")
	}
	return names, err
}

// readBounded reads just enough of a huge file to know that it is over the limit.
func readBounded(name string) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, yamltree.MaxFileSize+1))
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// readAll reads files in parallel and links their cases. It asks for other cases only if a control is not among them.
func readAll(sources []source, others func() []*Case) ([]*Case, Problems) {
	files, faults := make([][]*Case, len(sources)), make([]Problems, len(sources))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var testimony map[string]Testimony
	group.Go(func() error {
		testimony = testimonies()
		return nil
	})
	for i, s := range sources {
		group.Go(func() error {
			if data, err := s.read(); err != nil {
				faults[i].add(s.name, 0, "%v", withoutPath(err))
			} else {
				files[i], faults[i] = readFile(s.name, data)
			}
			return nil
		})
	}
	_ = group.Wait() // no task returns an error
	all, problems := slices.Concat(files...), slices.Concat(faults...)
	problems = append(problems, link(all, others, len(problems) == 0)...)
	applyTestimony(all, testimony)
	return all, problems
}

// index finds a case by its id, or a group of examples by the id that they share.
type index map[string]*Case

func newIndex(all []*Case) (index, Problems) {
	var problems Problems
	ids := make(index, len(all))
	for _, c := range all {
		if first := ids[c.ID]; first != nil {
			problems.add(c.File, c.Line, "duplicate id %q; it is also at %s:%d", c.ID, first.File, first.Line)
			continue
		}
		ids[c.ID] = c
	}
	for _, c := range all {
		if c.group != "" && ids[c.group] == nil && !c.ExpectsError() && c.Evidence != Unconfirmed {
			ids[c.group] = c
		}
	}
	for _, c := range all { // an unconfirmed example stands for its group only when no other can
		if c.group != "" && ids[c.group] == nil && !c.ExpectsError() {
			ids[c.group] = c
		}
	}
	return ids, problems
}

// controlOf prefers, for an equivalent, the rewrite of the same name: it is the nearer query.
func (ids index) controlOf(c *Case) *Case {
	if c.control.id == "" {
		return ids[c.group]
	}
	if twin := ids[c.control.id+strings.TrimPrefix(c.ID, c.Original)]; c.control.inherited && twin != nil {
		return twin
	}
	if sibling := ids[c.group+"/"+c.control.id]; sibling != nil {
		return sibling
	}
	return ids[c.control.id]
}

// link gives each error case its control. Unless every file was read, a missing control may just be in a bad file.
func link(all []*Case, others func() []*Case, complete bool) Problems {
	ids, problems := newIndex(all)
	otherIDs := sync.OnceValue(func() index {
		ids, _ := newIndex(others())
		return ids
	})
	for _, c := range all {
		if !c.ExpectsError() {
			continue
		}
		if c.Control = ids.controlOf(c); c.Control == nil && c.control.id != "" {
			c.Control = otherIDs().controlOf(c)
		}
		switch {
		case c.Control == nil && c.control.id != "" && complete:
			problems.add(c.File, c.control.line, "control %q is not the id of a succeeding case%s",
				c.control.id, spell.Hint(c.control.id, slices.Sorted(maps.Keys(ids))))
		case c.Control != nil && (c.Control.ExpectsError() || c.Control.Differential()):
			problems.add(c.File, c.control.line, "control %q must be a case that expects to succeed in every step", c.control.id)
			c.Control = nil
		}
	}
	return problems
}
