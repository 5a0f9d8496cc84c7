package config

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// splitCommand splits a command line at spaces outside single or double quotes. Nothing is expanded, and a backslash
// is an ordinary character, as in Windows paths. A shell's operators are refused: write sh -c '...' to have them.
func splitCommand(line string) ([]string, error) {
	var (
		args   []string
		word   strings.Builder
		inWord bool
		quote  rune
	)
	for _, r := range line + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote != 0:
			word.WriteRune(r)
		case r == '\'' || r == '"':
			quote, inWord = r, true
		case strings.ContainsRune("|&;<>`", r):
			return nil, fmt.Errorf("no shell reads the command, so %q means nothing in it: quote it, or use sh -c", r)
		case !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			args, inWord = append(args, word.String()), false
			word.Reset()
		}
	}
	switch {
	case quote != 0:
		return nil, fmt.Errorf("the command has an unclosed %c", quote)
	case len(args) == 0:
		return nil, errors.New("the command is empty")
	}
	return args, nil
}
