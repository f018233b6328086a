"""The `nqueens` command of a wheel, which hands over to the program that lies in the package."""

import os
import signal
import subprocess
import sys
from typing import NoReturn


def main() -> NoReturn:
    program = os.path.join(os.path.dirname(__file__), "bin", "nqueens.exe" if sys.platform == "win32" else "nqueens")
    if not os.path.exists(program):
        print("nqueens: this copy of the package was built without the program; install a wheel", file=sys.stderr)
        sys.exit(2)
    command = [program, *sys.argv[1:]]
    if sys.platform == "win32":  # where exec would not wait
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the program too, which decides what it means
        sys.exit(subprocess.call(command))
    else:
        for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored_by_python, signal.SIG_DFL)
        os.execv(program, command)


if __name__ == "__main__":
    main()
