// Reads the worker while the page is in view. The worker works out every figure, so a reload loses nothing.
import { $ } from "./dom.js";
import { showCharts, showFigures } from "./figures.js";
import { listen, showUtterances } from "./speech.js";
import { showSilence, showStatus } from "./status.js";

const PAUSE_MS = 1000, PATIENCE_MS = 12000;
let timer, latestAsked = 0, pointed = null, redraw = () => {};

async function read(path) {
  const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

async function refresh() {
  clearTimeout(timer);
  if (document.hidden) return;
  const asked = ++latestAsked;
  const [status, history] = await Promise.all([read("status"), read(`history?period=${$("period").value}`)]).catch(() => []);
  if (asked !== latestAsked) return;
  timer = setTimeout(refresh, PAUSE_MS);
  document.body.classList.toggle("stale", !status);
  if (!status) return showSilence();
  showStatus(status);
  showFigures(history);
  redraw = () => showCharts(history, status.swaps, pointed);
  redraw();
  await showUtterances(status);
}

function point({ type, target, clientX }) {
  const box = type !== "pointerleave" && target.closest(".plot")?.querySelector("svg").getBoundingClientRect();
  pointed = box ? (clientX - box.left) / box.width : null;
  redraw();
}

function followAddress() {
  const chosen = [...$("period").options].find(({ value }) => location.hash === `#${value}`);
  if (chosen) chosen.selected = true;
  refresh();
}

for (const type of ["pointermove", "pointerleave"]) $("charts").addEventListener(type, point);
$("period").addEventListener("change", () => location.replace(`#${$("period").value}`));
$("by-step").addEventListener("toggle", refresh);
document.addEventListener("visibilitychange", refresh);
addEventListener("hashchange", followAddress);
listen(refresh);
followAddress();
