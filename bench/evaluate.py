#!/usr/bin/env python3
"""Times ten-fold and jackknife CIA, with every metric, against the SciPy reference's predictions alone."""
import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

KITH = Path(__file__).resolve().parent.parent / "bin" / "kith"
RUNS = 3


def kith(*arguments):
    environment = {**os.environ, "KITH_JAVA_OPTS": "-Xmx1g"}
    done = subprocess.run([KITH, *arguments], env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return done


def load(db, data, name):
    folder = data / "benchmarks" / name
    kith("import", "--db", db, "--ontology", data / (folder / "ontology.txt").read_text().strip(),
         "--interactions", folder / "interactions.tsv.gz", "--annotations", folder / "annotations.tsv.gz")


def kith_seconds(db):
    """The first call, which also reads the graph and warms the JVM, then the median of each protocol."""
    calls = [f"CALL evaluate.{protocol}({{methods: 'cia', k: 5}})"
             for protocol in ["crossValidate"] + ["crossValidate", "jackknife"] * RUNS]
    log = kith("query", "--db", db, "--format", "json", "--time", ";".join(calls)).stderr
    first, *later = (int(ms) / 1000 for ms in re.findall(r"time: (\d+) ms", log))
    return first, statistics.median(later[0::2]), statistics.median(later[1::2])


def reference_seconds(shared, name):
    command = [sys.executable, "-B", shared / "reference" / "reference.py", "evaluate", name, "cia"]
    return float(re.search(r"seconds=([\d.]+)", subprocess.check_output(command, text=True))[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", nargs="*", default=["yeast-2011", "human"])
    parser.add_argument("--shared", type=Path, default=KITH.parents[2] / "shared", help="holds data/ and reference/")
    args = parser.parse_args()
    print("| Benchmark | Reference | Ten folds | Of the reference | Jackknife | Of ten folds | First call |")
    print("|---|---|---|---|---|---|---|")
    for name in args.benchmarks:
        with tempfile.TemporaryDirectory() as folder:
            load(Path(folder, "db"), args.shared.resolve() / "data", name)
            first, folds, jackknife = kith_seconds(Path(folder, "db"))
        reference = reference_seconds(args.shared, name)
        print(f"| {name} | {reference:.1f} s | {folds:.2f} s | {folds / reference:.2f} "
              f"| {jackknife:.2f} s | {jackknife / folds:.2f} | {first:.1f} s |", flush=True)


if __name__ == "__main__":
    main()
