"""Start Streamlit in this process, with the settings that a local teaching tool needs."""

import socket
import threading
import time
import webbrowser
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from streamlit.web import bootstrap

from playground.assembly import Setup, warm_up
from playground.background import in_background
from playground.i18n import _


@dataclass(frozen=True)
class Launch:
    """What the command line chose, for every visitor."""

    setup: Setup
    tool_set: str | None  # None for a file of the user's
    lessons: Path | None = None  # an instructor's


current: Launch
first_screen = threading.Event()

SETTINGS = {
    "server.headless": True,
    "server.fileWatcherType": "none",  # the watcher trips over torch
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "viewer",
    "client.showErrorLinks": False,
    "logger.level": "warning",
    "logger.hideWelcomeMessage": True,  # printing it can ask a web service for our address
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,  # a full collection after each click is slow beside torch
    "theme.light.primaryColor": "#4f46e5",
    "theme.dark.primaryColor": "#7f7cf6",
    "theme.baseFontSize": 15,
}


def launch(chosen: Launch, host: str, port: int, open_browser: bool) -> None:
    global current
    current = chosen
    options = SETTINGS | {"server.address": host, "server.port": port}
    bootstrap.load_config_options(options)
    for name in ("numpy", "PIL.Image"):  # plotly crashes if another thread is importing one
        import_module(name)
    in_background(lambda: _announce(host, port, open_browser))
    in_background(lambda: _warm_up(chosen.setup))
    bootstrap.run(str(Path(__file__).with_name("app.py")), False, [], options)


def _warm_up(setup: Setup) -> None:
    """Loading takes the whole processor, so the first screen goes first, if anyone comes for it."""
    first_screen.wait(timeout=8)
    time.sleep(1)  # for the browser to draw it
    warm_up(setup)


def _announce(host: str, port: int, open_browser: bool) -> None:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    while True:
        try:
            socket.create_connection((host, port)).close()
            break
        except OSError:
            time.sleep(0.1)
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    print(_("The playground is at {url}. Ctrl+C stops it.", url=url), flush=True)
    if open_browser:
        webbrowser.open(url)
