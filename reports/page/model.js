// The run, as page.go hands it over, and the questions that the views ask of it.

const data = JSON.parse(document.getElementById("data").textContent);
const results = JSON.parse(document.getElementById("results").textContent);
const {engines} = data;
const cases = results.cases ?? [];
const caseById = new Map(cases.map((c) => [c.id, c]));

const dialectNames = new Map([["googlesql", "GoogleSQL"], ["legacy", "Legacy SQL"]]);
// Each track has a score. Links name one by the key "dialect", which is older than the tracks of the APIs.
const trackNames = new Map([...dialectNames, ["rest", "REST API"], ["storage", "Storage API"]]);
const trackOf = (c) => c.api || c.dialect;

// In the order shown: what is most worth knowing comes first.
const statuses = new Map([
  ["wrong-result", "silent"], ["wrong-schema", "silent"], ["missing-error", "silent"],
  ["wrong-error", "loud"], ["unexpected-error", "loud"], ["unsupported", "loud"], ["timeout", "loud"], ["crash", "loud"],
  ["blocked", "blocked"], ["pass", "pass"], ["not-run", "not-run"],
]);
const precedence = new Map([...statuses.keys()].map((status, i) => [status, i]));

// Each kind of status has a mark as well as a colour.
const kinds = new Map([
  ["pass", {mark: "✓", label: "pass"}], ["silent", {mark: "≠", label: "silent"}], ["loud", {mark: "!", label: "loud"}],
  ["blocked", {mark: "⊘", label: "blocked"}], ["not-run", {mark: "–", label: "not run"}],
]);

const evidenceMeanings = new Map([
  ["recorded", "what real BigQuery returned"],
  ["documented", "a value printed in Google's documentation"],
  ["reported", "what a public report quotes from real BigQuery"],
  ["derived", "model-derived from a rule in Google's documentation"],
  ["unconfirmed", "a best reading where the documentation is silent; never scored"],
  ["saved", "an oracle's answer to your own SQL, kept as a regression test; never scored"],
]);

// Values of the evidence filter that are not one grade.
const evidenceGroups = new Map([
  ["scored", {label: "Any scored case", test: (c) => isScored(c)}],
  ["corroborated", {label: "Corroborated", test: (c) => isScored(c) && c.corroborated}],
  ["against-witness", {label: "Against the witness", test: (c) => c.disagreement}],
  ["preview", {label: "Preview features", test: (c) => c.preview}],
]);

const verdictOf = (c, engine) => c.verdicts?.[engine.name] ?? {status: "not-run"};
const kindOf = (verdict) => statuses.get(verdict.status) ?? "not-run";
const precedenceOf = (c, engine) => precedence.get(verdictOf(c, engine).status);
const failed = (verdict) => verdict.status !== "pass" && verdict.status !== "not-run";
const unfaithful = (verdict) => verdict.fidelity?.message === false || verdict.fidelity?.reason === false;
const passedAsLiterals = (c, verdict) => failed(verdict) && c.steps?.[verdict.step - 1]?.form === "columns";
const isScored = (c) => !["unconfirmed", "saved"].includes(c.evidence) && !c.requires?.length && !c.differential && !c.control_for;
const isDisputed = (c) => engines.some((engine) => verdictOf(c, engine).disputed);
const areaOf = (c) => c.area || "Other";
const causesOf = (engine) => engine.causes ?? [];
const chosenEngines = (state) => engines.filter((engine) => !state.engine || engine.name === state.engine);

const baselineChanges = new Set(results.baseline?.changes?.map((change) => JSON.stringify([change.engine, change.id])));

// Values of the status filter that are not one status.
const statusGroups = new Map([
  ["failed", {label: "Any failure", test: failed}],
  ["silent", {label: "Silent faults", test: (v) => kindOf(v) === "silent"}],
  ["loud", {label: "Loud failures", test: (v) => kindOf(v) === "loud"}],
  ["unfaithful", {label: "Refused in other words", test: unfaithful}],
  ["disputed", {label: "Disputed by BigQuery", test: (v) => v.disputed}],
  ["disagree", {label: "Engines disagree", test: (v, c) => engines.some((other) => verdictOf(c, other).status !== v.status)}],
]);
if (results.baseline) {
  statusGroups.set("baseline", {label: "Departs from the baseline", test: (v, c, engine) => baselineChanges.has(JSON.stringify([engine.name, c.id]))});
}

function groupBy(items, key) {
  return new Map([...Map.groupBy(items, key)].sort(([a], [b]) => String(a).localeCompare(b, "en")));
}

const statusTest = (state) => statusGroups.get(state.status)?.test ?? ((verdict) => !state.status || verdict.status === state.status);

// selectCases applies the filters in a link. Cases that have the searched words as a phrase come first, and then the worst verdicts.
function selectCases(state) {
  const chosen = chosenEngines(state), rate = searcher(state.q), hasStatus = statusTest(state);
  const inCause = new Set(chosen.flatMap(causesOf).filter((cause) => cause.title === state.cause).flatMap((cause) => cause.cases));
  const is = (wanted, value) => !wanted || wanted === value;
  const hasEvidence = evidenceGroups.get(state.evidence)?.test ?? ((c) => is(state.evidence, c.evidence));
  return cases
    .filter((c, i) => is(state.dialect, trackOf(c)) && is(state.method, c.method) && is(state.client, c.client) &&
      is(state.area, areaOf(c)) && is(state.feature, c.feature) && hasEvidence(c) && (!state.cause || inCause.has(i)) &&
      chosen.some((engine) => hasStatus(verdictOf(c, engine), c, engine)))
    .map((c) => ({c, rating: state.q ? rate(searchText(c, chosen)) : 1, worst: Math.min(...chosen.map((engine) => precedenceOf(c, engine)))}))
    .filter(({rating}) => rating > 0)
    .sort((a, b) => b.rating - a.rating || a.worst - b.worst)
    .map(({c}) => c);
}
