"""Reruns the experiments of both papers, and writes the page that sets their figures beside ours."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean
from typing import Any

from report import arguments, fill, table
from runs import kept_json

STRATEGIES = ["cral", "uns", "qbc", "rand", "cral-oracle", "uns-oracle", "qbc-oracle"]
LANGUAGES = ["de", "sv", "sme", "fa", "gl", "uk"]

# From Chaudhary et al. (2021), in the order of LANGUAGES.
TABLE_3: dict[str, list[float | None]] = {
    "cral": [82, 62, 14, 46, 44, 48],
    "uns": [74, 56, 10, 50, 40, 38],
    "qbc": [76, 54, 12, 46, 42, 48],
}
TABLE_4: dict[str, list[float | None]] = {
    "cral": [0.0465, 0.0811, 0.0270, 0.0384, 0.0722, 0.0770],
    "uns": [0.0801, 0.1196, 0.0328, 0.0583, 0.0953, 0.1067],
    "qbc": [0.0849, 0.1013, 0.0346, 0.0444, 0.0674, 0.0665],
}
# Static calibration error and accuracy, without and with cross-view training.
TABLE_5 = {"en": [(0.0190, 95.53), (0.0174, 95.58)], "de": [(0.1658, 69.90), (0.1391, 74.61)]}

Result = dict[str, Any]


def strategies(language: Path, kept: Path) -> Result:
    related = [f"--related={path}" for path in sorted(language.glob("related-*"))]
    files: list[str | Path] = [language / "pool.conllu", "--test", language / "test.conllu", *related]
    options = ["--recipe=paper", f"--strategy={','.join(STRATEGIES)}", "--seeds=1", "--threads=1", "--to=json"]
    return kept_json(kept / f"papers/{language.name}.json", "lab", *files, *options)


def cross_view(root: Path, target: str, kept: Path) -> Result:
    """English and Norwegian first; then nothing for English, and 200 random answers for German."""
    related = [f"--related={root}/paper/{name}.conllu" for name in ("de/related-en_ewt", "sv/related-no_nynorsk")]
    pool, test = ("whole/en_ewt/dev", "whole/en_ewt/test") if target == "en" else ("paper/de/pool", "paper/de/test")
    files: list[str | Path] = [root / f"{pool}.conllu", "--test", root / f"{test}.conllu", *related]
    options = ["--recipe=paper", "--strategy=rand", "--cross-view=off,on", "--seeds=1", "--threads=1", "--to=json"]
    answers = f"--answers={0 if target == 'en' else 200}"
    return kept_json(kept / f"papers/cross-view-{target}.json", "lab", *files, *options, answers)


def with_mean(values: list[float | None]) -> list[float | None]:
    return [*values, mean(value for value in values if value is not None)]


def tagging_tables(results: list[Result], views: dict[str, Result]) -> dict[str, str]:
    def of(strategy: str) -> list[Result]:
        return [result["summary"][STRATEGIES.index(strategy)] for result in results]

    def lead(one: str, others: list[str]) -> list[float | None]:
        return with_mean([mean(row["leads"][STRATEGIES.index(other)] for other in others) for row in of(one)])

    def measure(strategy: str, name: str, scale: float = 100) -> list[float | None]:
        return with_mean([scale * row["analyses"][name] for row in of(strategy)])

    def beside(name: str, theirs: dict[str, list[float | None]], scale: float) -> dict[str, list[float | None]]:
        rows = [{f"{s}, ours": measure(s, name, scale), f"{s}, paper": with_mean(theirs[s])} for s in theirs]
        return {label: values for row in rows for label, values in row.items()}

    columns = [*LANGUAGES, "Mean"]
    leads = {f"cral over {other}": lead("cral", [other]) for other in STRATEGIES[1:4]}
    leads["cral over those three"] = lead("cral", STRATEGIES[1:4])
    leads |= {f"cral-oracle over {other}": lead("cral-oracle", [other]) for other in STRATEGIES[5:]}
    leads["cral-oracle over those two"] = lead("cral-oracle", STRATEGIES[5:])
    final = {strategy: with_mean([row["accuracy"][0] for row in of(strategy)]) for strategy in STRATEGIES}
    others = {f"{s}: confusion between rounds": measure(s, "confusion") for s in STRATEGIES[:4]}
    others |= {
        "cral: purity": measure("cral", "purity"),
        "cral: overlap with oracle": measure("cral", "oracle_overlap"),
    }
    fifth: dict[str, list[float | None]] = {}
    for target, result in views.items():
        for row, (error, accuracy), name in zip(result["summary"], TABLE_5[target], ("without", "with"), strict=True):
            ours = [100 * row["analyses"]["calibration_error"], row["accuracy"][0]]
            fifth[f"{target}, {name}"] = [ours[0], 100 * error, ours[1], accuracy]
    return {
        "leads": table("Mean lead over 20 rounds (points)", columns, leads, 2),
        "final": table("Accuracy after 1,000 answers (%)", columns, final),
        "syncretic": table(
            "Table 3: syncretic types in the first round (%)", columns, beside("syncretic", TABLE_3, 100), 0
        ),
        "distance": table("Table 4: distance after 200 answers", columns, beside("distance", TABLE_4, 1), 3),
        "others": table("Figures 6 and 8, and the oracle's choices (%)", columns, others),
        "cross-view": table(
            "Table 5: cross-view training (%)",
            ["Error, ours", "Error, paper", "Accuracy, ours", "Accuracy, paper"],
            fifth,
            2,
        ),
    }


def lemma_table(curves: str) -> str:
    """The last column of each of the lemma benchmark's tables of the paper's experiment."""
    sections = re.findall(r"## The paper's experiment: (\w+)\n\n.*\n.*\n((?:\|.*\n)+)", curves)
    rows: dict[str, list[float | None]] = {}
    for line in (line for _, lines in sections for line in lines.splitlines()):
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        rows.setdefault(cells[0], []).append(float(cells[-1]) if cells[-1] else None)
    return table("Lemmas: answers saved over random order (%)", [language for language, _ in sections], rows, 0)


def main() -> None:
    options = arguments(__doc__)
    root = options.data / "treebanks"
    with ThreadPoolExecutor(options.jobs) as pool:
        results = [pool.submit(strategies, root / "paper" / code, options.kept) for code in LANGUAGES]
        views = {target: pool.submit(cross_view, root, target, options.kept) for target in TABLE_5}
    tables = tagging_tables([one.result() for one in results], {name: one.result() for name, one in views.items()})
    tables["lemmas"] = lemma_table((options.out / "lemma-curves.md").read_text(encoding="utf-8"))
    fill(options.out / "papers.md", tables)


if __name__ == "__main__":
    main()
