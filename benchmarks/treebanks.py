"""CoNLL-U files as the benchmarks need them: read, rewritten and scored."""

import random
from pathlib import Path

Row = list[str]
Sentence = list[Row]
FORM, LEMMA, UPOS = 1, 2, 3


def read(path: Path) -> list[Sentence]:
    return parse(path.read_text(encoding="utf-8"))


def parse(text: str) -> list[Sentence]:
    """The words of each sentence, without comments, ranges or empty nodes."""
    blocks = ([line.split("\t") for line in block.split("\n")] for block in text.split("\n\n"))
    sentences = ([row for row in block if row[0].isdigit()] for block in blocks)
    return [sentence for sentence in sentences if sentence]


def render(sentences: list[Sentence]) -> str:
    """Forms and the UPOS column, and nothing else."""
    return "".join(
        "".join(f"{number}\t{row[FORM]}\t_\t{row[UPOS]}" + "\t_" * 6 + "\n" for number, row in enumerate(sentence, 1))
        + "\n"
        for sentence in sentences
        if sentence
    )


def with_column(sentences: list[Sentence], column: int, values: dict[str, str]) -> list[Sentence]:
    return [[[*row[:column], values[row[column]], *row[column + 1 :]] for row in sentence] for sentence in sentences]


def renamed(sentences: list[Sentence], tags: list[str]) -> list[Sentence]:
    """The tags under meaningless names, in shuffled order."""
    shuffled = random.Random(0).sample(tags, len(tags))
    return with_column(sentences, UPOS, {tag: f"T{number:02}" for number, tag in enumerate(shuffled)})


def untagged(sentences: list[Sentence]) -> list[Sentence]:
    return with_column(sentences, UPOS, {row[UPOS]: "_" for sentence in sentences for row in sentence})


def transcribed(sentences: list[Sentence]) -> list[Sentence]:
    """Without punctuation or capitals."""
    return [[[row[0], row[FORM].lower(), *row[2:]] for row in words if row[UPOS] != "PUNCT"] for words in sentences]


def sample(sentences: list[Sentence], words: int, seed: int) -> list[Sentence]:
    """Random whole sentences, until they hold at least this many words."""
    chosen: list[Sentence] = []
    for sentence in random.Random(seed).sample(sentences, len(sentences)):
        if sum(map(len, chosen)) >= words:
            break
        chosen.append(sentence)
    return chosen


def score(found: list[Sentence], gold: list[Sentence]) -> dict[str, float]:
    pairs = [
        (row[UPOS], truth[UPOS])
        for sentence, gold_sentence in zip(found, gold, strict=True)
        for row, truth in zip(sentence, gold_sentence, strict=True)
    ]
    words = [(tag, truth) for tag, truth in pairs if truth != "PUNCT"]
    return {
        "accuracy": sum(tag == truth for tag, truth in pairs) / len(pairs),
        "accuracy_without_punctuation": sum(tag == truth for tag, truth in words) / len(words),
    }
