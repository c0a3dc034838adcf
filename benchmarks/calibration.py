"""Fits the accuracy estimate on twelve languages that a trial starter has not seen, and prints its constants."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from report import arguments
from runs import fieldtag, kept_json

LANGUAGES = ["bm", "bor", "cy", "fi", "gub", "ha", "ka", "mt", "ro", "sk", "tr", "wo"]
RELATIVES = {"ro": "it", "sk": "cs", "cy": "ga"}
WITH_LEMMAS = ["bor", "cy", "fi", "gub", "ka", "ro", "sk", "tr", "wo"]
# The 95th percentile of Student's t with five degrees of freedom, which the interval assumes.
PERCENTILE = 2.015

Array = NDArray[np.float64]
# One point of one run: its language, its answers, and for each kind of guess its signals, share and accuracy.
Point = tuple[str, int, Array, Array, Array]


def points(language: str, result: dict[str, Any]) -> list[Point]:
    found = []
    for point in (point for run in result["runs"] for point in run["curve"] if point["analyses"]["guesses"]):
        signals, counts, right = (np.array(column, float) for column in zip(*point["analyses"]["guesses"], strict=True))
        found.append((language, point["answers"], signals, counts / counts.sum(), right / counts))
    return found


def sigmoid(log_odds: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-log_odds)))


def fit(data: list[Point]) -> Array:
    """Logistic regression by Newton's method. Every point counts alike, whatever the size of its corpus."""
    signals, shares, accuracies = (np.concatenate([point[column] for point in data]) for column in (2, 3, 4))
    weights, ridge = np.zeros(signals.shape[1]), 1e-4 * len(data) * np.eye(signals.shape[1])
    for _ in range(25):
        chances = sigmoid(signals @ weights)
        curvature = (signals.T * shares * chances * (1 - chances)) @ signals + ridge
        weights += np.linalg.solve(curvature, signals.T @ (shares * (accuracies - chances)) - ridge @ weights)
    return weights


def shift(point: Point, weights: Array) -> float:
    """What must be added to every guess's log-odds for the estimate to be exact."""
    _, _, signals, shares, accuracies = point
    shifts = np.linspace(-3, 3, 601)
    estimates = sigmoid((signals @ weights)[None, :] + shifts[:, None]) @ shares
    return float(shifts[np.argmin(abs(estimates - shares @ accuracies))])


def constants(name: str, data: list[Point]) -> str:
    languages = {point[0] for point in data}
    without = {language: fit([point for point in data if point[0] != language]) for language in languages}
    answers = np.array([point[1] for point in data])
    misses = abs(np.array([shift(point, without[point[0]]) for point in data]))
    late, early = (float(np.quantile(misses[part], 0.9)) / PERCENTILE for part in (answers >= 200, answers <= 50))
    errors = np.array([1 - point[3] @ point[4] for point in data])
    learning = -np.polyfit(np.log(answers[answers > 0] + 30), np.log(errors[answers > 0]), 1)[0]
    weights = ", ".join(f"{weight:.3f}" for weight in fit(data))
    spread = f"[{late:.3f}, {max(early - late, 0):.3f}]"
    return f"pub const {name}: Calibration = Calibration {{ weights: [{weights}], spread: {spread}, learning: {learning:.2f} }};"


def main() -> None:
    options = arguments(__doc__)
    treebanks = {path.name.split("_")[0]: path for path in sorted((options.data / "treebanks/broad").glob("*.conllu"))}
    starter: Path = options.kept / "trial-starter.bin"
    if not starter.exists():
        starter.parent.mkdir(parents=True, exist_ok=True)
        fieldtag(
            "train-starter", *(path for code, path in treebanks.items() if code not in LANGUAGES), "--model", starter
        )

    def measure(name: str, language: str, *flags: str) -> list[Point]:
        related = [f"--related={treebanks[RELATIVES[language]]}"] if name == "PAPER" and language in RELATIVES else []
        common = [f"--starter={starter}", "--seeds=1", "--threads=1", "--to=json", *related]
        path = options.kept / f"calibration/{name}-{language}.json"
        return points(language, kept_json(path, "lab", treebanks[language], *common, *flags))

    plan = {
        # Random questions stand in for tags that came with the files.
        "QUICK": (LANGUAGES, ["--strategy=cral-reach,rand"]),
        "RANKER": (WITH_LEMMAS, ["--task=lemma"]),
        "MEMORY": (WITH_LEMMAS, ["--task=lemma", "--recipe=paper"]),
        "PAPER": (["ro", "sk", "cy", "wo", "tr"], ["--recipe=paper", "--answers=400"]),
    }
    with ThreadPoolExecutor(options.jobs) as pool:
        for name, (languages, flags) in plan.items():
            runs = [pool.submit(measure, name, language, *flags) for language in languages]
            print(constants(name, [point for run in runs for point in run.result()]), flush=True)


if __name__ == "__main__":
    main()
