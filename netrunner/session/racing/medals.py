"""What a time is worth beside a par."""

from typing import Literal, TypeAlias

Medal: TypeAlias = Literal["gold", "silver", "bronze"]

_SILVER_PERCENT = 125


def medal_times(par_ms: int) -> dict[Medal, int | None]:
    return {"gold": par_ms, "silver": par_ms * _SILVER_PERCENT // 100, "bronze": None}


def medal(par_ms: int, time_ms: int | None) -> Medal | None:
    """Any win is bronze. The time is the clock, and the penalty for being located."""
    earned = (
        name for name, most_ms in medal_times(par_ms).items() if time_ms is not None and time_ms <= (most_ms or time_ms)
    )
    return next(earned, None)
