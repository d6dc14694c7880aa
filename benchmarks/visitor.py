"""A visitor with no browser: it sends the websocket messages that the page sends."""

import json
import time
from dataclasses import dataclass, field

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection


@dataclass
class Visitor:
    socket: ClientConnection
    page: str
    query: str = ""
    ids: dict[str, str] = field(default_factory=dict)  # of the widgets, by key
    html: str = ""  # of all our components, in the last run
    errors: int = 0
    _page_hash: str = ""

    async def act(self, *widgets: WidgetState) -> float:
        """The seconds until the whole page has arrived."""
        message = BackMsg()
        rerun = message.rerun_script
        rerun.page_name, rerun.query_string = self.page, self.query
        rerun.page_script_hash = self._page_hash
        rerun.context_info.url = f"http://127.0.0.1/{self.page}"
        rerun.widget_states.widgets.extend(widgets)
        started, self.html = time.perf_counter(), ""
        await self.socket.send(message.SerializeToString())
        while not self._read(ForwardMsg.FromString(await self.socket.recv(decode=False))):
            pass
        return time.perf_counter() - started

    async def click(self, component: str, action: str) -> float:
        id = f"$$STREAMLIT_INTERNAL_KEY_{self.ids[component]}__events"
        event = json.dumps([{"event": "action", "value": action}])
        return await self.act(WidgetState(id=id, json_trigger_value=event))

    async def ask(self, question: str) -> float:
        typed = WidgetState(id=self.ids["question"], string_value=question)
        return await self.act(typed, WidgetState(id=self.ids["new"], trigger_value=True))

    def _read(self, message: ForwardMsg) -> bool:
        """True at the end of the run."""
        if message.HasField("page_info_changed"):
            self.query = message.page_info_changed.query_string
        if message.HasField("navigation"):
            self._page_hash = message.navigation.page_script_hash
        element = message.delta.new_element
        if kind := element.WhichOneof("type"):
            self.errors += kind == "exception"
            if id := getattr(getattr(element, kind), "id", ""):
                self.ids[id.split("-", 2)[2]] = id
            if kind == "bidi_component":
                self.html += json.loads(element.bidi_component.json).get("html", "")
        early = message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
        return message.HasField("script_finished") and not early
