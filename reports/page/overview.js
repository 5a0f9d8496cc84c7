// The first screen: scores, what qualifies them, and the worst news.

function overview(state) {
  const facts = [count(cases.length, "case"), count(new Set(cases.map((c) => c.feature)).size, "feature"), results.suite && `suite ${results.suite}`];
  if (results.started) facts.push(moment(results.started));
  return [
    heading("Conformance with BigQuery", facts.filter(Boolean).join(" · ")),
    basis(),
    notices(),
    el("div.cards", engines.map(scoreCard)),
    silentFaults(),
    heatMap(state),
    historyCharts(),
    method(),
  ];
}

// basis says what the scores rest on, before any of them is read.
function basis() {
  const scored = cases.filter(isScored);
  const share = (evidence, test) => el("a", {href: casesLink({evidence})}, roughPercent(scored.filter(test).length / scored.length));
  const graded = (evidence, text) => scored.some((c) => c.evidence === evidence) && [share(evidence, (c) => c.evidence === evidence), " ", text];
  const grades = [
    graded("documented", "printed in it"), graded("derived", "derived from its rules by a model"),
    graded("reported", "quoted from BigQuery in public reports"), graded("recorded", "recorded from BigQuery"),
  ].filter(Boolean);
  const isAllRecorded = scored.every((c) => c.evidence === "recorded");
  return el("div.basis",
    grades.length > 0 && el("p", el("strong", isAllRecorded ? "Expected answers come from BigQuery" : "Expected answers come from Google's documentation"),
      ". Of the scored cases: ", grades.map((grade, i) => [i > 0 && ", ", grade]), ". ",
      share("corroborated", (c) => c.corroborated), " are corroborated by Google's open-source GoogleSQL evaluator."),
    engines.some(isReference) && el("p", el("strong", "reference"), " is bqconform's own engine, written from the same documentation. " +
      "Its score shows that the cases can all be met at once, not that BigQuery agrees with them."));
}

const isReference = (engine) => engine.name === "reference";

function notices() {
  const disputed = cases.filter(isDisputed).length, {baseline} = results;
  return [
    data.scope && el("p.notice", el("strong", "Not the whole suite. "), `These scores cover ${data.scope}.`),
    engines.map((engine) => engine.stopped && el("p.notice.severe", el("strong", `The run on ${engine.name} ended early. `), engine.stopped)),
    disputed > 0 && el("p.notice", el("a", {href: link({view: "disputed"})}, `Real BigQuery disputes ${count(disputed, "case")}.`)),
    baseline && el("p.notice", `Baseline ${baseline.file}: ${count(baseline.known, "known failure")}, `,
      el("a", {href: casesLink({status: "baseline"})}, count(baselineChanges.size, "departure")), ". A baseline never changes a score."),
  ];
}

function scoreCard(engine) {
  const facts = [engine.version, engine.real && "the real service", isReference(engine) && "built in", engine.restarts && count(engine.restarts, "restart")];
  const tracks = [...trackNames.keys()].filter((track) => engines.some((any) => any.scores.some((score) => score.track === track)));
  const block = (track) => {
    const score = engine.scores.find((own) => own.track === track);
    return score ? scoreBlock(engine, score) : el("div.score", el("h3", trackNames.get(track)), el("p.muted", "The engine has no such API."));
  };
  return el("article.card",
    el("div", el("h2", engine.name), el("p.muted", facts.filter(Boolean).join(" · ") || "no version given")),
    tracks.length > 0 ? el("div.scores", tracks.map(block)) : el("p", "None of these cases is scored."));
}

function scoreBlock(engine, score) {
  const counts = [...kinds.keys()]
    .map((kind) => [kind, Object.entries(score.statuses).reduce((sum, [status, n]) => sum + (statuses.get(status) === kind ? n : 0), 0)])
    .filter(([, n]) => n > 0);
  const target = (status) => casesLink({engine: engine.name, dialect: score.track, evidence: "scored", status});
  const fixes = rankedCauses(engine, score.track).slice(0, topFixes);
  return el("div.score",
    el("h3", trackNames.get(score.track)),
    el("div.figure", el(score.complete ? "strong" : "em", score.headline), el("small", score.complete ? "weighted score" : "some cases were not run")),
    el("div.meter", {"aria-hidden": true}, counts.map(([kind, n]) => el("i." + kind, {"--size": n}))),
    el("div.counts", counts.map(([kind, n]) => el("a." + kind, {href: target(kind)}, `${number(n)} ${kinds.get(kind).label}`))),
    score.complete && el("div.shares",
      plainShare(score, `of ${count(score.total, "case")} pass`),
      plainShare(score.answers, "where BigQuery answers"), plainShare(score.refusals, "where it refuses")),
    fixes.length > 0 && el("a.fixes", {href: link({view: "causes", engine: engine.name, dialect: score.track})},
      `Top ${fixes.length > 1 ? fixes.length + " fixes" : "fix"}: ${pointsText(pointsOf(fixes, score.track))} points`));
}

function plainShare(tally, label) {
  return tally.total > 0 && el("span", {title: fraction(tally)}, el("b", percent(tally.passed / tally.total, 1)), " " + label);
}

const weightings = new Map([
  ["square-root", "A score is weighted. Areas share it, and an area's features share the area, each by the square root of its number of cases. " +
    "A large topic counts for more than a small one, but a long table of examples cannot drown the rest. "],
  [undefined, "A score is the mean over areas of the mean over features, so a long table of examples cannot outweigh a statement. "],
]);

function method() {
  const byEvidence = groupBy(cases, (c) => c.evidence);
  return el("div.columns",
    section("Evidence", "What each expectation rests on. None is copied from the reference engine or an emulator.",
      table("table", ["Evidence", "Cases", "The expectation is"], [...evidenceMeanings].map(([evidence, meaning]) =>
        el("tr", el("td", el("a", {href: casesLink({evidence})}, evidence)), el("td", number(byEvidence.get(evidence)?.length ?? 0)), el("td", meaning)))),
      witnessSummary()),
    section("How to read a score", null,
      el("p", weightings.get(results.weights) +
        "Every engine has the same cases, and only a pass counts. An engine that did not run them all has no score."),
      el("p", "A silent fault is a wrong result, a wrong schema or a missing error. A loud one is an error, a timeout or a crash. " +
        "A case is blocked when its table, its set-up or its control failed first."),
      el("p.muted", el("kbd", "/"), " searches, ", el("kbd", "j"), " and ", el("kbd", "k"), " walk a list, ", el("kbd", "Enter"), " opens a row and ",
        el("kbd", "Esc"), " closes it.")));
}
