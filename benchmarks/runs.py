"""One measurement: a learner, a language and a seed."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import treebanks
import udpipe

FIELDTAG = Path(os.environ.get("FIELDTAG", Path(__file__).parent.parent / "target/release/fieldtag"))
ANSWERS = (0, 50, 100, 200, 500, 1000)

# For each number of answers, the accuracy with and without punctuation.
Curve = dict[int, dict[str, Any]]


@dataclass(frozen=True)
class Method:
    name: str
    options: tuple[str, ...] = ()
    learner: Literal["simulate", "train", "udpipe-sample", "udpipe-whole"] = "simulate"
    text: Literal["as it is", "renamed", "transcribed"] = "as it is"
    related: bool = False
    seeds: int = 1


@dataclass(frozen=True)
class Run:
    method: Method
    language: Path
    seed: int

    def result(self, kept: Path) -> Curve:
        """Measures, unless `kept` holds the result already."""
        path = kept / self.method.name / f"{self.language.name}-{self.seed}.json"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory() as scratch:
                path.write_text(json.dumps(self.measure(Path(scratch))))
        return {int(answers): point for answers, point in json.loads(path.read_text()).items()}

    def measure(self, scratch: Path) -> Curve:
        pool_path = next(path for name in ("pool", "train") if (path := self.language / f"{name}.conllu").exists())
        test_path = self.language / "test.conllu"
        pool, test = treebanks.read(pool_path), treebanks.read(test_path)
        match self.method.learner:
            case "udpipe-sample":
                return {n: udpipe.train_and_score(treebanks.sample(pool, n, self.seed), test) for n in ANSWERS[1:]}
            case "udpipe-whole":
                return {0: udpipe.train_and_score(pool, test)}
            case "train":
                (scratch / "test.conllu").write_text(treebanks.render(treebanks.untagged(test)), encoding="utf-8")
                fieldtag("train", pool_path, "--model", scratch / "model")
                tagged = fieldtag("tag", scratch / "test.conllu", "--model", scratch / "model")
                return {0: treebanks.score(treebanks.parse(tagged), test)}
        if self.method.text != "as it is":
            tags = sorted({row[treebanks.UPOS] for sentence in pool + test for row in sentence})
            pool_path, test_path = scratch / "pool.conllu", scratch / "test.conllu"
            for path, text in ((pool_path, pool), (test_path, test)):
                changed = (
                    treebanks.renamed(text, tags) if self.method.text == "renamed" else treebanks.transcribed(text)
                )
                path.write_text(treebanks.render(changed), encoding="utf-8")
        related = [f"--related={path}" for path in sorted(self.language.glob("related-*")) if self.method.related]
        options = ["--json", f"--seed={self.seed}", *self.method.options, *related]
        curve = json.loads(fieldtag("simulate", pool_path, "--test", test_path, *options))["curve"]
        return {point.pop("answers"): point for point in curve}


def fieldtag(*arguments: str | Path) -> str:
    done = subprocess.run([FIELDTAG, *arguments], capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    return done.stdout


def kept_json(path: Path, *arguments: str | Path) -> dict[str, Any]:
    """What a command prints as JSON. It is run only if `path` does not hold that already."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(fieldtag(*arguments), encoding="utf-8")
    result: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
    return result
