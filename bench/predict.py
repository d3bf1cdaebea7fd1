#!/usr/bin/env python3
"""Times CIA for every protein, through Cypher in a 1 GB heap, beside the SciPy reference. Needs SciPy."""
import re
import statistics
import subprocess
import sys
import tempfile

from launcher import SHARED, import_benchmark, query

CIA = "CALL predict.cia({targets: 'all', k: 5}) YIELD score RETURN count(*), sum(score)"
WARM_UP, RUNS = 4, 7

for name in sys.argv[1:] or ["yeast-2011", "human"]:
    with tempfile.TemporaryDirectory() as database:
        import_benchmark(name, database)
        _, seconds = query(database, [CIA] * (WARM_UP + RUNS), heap="1g")
    printed = subprocess.check_output([sys.executable, SHARED / "reference/reference.py", "evaluate", name, "cia"], text=True)
    reference, warm = float(re.search(r"seconds=(\S+)", printed)[1]), statistics.median(seconds[WARM_UP:])
    print(f"{name}: reference {reference:.2f} s, Kith {warm:.3f} s warm ({reference / warm:.0f}x), {seconds[0]:.2f} s first call", flush=True)
