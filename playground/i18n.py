"""Translation. English in the source is the key; each other language is one gettext catalogue."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

LANGUAGES = {"en": "English", "zh": "中文"}

language: ContextVar[str] = ContextVar("language", default="en")


def language_of(locale: str | None) -> str:
    """Our language for a locale such as `zh-CN` or `en_GB.UTF-8`."""
    code = (locale or "")[:2].lower()
    return code if code in LANGUAGES else "en"


@cache
def _catalogue(code: str) -> dict[str, str]:
    if code == "en":
        return {}
    with (Path(__file__).parent / "locale" / f"{code}.po").open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.string}


def _(template: str, /, **values: object) -> str:
    """Translate now, into the current language."""
    return _catalogue(language.get()).get(template, template).format(**values)


@dataclass(frozen=True)
class Text:
    """A sentence that is translated when it is shown, because its reader is not known yet."""

    template: str
    values: dict[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return _(self.template, **self.values)
