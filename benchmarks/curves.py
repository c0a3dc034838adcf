"""Measures Fieldtag's learning curves beside UDPipe's, and writes the tables and the plot of the docs."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean

import matplotlib.pyplot as plt

from report import arguments, table
from runs import ANSWERS, Curve, Method, Run

QUICK = Method("Fieldtag", seeds=3)
PAPER = Method("Paper recipe, related treebanks", ("--recipe=paper",), related=True)
UDPIPE = Method("UDPipe 1, random sentences", learner="udpipe-sample")
NOISY = Method("Fieldtag, one answer in five wrong", ("--noise=0.2",), seeds=3)
CREDULOUS = Method("Fieldtag, one wrong guess in three accepted", ("--accept-wrong=0.333",))
RELATED = Method("Fieldtag, related treebanks", related=True)
RENAMED = Method("Fieldtag, tags renamed and shuffled", text="renamed")
TRANSCRIBED = Method("Fieldtag, no punctuation or capitals in the text", text="transcribed", seeds=3)
XPOS = Method("Fieldtag, the 177 XPOS tags", ("--tags=xpos",))
TRAINED = Method("fieldtag train", learner="train")
UDPIPE_TRAINED = Method("UDPipe 1", learner="udpipe-whole")

Results = dict[Run, Curve]
ALL, WORDS = "accuracy", "accuracy_without_punctuation"


def averaged(results: Results, method: Method, languages: list[Path], measure: str = ALL) -> dict[int, float]:
    curves = [curve for run, curve in results.items() if run.method == method and run.language in languages]
    return {answers: 100 * mean(curve[answers][measure] for curve in curves) for answers in curves[0]}


def curve_table(heading: str, curves: dict[str, dict[int, float]]) -> str:
    rows = {name: [curve.get(answers) for answers in ANSWERS] for name, curve in curves.items()}
    return table(heading, [str(answers) for answers in ANSWERS], rows)


def estimate_table(results: Results) -> str:
    """How the page's estimate of the corpus's accuracy compares with the truth."""
    rows: dict[str, list[float | None]] = {}
    curves = [curve for run, curve in results.items() if run.method == QUICK]
    for name, counts in {"Before 200 answers": range(200), "From 200 answers": range(200, ANSWERS[-1] + 1)}.items():
        pairs = [
            (one["estimate"], one["pool_accuracy"]) for curve in curves for at, one in curve.items() if at in counts
        ]
        rows[name] = [
            100 * mean(abs(estimate["value"] - truth) for estimate, truth in pairs),
            100 * mean(estimate["low"] <= truth <= estimate["high"] for estimate, truth in pairs),
            100 * mean(estimate["high"] - estimate["low"] for estimate, _ in pairs),
        ]
    columns = ["Mean error (points)", "Interval holds the truth (%)", "Mean width (points)"]
    return table("The accuracy estimate, over all 14 languages", columns, rows)


def plot(results: Results, groups: dict[str, tuple[list[Path], list[Method]]], path: Path) -> None:
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "fieldtag", "font.family": "sans-serif"})
    figure, panels = plt.subplots(1, len(groups), figsize=(10, 3.8), sharey=True, layout="constrained")
    styles = {QUICK: ("#1d6b57", "-"), PAPER: ("#b5651d", "--"), UDPIPE: ("#62665c", ":")}
    for panel, (title, (languages, methods)) in zip(panels, groups.items(), strict=True):
        for method in (method for method in styles if method in methods):
            curve, (colour, line) = averaged(results, method, languages), styles[method]
            panel.plot(list(curve), list(curve.values()), line, color=colour, label=method.name, linewidth=2)
        panel.set(title=title, xlabel="Answers (tagged words)", xlim=(0, ANSWERS[-1]), ylim=(45, 95))
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(axis="y", color="#e4e1d8")
        panel.legend(loc="lower right", frameon=False)
    panels[0].set_ylabel("Accuracy on unseen text (%)")
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    options = arguments(__doc__)
    root = options.data / "treebanks"
    paper, low = sorted((root / "paper").iterdir()), sorted((root / "low-resource").iterdir())
    whole, gaelic = [*sorted((root / "whole").iterdir()), root / "paper/sme"], [root / "low-resource/gd"]
    groups = {
        "Six paper languages": (paper, [QUICK, RELATED, RENAMED, NOISY, CREDULOUS, PAPER, UDPIPE]),
        "Eight low-resource languages": (low, [QUICK, RENAMED, UDPIPE]),
    }
    erzya = [root / "low-resource/myv"]
    plan = [*groups.values(), (whole, [TRAINED, UDPIPE_TRAINED]), (gaelic, [XPOS]), (erzya, [TRANSCRIBED])]
    runs = [
        Run(method, language, seed)
        for languages, methods in plan
        for method in methods
        for language in languages
        for seed in range(method.seeds)
    ]
    with ProcessPoolExecutor(options.jobs) as pool:
        results = dict(zip(runs, pool.map(partial(Run.result, kept=options.kept), runs), strict=True))

    average = partial(averaged, results)
    page = "# Learning curves\n\nAccuracy (%) on the test file after each number of answers. "
    page += "`scripts/benchmark curves` writes this page; [Benchmarks](benchmarks.md) gives the method.\n\n"
    page += "![Accuracy against answers, for Fieldtag, the paper recipe and UDPipe](curves.svg)\n"
    for title, (languages, methods) in groups.items():
        page += curve_table(title, {method.name: average(method, languages) for method in methods})
        main_methods = [method for method in (QUICK, PAPER, UDPIPE) if method in methods]
        without = {method.name: average(method, languages, WORDS) for method in main_methods}
        page += curve_table(f"{title}, punctuation not counted", without)
        each = {f"{one.name}: {method.name}": average(method, [one]) for one in languages for method in main_methods}
        page += curve_table(f"{title}, one by one", each)
    page += estimate_table(results)
    written = {"Fieldtag, as written, punctuation not counted": average(QUICK, erzya, WORDS)}
    page += curve_table("Erzya (myv) as a transcript", {**written, TRANSCRIBED.name: average(TRANSCRIBED, erzya)})
    page += curve_table("Scottish Gaelic (gd) with its own tags", {XPOS.name: average(XPOS, gaelic)})
    page += table(
        "Trained on a whole treebank",
        [language.name for language in whole],
        {method.name: [average(method, [one])[0] for one in whole] for method in (TRAINED, UDPIPE_TRAINED)},
    )
    (options.out / "curves.md").write_text(page, encoding="utf-8")
    plot(results, groups, options.out / "curves.svg")
    print(page)


if __name__ == "__main__":
    main()
