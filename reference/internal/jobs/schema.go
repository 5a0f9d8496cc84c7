package jobs

import (
	"fmt"
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/internal/wire"
	"github.com/bqconform/bqconform/reference/internal/catalog"
)

// schemaUpdate says how a new schema may differ from a table's.
type schemaUpdate struct {
	add, relax bool
	complete   bool // the new schema must list every field of the old
	modeless   bool // the new fields do not say whether they are required, so their values decide
}

// merge returns the table's fields, then those that are added.
func (u schemaUpdate) merge(old, given bq.Schema, prefix string) (bq.Schema, error) {
	merged := slices.Clone(old)
	for i, field := range old {
		var err error
		switch j := given.Index(field.Name); {
		case j >= 0:
			merged[i], err = u.mergeField(field, given[j], prefix+field.Name)
		case u.relax && u.modeless:
			merged[i].Required = false
		case u.complete || field.Required && field.Default == "":
			err = fmt.Errorf("Field %s%s is missing in new schema", prefix, field.Name)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, field := range given {
		switch {
		case old.Index(field.Name) >= 0:
		case !u.add:
			return nil, fmt.Errorf("Cannot add fields (field: %s%s)", prefix, field.Name)
		case field.Required:
			return nil, fmt.Errorf("Cannot add required fields to an existing schema. (field: %s%s)", prefix, field.Name)
		default:
			merged = append(merged, field)
		}
	}
	return merged, nil
}

func (u schemaUpdate) mergeField(old, given bq.Field, path string) (bq.Field, error) {
	from, to := catalog.Element(old.Type), catalog.Element(given.Type)
	relaxes := old.Required && !given.Required && given.Type.Kind != bq.KindArray
	switch {
	case from.Kind != to.Kind || from.Kind == bq.KindRange && !from.Equal(to):
		return old, fmt.Errorf("Field %s has changed type from %s to %s", path, typeName(from), typeName(to))
	case relaxes && u.relax:
		old.Required = false
	case modeOf(old) != modeOf(given) && (!relaxes || !u.modeless):
		return old, fmt.Errorf("Field %s has changed mode from %s to %s", path, modeOf(old), modeOf(given))
	}
	if from.Kind != bq.KindStruct {
		return old, nil
	}
	fields, err := u.merge(from.Fields, to.Fields, path+".")
	if old.Type = bq.StructOf(fields...); given.Type.Kind == bq.KindArray {
		old.Type = bq.ArrayOf(old.Type)
	}
	return old, err
}

func modeOf(field bq.Field) string { return wire.EncodeSchema(bq.Schema{field}).Fields[0].Mode }

func typeName(t bq.Type) string { return wire.EncodeSchema(bq.Schema{{Type: t}}).Fields[0].Type }
