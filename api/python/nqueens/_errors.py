"""The exception that stands for each status."""

from . import _abi
from ._library import library


class Error(RuntimeError):
    """A failure for which Python has no exception of its own."""


class PluginError(Error):
    """A plugin did not load, failed, or broke its contract."""


class GaveUpError(Error):
    """The solver found no solution, and did not prove that there is none."""


class CancelledError(Error):
    """The event that was passed as `cancel` has been set."""


class CheckpointError(Error):
    """A checkpoint cannot be read or written, is damaged or in use, or belongs to another count."""


class MismatchError(Error):
    """The parts of a count disagree, or the checkpoints to merge do not hold each piece exactly once."""


class TextError(ValueError):
    """A text cannot be read, or has several readings. The message names the cause."""

    line: int | None = None  # from 1; None for the text as a whole
    cell: int | None = None  # from 1; None for the line as a whole
    setting: str | None = None  # what would settle it: "n", "base", "form", "mark", "regions" or "last"
    values: tuple[str, ...] = ()  # to choose among for that setting


_EXCEPTIONS: dict[int, type[Exception]] = {
    _abi.CANCELLED: CancelledError,
    _abi.TIMED_OUT: TimeoutError,
    _abi.GAVE_UP: GaveUpError,
    _abi.INVALID: MismatchError,
    _abi.ERROR_ARGUMENT: ValueError,
    _abi.ERROR_LIMIT: ValueError,
    _abi.ERROR_SOLVER: ValueError,
    _abi.ERROR_TEXT: TextError,
    _abi.ERROR_PLUGIN: PluginError,
    _abi.ERROR_MEMORY: MemoryError,
    _abi.ERROR_CHECKPOINT: CheckpointError,
}


def exception_for(status: int, message: bytes = b"") -> Exception:
    return _EXCEPTIONS.get(status, Error)((message or library.nq_status_text(status)).decode(errors="replace"))
