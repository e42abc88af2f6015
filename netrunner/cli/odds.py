"""`netrunner odds`. It has a module to itself, so that it need not load the game."""

import json

import click

from netrunner.cli.options import dice_option, json_option
from netrunner.cli.output import echo
from netrunner.core.dice import MODELS, Attempt
from netrunner.core.dice import odds as exact_odds


# Unknown options pass through as arguments, so that a skill can be negative.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("skill", type=int)
@click.argument("against", type=int, required=False)
@dice_option
@json_option
def odds(skill: int, against: int | None, dice: str, as_json: bool) -> None:
    chance = exact_odds(MODELS[dice], Attempt(skill, against=against))
    if as_json:
        echo(json.dumps({"odds": float(chance)}))
    else:
        what = f"A check at {skill} passes" if against is None else f"{skill} beats {against}"
        echo(f"{what} {float(chance):.2%} of the time under {dice} (exactly {chance}).")
