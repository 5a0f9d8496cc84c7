package atomicfile_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/internal/atomicfile"
)

// Results, baselines and case files are all written this way.
func TestAKilledWriterLeavesAWholeFile(t *testing.T) {
	const size = 1 << 20
	if path := os.Getenv("REWRITE"); path != "" {
		for version := range byte(250) {
			NewWithT(t).Expect(atomicfile.Write(path, bytes.Repeat([]byte{version}, size))).To(Succeed())
		}
		return
	}
	g := NewWithT(t)
	for delay := range time.Duration(10) {
		path := filepath.Join(t.TempDir(), "results.json")
		writer := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		writer.Env = append(os.Environ(), "REWRITE="+path)
		g.Expect(writer.Start()).To(Succeed())
		g.Eventually(path, time.Minute, time.Millisecond).Should(BeARegularFile())
		time.Sleep(delay * time.Millisecond)
		_, _ = writer.Process.Kill(), writer.Wait()

		left, err := os.ReadFile(path)
		g.Expect(len(left), err).To(Equal(size))
		g.Expect(bytes.Count(left, left[:1])).To(Equal(size), "two versions are mixed")
	}
}
