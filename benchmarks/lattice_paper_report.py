"""The tables and the plot of lattice_paper.py."""

import numpy as np

from benchmarks.intervals import Bootstrap

NETWORKS = {"paper": "Paper's network", "default": "Default network"}
TEXT_CLASSIFIERS = {"svm": "TF-IDF and linear SVM", "minilm": "Fine-tuned all-MiniLM-L6-v2"}

# Each system's training run and test view, and the error rate that Ladhak et al. give for it.
SYSTEMS = {
    "Baseline": ("transcript-weighted", "1-best", 4.82),
    "5-best rescoring": ("transcript-weighted", "5-best rescored", 4.78),
    "15-best rescoring": ("transcript-weighted", "15-best rescored", 4.67),
    "1-best": ("1-best-weighted", "1-best", None),
    "5-best lattice, MeanPool": ("5-best-mean", "5-best", 4.34),
    "5-best lattice, WeightedPool": ("5-best-weighted", "5-best", 4.30),
    "15-best lattice, MeanPool": ("15-best-mean", "15-best", 4.61),
    "15-best lattice, WeightedPool": ("15-best-weighted", "15-best", 4.33),
    "Full lattice, MeanPool": ("full-mean", "full", 4.37),
    "Full lattice, WeightedPool": ("full-weighted", "full", 4.21),
    "Oracle": ("transcript-weighted", "transcript", None),
}
FULL = "Full lattice, WeightedPool"


def print_table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(row), "|")
    print()


def report(verdicts, test, plot):
    truth, bootstrap = np.array([example.intent for example in test]), Bootstrap(test)
    wrong = {
        network: {
            name: verdicts[f"{network}-{run}"][view] != truth for name, (run, view, _) in SYSTEMS.items()
        }
        for network in NETWORKS
    }

    def rate(errors):
        return "{:.1f} ({:.1f} to {:.1f})".format(*bootstrap.rate(errors))

    def gain(errors, base):
        return "{:.0f}% ({:.0f} to {:.0f})".format(*bootstrap.gain(errors, base))

    print_table(
        ["System", *NETWORKS.values()], ([name, *(rate(w[name]) for w in wrong.values())] for name in SYSTEMS)
    )
    print_table(
        ["Gain of the full lattice over", "Published", *NETWORKS.values()],
        (
            [base, f"{1 - SYSTEMS[FULL][2] / SYSTEMS[base][2]:.0%}" if SYSTEMS[base][2] else ""]
            + [gain(w[FULL], w[base]) for w in wrong.values()]
            for base in ("Baseline", "15-best rescoring", "1-best", "Full lattice, MeanPool")
        ),
    )
    views = ("transcript", "1-best", "5-best rescored")
    print_table(
        ["Classifier", *views],
        (
            [title, *(rate(verdicts[name][view] != truth) for view in views)]
            for name, title in TEXT_CLASSIFIERS.items()
        ),
    )
    domains = np.array([intent.partition("_")[0] for intent in truth])
    print_table(
        ["Domain", "Intents", "Rows", *(f"{title}: baseline, full" for title in NETWORKS.values())],
        (
            [domain, str(len(set(truth[rows]))), str(rows.sum())]
            + [
                f"{100 * w['Baseline'][rows].mean():.1f}, {100 * w[FULL][rows].mean():.1f}"
                for w in wrong.values()
            ]
            for domain in sorted(set(domains))
            for rows in [domains == domain]
        ),
    )
    if plot:
        draw(wrong, bootstrap, plot)


def draw(wrong, bootstrap, path):
    from matplotlib import pyplot

    pyplot.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "0", "font.size": 9}
    figure, axes = pyplot.subplots(figsize=(7.5, 4.2), layout="constrained")
    names = [name for name in SYSTEMS if name != "Baseline"]
    for shift, (network, title) in zip((-0.15, 0.15), NETWORKS.items(), strict=True):
        errors = wrong[network]
        middle, low, high = np.array([bootstrap.gain(errors[name], errors["Baseline"]) for name in names]).T
        axes.errorbar(
            middle, np.arange(len(names)) + shift, xerr=[middle - low, high - middle], fmt="o", label=title
        )
    base = SYSTEMS["Baseline"][2]
    published = [
        (100 * (1 - SYSTEMS[name][2] / base), row) for row, name in enumerate(names) if SYSTEMS[name][2]
    ]
    axes.plot(*zip(*published, strict=True), "kx", label="Published (other data)")
    axes.axvline(0, color="grey", linewidth=0.8)
    axes.set_yticks(range(len(names)), names)
    axes.invert_yaxis()
    axes.set_xlabel("Fewer intent errors than the baseline, %, with 95% intervals")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
