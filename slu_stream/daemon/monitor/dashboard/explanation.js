// One explained result: the verdict, the words, the readings, the lattice and any query.
import { $, bar, h, head, patch, row } from "./dom.js";
import { duration, percent, plural } from "./format.js";

export function showRefusal(message) {
  patch($("verdict"), h("p.bad", {}, message));
  patch($("explanation"));
}

export function clearExplanation() {
  patch($("verdict"));
  patch($("explanation"));
}

/** `earlier` is what came of a kept utterance at the time. */
export function showExplanation({ result, advice, picture }, earlier) {
  const { answer, explanation: { arcs, paths, readings, words } } = result;
  patch($("verdict"),
    h("p.quiet", {}, `“${result.text}”`, earlier && ` At the time: ${earlier}. Now:`),
    verdict(result), advice && h("p", {}, advice),
    answer && h("p", {}, h(answer.status === "answered" ? "b.good" : "b.warn", {}, `${answer.status}: `), answer.speech),
    answer?.unknown_word && h("p", {}, `The graph has nothing called “${answer.unknown_word}”.`),
    result.speech && !answer && h("p", {}, `It would say: ${result.speech}`));
  const share = (value, colour) => [bar(value, colour), h("span", {}, percent(value))];
  const scrolling = (label, content) => h("div.scrolls", { tabindex: 0, role: "group", "aria-label": label }, content);
  patch($("explanation"),
    words.length > 0 && [h("h3", {}, "Words"), h("ol.words", {}, words.map(wordCard))],
    answer?.sparql && [h("h3", {}, "Query"), h("pre", {}, answer.sparql)],
    h("h3", {}, "Competing readings"),
    h("table.bars", { "aria-label": "Competing readings" }, head("Reading", "Share"), h("tbody", {}, readings.map((each, place) =>
      row(null, [each.meaning, h("small", {}, each.source, each.text !== result.text && `: “${each.text}”`)], share(each.share, place ? "c3" : "c0"))))),
    h("h3", {}, `Lattice of ${plural(arcs, "arc")}`),
    picture && scrolling("Lattice", h("img", { src: `data:image/svg+xml,${encodeURIComponent(picture)}`, alt: "The lattice, whose best paths follow" })),
    h(picture ? "table.bars.unseen" : "table.bars", { "aria-label": "Best paths" }, head("Path", "Share"),
      h("tbody", {}, paths.map((path) => row(null, path.text || "no words", share(path.share, "c3"))))));
}

function verdict({ status, reason, intent, confidence, slots, commands }) {
  const sureness = h("small", {}, ` confidence ${confidence.toFixed(2)}`);
  if (status !== "ok") return h("p", {}, h("b.warn", {}, `rejected: ${reason}`), sureness);
  return (commands ?? [{ intent, slots }]).map((each, place) => h("p", {},
    h("b.good", {}, each.intent), each.slots.map(({ name, value }) => `, ${name} = ${value}`),
    each.delay ? `, after ${duration(each.delay)}` : "", !place && sureness));
}

function wordCard({ word, role, slot, dropped }) {
  return h(dropped ? "li.dropped" : slot ? "li.slot" : "li", {},
    h("b", {}, word), h("small", {}, role), slot && h("small", {}, `slot ${slot}`), dropped && h("small", {}, "dropped"));
}
