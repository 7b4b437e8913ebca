"""Reads positions along an axis as its ticks name them: as numbers, dates or names."""

import math
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib import category, dates, ticker

from hangman_lib.running.world.libraries.charts import Coordinate, value_of


class Scale:
    def __init__(self, axis: Any) -> None:
        self._axis = axis
        converter = axis.get_converter() if hasattr(axis, "get_converter") else axis.converter  # before matplotlib 3.10
        self._has_text = isinstance(converter, category.StrCategoryConverter)
        self._has_dates = "date" in type(converter).__name__.lower()
        # pandas counts in periods, where its dates are evenly spaced.
        self._period = getattr(axis.axes, "freq", None) if axis.axis_name == "x" else None

    def values(self, positions: Sequence[float]) -> list[Coordinate]:
        """Return what was plotted, whatever the ticks say."""
        if self._period is not None:
            return [self._period_at(each).start_time.to_pydatetime() for each in positions]
        if self._has_dates:
            return [_moment(each) for each in positions]
        if self._has_text:
            texts = {place: text for text, place in self._axis.units._mapping.items()}
            return [str(texts.get(round(each), each)) for each in positions]
        return list(positions)

    def places(self, positions: Sequence[float]) -> list[Coordinate]:
        """Return the other way to read them: a period goes by its last day as well as its first."""
        if self._period is not None:
            return [self._period_at(each).end_time.normalize().to_pydatetime() for each in positions]
        return self.values(positions) if self._has_dates else list(positions)

    def of_points(self, positions: Sequence[float]) -> list[Coordinate]:
        """Text is spaced evenly, so it stands for its numbers or dates only if those are spaced so too."""
        names = self._names_at(positions, reach=1e-6) or self._some_names(positions) or self.values(positions)
        values = list(map(value_of, names))
        return values if values == names or "" in names or _keep_step(positions, values) else names

    def of_bars(self, positions: Sequence[float]) -> list[Coordinate]:
        spacing = min((after - before for before, after in pairwise(self._ticks)), default=1)
        if names := self._names_at(positions, reach=spacing * 0.499):
            return [value_of(each) for each in names]
        if self._has_text and len(self._axis.get_majorticklocs()):
            return [value_of(each) for each in self.values(positions)]
        return list(positions) if self._has_text else self.values(positions)

    def _some_names(self, positions: Sequence[float]) -> list[Coordinate]:
        """Of many names in a row, pandas writes only every second or third."""
        names: list[Coordinate] = [self._ticks.get(each, "") for each in positions]
        is_counted = list(positions) == list(range(len(positions))) and not self._has_text
        return names if is_counted and not self._has_dates and self._period is None and len(set(names)) > 2 else []

    def _names_at(self, positions: Sequence[float], reach: float) -> list[Coordinate]:
        """Return nothing unless each has one."""
        if not self._ticks or self._has_dates or self._period is not None:
            return []
        places = np.array(list(self._ticks))
        nearest = [float(places[np.abs(places - each).argmin()]) for each in positions]
        is_named = all(abs(one - other) <= reach for one, other in zip(nearest, positions, strict=True))
        return [self._ticks[each] for each in nearest] if is_named else []

    @cached_property
    def _ticks(self) -> dict[float, str]:
        """Those that the code has put there. Asking for their labels would make each, which is slow."""
        locator, formatter = self._axis.get_major_locator(), self._axis.get_major_formatter()
        is_own = isinstance(locator, ticker.FixedLocator | category.StrCategoryLocator)
        if isinstance(formatter, ticker.ScalarFormatter) or not (
            is_own or isinstance(formatter, ticker.FixedFormatter)
        ):
            return {}
        places = list(map(float, locator()))
        names = map(str, formatter.format_ticks(places))
        return {place: text for place, text in sorted(zip(places, names, strict=True)) if text}

    def _period_at(self, position: float) -> Any:
        return sys.modules["pandas"].Period(ordinal=round(position), freq=self._period)


def _moment(position: float) -> Coordinate:
    with suppress(ValueError, OverflowError):
        moment: datetime = dates.num2date(position) + timedelta(microseconds=500)
        return moment.replace(tzinfo=None, microsecond=moment.microsecond // 1000 * 1000)
    return position


def _keep_step(positions: Sequence[float], values: Sequence[Any]) -> bool:
    if set(map(type, values)) not in ({float}, {datetime}):
        return False
    pairs = sorted(set(zip(positions, values, strict=True)))
    gaps = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(pairs)]
    slopes = [(rise / timedelta(1) if isinstance(rise, timedelta) else rise) / run for run, rise in gaps if run]
    return all(each > 0 and math.isclose(each, slopes[0], rel_tol=0.11) for each in slopes)  # months differ by a tenth
