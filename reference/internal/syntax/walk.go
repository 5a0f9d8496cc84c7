package syntax

import "reflect"

// Inspect calls visit for node and, unless that returns false, for each node
// inside it, in the order of their fields. A nil node is not visited.
//
// It finds children by reflection, so that no new field can be missed.
func Inspect(node Node, visit func(Node) bool) {
	if !isNil(node) && visit(node) {
		inspectInside(reflect.ValueOf(node).Elem(), visit)
	}
}

func inspectInside(v reflect.Value, visit func(Node) bool) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			Inspect(v.Interface().(Node), visit)
		}
	case reflect.Slice:
		for i := range v.Len() {
			inspectInside(v.Index(i), visit)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			inspectInside(v.Field(i), visit)
		}
	default:
	}
}

// isNil is true also of a nil pointer held in a Node.
func isNil(node Node) bool { return node == nil || reflect.ValueOf(node).IsNil() }
