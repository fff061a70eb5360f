// The figures of the chosen period, from /history.
import { chart } from "./charts.js";
import { $, bar, h, patch, row, table } from "./dom.js";
import { duration, megabytes, moment, number, percent, plural, whole } from "./format.js";

const KINDS = { command: "Commands", question: "Questions", speech: "Speech", partial: "Partials" };
const STAGES = ["decode", "queue", "model", "question_queue", "question", "hear", "transduce", "store"];
const NOTHING = "None in this period";
const MOST_INTENTS = 9;

// The newest step may be a moment old, and one request in it is no rate of hundreds.
const perSecond = (outcome) => (step) => (step.outcomes[outcome] ?? 0) / Math.max(step.seconds, 1);

const latencyChart = (kind, title) => ({
  key: kind, title, format: duration, peakName: "Slowest", peak: (step) => step.served[kind]?.max,
  series: [["median", "c0", (step) => step.served[kind]?.p50], ["p99", "c1", (step) => step.served[kind]?.p99]],
});
const CHARTS = [
  {
    key: "rate", title: "Results a second", stacked: true, format: number, peakName: "Busiest second",
    peak: (step) => step.top_rate && Math.max(Math.round(step.top_rate), 1),
    series: [["ok", "c0"], ["rejected", "c1"], ["error", "c2"], ["partial", "c3"]].map(([name, colour]) => [name, colour, perSecond(name)]),
  },
  latencyChart("command", "Command latency"),
  latencyChart("question", "Question latency"),
  latencyChart("speech", "Speech latency"),
  {
    key: "load", title: "Load", format: number, peakName: "Longest queue", peak: (step) => step.top_queue,
    series: [["mean batch", "c0", (step) => step.batch_size], ["longest queue", "c1", (step) => (step.batch_size ? step.top_queue : null)]],
  },
];

/** `pointed` is where the pointer is on the charts, as a share of their width. */
export function showCharts(history, swaps, pointed) {
  const marks = swaps.filter(({ time }) => time > history.time).map(({ time, outcome }) => [time, outcome]);
  $("marks").hidden = !marks.length;
  const shown = CHARTS.filter(({ key }) => key !== "speech" || history.served.speech);
  patch($("charts"), shown.map((each) => chart(each, history, marks, pointed)));
}

export function showFigures(history) {
  showTiles(history);
  showCounts(history);
  showLatency(history);
  if ($("by-step").open) showSteps(history);
}

function showTiles({ rate, served, outcomes: { ok = 0, rejected = 0, error = 0, partial = 0 }, seconds, time, load }) {
  const tile = (key, title, figure, ...notes) =>
    h("section", { id: `${key}-tile` }, h("h2", {}, title), h("b", {}, figure), notes.map((note) => h("small", {}, note)));
  const latency = (kind, noun) => {
    const { count, p50, p99 } = served[kind] ?? {};
    return tile(kind, `${KINDS[kind]}, median`, duration(p50), ...(count ? [`p99 ${duration(p99)}`, plural(count, noun)] : [NOTHING]));
  };
  const results = ok + rejected + error + partial, questionMemory = load.slu_question_process_resident_memory_bytes;
  patch($("tiles"),
    tile("rate", "Results now", `${number(rate)} /s`, `mean ${number(results / Math.max(seconds, 1))} /s`, `${whole(results)} since ${moment(time)}`),
    tile("understood", "Understood", percent(ok / (ok + rejected)), `${whole(rejected)} rejected`, plural(error, "error")),
    latency("command", "request"), latency("question", "question"), latency("speech", "transcription"),
    tile("memory", "Memory now", megabytes(load.process_resident_memory_bytes),
      questionMemory ? `and ${megabytes(questionMemory)} for questions` : "",
      `${whole(load.slu_queue_depth + load.slu_question_queue_depth)} waiting`));
}

function showCounts({ counts, outcomes, advice }) {
  const of = (family) => Object.entries(counts[family] ?? {});
  const fill = (id, title, bars) => {
    const most = Math.max(...bars.map(([, count]) => count));
    const rows = bars.filter(([, count]) => count).map(([name, count, colour, note]) =>
      row(name, [name, note && h("small", {}, note)], [bar(count / most, colour), h("span", {}, whole(count))]));
    patch($(id), table([title, "Count"], rows, NOTHING));
  };
  fill("rejections", "Reason", of("rejected").map(([reason, count]) => [reason, count, "c1", advice[reason]]));
  const answers = { answered: "c0", unknown: "c1", unavailable: "c2" };
  fill("outcomes", "Outcome", [
    ["ok", outcomes.ok ?? 0, "c0"], ["rejected", outcomes.rejected ?? 0, "c1"], ["partial", outcomes.partial ?? 0, "c3"],
    ...of("error").map(([code, count]) => [`error: ${code}`, count, "c2"]),
    ...of("answer").map(([how, count]) => [`question: ${how}`, count, answers[how]]),
    ...of("unanswered").map(([why, count]) => [`no result: ${why}`, count, "c3"]),
  ]);
  const others = of("ok").sort((a, b) => b[1] - a[1]), commonest = others.splice(0, MOST_INTENTS);
  const rest = [plural(others.length, "other"), others.reduce((sum, [, count]) => sum + count, 0), "c3"];
  fill("intents", "Intent", [...commonest.map((each) => [...each, "c0"]), rest]);
}

function showLatency({ served, stages }) {
  const line = (key, name, { count, p50, p99, max }) => row(key, name, whole(count), ...[p50, p99, max].map(duration));
  const kinds = Object.entries(KINDS).filter(([kind]) => served[kind]).map(([kind, name]) => line(name, h("b", {}, name), served[kind]));
  const names = [...new Set([...STAGES, ...Object.keys(stages)])].filter((name) => stages[name]);
  const parts = names.map((name) => line(name, name.replaceAll("_", " "), stages[name]));
  patch($("latency"), table(["Kind or stage", "Count", "Median", "p99", "Slowest"], [...kinds, ...parts], NOTHING));
}

function showSteps({ steps }) {
  const rows = steps.filter(({ served, outcomes }) => Object.keys({ ...served, ...outcomes }).length).reverse().map((step) =>
    row(null, moment(step.time), ...["ok", "rejected", "error"].map((name) => whole(step.outcomes[name] ?? 0)),
      Object.entries(step.served).map(([kind, { p50, p99 }]) => h("div", {}, `${kind} ${duration(p50)}, ${duration(p99)}`))));
  patch($("steps"), table(["From", "Ok", "Rejected", "Errors", "Median, p99"], rows, NOTHING));
}
