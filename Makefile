.PHONY: test run ci clients bench cover mutate fuzz docs witness scorecard

test:
	go test ./...

run:
	go run ./cmd/bqconform run

ci:
	.ci/run

# Drives serve with Google's clients and dbt. It needs Python, Node, a JDK and Maven.
clients:
	internal/clients/run

# One package at a time, so that benchmarks do not share the processor.
bench:
	go test -p 1 -run '^$$' -bench . -timeout 30m ./...

# The share of the reference's analyzer, evaluator and functions that the corpus alone reaches.
engine := ./reference/internal
cover:
	go test ./specs -run TestCorpus -coverprofile cover.out -coverpkg $(engine)/analyze,$(engine)/eval,$(engine)/builtins/... >/dev/null
	go tool cover -func cover.out | tail -n 1

# The share of 200 random faults in the reference that the corpus catches. MUTATE takes the flags of docs/mutation.md.
mutate:
	go run ./cmd/internal/mutate $(MUTATE)

FUZZTIME ?= 10m
fuzz:
	for package in syntax legacy/syntax eval sphere; do go test -run '^$$' -fuzz . -fuzztime $(FUZZTIME) -fuzzminimizetime 20x $(engine)/$$package || exit; done
	for target in load:FuzzParquet load:FuzzAvro server:FuzzAPI; do go test -run '^$$' -fuzz $${target#*:} -fuzztime $(FUZZTIME) -fuzzminimizetime 20x $(engine)/$${target%:*} || exit; done

docs:
	go test ./reference -run TestDocsListTheFunctions -update-docs

# Asks Google's open-source evaluator about the corpus, and stores what it says. It needs a JDK and Maven.
witness:
	internal/witness/build.sh
	go run ./cmd/internal/testify -store cases/witness.jsonl cases/corpus

# Rewrites the summary of the scoreboard that ships in the binary, from the results of a whole run on the emulators.
RESULTS ?= out
scorecard:
	go run ./cmd/internal/scorecard $(RESULTS) internal/scorecard/scoreboard.jsonl
