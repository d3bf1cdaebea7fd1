#!/usr/bin/env python3
"""Times importing a seeded random network beside LOAD CSV. With `string`, imports a human-sized STRING file instead."""
import random
import sys
import tempfile
from pathlib import Path

from launcher import HOME, kith, query

PROTEINS = 20_000
COUNT = "MATCH ()-[r:INTERACTS]->() RETURN count(r)"
LOAD_CSV = """LOAD CSV WITH HEADERS FROM 'file:///pairs.csv' AS row
    CALL (row) {
      MATCH (a:Protein {id: row.protein1}), (b:Protein {id: row.protein2})
      CREATE (a)-[:INTERACTS {weight: toFloat(row.weight), source: 'pairs.csv'}]->(b)
    } IN TRANSACTIONS OF 50000 ROWS"""


def pairs(count, rng):
    """Distinct pairs in random order."""
    codes = set()
    while len(codes) < count:
        a, b = rng.randrange(PROTEINS), rng.randrange(PROTEINS)
        if a < b:
            codes.add(a * PROTEINS + b)
    codes = sorted(codes)
    rng.shuffle(codes)
    return (divmod(code, PROTEINS) for code in codes)


def require(output, count):
    if output.split()[-1] != str(count):
        raise SystemExit(f"Expected {count} relationships:\n{output}")


def compare(folder, count=2_000_000):
    rng = random.Random(1)
    with open(folder / "pairs.csv", "w") as file:
        file.write("protein1,protein2,weight\n")
        file.writelines(f"gene{a},gene{b},{rng.randint(150, 999) / 1000}\n" for a, b in pairs(count, rng))
    # The baseline gets its constraint and its nodes for free; Kith's times include both.
    set_up = [(HOME / "cypher/schema.cypher").read_text(),
              f"UNWIND range(0, {PROTEINS - 1}) AS i CREATE (:Protein {{id: 'gene' + i}})"]
    output, seconds = query(folder / "csv", [*set_up, LOAD_CSV, COUNT], "--import-dir", folder)
    require(output, count)
    baseline = seconds[-2]
    print(f"LOAD CSV: {baseline:.1f} s", flush=True)
    output, seconds = query(folder / "live", ["RETURN 1", "CALL kith.import.interactions('pairs.csv')", COUNT], "--import-dir", folder)
    require(output, count)
    print(f"kith.import.interactions: {seconds[1]:.1f} s ({seconds[1] / baseline:.2f} of LOAD CSV)", flush=True)
    _, bulk = kith("import", "--db", folder / "bulk", "--interactions", folder / "pairs.csv")
    require(query(folder / "bulk", [COUNT])[0], count)
    print(f"bin/kith import, the whole process: {bulk:.1f} s ({bulk / baseline:.2f} of LOAD CSV)")


def string(folder, count=7_000_000):
    rng = random.Random(2)
    with open(folder / "links.txt", "w") as file:
        file.write("protein1 protein2 neighborhood fusion cooccurence coexpression experimental database textmining combined_score\n")
        for a, b in pairs(count, rng):
            scores = f"0 0 0 {a % 300} {b % 2 * 400} 0 {150 + (a + b) % 500} {200 + (a + b) % 800}\n"
            file.write(f"9606.ENSP{a:011} 9606.ENSP{b:011} {scores}9606.ENSP{b:011} 9606.ENSP{a:011} {scores}")
    _, seconds = kith("import", "--db", folder / "db", "--interactions", folder / "links.txt")
    require(query(folder / "db", [COUNT])[0], count)
    print(f"bin/kith import, {2 * count:,} STRING rows in a 2 GB heap: {seconds:.0f} s")


with tempfile.TemporaryDirectory() as scratch:
    (string if sys.argv[1:] == ["string"] else compare)(Path(scratch))
