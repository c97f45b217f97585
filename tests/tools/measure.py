"""How the benchmark takes times and memory."""

import multiprocessing
import re
import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median


def report(name, ours, peer, note="", unit="ms"):
    print(f"{name:<52}{ours:10.1f} {peer:10.1f} {unit:<4} {ours / peer:6.3f}x  {note}", flush=True)


def timed(call):
    """Milliseconds, and the result."""
    start = time.perf_counter()
    result = call()
    return 1000 * (time.perf_counter() - start), result


def side_by_side(calls, rounds):
    """Median milliseconds of each call, taken in turns."""
    times = [[timed(call)[0] for call in calls] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def peak(call):
    tracemalloc.start()
    call()
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size


def resident_peak():
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1000


def _with_memory(call):
    before = resident_peak()
    return call(), before, resident_peak()


def in_a_new_process(call):
    """The result, and the process's peak resident MB before and after the call."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_with_memory, call).result()
