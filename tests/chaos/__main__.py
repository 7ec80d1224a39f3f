"""The long fault run: `make chaos`. Its outages last longer than its clocks."""

import argparse
import json
import logging
import sys
import tempfile
from pathlib import Path

from tests.chaos.cluster import cluster
from tests.chaos.run import fault_run

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--games", type=int, default=1000)
parser.add_argument("--rounds", type=int, default=6, help="how often each fault is injected")
logging.getLogger("gamenight_client").setLevel(logging.ERROR)

with tempfile.TemporaryDirectory() as folder, cluster(Path(folder)) as running:
    figures, faults = fault_run(running, **vars(parser.parse_args()), move_seconds=6, longest_outage=9)
print(json.dumps(figures | faults, indent=2))
sys.exit(any(faults.values()))
