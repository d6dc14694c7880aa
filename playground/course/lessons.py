"""A lesson is a folder with one Markdown file for each language."""

from pathlib import Path

from playground.i18n import language


def read_lesson(folder: Path) -> str:
    return (folder / f"{language.get()}.md").read_text(encoding="utf-8-sig")
