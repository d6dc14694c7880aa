"""Rebuild the run that the Evaluation page opens on: `make evaluation`."""

from playground.assembly import Setup
from playground.evaluation.cases import bundled_cases
from playground.evaluation.recording import save_recording
from playground.evaluation.results import Result
from playground.evaluation.runner import Evaluation
from playground.loops.catalogue import LOOPS
from playground.models.local import DEFAULT_MODEL
from playground.models.recorded import Recorder


def record() -> None:
    def tell(result: Result) -> None:
        print(result.loop, result.case.id, "→", result.why or "passed", flush=True)
        if result.could_not_start:
            raise SystemExit(2)

    evaluation = Evaluation(Setup({}, DEFAULT_MODEL, Recorder({})), bundled_cases(), list(LOOPS))
    evaluation.start(tell).result()
    save_recording(evaluation.results)


if __name__ == "__main__":
    record()
