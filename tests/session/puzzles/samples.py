"""A small net with no dice, and puzzles set in it."""

from attrs import evolve

from netrunner.netgen.options import RunOptions
from netrunner.session.puzzles.catalogue import Puzzle, PuzzleMove, Refutation
from netrunner.session.review.analysis import Decision, Review

SCENARIO = """
title = "Lab"
tier = 3
dice = "none"
job = { system = "lab", prize = "Ledger" }
decker = { programs = { recon = 14, webster = 14, silence = 15, corrode = 9 } }
systems.hub = { kind = "public-service", links = ["home"] }
systems.park = { kind = "public-service", links = ["hub"] }

[systems.lab]
kind = "research"
security = "normal"
links = ["hub"]
files.ledger = { download_ms = 3000 }
ice = { alarm = { area = "floor" }, trace = { skill = 16 } }
wires = [{ on = "alarm", when = "touch", launch = "alarm" }, { on = "alarm", when = "sound", launch = "trace" }]
"""
OPTIONS = RunOptions.of_scenario(SCENARIO)
TO_THE_FLOOR = ("go hub", "go lab", "run webster password", "wait", "go floor")
QUIETLY = ("run silence alarm", "go vault", "download ledger")
LOUDLY = ("go vault", "download ledger", *["wait"] * 200)

PUZZLE = Puzzle(
    "quiet",
    1500,
    ("tripwire",),
    OPTIONS,
    (*TO_THE_FLOOR, "go vault", "go floor"),
    1,
    (
        PuzzleMove(
            QUIETLY[0],
            90,
            "Touching the prize fires the Alarm.",
            {"go vault": 40, "wait": 70},
            Refutation(LOUDLY, 2),
            also=("run silence alarm careful",),
        ),
        PuzzleMove(QUIETLY[1], 91, "The way is clear.", {"wait": 70}),
        PuzzleMove(QUIETLY[2], 92, "Take it.", {"wait": 70}),
    ),
)


def ship(monkeypatch, *puzzles):
    monkeypatch.setattr("netrunner.session.puzzles.catalogue.shipped", lambda: puzzles or (PUZZLE,))


def rated(*ratings):
    return [evolve(PUZZLE, name=f"at-{rating}", rating=rating, moves=PUZZLE.moves[:1]) for rating in ratings]


def review_of(replay, blunder=None, best=QUIETLY[0]):
    """In the coach's place: the decision at that place is a blunder, and no other is a fault."""

    def decision(place, steps):
        view, action = replay.main_line[steps[0] - 1].run_view, replay.main_line[steps[0]].turn
        sound = Decision(steps[0] - 1, view.clock_ms, view.at, action, action, "", "best", 0.9, 0, 0, 0, 0)
        fault = evolve(sound, best=best, reason="The prize fires the Alarm.", verdict="blunder", loss=50, error=4)
        return fault if place == blunder else sound

    return Review(tuple(decision(*each) for each in enumerate(replay.decisions)), {})
