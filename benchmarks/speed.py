"""Measures Fieldtag's speed beside its peers in one run, one thing at a time, and fills the tables of the docs."""

import gzip
import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import corpora
import treebanks
import udpipe
from corpora import SIZES, TAGGING, TRAINING_WORDS
from report import arguments, fill, table
from runs import fieldtag

FOLDER = Path("target/speed")
Results = dict[str, Any]


def printed(*command: str | Path, given: str = "") -> Results:
    result: Results = json.loads(
        subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout
    )
    return result


def seconds(work: Callable[[], object], times: int) -> float:
    """The least of some tries."""
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        taken.append(time.perf_counter() - start)
    return min(taken)


def training() -> Results:
    own = printed("target/release/fieldtag-bench", FOLDER / "training.conllu")
    python, batches = os.environ["FIELDTAG_PYTORCH"], json.dumps(own["batches"])
    peer = {threads: printed(python, "benchmarks/pytorch.py", threads, given=batches) for threads in ("1", "2")}
    return {"fieldtag": own["seconds"], "pytorch": peer}


def tagging(training: str) -> Results:
    treebank, model, peer = FOLDER / f"{training}.conllu", FOLDER / "model", FOLDER / "udpipe"
    fieldtag("train", treebank, "--model", model)
    peer.write_bytes(udpipe.train(treebanks.read(treebank)))

    def on(size: int) -> Results:
        text, out, times = FOLDER / f"{size}.conllu", FOLDER / "out.conllu", 1 if size == SIZES[-1] else 3
        return {
            "fieldtag": seconds(lambda: fieldtag("tag", text, "--model", model, "--output", out), times),
            "udpipe": seconds(lambda: out.write_text(udpipe.tag(peer, text.read_text())), times),
        }

    return {str(size): on(size) for size in TAGGING[training]}


def measure(data: Path) -> Results:
    corpora.write(data / "treebanks/whole/en_ewt/train.conllu", FOLDER)
    shutil.copy("crates/cli/starter.bin", FOLDER)
    return {
        "training": training(),
        "tagging": {name: tagging(name) for name in TAGGING},
        "network": printed("node", "benchmarks/network.js", FOLDER),
        "page": printed("node", "benchmarks/page.js", FOLDER, json.dumps({"felt": SIZES, "tagging": TAGGING})),
        "site_bytes": sum(len(gzip.compress(path.read_bytes())) for path in Path("dist").rglob("*") if path.is_file()),
    }


def tables(results: Results) -> dict[str, str]:
    own, peer = results["training"]["fieldtag"], results["training"]["pytorch"]
    network, page = results["network"], results["page"]
    cpu, answers = network["cpu"], page["answers_in"]
    pairs = {
        "Training, CLI / PyTorch on one core": (TRAINING_WORDS, own, peer["1"], 2),
        "Training, CLI / PyTorch on two cores": (TRAINING_WORDS, own, peer["2"], 2),
        "Training, browser CPU / PyTorch on one core": (TRAINING_WORDS, cpu["train"], peer["1"], 1),
        "Training, browser CPU / burn's stock layers there": (TRAINING_WORDS, cpu["train"], cpu["stock"], 2),
    }
    for name, model in {"half": "one network", "training": "two networks"}.items():
        for size in TAGGING[name]:
            times, in_page = results["tagging"][name][str(size)], page["tagging"][name][str(size)] / 1000
            work = f"Tagging {size:,} words with {model}"
            pairs[f"{work}, CLI / UDPipe"] = (size, times["fieldtag"], times["udpipe"], 4)
            pairs[f"{work}, browser CPU / UDPipe"] = (size, in_page, times["udpipe"], 2)
    if gpu := network.get("webgpu"):
        pairs["Training, WebGPU / browser CPU"] = (TRAINING_WORDS, gpu["train"], cpu["train"], 10)
        pairs["Encoding 1,000,000 words, WebGPU / browser CPU"] = (SIZES[-1], gpu["encode"], cpu["encode"], 10)
    peers: dict[str, list[float | None]] = {
        name: [words / one / 1000, words / other / 1000, other / one, goal]
        for name, (words, one, other, goal) in pairs.items()
    }
    waits = {
        "Chosen file to first question": "first_question",
        "Key to next question, 95th percentile": "next",
        "Key to answer learned, 95th percentile": "learned",
        "Reopening the project": "reopen",
        "Opening Text": "text",
        "Opening the lexicon": "lexicon",
        "Opening the concordance": "concordance",
        "Opening Progress": "progress",
        "Preparing an export": "export",
        "Longest task on the page's thread (0: none over 50)": "longest_task",
        "Peak memory of the tab (MB)": "megabytes",
        "The same with no project (MB)": "empty_megabytes",
    }
    felt = {name: [page["felt"][str(size)][key] for size in SIZES] for name, key in waits.items()}
    stages = [answers["1000"], answers["10000"], answers["10000"]["training"]]
    late = {name: [stage[key] for stage in stages] for name, key in waits.items() if key in stages[0]}
    late["Key to answer learned and another question chosen, median"] = [stage["chosen"] for stage in stages]
    steps = {step.replace("_", " ").capitalize(): list(network[step].values()) for step in network if "step" in step}
    return {
        "peers": table("Beside the peers", ["Thousand words a second", "The peer's", "Ratio", "Goal"], peers),
        "waiting": table("Waiting in the page (ms)", [f"{size:,} words" for size in SIZES], felt, 0),
        "late": table("Late in a project (ms)", ["1,000 answers", "10,000", "10,000, network training"], late, 0),
        "gpu": table("Work for a GPU", ["Dispatches", "Read-backs", "Shaders compiled"], steps, 0),
        "size": f"\nThe whole site is {results['site_bytes'] / 1e6:.1f} MB gzipped.\n",
    }


def main() -> None:
    options = arguments(__doc__)
    results = measure(options.data)
    (FOLDER / "results.json").write_text(json.dumps(results, indent=1))
    print(json.dumps(results))
    fill(options.out / "speed.md", tables(results))


if __name__ == "__main__":
    main()
