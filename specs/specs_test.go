package specs_test

import (
	"os"
	"testing"

	"github.com/bqconform/bqconform/specs"
)

// The reference is held to the wording of errors, and to unconfirmed cases too. Another engine is not.
func TestCorpus(t *testing.T) {
	specs.Run(t, specs.Options{Strict: os.Getenv(specs.EngineVariable) == ""})
}
