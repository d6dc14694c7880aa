"""Puts the chosen faults into one run. Each strikes once, so that recovery can be seen."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import replace

from playground.faults.catalogue import Fault, ModelFault, ToolFault
from playground.faults.written_call import rewritten
from playground.host.clock import Clock
from playground.host.tool import Tool
from playground.models.port import Backend, Watch
from playground.trace.events import FaultStruck
from playground.trace.turns import Json, Push, Reply, Request

MADE_UP_NAMES = ("search_web", "lookup_info", "query_data", "fetch_answer", "use_magic")


class Injector:
    def __init__(
        self,
        faults: Iterable[Fault],
        tool_names: Iterable[str],
        record: Callable[[FaultStruck], None],
    ) -> None:
        self._armed = list(faults)
        self._record = record
        self._lock = threading.Lock()  # tools run in threads of their own
        # The less a name shares with a real one, the surer that its first token is a wrong one.
        names = list(tool_names)
        self._made_up = min(
            MADE_UP_NAMES, key=lambda ours: (ours in names, any(n[0] == ours[0] for n in names))
        )

    def model(self, backend: Backend) -> Backend:
        def complete(request: Request, watch: Watch) -> Reply:
            faults = [fault for fault in self._armed if isinstance(fault, ModelFault)]
            if request.schema is None:
                reply = backend(request, watch)
                return self._damage(reply, faults[0]) if faults else reply
            pushes = tuple(Push(f.name, f.push_after, f.push(self._made_up)) for f in faults)
            reply = backend(replace(request, pushes=pushes), watch)
            by_name = {fault.name: fault for fault in faults}
            for token in reply.tokens:
                if token.pushed_by:
                    self._spend(by_name[token.pushed_by], FaultStruck(token.pushed_by, "push"))
            return reply

        return complete

    def tool(self, tool: Tool, clock: Clock, deadline: float) -> Tool:
        def run(arguments: Json) -> object:
            with self._lock:
                fault = next((each for each in self._armed if isinstance(each, ToolFault)), None)
                if fault:
                    self._spend(fault, FaultStruck(fault.name, "tool"))
            return fault.instead(clock, deadline) if fault else tool.run(arguments)

        return replace(tool, run=run)

    def _damage(self, reply: Reply, fault: ModelFault) -> Reply:
        damaged = rewritten(reply.message, lambda call: fault.damage(call, self._made_up))
        if damaged is None:
            return reply
        self._spend(fault, FaultStruck(fault.name, "damage", original=reply.message))
        return replace(reply, message=damaged)

    def _spend(self, fault: Fault, event: FaultStruck) -> None:
        self._armed.remove(fault)
        self._record(event)
