"""The paper's network in PyTorch, the peer. Usage: pytorch.py THREADS < BATCHES; prints the seconds of one pass."""

import json
import sys
import time

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence, pad_sequence

Batch = list[list[tuple[str, int]]]
LONGEST_WORD = 24


class Network(nn.Module):  # type: ignore[misc]
    """Unless it packs sequences, padding runs through its LSTMs unmasked. That is wrong, but may be faster."""

    def __init__(self, tags: int, packs: bool) -> None:
        super().__init__()
        self.packs = packs
        self.letters = nn.Embedding(128, 30)
        self.spelling = nn.LSTM(30, 25, bidirectional=True, batch_first=True)
        self.query = nn.Linear(50, 50)
        self.modelling = nn.LSTM(100, 50, bidirectional=True, batch_first=True)
        self.context = nn.LSTM(100, 200, bidirectional=True, batch_first=True)
        self.output = nn.Linear(400, tags)
        self.transitions = nn.Parameter(torch.zeros(tags, tags))
        self.dropout = nn.Dropout(0.4)

    def run(self, lstm: nn.LSTM, inputs: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """The states, and each direction's last."""
        states, (last, _) = lstm(pack_padded_sequence(inputs, lengths, True, False) if self.packs else inputs)
        return pad_packed_sequence(states, True)[0] if self.packs else states, last

    def forward(self, letters: Tensor, places: Tensor, gold: Tensor, lengths: Tensor) -> Tensor:
        spellings = letters.count_nonzero(1)
        spelled = self.run(self.spelling, self.dropout(self.letters(letters)), spellings)[0]
        attended = torch.softmax(self.query(spelled) @ spelled.mT, 2) @ spelled
        last = self.run(self.modelling, torch.cat([spelled, attended], 2), spellings)[1]
        vectors = self.dropout(last.transpose(0, 1).flatten(1))
        emissions = self.output(self.dropout(self.run(self.context, vectors[places], lengths)[0]))
        constrained = emissions - 1e4 * (1 - nn.functional.one_hot(gold, emissions.shape[2]))
        free, agreeing = self.log_partitions(torch.cat([emissions, constrained])).chunk(2)
        return (free - agreeing).sum() / gold.numel()

    def log_partitions(self, emissions: Tensor) -> Tensor:
        transitions, weights = self.transitions.exp(), emissions.exp().unbind(1)
        forward, sums = torch.ones_like(weights[0]), []
        for weight in weights[1:-1]:
            forward = forward @ transitions * weight
            sums.append(forward.sum(1, keepdim=True))
            forward = forward / sums[-1]
        return torch.cat(sums, 1).log().sum(1)


def padded(rows: list[list[int]]) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True)


def tensors(batch: Batch) -> list[Tensor]:
    """Each distinct form is spelled once."""
    forms = {form: place for place, form in enumerate({form for words in batch for form, _ in words})}
    return [
        padded([[1, *(max(byte % 128, 1) for byte in form.encode()[: LONGEST_WORD - 2]), 2] for form in forms]),
        padded([[0, *(forms[form] for form, _ in words), 0] for words in batch]),
        padded([[0, *(tag for _, tag in words), 0] for words in batch]),
        torch.tensor([len(words) + 2 for words in batch]),
    ]


def seconds(batches: list[Batch], packs: bool) -> float:
    network = Network(1 + max(tag for batch in batches for words in batch for _, tag in words), packs)
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    prepared = [tensors(batch) for batch in batches]
    network(*prepared[0]).backward()
    start = time.perf_counter()
    for batch in prepared:
        optimiser.zero_grad()
        network(*batch).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
    return time.perf_counter() - start


def main() -> None:
    torch.set_num_threads(int(sys.argv[1]))
    torch.set_flush_denormal(True)
    batches: list[Batch] = json.load(sys.stdin)
    print(min(seconds(batches, packs) for packs in (False, False, True)))


if __name__ == "__main__":
    main()
