"""Checks imports and exports of public files against other people's readers. Usage: peers.py FIELDTAG DATA"""

import csv
import io
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import conllu
import openpyxl
import pympi
from lxml import etree
from nltk import toolbox

FIELDTAG, FORMATS = sys.argv[1], Path(sys.argv[2]) / "formats"
SCRATCH = tempfile.TemporaryDirectory()
MODEL, OUT = Path(SCRATCH.name) / "model", Path(SCRATCH.name) / "out"


def run(*arguments):
    return subprocess.run([FIELDTAG, *arguments], capture_output=True, check=True).stdout


def options(path):
    return ["--encoding=windows-1252"] if path.name.startswith("pem") else []


def words(data):
    return [word for sentence in conllu.parse(data.decode()) for word in sentence if isinstance(word["id"], int)]


def imported(path, *more):
    return [word["form"] for word in words(run("convert", path, *options(path), *more))]


def tagged(path, to):
    """Tags a file, and checks that tagging the result adds nothing and turns no guess into a person's value."""
    out = OUT.with_suffix(path.suffix)
    out.write_bytes(run("tag", path, "--model", MODEL, "--to", to, *options(path)))
    again = run("tag", out, "--model", MODEL, "--to", to, *options(path))
    # An analyser's tags are hints only the first time, so there the guesses may differ.
    assert (
        again == out.read_bytes() or "kpv-tagged" in path.name and again.count(b"\n") == out.read_bytes().count(b"\n")
    )
    human = [run("convert", one, "--to=tsv", *options(path)).count(b"\thuman") for one in (path, out)]
    assert human[0] == human[1] or to == "toolbox", path

    assert imported(out, *options(path)) == imported(path), path
    return out


def samples(folder):
    return sorted((FORMATS / folder).iterdir())


def setUpModule():
    run("train", Path(__file__).parent / "fixtures/sample.conllu", "--model", MODEL)


class Peers(unittest.TestCase):
    def assert_stays_valid(self, original, export, schema):
        schema = etree.XMLSchema(etree.parse(FORMATS / "schemas" / schema))
        if schema.validate(etree.parse(original)):
            schema.assertValid(etree.parse(export))
            return 1
        return 0

    def test_flex(self):
        validated = guesses = 0
        for path in samples("flextext"):
            items = etree.parse(path).xpath("//words/word/item[@type='txt' or @type='punct'][1]")
            self.assertEqual(imported(path), [" ".join(item.text.split()) for item in items], path)
            self.assertEqual(run("convert", path, "--to=flextext"), path.read_bytes(), path)
            export = tagged(path, "flextext-with-guesses")
            validated += self.assert_stays_valid(path, export, "FlexInterlinear.xsd")
            before, after = (etree.parse(one).xpath("//item[not(@analysisStatus)]/text()") for one in (path, export))
            self.assertEqual(before, after, path)
            guesses += len(etree.parse(export).xpath("//word/item[@type='pos'][@analysisStatus]"))
        self.assertGreater(validated, 3)
        self.assertGreater(guesses, 100)

    def test_elan(self):
        validated = 0
        for path in samples("eaf"):
            export = tagged(path, "eaf")
            before, after = (pympi.Eaf(str(one), suppress_version_warning=True) for one in (path, export))
            schema = "EAFv3.0.xsd" if before.adocument["VERSION"] == "3.0" else "EAFv2.8.xsd"
            validated += self.assert_stays_valid(path, export, schema)
            for name, (aligned, referring, *_) in before.tiers.items():
                self.assertEqual(aligned, after.tiers[name][0])
                filled = {key: value for key, value in referring.items() if value[1] not in (None, "", "?")}
                self.assertLessEqual(filled.items(), after.tiers[name][1].items(), name)
            # Read as pympi parsed them: its lookup of times fails under any time subdivision, in the originals too.
            added = {name: after.tiers[name][1].values() for name in after.tiers if name not in before.tiers}
            self.assertTrue(all(row[0] in after.annotations for rows in added.values() for row in rows), path)
            sources = [row[1] for name, rows in added.items() if "source" in name for row in rows]
            self.assertTrue(any(source.startswith("machine:") for source in sources), path)
            if "kpv" not in path.name:
                self.assertEqual(len(sources), len(imported(path)), path)
            else:
                own = [
                    row for name in before.tiers if name.startswith("word@") for row in before.tiers[name][1].values()
                ]
                self.assertEqual(sorted(imported(path)), sorted(row[1] for row in own), path)
        self.assertGreater(validated, 2)

    def test_toolbox(self):
        def fields(path):
            reader = toolbox.StandardFormat()
            reader.open_string(
                path.read_bytes().decode("cp1252" if "pem" in name else "utf-8", "replace").replace("\r", "")
            )
            return list(reader.fields())

        for path in samples("toolbox"):
            name = path.name
            lines = [value.split() for marker, value in fields(path) if marker in ("tx", "t")]
            self.assertEqual(imported(path, "--as-it-is"), [word for line in lines for word in line], path)
            export = fields(tagged(path, "toolbox"))
            self.assertEqual([field for field in export if field[0] not in ("wps", "wlm")], fields(path), path)
            tags = [len(value.split()) for marker, value in export if marker == "wps"]
            self.assertEqual(tags, [len(line) for line in lines if line], path)

    def test_columns_and_slashes(self):
        for path in samples("slash"):
            self.assertEqual(imported(path), [chunk.rsplit("/", 1)[0] for chunk in path.read_text().split()], path)
        for path in samples("vertical"):
            self.assertEqual(
                imported(path), [line.split("\t")[0] for line in path.read_text().splitlines() if "\t" in line]
            )
            tagged(path, "vertical")
        for path in samples("conllx") + samples("conllup"):
            if "-up-" in path.name:
                self.assertIn(
                    b"no FORM column",
                    subprocess.run([FIELDTAG, "convert", path], capture_output=True, check=False).stderr,
                )
            else:
                self.assertEqual(
                    imported(path), [word["form"] for line in conllu.parse(path.read_text()) for word in line]
                )

    def test_tables(self):
        path = FORMATS / "eaf/kpv-untagged.eaf"
        expected = [(word["form"], word["upos"]) for word in words(run("tag", path, "--model", MODEL))]
        sheet = openpyxl.load_workbook(io.BytesIO(run("tag", path, "--model", MODEL, "--to=xlsx"))).active
        self.assertEqual([(row[0], row[2]) for row in sheet.values][1:], expected)
        rows = csv.DictReader(io.StringIO(run("tag", path, "--model", MODEL, "--to=csv").decode("utf-8-sig")))
        self.assertEqual([(row["tag"], row["tag_source"]) for row in rows], [(tag, "machine") for _, tag in expected])


unittest.main(argv=sys.argv[:1])
