// The parts that take or show speech: the box, and the kept utterances. Their routes may want a token.
import { $, h, patch } from "./dom.js";
import { clearExplanation, showExplanation, showRefusal } from "./explanation.js";
import { duration, moment, plural, whole } from "./format.js";

let token = sessionStorage.getItem("token");
let barred = null; // why the list was refused; it is not asked for again until something changes
let latestAsked = 0;

/** The response. Throws an Error whose message is for the reader. */
async function call(path, method = "GET", body = undefined) {
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(body && { "Content-Type": "application/json" }) };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(40000) })
    .catch(() => Promise.reject(new Error("The worker does not answer.")));
  if (response.status === 401 || response.ok) $("unlock").hidden = response.ok;
  if (response.ok) return response;
  throw Object.assign(new Error(`Refused: ${(await response.text()).trim()}.`), { status: response.status });
}

async function explain(asking, earlier) {
  const asked = ++latestAsked;
  const [reply, error] = await asking.then((response) => response.json()).then((value) => [value], (error) => [null, error]);
  if (asked !== latestAsked) return;
  if (reply) showExplanation(reply, earlier);
  else showRefusal(error.message);
}

function trySentence() {
  const hearings = $("sentence").value.split("|").map((each) => each.trim()), area = $("area").value.trim();
  return explain(call("explain", "POST", {
    ...(hearings.length > 1 ? { nbest: hearings } : { text: hearings[0] }),
    ...($("supports").checked && { supports: ["commands", "delay"] }),
    ...(area && { implied: { area } }),
    memory: {},
  }));
}

const filter = () => ($("misses").checked ? "?only=misses" : "");

export async function showUtterances({ keep_utterances: most, keep_utterances_for: seconds }) {
  const tried = token;
  let note = barred, utterances = [];
  if (!most) note = "None are kept. To list, explain and save them here, give the worker the setting keep_utterances.";
  else if (!barred) {
    try {
      const listing = await (await call(`utterances${filter()}`)).json();
      utterances = listing.utterances;
      const shown = listing.count > utterances.length ? `The newest ${utterances.length} of ` : "";
      note = `${shown}${plural(listing.count, "utterance")}. At most ${whole(most)} are kept, for ${duration(seconds)}.`;
    } catch (error) {
      if (![401, 403].includes(error.status) || token !== tried) return; // it will pass, and the list stays meanwhile
      note = barred = error.message;
    }
  }
  $("log-tools").hidden = !most || Boolean(barred);
  patch($("log-note"), note);
  patch($("utterances"), utterances.map(({ number, time, site, text, outcome, miss }) =>
    h("li", { "data-key": number, "data-outcome": outcome },
      h("div", {}, h("span", {}, text || "no words"),
        h("small", {}, `${moment(time)} · ${site} · `, h(miss ? "b.warn" : "span", {}, outcome))),
      h("button", { type: "button", "aria-label": `Explain ${text}` }, "Explain"))));
}

async function save() {
  const href = URL.createObjectURL(await (await call(`utterances.jsonl${filter()}`)).blob());
  h("a", { href, download: "utterances.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** `refresh` has the page read the worker again. */
export function listen(refresh) {
  const on = (id, type, act) => $(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    Promise.resolve(act(event)).catch((error) => showRefusal(error.message));
  });
  on("try", "submit", trySentence);
  on("unlock", "submit", () => {
    [token, barred, $("token").value] = [$("token").value.trim(), null, ""];
    sessionStorage.setItem("token", token);
    refresh();
    return $("sentence").value ? trySentence() : clearExplanation();
  });
  on("utterances", "click", async ({ target }) => {
    if (!target.matches("button")) return;
    const { key, outcome } = target.closest("li").dataset;
    await explain(call(`utterances/${key}`), outcome);
    $("verdict").focus();
  });
  on("misses", "change", refresh);
  on("save", "click", save);
  on("forget", "click", () => call("utterances", "DELETE").then(clearExplanation).then(refresh));
}
