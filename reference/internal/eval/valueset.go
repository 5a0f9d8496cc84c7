package eval

import (
	"slices"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/decls"
	"github.com/bqconform/bqconform/reference/internal/order"
)

// valueSet answers the three-valued IN.
//
// A value that equals no member gives NULL if it differs from some member in no field that both have. To find such a
// member among structs, they are sorted into classes by which fields are NULL, and each class is hashed on the fields
// that it shares with the value.
type valueSet struct {
	t    bq.Type
	keys keyTable
	key  [1]bq.Value
	// present stands in for the keys, if they allow it, once the set is complete.
	present *bitmap

	// For structs only.
	format  *keyFormat // of their leaves
	classes []*nullClass
	byNulls map[string]*nullClass
	leaves  []bq.Value
	nulls   []byte // for each leaf, 1 if it is NULL
	hasNull bool   // some member has a NULL leaf
}

// nullClass is the members that have NULL in the same leaves.
type nullClass struct {
	nulls   string
	members []bq.Value
	without map[string]*keyTable // by the leaves that are left out
}

func newValueSet(t bq.Type, memory *account) *valueSet {
	s := &valueSet{t: t, keys: keyTable{format: newKeyFormat(t), account: memory}}
	if t.Kind == bq.KindStruct {
		s.format, s.byNulls = newKeyFormat(leafTypes(nil, t)...), map[string]*nullClass{}
	}
	return s
}

func leafTypes(leaves []bq.Type, t bq.Type) []bq.Type {
	if len(t.Fields) == 0 {
		return append(leaves, t)
	}
	for _, field := range t.Fields {
		leaves = leafTypes(leaves, field.Type)
	}
	return leaves
}

// appendLeaves gives a NULL struct a NULL for each of its leaves, which compares alike.
func appendLeaves(leaves []bq.Value, t *bq.Type, v bq.Value) []bq.Value {
	if len(t.Fields) == 0 {
		return append(leaves, v)
	}
	for i := range t.Fields {
		field := bq.Null()
		if !v.IsNull() {
			field = v.Elements()[i]
		}
		leaves = appendLeaves(leaves, &t.Fields[i].Type, field)
	}
	return leaves
}

// split sets leaves and nulls.
func (s *valueSet) split(v bq.Value) {
	s.leaves, s.nulls = appendLeaves(s.leaves[:0], &s.t, v), s.nulls[:0]
	for _, leaf := range s.leaves {
		s.nulls = append(s.nulls, byte(bq.Bool(leaf.IsNull()).Int64()))
	}
}

func (s *valueSet) add(v bq.Value) error {
	s.key[0] = v
	_, fresh, err := s.keys.add(s.key[:])
	if err != nil || !fresh {
		return err
	}
	if s.byNulls == nil {
		s.hasNull = s.hasNull || v.IsNull()
		return nil
	}
	s.split(v)
	class := s.byNulls[string(s.nulls)]
	if class == nil {
		class = &nullClass{nulls: string(s.nulls), without: map[string]*keyTable{}}
		s.byNulls[class.nulls], s.classes = class, append(s.classes, class)
		s.hasNull = s.hasNull || slices.Contains(s.nulls, 1)
	}
	class.members = append(class.members, v)
	return s.keys.account.hold(valueSize + decls.SizeOf(v))
}

// complete is called after the last add.
func (s *valueSet) complete() { s.present = s.keys.bitmap() }

func (s *valueSet) hasKey() bool {
	if s.present != nil {
		return s.present.has(s.key[0].Int64())
	}
	return s.keys.find(s.key[:]) >= 0
}

func (s *valueSet) contains(v bq.Value) (bq.Value, error) {
	s.key[0] = v
	sure := canEqual(s.key[:])
	switch {
	case sure && s.hasKey():
		return bq.Bool(true), nil
	case s.keys.count == 0, sure && !s.hasNull:
		return bq.Bool(false), nil
	case s.byNulls != nil:
		return s.containsStruct(v)
	case v.IsNull() || s.hasNull:
		return bq.Null(), nil
	}
	return bq.Bool(false), nil
}

// containsStruct is contains for a struct that equals no member.
func (s *valueSet) containsStruct(v bq.Value) (bq.Value, error) {
	for _, class := range s.classes {
		if err := s.keys.account.meter.tick(); err != nil {
			return bq.Null(), err
		}
		s.split(v)
		for i := range s.nulls {
			s.nulls[i] |= class.nulls[i]
		}
		if !slices.Contains(s.nulls, 1) {
			continue
		}
		blank(s.leaves, s.nulls)
		if slices.ContainsFunc(s.leaves, order.IsNaN) {
			continue
		}
		if rest, err := s.hashedWithout(class, s.nulls); err != nil || rest.find(s.leaves) >= 0 {
			return bq.Null(), err
		}
	}
	return bq.Bool(false), nil
}

// hashedWithout returns the members of a class with NULL in some leaves.
func (s *valueSet) hashedWithout(class *nullClass, nulls []byte) (*keyTable, error) {
	if table := class.without[string(nulls)]; table != nil {
		return table, nil
	}
	table := &keyTable{format: s.format, account: s.keys.account}
	var leaves []bq.Value
	for _, member := range class.members {
		leaves = appendLeaves(leaves[:0], &s.t, member)
		blank(leaves, nulls)
		if _, _, err := table.add(leaves); err != nil {
			return nil, err
		}
	}
	class.without[string(nulls)] = table
	return table, s.keys.account.hold(3*entrySize + int64(len(nulls)))
}

func blank(leaves []bq.Value, nulls []byte) {
	for i, isNull := range nulls {
		if isNull == 1 {
			leaves[i] = bq.Null()
		}
	}
}
