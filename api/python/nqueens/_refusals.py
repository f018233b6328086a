"""Adds to the reader's refusal its place, as data, and the keyword that would settle it."""

import ctypes
from collections.abc import Callable

from . import _abi, _names
from ._calls import sized, text_of
from ._errors import TextError


def _advice(setting: str, values: tuple[str, ...]) -> str:
    match setting, values:
        case "n", _:
            return "give n"
        case "base", _:
            return "say which with base=0 or base=1"
        case "form", [_, *_]:
            return "say which with " + " or ".join(f"form={value!r}" for value in values)
        case "mark", [mark, *_]:
            return f"say which with queen_char={mark!r} or blocked_char={mark!r}"
        case "mark", _:
            return "say which with queen_char= or blocked_char="
        case "last", _:
            return "to take only the last answer, use grade() or parse(last=True)"
    return f"give it as {setting}="


def explained(reading: _abi.Reading, read: Callable[[], object], *, advise: bool) -> None:
    """Runs a call that takes `reading`. `advise` is for callers that have the keywords of TextOptions."""
    refusal = sized(_abi.Refusal)
    reading.refusal = ctypes.pointer(refusal)
    try:
        read()
    except TextError as error:
        error.line, error.cell = refusal.line or None, refusal.cell or None
        error.setting, error.values = _names.SETTINGS[refusal.setting] or None, tuple(text_of(refusal.values).split())
        if error.setting and advise:
            error.args = (f"{error}; {_advice(error.setting, error.values)}",)
        raise
