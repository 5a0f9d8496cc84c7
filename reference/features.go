package reference

import (
	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/feature"
)

// FeatureUse is one place where SQL text uses a feature.
type FeatureUse struct {
	// Feature is a name from the suite's catalogue or, for what that lacks, one in the same style.
	Feature   string
	Position  bq.Position
	Statement int // the outermost statement that holds it, from 1
}

// Features lists what a query or script uses, in the order of the text. It goes by syntax alone, and needs no schemas.
// Text that does not parse is a *bq.Error.
func Features(sql string, dialect bq.Dialect) ([]FeatureUse, error) {
	found, err := feature.List(sql, dialect)
	if err != nil {
		return nil, err
	}
	uses := make([]FeatureUse, len(found))
	for i, use := range found {
		uses[i] = FeatureUse(use)
	}
	return uses, nil
}
