"""UDPipe 1, the peer: its tagger with default settings, taught parts of speech and nothing else."""

import tempfile
from pathlib import Path

from ufal import udpipe

import treebanks
from treebanks import Sentence

TAGS_ONLY = ";".join(f"{use}_{column}=0" for use in ("use", "provide") for column in ("lemma", "xpostag", "feats"))


def train(training: list[Sentence]) -> bytes:
    reader = udpipe.InputFormat.newConlluInputFormat()
    reader.setText(treebanks.render(training))
    sentences, sentence = udpipe.Sentences(), udpipe.Sentence()
    while reader.nextSentence(sentence):
        sentences.push_back(sentence)
        sentence = udpipe.Sentence()
    return bytes(udpipe.Trainer.train("morphodita_parsito", sentences, udpipe.Sentences(), "none", TAGS_ONLY, "none"))


def tag(model_path: Path, conllu: str) -> str:
    model = udpipe.Model.load(str(model_path))
    return str(
        udpipe.Pipeline(model, "conllu", udpipe.Pipeline.DEFAULT, udpipe.Pipeline.NONE, "conllu").process(conllu)
    )


def train_and_score(training: list[Sentence], test: list[Sentence]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model")
        path.write_bytes(train(training))
        return treebanks.score(treebanks.parse(tag(path, treebanks.render(treebanks.untagged(test)))), test)
