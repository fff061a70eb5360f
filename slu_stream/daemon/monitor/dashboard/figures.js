// Rates and percentiles from two readings of /metrics, worked out as Prometheus would.

/** name -> samples of {labels, value} */
export function parse(text) {
  const metrics = new Map();
  for (const [, name, inside, value] of text.matchAll(/^(\w+)(?:\{(.*)\})? (\S+)$/gm)) {
    const pairs = [...(inside ?? "").matchAll(/(\w+)="((?:[^"\\]|\\.)*)"/g)];
    const labels = Object.fromEntries(pairs.map(([, key, text]) => [key, text.replace(/\\(.)/g, "$1")]));
    if (!metrics.has(name)) metrics.set(name, []);
    metrics.get(name).push({ key: inside, labels, value: Number(value) });
  }
  return metrics;
}

/** What happened between two readings. Without the earlier one: since the worker started. */
export class Span {
  constructor(later, earlier) {
    this.later = later;
    this.earlier = earlier;
    this.seconds = later.status.uptime - (earlier?.status.uptime ?? 0);
  }

  samples(name, wanted = {}) {
    const before = new Map(this.earlier?.metrics.get(name)?.map(({ key, value }) => [key, value]));
    return (this.later.metrics.get(name) ?? [])
      .filter(({ labels }) => Object.entries(wanted).every(([key, value]) => labels[key] === value))
      .map(({ key, labels, value }) => ({ labels, value: Math.max(0, value - (before.get(key) ?? 0)) }));
  }

  total(name, wanted) {
    return this.samples(name, wanted).reduce((sum, { value }) => sum + value, 0);
  }

  rate(name, wanted) {
    return this.total(name, wanted) / this.seconds;
  }

  mean(name) {
    return this.total(`${name}_sum`) / this.total(`${name}_count`);
  }

  /** Linear within the bucket; NaN when nothing was observed. */
  quantile(name, share, wanted) {
    const buckets = this.samples(`${name}_bucket`, wanted);
    const rank = share * (buckets.at(-1)?.value ?? 0);
    let bound = 0, count = 0;
    for (const { labels, value } of rank ? buckets : []) {
      if (labels.le === "+Inf") return bound;
      if (value >= rank) return bound + ((labels.le - bound) * (rank - count)) / (value - count);
      [bound, count] = [Number(labels.le), value];
    }
    return NaN;
  }
}
