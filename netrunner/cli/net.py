import json

import click

from netrunner.cli.options import json_option, run_options, seed_option


@click.command()
@seed_option
@run_options
@click.option(
    "--format", "form", type=click.Choice(["text", "json", "dot"], case_sensitive=False), help="[default: text]"
)
@click.option("--explain", is_flag=True, help="Show each roll that built it.")
@json_option
def net(
    seed: str | None, tier: int, kit: str, job: str | None, dice: str, form: str | None, explain: bool, as_json: bool
) -> None:
    """Show the whole net of a seed, secrets and all."""
    from netrunner.plain.signs import ascii_signs
    from netrunner.play import RunOptions, fresh_seed
    from netrunner.reports import net as report

    if as_json and form not in (None, "json"):
        raise click.UsageError(f"Choose one of --json and --format {form}.")
    if seed is None:
        seed = fresh_seed()
        click.echo(f"Seed: {seed}", err=True)
    plan = RunOptions(seed, tier, kit, dice, job).net()
    if as_json or form == "json":
        click.echo(json.dumps(report.as_data(plan, explain=explain)))
    else:
        lines = (report.as_dot if form == "dot" else report.as_text)(plan, explain=explain)
        click.echo(ascii_signs("\n".join(lines)))
