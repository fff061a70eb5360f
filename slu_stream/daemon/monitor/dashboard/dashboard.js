// Reads /metrics and /status each second. Text from the worker only ever becomes text nodes.
import { Span, parse } from "./figures.js";

const KEPT = 120, SUMMARY = 60, SMOOTHING = 3; // in readings
const SHARES = [0.5, 0.9, 0.99];
let readings = [];

const $ = (id) => document.getElementById(id);
const short = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const number = (value) => (Number.isFinite(value) ? short.format(value) : "–");
const whole = (value) => value.toLocaleString("en");
const megabytes = (bytes) => (bytes ? `${Math.round(bytes / 2 ** 20)} MB` : "–");
const gauge = (reading, name) => reading.metrics.get(name)?.[0].value;

function duration(seconds) {
  if (!Number.isFinite(seconds)) return "–";
  if (seconds < 1) return `${number(Number((seconds * 1000).toFixed(2)))} ms`;
  const [size, unit] = [[86400, "days"], [3600, "h"], [60, "min"]].find(([s]) => seconds >= 2 * s) ?? [1, "s"];
  return `${number(size > 1 || seconds > 10 ? Math.round(seconds / size) : seconds)} ${unit}`;
}

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** A cell is its text, or [text, class]. */
function fillTable(id, rows, empty) {
  $(id).replaceChildren(...(rows.length ? rows : [[[empty, "quiet"]]]).map((cells) => {
    const row = element("tr");
    row.append(...cells.map((cell) => element("td", ...[cell].flat())));
    return row;
  }));
}

function fillBars(id, bars) {
  const shown = bars.filter(([, count]) => count > 0), most = Math.max(...shown.map(([, count]) => count));
  $(id).replaceChildren(...shown.flatMap(([name, count, colour]) => {
    const bar = element("div", "", colour);
    bar.style.width = `${(100 * count) / most}%`;
    return [element("span", name), bar, element("span", whole(count))];
  }));
  if (!shown.length) $(id).append(element("span", "None yet", "quiet"));
}

/** `lines` gives the value of each line over a span. A dashed mark stands at each swap. */
function drawChart(id, lines, format) {
  const canvas = $(id), pen = canvas.getContext("2d"), style = getComputedStyle(canvas);
  const colour = (name) => style.getPropertyValue(`--${name}`);
  const { clientWidth: width, clientHeight: height } = canvas;
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  pen.scale(devicePixelRatio, devicePixelRatio);

  const now = readings.at(-1).status;
  const points = readings.slice(1).map((reading, index) => {
    reading[id] ??= lines(new Span(reading, readings[Math.max(0, index + 1 - SMOOTHING)]));
    return { age: now.uptime - reading.status.uptime, values: reading[id] };
  });
  const highest = Math.max(...points.flatMap(({ values }) => values).filter(Number.isFinite), 0) || 1;
  const power = 10 ** Math.floor(Math.log10(highest));
  const top = power * [1, 2, 4, 6, 8, 10].find((step) => step * power >= highest);
  const period = readings.length > SUMMARY ? KEPT : SUMMARY, left = 52;
  const x = (age) => width - 1 - (age / period) * (width - left);
  const y = (value) => 8 + (1 - value / top) * (height - 30);
  const stroke = (name, path, lineWidth = 1, dash = []) => {
    Object.assign(pen, { strokeStyle: colour(name), lineWidth, lineJoin: "round", lineCap: "round" });
    pen.setLineDash(dash);
    pen.beginPath();
    path.forEach(([px, py], index) => pen[Number.isFinite(path[index - 1]?.[1]) ? "lineTo" : "moveTo"](px, py));
    pen.stroke();
  };

  Object.assign(pen, { font: `11px ${style.fontFamily}`, fillStyle: colour("quiet"), textAlign: "right" });
  for (const value of [0, top / 2, top]) {
    stroke("line", [[left, y(value)], [width, y(value)]]);
    pen.fillText(format(value), left - 6, y(value) + 4);
  }
  pen.fillText("now", width, height - 4);
  pen.textAlign = "left";
  pen.fillText(`${period} s ago`, left, height - 4);
  for (const age of now.swaps.map(({ time }) => now.time - time).filter((age) => age < period)) {
    stroke("quiet", [[x(age), y(0)], [x(age), y(top)]], 1, [2, 4]);
  }
  const visible = points.filter(({ age }) => age <= period);
  visible[0]?.values.forEach((_, line) => {
    stroke(`c${line}`, visible.map(({ age, values }) => [x(age), y(values[line])]), 2);
  });
}

function showFigures(span, latest) {
  const counts = (name, label) => span.samples(name).map(({ labels, value }) => [labels[label], value]);
  $("rate").textContent = `${number(span.rate("slu_requests_total"))} /s`;
  $("total").textContent = `${whole(new Span(latest).total("slu_requests_total"))} since the start`;
  $("p50").textContent = duration(span.quantile("slu_request_seconds", 0.5));
  $("p99").textContent = duration(span.quantile("slu_request_seconds", 0.99));
  $("batch").textContent = number(span.mean("slu_batch_size"));
  $("queue").textContent = number(gauge(latest, "slu_queue_depth"));
  $("question-queue").textContent = `and ${gauge(latest, "slu_question_queue_depth")} questions`;
  $("memory").textContent = megabytes(gauge(latest, "process_resident_memory_bytes"));
  const questionMemory = gauge(latest, "slu_question_process_resident_memory_bytes");
  $("question-memory").textContent = questionMemory ? `and ${megabytes(questionMemory)} for questions` : "";

  const stages = counts("slu_stage_seconds_count", "stage").filter(([, count]) => count);
  fillTable("stages", stages.map(([stage, count]) => [
    stage.replaceAll("_", " "), [whole(count), "quiet"],
    ...SHARES.map((share) => duration(span.quantile("slu_stage_seconds", share, { stage }))),
  ]), "None yet");
  const answers = { answered: "c0", unknown: "c1", unavailable: "c2" };
  fillBars("outcomes", [
    ["ok", span.total("slu_requests_total", { status: "ok" }), "c0"],
    ["rejected", span.total("slu_requests_total", { status: "rejected" }), "c1"],
    ...counts("slu_errors_total", "code").map(([code, count]) => [`error: ${code}`, count, "c2"]),
    ...counts("slu_questions_total", "status").map(([how, count]) => [`question: ${how}`, count, answers[how]]),
    ...counts("slu_unanswered_total", "reason").map(([why, count]) => [`no result: ${why}`, count, "c1"]),
  ]);
  const intents = counts("slu_intents_total", "intent").sort((a, b) => b[1] - a[1]).slice(0, 9);
  fillBars("intents", intents.map((bar) => [...bar, "c0"]));
}

function showStatus({ problems, client_id, version, uptime, model, grammar, shadow, swaps, plugins, retrained }) {
  showState(problems.length ? "Not ready" : "Ready", problems);
  $("identity").textContent = `${client_id} · version ${version} · up ${duration(uptime)}`;
  const rows = [[retrained ? "Retrained model" : "Model", model ?? "loading"], ["Grammar", grammar ?? "loading"]];
  for (const [name, { state, reason, note }] of Object.entries(plugins)) {
    const well = !["failed", "disconnected"].includes(state);
    rows.push([`Plugin ${name}`, well ? (note ?? state) : [`${state}: ${reason}`, "bad"]]);
  }
  if (shadow) {
    const compared = shadow.agreed + shadow.differed;
    rows.push(["Shadow", shadow.model]);
    if (compared) {
      rows.push(["Agreement", `${number((100 * shadow.agreed) / compared)}% of ${whole(compared)}`]);
      rows.push(["Its latency", `${duration(shadow.candidate_ms / 1000)} (live ${duration(shadow.live_ms / 1000)})`]);
    }
  }
  fillTable("serving", rows.map(([name, value]) => [[name, "quiet"], value]));
  fillTable("swaps", swaps.slice(-5).reverse().map(({ time, outcome, part, seconds, id, reason }) => [
    [new Date(time * 1000).toLocaleString(), "quiet"], [outcome, outcome === "swapped" ? "good" : "bad"],
    part, [duration(seconds), "quiet"], reason ?? id ?? "removed",
  ]), "None since the start. A changed model, grammar or graph file is swapped in by itself.");
}

function showState(state, problems) {
  Object.assign($("state"), { textContent: state, className: problems.length ? "bad" : "good" });
  Object.assign($("problems"), { textContent: problems.join("; "), hidden: !problems.length });
}

function show(latest) {
  if (latest.status.uptime < readings.at(-1)?.status.uptime) readings = []; // the worker restarted
  readings = [...readings.slice(-KEPT), latest];
  const recent = new Span(latest, readings.slice(-SUMMARY - 1)[0]);
  const live = recent.total("slu_requests_total") > 0;
  $("period").textContent = live ? `Figures for the last ${duration(recent.seconds)}` : "Figures since the start";
  showStatus(latest.status);
  showFigures(live ? recent : new Span(latest), latest);
  drawChart("latency-chart", (span) => SHARES.map((p) => span.quantile("slu_request_seconds", p)), duration);
  const statuses = ["ok", "rejected", "error"];
  drawChart("rate-chart", (span) => statuses.map((status) => span.rate("slu_requests_total", { status })), number);
  drawChart("load-chart", (span) => [span.mean("slu_batch_size"), gauge(span.later, "slu_queue_depth")], number);
}

async function poll() {
  const get = (path) => fetch(path, { signal: AbortSignal.timeout(15000) });
  const replies = [get("metrics").then((r) => r.text()), get("status").then((r) => r.json())];
  const [text, status] = await Promise.all(replies).catch(() => []);
  setTimeout(poll, 1000);
  document.body.classList.toggle("stale", !status);
  if (status) show({ metrics: parse(text), status });
  else showState("No answer", ["The worker does not answer. The figures below are its last."]);
}

poll();
