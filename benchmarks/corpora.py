"""The speed benchmark's texts, all made from one English treebank."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import treebanks
from treebanks import FORM, UPOS, Sentence

SIZES = (10_000, 100_000, 1_000_000)
TRAINING_WORDS = 10_000
# The words tagged by each model. Only the first has enough tags to be given a second network.
TAGGING = {"training": SIZES, "half": SIZES[1:2]}


def take(sentences: Iterator[Sentence], words: int) -> list[Sentence]:
    taken: list[Sentence] = []
    while words > 0:
        taken.append(next(sentences)[:words])
        words -= len(taken[-1])
    return taken


def endless(sentences: list[Sentence]) -> Iterator[Sentence]:
    """The text over and over. Words that it has once are new in each copy, so that types grow as in a real corpus."""
    counts = Counter(row[FORM] for sentence in sentences for row in sentence)
    for copy in count():
        for sentence in sentences:
            mark = "qxzjkvwy"[copy - 1] if copy else ""
            yield [[row[0], (mark if counts[row[FORM]] == 1 else "") + row[FORM], *row[2:]] for row in sentence]


def write(treebank: Path, folder: Path) -> None:
    sentences = iter(treebanks.read(treebank))
    training, rest = take(sentences, TRAINING_WORDS), list(sentences)
    files = {"training": training, "first_step": [training[0][:3]], "second_step": [training[1][:5]]}
    files["half"] = take(iter(training), TRAINING_WORDS // 2)
    for size in SIZES:
        text = take(endless(rest), size)
        files[str(size)] = treebanks.untagged(text)
        lines = (" ".join(row[FORM] for row in sentence) + "\n" for sentence in text)
        (folder / f"{size}.txt").write_text("".join(lines), encoding="utf-8")
    for answers in (1000, 10_000):
        text = take(endless(rest), SIZES[1])
        for row in random.Random(0).sample([row for sentence in text for row in sentence], SIZES[1] - answers):
            row[UPOS] = "_"
        files[f"{answers}-answers"] = text
    for name, text in files.items():
        (folder / f"{name}.conllu").write_text(treebanks.render(text), encoding="utf-8")
