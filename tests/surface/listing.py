"""Everything that a program may rely on, one line each, so that a line which goes missing is a broken promise."""

import inspect
from typing import get_args, get_origin

import click
from attrs import fields, has

import netrunner as api
from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.cli import root
from netrunner.content.settings import Settings
from netrunner.netgen.options import RunOptions
from netrunner.netgen.scenario.schema import Scenario
from netrunner.protocol.career import Life
from netrunner.protocol.events import Outcome, Roll
from netrunner.protocol.view import LinkView, View
from netrunner.rules.turns.actions import VERBS
from netrunner.session.home import folders
from netrunner.session.racing.codes import Code
from netrunner.text.themes import SHIPPED, Theme
from tests.career.samples import shortest
from tests.cli.driving import netrunner
from tests.copies import ROOT
from tests.session.practice.samples import brief_reviews
from tests.session.racing.samples import raced

FROZEN = ROOT / "saves/format-1"
OPEN_TABLES = ("facts", "launches", "costs", "skills")
"""Their keys are data."""


def surface():
    """It plays in the home folder, which must be empty."""
    return {*python_names(), *commands(), *words(), *typed_keys(), *printed_keys()}


def python_names():
    for name in api.__all__:
        yield from _named(name, getattr(api, name))
    yield from (f"python RefusalError.{name}" for name in vars(api.RefusalError("", "", [])))


def _named(name, thing):
    yield f"python {name}"
    if inspect.isclass(thing):
        yield from (f"python {name} is {base.__name__}" for base in thing.__bases__)
        for member, value in vars(thing).items():
            if not member.startswith("_") or member in ("__enter__", "__exit__"):
                yield from _named(f"{name}.{member}", value)
    elif inspect.isfunction(thing) and "__" not in name:
        for place, each in enumerate(inspect.signature(thing).parameters.values()):
            default = "" if each.default is each.empty else f" = {each.default!r}"
            yield f"python {name}({'*' if each.kind is each.KEYWORD_ONLY else place} {each.name}{default})"


def commands():
    named = {f"netrunner {name}": root.load_command(name) for name in root.COMMANDS}
    for name, command in {"netrunner": root.netrunner, **named}.items():
        yield f"command {name}"
        for each in command.params:
            forms = each.opts if isinstance(each, click.Option) else [each.name.upper()]
            for form in forms:
                takes = "" if getattr(each, "is_flag", True) else " VALUE"
                default = f" = {each.default}" if takes and isinstance(each.default, str | int) else ""
                yield f"command {name} {form}{takes}{default}{' (required)' * each.required}"
                yield from (f"command {name} {form} {choice}" for choice in getattr(each.type, "choices", ()))


def words():
    tables = {"verb": VERBS, "pace": content.rules().paces, "bot": BOTS, "module": SHIPPED}
    return (f"word {kind} {word}" for kind, table in tables.items() for word in table)


def typed_keys():
    """From the types, since no one game fills every list."""
    tops = {"json turn.view": View, "json career.view": Life, "json turn.outcome": Outcome, "json turn.events": Roll}
    tops |= {"toml scenario": Scenario, "toml module": Theme, "toml settings": Settings}
    return (line for path, kind in tops.items() for line in _fields_in(path, kind))


def _fields_in(path, kind):
    if has(kind) and get_origin(kind) is None:
        for field in fields(kind):
            yield (inner := f"{path}.{'from' if (kind, field.name) == (LinkView, 'source') else field.name}")
            yield from _fields_in(inner, field.type)
    for each in get_args(kind):
        yield from _fields_in(path, each)


def printed_keys():
    code = Code.of(RunOptions("surface"))
    run = raced(code, ["wait", "jack out"]).path
    playing = {"turn": (["play", "--seed=1"], ["wait"]), "career": (["career", "--seed=tests"], shortest())}
    for name, (arguments, typed) in playing.items():
        for turn in netrunner(*arguments, "--json", typed=typed).objects:
            is_between_jobs = name == "career" and "handle" in turn["view"]
            known = {"view": dict.fromkeys(turn["view"]), "outcome": None}
            yield from _keys_in(f"json {'career' if is_between_jobs else 'turn'}", turn | known)
    yield from _keys_in("json refusal", netrunner("play", "--seed=1", "--json", typed=["?"]).objects[-1])
    (folders.home() / "records.jsonl").write_bytes((FROZEN / "records.jsonl").read_bytes())
    # A seed's net need have no heading and no clue.
    with_a_clue = (
        (FROZEN / "scenario.toml").read_text().replace('keys = ["login"]', 'keys = ["login"], clues = ["login"]')
    )
    (scenario := folders.home() / "net.toml").write_text(with_a_clue)
    reports = [
        ["net", "--scenario", scenario],
        *(["odds", "12"], ["check", FROZEN / "module.toml"], ["verify", run], ["replay", run], ["review", run]),
        *(["challenge", "--new"], ["challenge", "--list"], ["daily", "--code"], ["records"], ["practice", "--list"]),
        ["sim", "--bot=novice", "--seeds=1", "--jobs=1"],
        *(["net", "--seed=1", "--tier=5", f"--job={job}", "--explain"] for job in content.jobs()),
    ]
    for arguments in reports:
        with brief_reviews():
            first = netrunner(*arguments, "--json").objects[0]
        shallow = {key: None for key in ("view", "events", "outcome") if key in first}
        yield from _keys_in(f"json {arguments[0]}", first | shallow)


def _keys_in(path, data):
    for each in data if isinstance(data, list) else ():
        yield from _keys_in(path, each)
    for key, value in data.items() if isinstance(data, dict) else ():
        yield f"{path}.{key}"
        yield from () if key in OPEN_TABLES else _keys_in(f"{path}.{key}", value)
