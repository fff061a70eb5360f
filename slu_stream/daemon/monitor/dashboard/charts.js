// Charts of a period's steps. Each has a caption that says in words when it was highest.
import { h } from "./dom.js";
import { moment } from "./format.js";

const WIDTH = 1000, HEIGHT = 100;

function roundedUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 4, 6, 8, 10].find((step) => step * power >= value);
}

/**
 * `series` holds [name, colour, a step's value]. They are drawn as stacked bars, or else as lines.
 * `peak` gives a step's highest value. `marks` holds [time, class]. `pointed` is a share of the width.
 */
export function chart({ key, title, series, stacked, format, peak, peakName }, history, marks, pointed) {
  const { steps, period } = history, end = history.time + history.seconds;
  const x = (time) => Math.max(0, WIDTH * (1 - (end - time) / period)).toFixed(1);
  const values = steps.map((step) => series.map(([, , value]) => value(step)));
  const sum = (each) => each.reduce((total, value) => total + value, 0);
  const top = roundedUp(Math.max(0, ...(stacked ? values.map(sum) : values.flat().filter(Number.isFinite))) || 1);
  const y = (value) => (HEIGHT * (1 - value / top)).toFixed(1);

  const outline = (shape, index, step, at) => {
    const value = values[at][index];
    if (shape === "area") {
      const floor = sum(values[at].slice(0, index));
      return value ? `M${x(step.time)} ${y(floor)}V${y(floor + value)}H${x(step.time + step.seconds)}V${y(floor)}Z` : "";
    }
    if (!Number.isFinite(value)) return "";
    const point = `${x(step.time + step.seconds / 2)} ${y(value)}`;
    const [follows, leads] = [at - 1, at + 1].map((place) => Number.isFinite(values[place]?.[index]));
    if (shape === "dots") return follows || leads ? "" : `M${point}h.1`;
    return `${follows ? "L" : "M"}${point}`;
  };
  const shapes = series.flatMap(([, colour], index) => (stacked ? ["area"] : ["line", "dots"]).map((shape) =>
    h(`path.${shape}.${colour}`, { d: steps.map((step, at) => outline(shape, index, step, at)).join("") })));
  const upright = (time, kind) => h(`path.${kind}`, { d: `M${x(time)} 0V${HEIGHT}` });

  const highest = steps.reduce((best, step) => ((peak(step) ?? 0) > (peak(best) ?? 0) ? step : best), steps[0]);
  let caption = peak(highest) ? `${peakName}: ${format(peak(highest))}, at ${moment(highest.time)}` : "None in this period";
  const at = pointed == null ? -1 : steps.findLastIndex((step) => step.time <= end - period * (1 - pointed));
  if (at >= 0) {
    caption = `${moment(steps[at].time)}: ${series.map(([name], index) => `${name} ${format(values[at][index])}`).join(", ")}`;
    marks = [...marks, [steps[at].time + steps[at].seconds / 2, "pointer"]];
  }

  const drawing = h("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" },
    h("path.rule", { d: [0, HEIGHT / 2, HEIGHT].map((level) => `M0 ${level}H${WIDTH}`).join("") }),
    marks.map((mark) => upright(...mark)), shapes.reverse());
  return h("section.chart", { "data-key": key, id: `${key}-chart` },
    h("h2", {}, title),
    h("div.keys", { "aria-hidden": true }, series.map(([name, colour]) => h(`i.${colour}`, {}, name))),
    h("div.plot", { "aria-hidden": true },
      h("div.scale", {}, [top, top / 2, 0].map((value) => h("span", {}, value ? format(value) : "0"))), drawing,
      h("div.times", {}, h("span", {}, moment(end - period).slice(0, period > 60 ? -3 : undefined)), h("span", {}, "now"))),
    h("small", {}, caption));
}
