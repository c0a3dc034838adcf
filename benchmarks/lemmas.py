"""Measures the lemmatizers, beside TiMBL and the paper's experiment, and writes the page of the docs."""

import json
import random
import re
import subprocess
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import mean

from report import arguments, table
from runs import FIELDTAG, fieldtag

CLASSIFY = FIELDTAG.parent / "examples/classify"
TEXTS = ["paper/sme", "paper/uk", "paper/gl"] + [f"low-resource/{code}" for code in ("ab", "nhi", "kmr", "myv", "quc")]
LISTS = ["af", "nld", "swe", "gd", "et"]
ANSWERS = (100, 200, 500, 1000)
FOLDS = 10
MEASURES = ("entropy", "length", "frequency", "cd", "cd-frequent")
ORDERINGS = ["rand", *(f"{measure}-{first}" for measure in MEASURES for first in ("high", "low"))]
LEARNERS = {
    "Fieldtag": (),
    "The same learner, frequent words first": ("--strategy=frequency-high",),
    "The same learner, random words": ("--strategy=rand",),
    "IB1, frequent words first": ("--learner=ib1", "--strategy=frequency-high", "--batch=50"),
}


def fold(path: Path, number: int) -> tuple[str, list[str], list[str]]:
    """A list's heading, nine random tenths of its rows, and the other tenth."""
    heading, *rows = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
    random.Random(0).shuffle(rows)
    return heading, [row for at, row in enumerate(rows) if at % FOLDS != number], rows[number::FOLDS]


@dataclass(frozen=True)
class Run:
    source: Path
    options: tuple[str, ...]
    number: int = 0
    in_tenths: bool = False

    def result(self, kept: Path) -> list[tuple[int, float]]:
        path = kept / "lemmas" / f"{self.source.name}{''.join(self.options)}-{self.number}.json"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory() as scratch:
                path.write_text(json.dumps(self.measure(Path(scratch))))
        return [(answers, accuracy) for answers, accuracy in json.loads(path.read_text())]

    def measure(self, scratch: Path) -> list[tuple[int, float]]:
        pool, test, options = self.source / "pool.conllu", self.source / "test.conllu", list(self.options)
        points = list(ANSWERS)
        if self.source.is_file():
            heading, *parts = fold(self.source, self.number)
            pool, test = scratch / "pool.tsv", scratch / "test.tsv"
            for path, rows in zip((pool, test), parts, strict=True):
                path.write_text("\n".join([heading, *rows, ""]), encoding="utf-8")
            if self.in_tenths:
                # The curve has a point every 50 answers.
                batch = len(parts[0]) // 500 * 50
                points = [batch * tenth for tenth in range(1, 11)]
                options += [f"--batch={batch}", f"--answers={points[-1]}", f"--seed={self.number}"]
        curve = json.loads(fieldtag("simulate", pool, "--test", test, "--task=lemma", "--json", *options))["curve"]
        return [(point["answers"], 100 * point["accuracy"]) for point in curve if point["answers"] in points]


def output(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True)


def beside_timbl(path: Path) -> dict[str, list[float | None]]:
    """For each learner: agreement, both accuracies, and both speeds in thousands of words a second."""
    rows: dict[str, list[float | None]] = {}
    _, *parts = fold(path, 0)
    with tempfile.TemporaryDirectory() as folder:
        train, test, found = (Path(folder, name) for name in ("train", "test", "found"))
        for file, part in zip((train, test), parts, strict=True):
            file.write_text("".join("\t".join(row.lower().split("\t")[:2]) + "\n" for row in part), encoding="utf-8")
            file.with_suffix(".timbl").write_text(output(CLASSIFY, "features", file).stdout, encoding="utf-8")
        files = ["-f", f"{train}.timbl", "-t", f"{test}.timbl", "-o", str(found), "-F", "Columns"]
        seed = f"-b{-(-len(parts[0]) // 10)}"
        for name, options in (("IB1", ["-a0"]), ("IGTREE", ["-a1"]), ("IB2", ["-a3", seed])):
            log = output("timbl", *files, *options).stdout
            gold, theirs = zip(*(line.split()[-2:] for line in found.read_text("utf-8").splitlines()), strict=True)
            run = output(CLASSIFY, name.lower(), train, test)
            ours = tuple(run.stdout.splitlines())
            speeds = [float(re.findall(r"\(([\d.]+) p/s\)", log)[-1]), len(ours) / float(run.stderr)]
            shares = [same(ours, theirs), same(theirs, gold), same(ours, gold)]
            rows[f"{path.stem}: {name}"] = [*shares, *(speed / 1000 for speed in speeds)]
    return rows


def same(ones: tuple[str, ...], others: tuple[str, ...]) -> float:
    return 100 * mean(one == other for one, other in zip(ones, others, strict=True))


def answers_to_reach(curve: list[tuple[float, float]], accuracy: float) -> float | None:
    for (before, low), (after, high) in pairwise(curve):
        if low <= accuracy <= high and low < high:
            return before + (after - before) * (accuracy - low) / (high - low)
    return None


def paper_tables(source: Path, average: Callable[[list[Run]], list[tuple[float, float]]]) -> str:
    curves = {ordering: average(paper_runs(source, ordering)) for ordering in ORDERINGS}
    # The paper compares at the accuracy that random order has after 38% of the words.
    goal = curves["rand"][2][1] * 0.2 + curves["rand"][3][1] * 0.8
    needed = {ordering: answers_to_reach(curve, goal) for ordering, curve in curves.items()}
    baseline = needed["rand"] or 1
    saved = {ordering: answers and 100 * (1 - answers / baseline) for ordering, answers in needed.items()}
    rows = {name: [*(accuracy for _, accuracy in curve), saved[name]] for name, curve in curves.items()}
    columns = [f"{answers:.0f}" for answers, _ in curves["rand"]]
    return table(f"The paper's experiment: {source.stem}", [*columns, f"Answers saved at {goal:.1f} (%)"], rows)


def paper_runs(source: Path, ordering: str) -> list[Run]:
    return [Run(source, ("--recipe=paper", f"--strategy={ordering}"), number, True) for number in range(FOLDS)]


def main() -> None:
    options = arguments(__doc__)
    lists = [options.data / f"word-lists/{code}.tsv" for code in LISTS]
    groups = {"Running text": [options.data / "treebanks" / name for name in TEXTS], "Word lists": lists}
    runs = [Run(source, chosen) for sources in groups.values() for source in sources for chosen in LEARNERS.values()]
    runs += [run for source in lists[:3] for ordering in ORDERINGS for run in paper_runs(source, ordering)]
    with ProcessPoolExecutor() as pool:
        results = dict(zip(runs, pool.map(partial(Run.result, kept=options.kept), runs), strict=True))

    def average(runs: list[Run]) -> list[tuple[float, float]]:
        by_point = zip(*(results[run] for run in runs), strict=True)
        return [(mean(answers for answers, _ in point), mean(share for _, share in point)) for point in by_point]

    def accuracies(sources: list[Path], chosen: tuple[str, ...]) -> list[float | None]:
        return [accuracy for _, accuracy in average([Run(source, chosen) for source in sources])]

    page = "# Lemma curves\n\nAccuracy (%) on the test words after each number of answers. "
    page += "`scripts/benchmark lemmas` writes this page; [Benchmarks](benchmarks.md) gives the method.\n"
    for title, sources in groups.items():
        rows = {name: accuracies(sources, chosen) for name, chosen in LEARNERS.items()}
        rows |= {f"Fieldtag: {source.stem}": accuracies([source], ()) for source in sources}
        page += table(title, [str(answers) for answers in ANSWERS], rows)
    columns = ["Same class (%)", "TiMBL's accuracy", "Ours", "TiMBL's 1,000 words/s", "Ours"]
    page += table("Beside TiMBL", columns, beside_timbl(lists[1]) | beside_timbl(lists[2]))
    page += "".join(paper_tables(source, average) for source in lists[:3])
    (options.out / "lemma-curves.md").write_text(page, encoding="utf-8")
    print(page)


if __name__ == "__main__":
    main()
