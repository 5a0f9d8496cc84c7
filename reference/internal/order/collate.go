package order

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/bqconform/bqconform/bq"
)

// CaseInsensitive is the one collation that BigQuery offers besides the default, binary one.
const CaseInsensitive = "und:ci"

// Folder returns a function that replaces each collated string in a value of type t by its sort key,
// after which binary comparison gives the collation's answer. It returns nil if nothing in t is collated.
func Folder(t bq.Type) func(bq.Value) bq.Value {
	switch {
	case t.Collation == CaseInsensitive:
		return stringFolder()
	case t.Kind == bq.KindArray:
		if fold := Folder(*t.Elem); fold != nil {
			return listFolder(bq.Array, func(int) func(bq.Value) bq.Value { return fold })
		}
	case t.Kind == bq.KindStruct:
		folds := make([]func(bq.Value) bq.Value, len(t.Fields))
		collated := false
		for i, field := range t.Fields {
			folds[i] = Folder(field.Type)
			collated = collated || folds[i] != nil
		}
		if collated {
			return listFolder(bq.Struct, func(i int) func(bq.Value) bq.Value { return folds[i] })
		}
	}
	return nil
}

func stringFolder() func(bq.Value) bq.Value {
	collator := collate.New(language.Und, collate.IgnoreCase)
	var buffer collate.Buffer
	return func(v bq.Value) bq.Value {
		if v.IsNull() {
			return v
		}
		buffer.Reset()
		return bq.String(string(collator.KeyFromString(&buffer, v.Text())))
	}
}

func listFolder(build func(...bq.Value) bq.Value, foldAt func(int) func(bq.Value) bq.Value) func(bq.Value) bq.Value {
	return func(v bq.Value) bq.Value {
		if v.IsNull() {
			return v
		}
		elements := slices.Clone(v.Elements())
		for i, element := range elements {
			if fold := foldAt(i); fold != nil {
				elements[i] = fold(element)
			}
		}
		return build(elements...)
	}
}
