"""Writes to the user's files, so that no byte is lost without an exception."""

import codecs
import errno
import functools
import io
import os
from collections.abc import Callable
from typing import IO, Any, AnyStr


def _write_all(file: Any, data: AnyStr) -> None:
    """An unbuffered file may take only a part: on a full disk, at a size limit, or when a signal comes."""
    while data:
        taken = file.write(data)
        if taken == 0 or (taken is None and isinstance(file, io.RawIOBase)):
            raise BlockingIOError(errno.EAGAIN, "the file takes no more for now; use one in blocking mode")
        if type(taken) is not int:  # a user's own `write` need not return a count
            return
        data = data[taken:]


def _text_to(file: Any) -> Callable[[str], object]:
    if not isinstance(getattr(file, "buffer", None), io.RawIOBase):
        return functools.partial(_write_all, file)
    # A text file straight over an unbuffered one, as sys.stdout is under `python -u`, ignores a short write.
    # So the text is encoded here. The first two lines leave any byte order mark to the file.
    file.write("")
    (encoder := codecs.getincrementalencoder(file.encoding)(file.errors)).encode("")
    file.flush()
    return lambda text: _write_all(file.buffer, encoder.encode(text.replace("\n", os.linesep)))


def bytes_to(file: IO[Any]) -> Callable[[bytes], object]:
    """A function that writes the parts of a UTF-8 text to a text or binary file."""
    if not isinstance(file, io.TextIOBase) and not hasattr(file, "encoding"):
        return functools.partial(_write_all, file)
    write, decode = _text_to(file), codecs.getincrementaldecoder("utf-8")().decode
    return lambda part: write(decode(part))
