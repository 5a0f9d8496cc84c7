package wire

import (
	"encoding/json"
	"iter"
	"strings"
)

// cursor is what is left of a text that is known to be valid JSON, so nothing here can fail.
// It reads a reply in place, since building encoding/json's tree of it first cost more than the rest of a case.
type cursor struct{ rest string }

// peek returns the first byte of the next value or closing bracket.
func (c *cursor) peek() byte {
	for {
		switch c.rest[0] {
		case ' ', '\t', '\r', '\n', ',', ':':
			c.rest = c.rest[1:]
		default:
			return c.rest[0]
		}
	}
}

func (c *cursor) take(size int) (token string) {
	token, c.rest = c.rest[:size], c.rest[size:]
	return token
}

// null consumes the next value if it is null.
func (c *cursor) null() bool { return c.peek() == 'n' && c.word() != "" }

// word reads a number, true, false or null.
func (c *cursor) word() string {
	if end := strings.IndexAny(c.rest, ",]} \t\r\n"); end >= 0 {
		return c.take(end)
	}
	return c.take(len(c.rest))
}

func (c *cursor) text() string {
	end, escaped := 1, false
	for ; c.rest[end] != '"'; end++ {
		if c.rest[end] == '\\' {
			end, escaped = end+1, true
		}
	}
	token := c.take(end + 1)
	if !escaped {
		return token[1:end]
	}
	var text string
	_ = json.Unmarshal([]byte(token), &text) // it is valid
	return text
}

// members walks an object, giving each key, or a list, giving "". The loop's body must consume the value.
func (c *cursor) members() iter.Seq[string] {
	return func(yield func(string) bool) {
		isObject := c.take(1) == "{"
		for next := c.peek(); next != '}' && next != ']'; next = c.peek() {
			key := ""
			if isObject {
				key = c.text()
			}
			if !yield(key) {
				return
			}
		}
		c.take(1)
	}
}

// tree reads a value as encoding/json reads it into an interface, with numbers as json.Number.
func (c *cursor) tree() any {
	switch first := c.peek(); first {
	case '{':
		object := map[string]any{}
		for key := range c.members() {
			object[key] = c.tree()
		}
		return object
	case '[':
		list := []any{}
		for range c.members() {
			list = append(list, c.tree())
		}
		return list
	case '"':
		return c.text()
	case 'n':
		c.word()
		return nil
	case 't', 'f':
		return c.word() == "true"
	}
	return json.Number(c.word())
}
