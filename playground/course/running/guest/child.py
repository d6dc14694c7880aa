"""A child process's main program: one line of JSON in, then lines of JSON out and back."""

import io
import json
import os
import runpy
import sys
import threading
import traceback
from pathlib import Path
from types import ModuleType

orders, reports = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
turn = threading.RLock()  # the learner may call from several threads


def report(**fields: object) -> None:
    with turn:
        print(json.dumps(fields), file=reports, flush=True)


def host(call: str) -> str:
    with turn:
        report(call=call)
        return orders.readline()


class Printed(io.TextIOBase):
    def write(self, text: str) -> int:
        report(printed=text)
        return len(text)


def main() -> None:
    job = json.loads(orders.readline())
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    sys.stdout = sys.stderr = Printed()
    sys.path.insert(0, str(Path(job["path"]).parent))
    bridge = runpy.run_path(str(Path(__file__).with_name("bridge.py")))
    module = sys.modules["exercise"] = ModuleType("exercise")
    vars(module).update(raw_decode=bridge["raw_decode"], __file__=job["path"])
    if sys.platform == "linux":  # elsewhere this limit is missing, or not enforced
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (job["memory"], job["memory"]))
    loaded = False
    try:
        exec(compile(job["code"], job["path"], "exec"), vars(module))
        loaded = True
        function = vars(module).get(job["function"])
        report(returned=bridge["_enter"](function, job["arguments"], host) if function else None)
    except BaseException as error:
        vars(module).clear()  # after a MemoryError, the report needs room
        traceback.clear_frames(error.__traceback__)
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == job["path"]]
        kind, line = type(error).__name__, lines[-1] if lines else None
        report(raised=[kind, str(error)[:1000], line], loaded=loaded)


if __name__ == "__main__":
    main()
