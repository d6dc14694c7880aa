import json

import pytest

from playground.cli.commands import main


@pytest.fixture
def on_the_model(engine, monkeypatch, capfd):
    """A command's JSON. It runs in this process, to share the prompts that the model has read."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["playground", *map(str, arguments), "--json"])
        main()
        return json.loads(capfd.readouterr().out)

    return run
