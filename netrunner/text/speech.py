"""What opponents say, and what their doctrines come to in plain words."""

from functools import cache

from attrs import frozen

from netrunner import content


@frozen
class Speech:
    doings: dict[str, str]
    voices: dict[str, dict[str, str]]


@cache
def speech() -> Speech:
    return content.load("text/speech", Speech)
