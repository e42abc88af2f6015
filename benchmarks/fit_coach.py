"""Fits the coach's evaluator to bots' runs, and writes it to `assets/coach.toml`."""

import json
from collections import Counter
from pathlib import Path

import click
import numpy as np

from benchmarks.coaching.handovers import after_a_challenger, hand_over, played_on
from netrunner.ai.coach.features import features
from netrunner.ai.planner.context import DecisionContext
from netrunner.session.pool import over_items

WEIGHTS = Path(__file__).parents[1] / "assets" / "coach.toml"
FIRST_SEED, HANDOVERS = 100_001, 6000
"""The runs after so many start from a challenger's plan."""
EVERY = 2
UNITS, NETS = 12, 3
ROUNDS, STEPS, BATCH, RATE, DECAY = 4, 2500, 256, 0.004, 0.3
TRACE = 0.93
"""How much of a turn's target is the next turn's target, and not the evaluator's guess at it."""
HEADING = "# Written by benchmarks/fit_coach.py. Each feature has a weight for each hidden unit.\n\n"


def record(seed: int) -> str:
    runs = list(played_on(hand_over(seed) if seed < FIRST_SEED + HANDOVERS else after_a_challenger(seed)))
    turns = [features(DecisionContext(run.view, run.menu)) for run in runs[:-1:EVERY]]
    has_won = runs[-1].outcome is not None and runs[-1].outcome.result == "won"
    return json.dumps({"won": has_won, "turns": [{k: round(v, 3) for k, v in turn.items()} for turn in turns]})


def gather(store: Path, runs: int, jobs: int | None) -> list[dict]:
    """Plays only those that the store does not hold yet."""
    store.touch()
    have = len(store.read_text().splitlines())
    with store.open("a") as file:
        for line in over_items(record, range(FIRST_SEED + have, FIRST_SEED + runs), jobs) if have < runs else ():
            print(line, file=file, flush=True)
    return [json.loads(line) for line in store.read_text().splitlines()[:runs]]


class Net:
    """One hidden layer of tanh units, trained by AdamW on the log loss."""

    def __init__(self, inputs: int, luck: np.random.Generator) -> None:
        self.parts = [luck.normal(0, 0.1, (inputs, UNITS)), np.zeros(UNITS), luck.normal(0, 0.3, UNITS), np.zeros(1)]
        self._moments = [[np.zeros_like(part) for part in self.parts] for _ in range(2)]

    def logits(self, x: np.ndarray) -> np.ndarray:
        into, biases, out, bias = self.parts
        return np.tanh(x @ into + biases) @ out + bias

    def learn(self, x: np.ndarray, target: np.ndarray, rate: float) -> None:
        into, biases, out, bias = self.parts
        hidden = np.tanh(x @ into + biases)
        error = (squash(hidden @ out + bias) - target) / len(x)
        back = np.outer(error, out) * (1 - hidden**2)
        slopes = x.T @ back, back.sum(0), hidden.T @ error, error.sum(keepdims=True)
        for part, slope, mean, square in zip(self.parts, slopes, *self._moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-8) + (DECAY * part if part is into else 0))


def squash(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-logits))


def targets(runs: list[dict], guesses: np.ndarray | None) -> np.ndarray:
    """Each run's result, blended back through the guesses at its later turns, which are less noisy."""
    blended, end = np.empty(sum(len(run["turns"]) for run in runs)), 0
    for run in runs:
        start, end, later = end, end + len(run["turns"]), float(run["won"])
        for turn in reversed(range(start, end)):
            blended[turn] = later
            later = later if guesses is None else TRACE * later + (1 - TRACE) * guesses[turn]
    return blended


def matrix(runs: list[dict], names: list[str]) -> np.ndarray:
    return np.array([[turn.get(name, 0) for name in names] for run in runs for turn in run["turns"]], dtype=np.float32)


def fit(runs: list[dict], names: list[str]) -> list[Net]:
    luck, x = np.random.default_rng(1), matrix(runs, names)
    # A long run is drawn on less for each turn, or a few stalemates would outweigh many quick ends.
    share = np.array([len(run["turns"]) ** -0.5 for run in runs for _ in run["turns"]])
    nets, guesses = [Net(len(names), luck) for _ in range(NETS)], None
    for _ in range(ROUNDS):
        wanted = targets(runs, guesses)
        for net in nets:
            for step, batch in enumerate(luck.choice(len(x), (STEPS, BATCH), p=share / share.sum())):
                net.learn(x[batch], wanted[batch], RATE * (1 - step / STEPS))
        guesses = squash(np.mean([net.logits(x) for net in nets], axis=0))
    return nets


def as_toml(nets: list[Net], names: list[str]) -> str:
    """The mean of their logits is one wider net."""
    into, biases, out, bias = (np.concatenate([net.parts[part] for net in nets], axis=-1) for part in range(4))
    lines = [
        f"bias = {bias.mean():.3f}",
        f"unit_biases = {biases.round(3).tolist()}",
        f"unit_weights = {(out / len(nets)).round(3).tolist()}",
        "\n[features]",
        *(f"{name} = {row.round(3).tolist()}" for name, row in zip(names, into, strict=True)),
    ]
    return HEADING + "\n".join(lines) + "\n"


@click.command(context_settings={"show_default": True})
@click.argument("store", type=click.Path(path_type=Path))
@click.option("--runs", "count", type=click.IntRange(min=1), default=9000)
@click.option("--jobs", type=click.IntRange(min=1), help="The most processes. One a core by default.")
def main(store: Path, count: int, jobs: int | None) -> None:
    """STORE keeps the runs, so that a second fit need not play them again. Delete it when the rules change."""
    runs = gather(store, count, jobs)
    seen = Counter(name for run in runs for name in {name for turn in run["turns"] for name in turn})
    names = sorted(name for name, times in seen.items() if times >= 10)
    WEIGHTS.write_text(as_toml(fit(runs, names), names), encoding="utf-8")
    print(f"Fitted {len(names)} features to {sum(len(run['turns']) for run in runs):,} turns of {len(runs):,} runs.")


if __name__ == "__main__":
    main()
