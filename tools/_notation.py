"""Arithmetic as people and models write it, turned into one plain list of tokens."""

import re
import unicodedata

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_FRACTION = "[¼-¾⅐-⅞]"

# In order: each pattern, and what it means.
_SPELLINGS = [
    (r"\s*(=|等于)?\s*(多少|几)?\s*\??\s*$", ""),
    (r"^\s*=|\bmath\.|[$€£¥]", ""),
    (r"\*\*|\bto the power of\b", "^"),
    (r"[×·⋅∗✕]|(?<=[\d)%\s])x(?=\s*[\d(.])| x (?=-)|\btimes\b|\bmultiplied by\b|乘以?", "*"),
    (r"[÷⁄∕]|\bdivided by\b|除以", "/"),
    (r"[−–]|\bminus\b|减去?", "-"),
    (r"\bplus\b|加上?", "+"),
    (r"\bpercent\b", "%"),
    (r"%\s*of\b", "% *"),
    (r"\bsquared\b|的平方(?!根)", "^2"),
    (r"\bcubed\b|的立方(?!根)", "^3"),
    (r"\bsquare root of\b|根号", "√"),
    ("π", " pi "),
]
_NUMBER = r"(?:\d+(?:_\d+)*(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?"
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?!,?\d)")
_TOKEN = re.compile(rf"{_NUMBER}|[a-z][a-z0-9]*|//|[-+*/^%!(),√]", re.ASCII)
_SEVERAL_ARGUMENTS = ("min", "max", "pow", "round")


def tokens_of(expr: str) -> list[str]:
    text = _plain(expr)
    tokens: list[str] = []
    opened: list[str] = []  # what stands before each bracket that is still open
    at = 0
    while at < len(text):
        if text[at] == " ":
            at += 1
            continue
        grouped = _GROUPED.match(text, at)
        if grouped and opened and opened[-1] in _SEVERAL_ARGUMENTS:
            raise ValueError(
                f"{grouped[0]} could be one number or several; drop or space the comma"
            )
        found = grouped or _TOKEN.match(text, at)
        if not found:
            raise ValueError(f"{text[at]!r} is not arithmetic; use only numbers and operators")
        if found[0] == "(":
            opened.append(tokens[-1] if tokens else "")
        elif found[0] == ")" and opened:
            opened.pop()
        tokens.append(found[0].replace(",", "") if grouped else found[0])
        at = found.end()
    return tokens


def _plain(expr: str) -> str:
    # These go first: normalising alone would make 2³ into 23, and 1½ into 11/2.
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda found: f"^({found[0].translate(_SUPERSCRIPTS)})", expr)
    text = re.sub(rf"(\d*) ?({_FRACTION})", lambda found: f"({found[1] or 0}+{found[2]})", text)
    if odd := re.search(rf"(?!{_FRACTION})[①-⓿₀-₉ʰ-˿ᴬ-ᶿⁱⁿ⁺]", text):
        raise ValueError(f"{odd[0]!r} is not arithmetic; write powers with ^")
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    if re.search(r"\b0x\d", text):
        raise ValueError("0x could start a hexadecimal number or a product; write it in decimal")
    for pattern, meaning in _SPELLINGS:
        text = re.sub(pattern, meaning, text)
    if re.search(r" % ?[-+]\S|\d%( [\d.]| ?\()", text):
        raise ValueError("this % is ambiguous; write /100 for a percentage, or mod for a remainder")
    return text.translate(str.maketrans("[]{}", "()()"))
