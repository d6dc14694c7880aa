"""Styles and scripts, read from their own files."""

from pathlib import Path

LANES = Path(__file__).parent


def joined(*paths: Path) -> str:
    """Scripts that are joined make one module, so they see each other's functions."""
    return "".join(path.read_text(encoding="utf-8") + "\n" for path in sorted(paths))
