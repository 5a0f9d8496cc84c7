package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/internal/config"
)

func TestConfig(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "config")
}

func load(text string) (*config.File, error) {
	path := filepath.Join(GinkgoT().TempDir(), "c.yaml")
	Expect(os.WriteFile(path, []byte(text), 0o600)).To(Succeed())
	return config.Load(path)
}

var _ = Describe("The configuration", func() {
	const text = `engines:
  mine:
    command: ./emulator --name 'a b' --port ${port}
    timeout: 2m
  bigquery: {budget: 20 gib}
`
	DescribeTable("reads the same", func(saved string) {
		file, err := load(saved)
		Expect(err).NotTo(HaveOccurred())
		Expect(file.Engine("mine")).To(And(
			HaveField("Command", []string{"./emulator", "--name", "a b", "--port", "${port}"}), HaveField("Timeout", 2*time.Minute)))
		Expect(file.Engine("bigquery")).To(HaveField("Budget", int64(20<<30)))
	}, Entry("as it is", text), Entry("saved on Windows", "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")))

	DescribeTable("is refused with the line and the cause", func(from, to, why string) {
		Expect(load(strings.Replace(text, from, to, 1))).Error().To(MatchError(MatchRegexp(why)))
	},
		Entry(nil, "timeout", "timout", `c.yaml:4: .*"timeout"`),
		Entry(nil, "2m", "2", `c.yaml:4: expected a time`),
		Entry(nil, "timeout: 2m", "budget: 1GiB", `c.yaml:4: "budget" does not apply`),
		Entry(nil, "timeout: 2m", "url: http://127.0.0.1:1", `c.yaml:2: .*only one`),
		Entry(nil, "20 gib", "99999999999TiB", `c.yaml:5: expected a whole size`),
		Entry(nil, "'a b'", "a | tee", `c.yaml:3: no shell`),
		Entry(nil, "command: ", "command:\u00a0", `c.yaml:3: .*no-break space`),
	)
})
