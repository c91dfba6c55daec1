"""Runs a command with a limit on its processor time, and reports its output, times and memory."""

import json
import resource
import subprocess
import sys
import time

job = json.load(sys.stdin)
resource.setrlimit(resource.RLIMIT_CPU, (job["seconds"], job["seconds"]))
started = time.monotonic()
result = subprocess.run(job["command"], capture_output=True, text=True, check=False)
wall = time.monotonic() - started
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
report = {
    "stdout": result.stdout,
    "stderr": result.stderr,
    "wasKilled": result.returncode < 0,
    "wallMs": 1000 * wall,
    "cpuMs": 1000 * (usage.ru_utime + usage.ru_stime),
    "megabytes": usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
}
json.dump(report, sys.stdout)
