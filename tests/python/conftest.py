"""Points the package at the build folder that NQUEENS_BUILD names, before any test imports it."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NQUEENS_BUILD", ROOT / "build")).resolve()

os.environ["NQUEENS_LIBRARY"] = str(BUILD / "lib" / "libnqueens.so")
sys.path.insert(0, str(ROOT / "api" / "python"))
