// What is amiss, what is being served and what was swapped, from /status.
import { $, h, patch, row, table } from "./dom.js";
import { duration, moment, percent, plural, whole } from "./format.js";

const MOST_SWAPS = 8;

export function showStatus(status) {
  const { problems, standing, client_id, version, uptime } = status;
  const items = standing.map(({ source, message, since }) =>
    h("li", {}, h("b", {}, `${source}: `), message, h("small", {}, ` since ${moment(since)}`)));
  if (problems.length) showState("Not ready", "bad", items.length ? items : problems.map((each) => h("li", {}, each)));
  else showState(items.length ? `Ready, with ${plural(items.length, "problem")}` : "Ready", items.length ? "warn" : "good", items);
  patch($("identity"), h("span", {}, client_id), ` · version ${version}`, ` · up ${duration(uptime)}`);
  showServing(status);
  showSwaps(status);
}

export function showSilence() {
  showState("No answer", "bad", [h("li", {}, "The worker does not answer. The figures below are its last.")]);
}

function showState(state, kind, problems) {
  $("state").className = kind;
  patch($("state"), state);
  patch($("problems"), problems);
  document.title = kind === "good" ? "slu-stream" : `${state} · slu-stream`;
}

function showServing({ model, model_file, model_loaded, retrained, serves_home, grammar, grammar_file, shadow, plugins }) {
  const file = (id, path, loaded) =>
    id ? [h("code", {}, id), ` ${path ?? "the starter's"}`, loaded && h("small", {}, ` loaded ${moment(loaded)}`)] : "loading";
  const facts = [[retrained ? "Retrained model" : "Model", file(model, model_file, model_loaded)], ["Grammar", file(grammar, grammar_file)]];
  if (serves_home) facts.unshift(["Home", "its commands are read by the home parser"]);
  for (const [name, { state, reason, note }] of Object.entries(plugins)) {
    const isWell = !["failed", "disconnected"].includes(state);
    facts.push([`Plugin ${name}`, isWell ? (note ?? state) : h("span.bad", {}, `${state}: ${reason}`)]);
  }
  if (shadow) {
    const compared = shadow.agreed + shadow.differed;
    const verdict = ` agrees on ${percent(shadow.agreed / compared)} of ${whole(compared)}, in ${duration(shadow.candidate_ms / 1000)}`;
    facts.push(["Shadow", [h("code", {}, shadow.model), compared ? `${verdict} against ${duration(shadow.live_ms / 1000)}` : ""]]);
  }
  patch($("serving"), facts.map(([name, value]) => h("div", { "data-key": name }, h("dt", {}, name), h("dd", {}, value))));
}

function showSwaps({ swaps }) {
  const rows = swaps.slice(-MOST_SWAPS).reverse().map(({ time, outcome, part, seconds, id, reason, mended }) => {
    const kind = outcome === "swapped" ? "good" : mended ? "quiet" : "bad";
    const detail = reason ?? (id ? [h("code", {}, id), ` in ${duration(seconds)}`] : "removed");
    const verdict = h(`span.${kind}`, {}, `${part} ${outcome}${mended ? `, mended ${moment(mended)}` : ""}`);
    return row(time, moment(time), [verdict, h("div", {}, detail)]);
  });
  patch($("swaps"), table(["Time", "What happened"], rows, "None yet. A changed model, grammar or graph file is swapped in by itself."));
}
