"""Accuracy against noise, beside the figures that Picovoice publishes for its benchmark."""

PUBLISHED_LEVELS = (6, 9, 12, 24)
PUBLISHED = {
    "Picovoice Rhino": (96, 97, 98, 99),
    "Microsoft LUIS": (86, 89, 90, 93),
    "IBM Watson": (72, 84, 89, 96),
    "Amazon Lex": (80, 84, 85, 88),
    "Google Dialogflow": (70, 78, 78, 83),
}
_COLOURS = ("#0b6bcb", "#c2571a", "#7a4fb5")


def plot(measured, path):
    """`measured` has each system's share of right orders by level of noise."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8.6, 4.2), layout="constrained")
    axes = figure.subplots()
    for (name, shares), colour in zip(measured.items(), _COLOURS, strict=False):
        axes.plot(
            shares.keys(), [100 * each for each in shares.values()], "o-", color=colour, label=name, zorder=3
        )
    for (name, right), marker in zip(PUBLISHED.items(), "s^vDx", strict=True):
        style = {"color": "#777", "linewidth": 1, "markersize": 4}
        axes.plot(PUBLISHED_LEVELS, right, f"{marker}--", label=f"{name} (published)", **style)
    axes.set(
        xlabel="Speech over kitchen noise, dB",
        ylabel="Orders right, %",
        xticks=PUBLISHED_LEVELS,
        ylim=(0, 102),
    )
    axes.set_title("People ordering coffee", loc="left")
    axes.grid(color="#eee")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right center", frameon=False, fontsize=9)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "speech"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None} if path.suffix == ".svg" else None)
