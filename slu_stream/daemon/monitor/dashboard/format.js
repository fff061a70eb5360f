// Numbers and times as the page writes them.
const twoDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

export const whole = (value) => Math.round(value).toLocaleString("en");
export const number = (value) => (!Number.isFinite(value) ? "–" : value >= 10 ? whole(value) : twoDigits.format(value));
export const percent = (share) => (Number.isFinite(share) ? `${number(100 * share)}%` : "–");
export const megabytes = (bytes) => (bytes ? `${whole(bytes / 2 ** 20)} MB` : "–");
export const plural = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

export function duration(seconds) {
  if (!Number.isFinite(seconds)) return "–";
  const units = [[86400, "days", 2], [3600, "h", 2], [60, "min", 2], [1, "s", 1]];
  const [size, unit] = units.find(([size, , least]) => seconds >= least * size) ?? [0.001, "ms"];
  return `${number(seconds / size)} ${unit}`;
}

/** A Unix time in the reader's zone, with its date unless that is today. */
export function moment(seconds) {
  const date = new Date(seconds * 1000), clock = date.toLocaleTimeString("en-GB");
  const day = date.toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  return date.toDateString() === new Date().toDateString() ? clock : `${day} ${clock}`;
}
