"""Failures that we can explain: each carries one sentence, with the cause and what to do next."""

from playground.i18n import Text


class Explained(Exception):
    def __init__(self, template: str, /, **values: object) -> None:
        self.text = Text(template, values)
        super().__init__(self.text)


class BadInput(Explained):
    """Something that the user gave us cannot work: a question, a file, a model, an address."""


class ModelError(Explained):
    """The model was reached, but did not deliver a reply."""


class Cancelled(Exception):
    """The user pressed Stop."""


def one_line(text: object, limit: int = 200) -> str:
    """Someone else's message, made fit to quote inside a sentence of ours."""
    words = " ".join(str(text).split()).rstrip(".")
    return words if len(words) <= limit else words[:limit] + "…"
