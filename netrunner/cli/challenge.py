import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from netrunner.cli.options import chosen_options, front_end_options, run_options, save_option, seed_option
from netrunner.cli.output import echo

if TYPE_CHECKING:
    from netrunner.session.racing.codes import Code

_FORMATS = click.Choice(["sprint", "gauntlet"], case_sensitive=False)


@click.command()
@click.argument("code", nargs=-1)
@click.option("--list", "listing", is_flag=True, help="List the named challenges.")
@click.option("--new", is_flag=True, help="Print a code for the options below, and do not play.")
@click.option("--format", type=_FORMATS, default="sprint", show_default=True, help="One net, or three.")
@seed_option
@run_options
@save_option
@front_end_options
def challenge(
    code: tuple[str, ...], listing: bool, new: bool, save: Path | None, plain: bool, as_json: bool, **given: Any
) -> None:
    """Race a CODE, or a named challenge. With neither, choose one."""
    from netrunner.cli.playing import on_screen, play_game, wants_screen
    from netrunner.session.racing import races

    has_screen = wants_screen(plain, as_json)
    _check_usage(given, has_code=bool(code), listing=listing, new=new, save=save)
    if new:
        print_code(_new_code(given), as_json=as_json)
    elif code:
        options = code_for(code).options
        play_game(lambda: races.start(options, save), plain, as_json)
    elif has_screen and not listing:
        on_screen(lambda app: app.show_challenges())
    else:
        from netrunner.ui.plain import racing

        echo(json.dumps(racing.catalogue_data()) if as_json else "\n".join(racing.catalogue_lines()))


def _check_usage(given: dict[str, Any], *, has_code: bool, listing: bool, new: bool, save: Path | None) -> None:
    source = click.get_current_context().get_parameter_source
    asked = [name.removesuffix("s") for name in given if source(name) != ParameterSource.DEFAULT]
    if has_code + listing + new > 1:
        raise click.UsageError("Choose one of a code, --list and --new.")
    if asked and not new:
        raise click.UsageError(f"A code fixes its options, so --{asked[0]} goes only with --new.")
    if "scenario" in asked:
        raise click.UsageError("A scenario has no code. Send a recording of it, for `netrunner race`.")
    if save and not has_code:
        raise click.UsageError("--save goes with a code to race.")


def _new_code(given: dict[str, Any]) -> "Code":
    from netrunner.session.racing.codes import Code

    return Code.of(chosen_options(given.pop("seed"), given))


def code_for(words: tuple[str, ...]) -> "Code":
    """Spaces may have split it into several arguments."""
    from netrunner.session.racing import catalogue
    from netrunner.session.racing.codes import CodeError

    try:
        return catalogue.code_for(" ".join(words))
    except CodeError as error:
        raise click.BadParameter(str(error), param_hint="CODE") from None


def print_code(code: "Code", *, as_json: bool) -> None:
    echo(json.dumps({"code": code.text}) if as_json else code.text)
