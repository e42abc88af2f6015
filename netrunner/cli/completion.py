import click
from click.shell_completion import get_completion_class

from netrunner.cli.output import echo
from netrunner.cli.root import COMPLETING


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
def completion(shell: str) -> None:
    """Print the script that makes Tab complete commands and options in your shell."""
    completer = get_completion_class(shell)
    assert completer is not None
    echo(completer(click.get_current_context().find_root().command, {}, "netrunner", COMPLETING).source())
