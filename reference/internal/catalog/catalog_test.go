package catalog_test

import (
	"context"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/bqconform/bqconform/bq"
	"github.com/bqconform/bqconform/reference/internal/catalog"
)

func TestCatalog(t *testing.T) {
	RegisterFailHandler(Fail)
	RunSpecs(t, "catalog")
}

type change = func(*catalog.Table) (*catalog.Table, error)

// These need a clock to turn or two writers at once, which a case cannot arrange.
var _ = Describe("a table", func() {
	ref := bq.TableRef{Project: "p", Dataset: "d", Table: "t"}
	var (
		now   time.Time
		store *catalog.Catalog
	)
	insert := func(n int64) change {
		return func(t *catalog.Table) (*catalog.Table, error) { return t.Append(now, []bq.Row{{bq.Int64(n)}}) }
	}
	remove := func(index int) change {
		return func(t *catalog.Table) (*catalog.Table, error) { return t.Rewrite(now, map[int]bq.Row{index: nil}) }
	}
	apply := func(c change) error {
		_, err := store.Update(context.Background(), ref, c)
		return err
	}
	values := func(t *catalog.Table, err error) (all []int64) {
		GinkgoHelper()
		Expect(err).NotTo(HaveOccurred())
		for _, row := range t.Rows() {
			all = append(all, row[0].Int64())
		}
		return all
	}

	BeforeEach(func() {
		now = time.Date(2024, time.March, 1, 0, 0, 0, 0, time.UTC)
		store = catalog.New(func() time.Time { return now })
		Expect(store.CreateDataset(catalog.Dataset{Ref: catalog.DatasetOf(ref)})).Error().NotTo(HaveOccurred())
		Expect(apply(func(*catalog.Table) (*catalog.Table, error) {
			return (&catalog.Table{Schema: bq.Schema{{Name: "n", Type: bq.TypeInt64}}}).Append(now, []bq.Row{{bq.Int64(1)}, {bq.Int64(2)}})
		})).To(Succeed())
	})

	DescribeTable("keeps the work of a transaction and of another writer, if one only appends",
		func(ctx SpecContext, inside, outside change, want []int64) {
			tx := store.Begin()
			Expect(tx.Update(ref, inside)).Error().NotTo(HaveOccurred())
			Expect(apply(outside)).To(Succeed())
			Expect(tx.Commit(ctx)).To(Succeed())
			Expect(values(store.Table(ref))).To(ConsistOf(want))
		},
		Entry("both append", insert(3), insert(4), []int64{1, 2, 3, 4}),
		Entry("the transaction deletes", remove(0), insert(4), []int64{2, 4}),
		Entry("the other deletes", insert(3), remove(0), []int64{2, 3}),
	)

	It("aborts a transaction if both delete", func(ctx SpecContext) {
		tx := store.Begin()
		Expect(tx.Update(ref, remove(0))).Error().NotTo(HaveOccurred())
		Expect(apply(remove(1))).To(Succeed())
		Expect(values(tx.Table(ref))).To(Equal([]int64{2}))
		Expect(tx.Commit(ctx)).To(MatchError(ContainSubstring("concurrent update")))
		Expect(values(store.Table(ref))).To(Equal([]int64{1}))
	})

	It("holds a streamed row for 30 minutes, while older rows go", func() {
		Expect(apply(func(t *catalog.Table) (*catalog.Table, error) {
			t, err := insert(3)(t)
			t.MarkStreamed(now, 1)
			return t, err
		})).To(Succeed())
		Expect(apply(remove(0))).To(Succeed())
		now = now.Add(29 * time.Minute)
		Expect(apply(remove(1))).To(MatchError(ContainSubstring("streaming buffer")))
		now = now.Add(time.Minute)
		Expect(apply(remove(1))).To(Succeed())
		Expect(values(store.Table(ref))).To(Equal([]int64{2}))
	})

	It("can be read as it was for seven days", func() {
		then := store.Now()
		Expect(apply(remove(0))).To(Succeed())
		now = now.Add(catalog.TimeTravelWindow - time.Second)
		Expect(values(store.TableAt(ref, then))).To(Equal([]int64{1, 2}))
		now = now.Add(time.Minute)
		Expect(store.TableAt(ref, then)).Error().To(MatchError(ContainSubstring("Invalid snapshot time")))
	})

	It("is gone once it expires", func() {
		Expect(apply(func(t *catalog.Table) (*catalog.Table, error) {
			t = t.Copy()
			t.Expires = now.Add(time.Hour)
			return t, nil
		})).To(Succeed())
		Expect(store.Tables(catalog.DatasetOf(ref))).To(HaveLen(1))
		now = now.Add(time.Hour)
		Expect(store.Table(ref)).Error().To(Satisfy(catalog.IsNotFound))
		Expect(store.DropDataset(catalog.DatasetOf(ref), false)).To(Succeed())
	})
})
