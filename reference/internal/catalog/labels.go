package catalog

import (
	"maps"
	"regexp"
	"slices"
)

const maxLabels = 64

var (
	labelKey   = regexp.MustCompile(`^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\pN_-]{0,62}$`)
	labelValue = regexp.MustCompile(`^[\p{Ll}\p{Lo}\pN_-]{0,63}$`)
)

// CheckLabels refuses labels that no job, dataset or table can have.
func CheckLabels(labels map[string]string) error {
	if len(labels) > maxLabels {
		return invalid("Too many labels: %d. The limit is %d.", len(labels), maxLabels)
	}
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		switch {
		case !labelKey.MatchString(key):
			return invalid("Label key %q has invalid characters, or is not 1 to 63 characters long.", key)
		case !labelValue.MatchString(labels[key]):
			return invalid("Label value %q has invalid characters, or is over 63 characters long.", labels[key])
		}
	}
	return nil
}
