"""An estimate of the count, for boards too large to count."""

import decimal
import math
from dataclasses import dataclass
from typing import Unpack

from . import _abi
from ._calls import sized
from ._errors import GaveUpError
from ._library import library
from ._problem import Size
from ._search import LargeOptions, Search


@dataclass(frozen=True)
class Approximation:
    """An estimate of a count, in logarithms to base 10. `float` gives the number itself, up to about n = 200.

    Where it is proved that there is no solution, the logarithms are minus infinity.
    """

    log10: float
    log10_error: float  # one standard error
    log10_low: float  # the ends of the 95% interval
    log10_high: float
    finished: bool  # false if the timeout came before the error was reached

    def __float__(self) -> float:
        return math.pow(10, self.log10)

    def __str__(self) -> str:
        if self.log10 == -math.inf:
            return "no solution"
        logarithms = (self.log10, self.log10_low, self.log10_high)
        value, low, high = (decimal.Context().power(10, decimal.Decimal(each)) for each in logarithms)
        return f"about {value:.3e} (95% interval: {low:.3e} to {high:.3e})"


def approx_count(
    n: Size, *, error: float = 0.01, unique: bool = False, **options: Unpack[LargeOptions]
) -> Approximation:
    """Estimates the number of solutions, until its standard error is under `error` times the estimate.

    At a timeout it returns the estimate so far, if there is one. Raises GaveUpError if it meets too few solutions.
    """
    if not 0 < error < 1:
        raise ValueError(f"error must be above 0 and below 1, such as 0.01 for 1%, not {error}")
    search, found = Search(n, options, LargeOptions), sized(_abi.Approximation)
    search.seed_afresh_unless_given(options)
    search.options.unique = bool(unique)
    status = search.run_until_timeout(library.nq_count_approx, error, found)
    if status == _abi.NONE:
        return Approximation(-math.inf, 0.0, -math.inf, -math.inf, finished=True)
    if found.found:
        return Approximation(found.log10, found.log10_error, found.log10_low, found.log10_high, status == _abi.OK)
    if status == _abi.TIMED_OUT:
        raise TimeoutError("the search timed out before it had an estimate")
    raise GaveUpError("the search met too few solutions for an estimate; there may be some")
