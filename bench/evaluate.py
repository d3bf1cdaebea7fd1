#!/usr/bin/env python3
"""Times ten-fold and jackknife CIA with every metric, in a 1 GB heap, beside the SciPy reference. Needs SciPy."""
import re
import subprocess
import sys
import tempfile
from statistics import median

from launcher import SHARED, import_benchmark, query

PAIR = [f"CALL evaluate.{protocol}({{methods: 'cia', k: 5}})" for protocol in ("crossValidate", "jackknife")]
RUNS = 3

for name in sys.argv[1:] or ["yeast-2011", "human"]:
    with tempfile.TemporaryDirectory() as database:
        import_benchmark(name, database)
        _, seconds = query(database, PAIR * (1 + RUNS), heap="1g")
    printed = subprocess.check_output([sys.executable, SHARED / "reference/reference.py", "evaluate", name, "cia"], text=True)
    reference = float(re.search(r"seconds=(\S+)", printed)[1])
    folds, jackknife = median(seconds[2::2]), median(seconds[3::2])
    print(f"{name}: reference {reference:.2f} s, ten folds {folds:.2f} s ({folds / reference:.2f} of it),"
          f" jackknife {jackknife:.2f} s ({jackknife / folds:.2f} of ten folds), first call {seconds[0]:.2f} s", flush=True)
