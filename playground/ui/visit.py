"""One visitor's conversation. Lanes run in their own threads, so no click can interrupt one."""

import time
from dataclasses import dataclass, field, replace

import streamlit as st

from playground.assembly import Lane, Setup
from playground.i18n import Text, language
from playground.loops.catalogue import LOOPS
from playground.models.endpoint import Endpoint
from playground.models.recorded import recorded
from playground.trace.events import Trace
from playground.trace.turns import Reply
from playground.ui import launch


@dataclass
class Visit:
    endpoint: Endpoint | None
    lanes: dict[str, Lane] = field(default_factory=dict)
    earlier: dict[str, list[Trace]] = field(default_factory=dict)
    faults: set[str] = field(default_factory=set)
    question: str | None = None
    problem: Text | None = None
    inspected: tuple[Reply, int] | None = None  # the token whose chart is open

    @property
    def setup(self) -> Setup:
        setup = launch.current.setup
        local = recorded(setup.local_name, setup.local)
        return replace(setup, local=local, endpoint=self.endpoint)

    @property
    def busy(self) -> bool:
        return not all(lane.finished.done() for lane in self.lanes.values())

    def conversation(self, loop: str) -> list[Trace]:
        return [*self.earlier.get(loop, ()), self.lanes[loop].trace] if self.lanes else []

    def ask(self, question: str) -> None:
        self._start(question, {})

    def follow_up(self, question: str) -> None:
        self._start(question, {loop: self.conversation(loop) for loop in self.lanes})

    def switch(self, fault: str) -> None:
        """Turn a fault on or off, and ask the last question again from the same history."""
        if self.busy:
            return
        self.faults ^= {fault}
        if self.question is not None:
            self._start(self.question, self.earlier)

    def stop(self) -> None:
        for lane in self.lanes.values():
            lane.watch.stop.set()

    def _start(self, question: str, earlier: dict[str, list[Trace]]) -> None:
        if self.busy:  # a second click that arrived before the controls were greyed out
            return
        lanes = {
            loop: Lane(self.setup, loop, question, self.faults, earlier.get(loop, ()))
            for loop in LOOPS
        }
        for lane in lanes.values():
            lane.start()
        self.lanes, self.earlier, self.question, self.problem = lanes, earlier, question, None
        # Recorded lanes take milliseconds: wait, and draw them once instead of as they go.
        patience = time.monotonic() + 2
        while self.busy and time.monotonic() < patience:
            if any(lane.watch.live for lane in lanes.values()):
                return
            time.sleep(0.005)


def this_visit() -> Visit:
    """Also restores the language: callbacks and fragments run in threads of their own."""
    language.set(st.session_state.language)
    visit: Visit = st.session_state.setdefault("visit", Visit(launch.current.setup.endpoint))
    return visit
