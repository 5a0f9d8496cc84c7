// Package yamledit changes single values in YAML text and leaves every other byte as it was.
//
// It works by position, so a caller should parse the outcome before trusting it.
package yamledit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Value is YAML to write.
type Value struct {
	// Flow is the value on one line, in a form that can stand inside [ ] or { }.
	Flow string
	// Block, if set, is used in its place under a key of a block map, a line each.
	Block []string
}

// Path leads from the top of a document through keys and list positions, which count from 0.
type Path []string

// To returns a longer path.
func (p Path) To(more ...string) Path { return slices.Concat(p, more) }

// Editor holds a document. After an edit fails the rest do nothing, and Text returns the error.
type Editor struct {
	source *source
	err    error
}

// New returns an editor of the first document in the text that holds anything.
func New(text string) *Editor {
	source, err := parse(text)
	return &Editor{source, err}
}

// Text returns the document as edited.
func (e *Editor) Text() (string, error) {
	if e.err != nil {
		return "", e.err
	}
	return e.source.text, nil
}

// Keys returns those that the map at a path spells out itself, if there is one.
func (e *Editor) Keys(path Path) (keys []string) {
	if e.err != nil {
		return nil
	}
	if n, _ := e.source.find(path); n != nil && n.Kind == yaml.MappingNode {
		for entry := range slices.Chunk(n.Content, 2) {
			keys = append(keys, entry[0].Value)
		}
	}
	return keys
}

// Set replaces the value at a path, or adds its key to the map: after the last of the given keys that the map has,
// or else at its end. Comments inside a replaced value move to the lines above it.
func (e *Editor) Set(path Path, value Value, after ...string) {
	e.edit(path, func(s *source, parent *yaml.Node, at int) (string, error) {
		key := path[len(path)-1]
		switch {
		case at >= 0 && parent.Kind == yaml.SequenceNode:
			return s.replace(parent.Content[at], parent.Content[at], value.Flow), nil
		case at >= 0:
			return s.replace(parent.Content[at-1], parent.Content[at], s.entry(parent, key, value)), nil
		case parent.Kind != yaml.MappingNode:
			return "", errors.New("there is no such item")
		}
		return s.insert(parent, s.entry(parent, key, value), after), nil
	})
}

// Remove takes a key out of its map, if it is there. It must not be the only one.
func (e *Editor) Remove(path Path) {
	e.edit(path, func(s *source, parent *yaml.Node, at int) (string, error) {
		if at < 0 {
			return s.text, nil
		}
		if parent.Kind != yaml.MappingNode || len(parent.Content) == 2 {
			return "", errors.New("it cannot be removed")
		}
		return s.remove(parent, at), nil
	})
}

// edit gives change the collection that holds the end of the path, and the position of that value in it, or -1.
func (e *Editor) edit(path Path, change func(s *source, parent *yaml.Node, at int) (string, error)) {
	if e.err != nil {
		return
	}
	parent, err := e.source.find(path[:len(path)-1])
	var text string
	if err == nil {
		text, err = change(e.source, parent, position(parent, path[len(path)-1]))
	}
	if err == nil && text != e.source.text {
		e.source, err = parse(text)
	}
	if err != nil {
		e.err = fmt.Errorf("cannot edit %q: %w", path[len(path)-1], err)
	}
}

func (s *source) find(path Path) (*yaml.Node, error) {
	n := s.root
	for _, name := range path {
		at := position(n, name)
		if at < 0 {
			return nil, fmt.Errorf("%q is not written out there", name)
		}
		if n = n.Content[at]; n.Kind == yaml.AliasNode {
			return nil, fmt.Errorf("%q is an alias", name)
		}
	}
	return n, nil
}

func position(n *yaml.Node, name string) int {
	if i, err := strconv.Atoi(name); err == nil && n.Kind == yaml.SequenceNode && i < len(n.Content) {
		return i
	}
	for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if n.Content[i].Value == name {
			return i + 1
		}
	}
	return -1
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

// nextLine starts a line at the indentation of a block map's keys.
func (s *source) nextLine(parent *yaml.Node) string {
	return s.newline + strings.Repeat(" ", parent.Content[0].Column-1)
}

func (s *source) entry(parent *yaml.Node, key string, value Value) string {
	if isFlow(parent) || len(value.Block) == 0 {
		return key + ": " + value.Flow
	}
	return strings.Join(append([]string{key + ":"}, value.Block...), s.nextLine(parent)+"  ")
}

func (s *source) replace(first, last *yaml.Node, text string) string {
	from, to := s.start(first), s.end(last)
	return s.splice(from, to, text, s.comments(from, to, last))
}

// splice replaces a stretch of the text, and puts comments above the line on which it starts.
func (s *source) splice(from, to int, text string, comments []string) string {
	line := s.lineStart(from)
	before := s.text[line:from]
	indent := before[:len(before)-len(strings.TrimLeft(before, " "))]
	var above strings.Builder
	for _, comment := range comments {
		above.WriteString(indent + comment + s.newline)
	}
	return s.text[:line] + above.String() + before + text + s.text[to:]
}

func (s *source) insert(parent *yaml.Node, entry string, after []string) string {
	if len(parent.Content) == 0 {
		return s.replace(parent, parent, "{"+entry+"}")
	}
	last := -1
	for _, key := range after {
		last = max(last, position(parent, key))
	}
	if last < 0 {
		last = len(parent.Content) - 1
	}
	at := s.end(parent.Content[last])
	if isFlow(parent) {
		return s.splice(at, at, ", "+entry, nil)
	}
	at = s.lineEnd(at) // a comment stays with its line
	return s.splice(at, at, s.nextLine(parent)+entry, nil)
}

func (s *source) remove(parent *yaml.Node, at int) string {
	value := parent.Content[at]
	from, to := s.start(parent.Content[at-1]), s.end(value)
	switch line := s.lineStart(from); {
	case !isFlow(parent) && strings.TrimSpace(s.text[line:from]) == "": // on lines of its own
		to = s.lineEnd(to)
		comments := s.comments(from, to, value)
		if len(comments) > 0 {
			return s.splice(from, to, strings.Join(comments, s.nextLine(parent)), nil)
		}
		return s.splice(line-len(s.newline), to, "", nil)
	case at+1 < len(parent.Content):
		to = s.start(parent.Content[at+1])
	default:
		from = s.end(parent.Content[at-2])
	}
	return s.splice(from, to, "", s.comments(from, to, value))
}
