"""Measures what a dictionary, glosses and a related treebank add, and how well related treebanks are ranked."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import correlation, mean

import treebanks
from report import arguments, fill, table
from runs import fieldtag, kept_json
from treebanks import LEMMA, UPOS

ANSWERS = (0, 50, 100, 200)
WITH_LEMMAS = [
    "paper/gl",
    "paper/sme",
    "paper/uk",
    *(f"low-resource/{code}" for code in ("ab", "kmr", "myv", "nhi", "quc")),
]
RELATED = [
    "de/related-nl_alpino",
    "fa/related-ur_udtb",
    "gl/related-es_gsd",
    "sme/related-fi_ftb",
    "sv/related-da_ddt",
    "uk/related-ru_gsd",
]
RELATED_WORDS = 10_000

Rows = dict[str, list[float | None]]


@dataclass(frozen=True)
class Experiments:
    root: Path
    kept: Path

    def write(self, name: str, text: str) -> Path:
        (self.kept / name).write_text(text, encoding="utf-8")
        return self.kept / name

    def curve(self, name: str, language: str, pool: Path, *options: str, answers: int = ANSWERS[-1]) -> list[float]:
        files: list[str | Path] = [pool, "--test", self.root / language / "test.conllu"]
        path = self.kept / f"{Path(language).name}-{name}.json"
        points = kept_json(path, "simulate", *files, f"--answers={answers}", "--json", *options)["curve"]
        return [100 * point["accuracy"] for point in points if point["answers"] in ANSWERS]

    def dictionary(self, language: str) -> dict[str, list[float]]:
        """The lemmas and tags of the pool's first half are the dictionary, and its second half the text."""
        sentences = (self.root / language / "pool.conllu").read_text(encoding="utf-8").strip().split("\n\n")
        half, code = len(sentences) // 2, Path(language).name
        entries = {(row[LEMMA], row[UPOS]) for words in treebanks.parse("\n\n".join(sentences[:half])) for row in words}
        lines = "".join(f"\\lx {lemma}\n\\ps {tag}\n\n" for lemma, tag in sorted(entries) if tag != "PUNCT")
        dictionary = f"--dictionary={self.write(f'{code}.db', lines)}"
        pool = self.write(f"{code}-half.conllu", "\n\n".join(sentences[half:]) + "\n\n")
        return {
            "Tags": self.curve("tags", language, pool),
            "Tags, with the dictionary": self.curve("tags-dictionary", language, pool, dictionary),
            "Lemmas": self.curve("lemmas", language, pool, "--task=lemma"),
            "Lemmas, with the dictionary": self.curve("lemmas-dictionary", language, pool, "--task=lemma", dictionary),
        }

    def glosses(self, language: str) -> Rows:
        """Every other sentence keeps its glosses. What is scored is the text itself, since that is what has them."""
        sentences = (self.root / language / "pool.conllu").read_text(encoding="utf-8").split("\n\n")
        sentences[::2] = [re.sub(r"\b(Gloss|MGloss|MSeg)=[^|\n]*", "Unglossed=Yes", words) for words in sentences[::2]]
        pool, rows = self.write("glossed.conllu", "\n\n".join(sentences)), Rows()
        for name, flags in {"Glosses hidden": [], "Glosses used": ["--use-glosses"]}.items():
            options = [f"--answers={ANSWERS[-1]}", "--json", *flags]
            points = kept_json(self.kept / f"{name}.json", "simulate", pool, "--test", pool, *options)["curve"]
            rows[name] = [100 * point["pool_accuracy"] for point in points if point["answers"] in ANSWERS]
        return rows

    def related(self, language: str, offered: list[Path]) -> list[float | None]:
        pool = self.root / language / "pool.conllu"
        alone = mean(self.curve("alone", language, pool, answers=50))
        gains = [
            mean(self.curve(path.stem, language, pool, f"--related={path}", answers=50)) - alone for path in offered
        ]
        lines = (line.split(maxsplit=1) for line in fieldtag("rank", pool, *offered).splitlines())
        by_file = {Path(name): float(score) for score, name in lines}
        scores = [by_file[path] for path in offered]
        return [gains[scores.index(max(scores))], max(gains), mean(gains), correlation(scores, gains)]


def main() -> None:
    options = arguments(__doc__)
    run = Experiments(options.data / "treebanks", options.kept / "head-starts")
    run.kept.mkdir(parents=True, exist_ok=True)
    samples = {
        name: treebanks.sample(treebanks.read(run.root / f"paper/{name}.conllu"), RELATED_WORDS, 0) for name in RELATED
    }
    offered = [run.write(f"{Path(name).name}.conllu", treebanks.render(sample)) for name, sample in samples.items()]
    with ThreadPoolExecutor(options.jobs) as pool:
        curves = list(pool.map(run.dictionary, WITH_LEMMAS))
        codes = [Path(name).parent.name for name in RELATED]
        ranked = dict(zip(codes, pool.map(lambda code: run.related(f"paper/{code}", offered), codes), strict=True))
    means: Rows = {name: [*map(mean, zip(*(one[name] for one in curves), strict=True))] for name in curves[0]}
    columns = [str(answers) for answers in ANSWERS]
    headings = ["Gain from the first ranked", "From the best", "Mean of the six", "Correlation of score and gain"]
    tables = {
        "dictionary": table("A dictionary", columns, means),
        "glosses": table("A half-glossed text", columns, run.glosses("low-resource/bej")),
        "related": table("Ranking related treebanks", headings, ranked, 2),
    }
    fill(options.out / "head-starts.md", tables)


if __name__ == "__main__":
    main()
