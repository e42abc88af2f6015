"""Small scenarios of every job, changed many times over for as long as `check` still passes them."""

import tomllib
from contextlib import suppress
from copy import deepcopy
from functools import cache
from typing import get_args

import tomli_w

from netrunner import content
from netrunner.content.toml_schema import BadFileError
from netrunner.netgen.options import RunOptions
from netrunner.netgen.scenario.schema import AREAS, Scenario, Tip
from netrunner.protocol.view import BeatKind
from netrunner.session.practice import drills
from netrunner.ui.reports.net import as_scenario
from tests.soak.mutator import TEXTS, Mutator

# Each means something else to an action, a view or a label.
CLASHING = (
    *("home", "you", "player", "line", "prize", "out", "ledger", "ledger-copy", "alarm", "alarm-2", "password"),
    *("sentry", "scout", "partner", "police", "sysop", "rival", "x-sentry", "kit", "kit-home", "kit-2", "uplink", "1"),
    *(
        "-",
        "a-",
        "wait",
        "recon",
        "exploit",
        "finish",
        "until",
        "splice",
        "a",
        "b",
        "c",
        "trace",
        "decker",
        "admin",
        "alarm-²",
        *AREAS,
    ),
)
SYSTEM_KEYS = (
    *("system", "links", "from", "to", "line_to", "trusts", "subscribers", "addresses", "about", "kept_at", "backup"),
    *("briefed", "fence", "mirror", "subscriber", "beside", "drop", "at", "opens"),
)
ROLE_KEYS = ("on", "launch", "asks", "alive", "opens", "piece")
SHAPES = {
    "divert": {"job": {"fence": "b"}, "b": {"kind": "pirate-board"}},
    "scrub": {"job": {"mirror": "b"}},
    "overwatch": {
        "job": {"cues": [{"system": "a", "device": "door"}, {"system": "b", "device": "lift", "after_ms": 4000}]},
        "a": {"devices": {"door": {"kind": "door"}}},
        "b": {"devices": {"lift": {"kind": "lift"}}},
    },
    "wiretap": {"job": {"subscriber": "b"}, "a": {"kind": "telco"}},
    "unmask": {
        "a": {"files": {"plans": {"value": 100}}},
        "opponents": {"kit": {"kind": "rival", "beside": "b", "file": "plans"}},
    },
    "liberate": {"opponents": {"kit": {"kind": "free-ai"}}},
}


def small(job, luck):
    """Two systems beside home, with weak logins, so that random play gets inside."""
    parts = SHAPES.get(job, {})
    a, b = ({"ice_skill": 3, "security": luck.choice(["public", "normal"]), **parts.get(name, {})} for name in "ab")
    return {
        "tier": luck.randint(1, 5),
        "job": {"system": "a", "kind": job, **parts.get("job", {})},
        "systems": {"a": a | {"links": luck.choice([["b"], ["home", "b"]])}, "b": b | {"links": ["home"]}},
        "opponents": parts.get("opponents", {}),
        "keys": {},
        "links": [],
    }


def mutant(luck):
    """The text of a scenario that `check` passes."""
    mutator = Mutator(Scenario, luck, lambda key, data: _name_for(key, data, luck))
    if luck.random() < 0.08:
        return _drill_with_other_tips(luck)
    text = mutator.evolved(_start(luck), luck.choice([5, 30, 80, 150]), RunOptions.of_scenario)
    data = tomllib.loads(text)
    for _ in range(luck.choice([0, 3, 8, 25])):
        data = _furnished(data, luck)
    text = mutator.evolved(data, luck.choice([0, 20]), RunOptions.of_scenario)
    with suppress(BadFileError):
        return drills.checked_options(text).scenario
    # Few drills keep a solution that wins.
    return tomli_w.dumps({key: value for key, value in tomllib.loads(text).items() if key != "drill"})


def _drill_with_other_tips(luck):
    """The net is left alone, so that the solution still wins."""
    data = tomllib.loads(_drill(luck.choice(drills.names())))
    mutator = Mutator(Tip, luck, lambda key, _: _name_for(key, data, luck))

    def with_tip(text):
        return tomli_w.dumps(data | {"drill": data["drill"] | {"tips": [tomllib.loads(text)]}})

    tip = mutator.evolved({"say": "Look."}, luck.randint(1, 4), lambda text: RunOptions.of_scenario(with_tip(text)))
    return with_tip(tip)


def _start(luck):
    share = luck.random()
    if share < 0.75:
        return small(luck.choice(list(content.jobs())), luck)
    if share < 0.95:
        return tomllib.loads(_drill(luck.choice(drills.names())))
    return tomllib.loads(as_scenario(RunOptions(str(luck.random()), luck.randint(1, 3))))


@cache
def _drill(name):
    return drills.options_for(name).scenario


def _furnished(data, luck):
    """With parts that make sense only together, which single changes would seldom reach."""
    new = deepcopy(data)
    names = list(new["systems"])
    here, there, name = new["systems"][luck.choice(names)], luck.choice(names), luck.choice(CLASHING)
    match luck.randrange(9):
        case 0:
            kind = luck.choice(["password", "admin", "datakey", "address", "driver", "cipher", "notes"])
            new.setdefault("keys", {})[name] = {"system": there, "kind": kind}
            new["keys"][name] |= {"opens": luck.choice(["home", *names])} if kind == "address" else {}
            holder = luck.choice([new["job"], here.setdefault("files", {}).setdefault("memo", {})])
            holder.setdefault("held" if holder is new["job"] else "keys", []).append(name)
        case 1:
            new["systems"].setdefault(
                name, {"links": [there], "kind": luck.choice(list(content.system_tables().kinds))}
            )
        case 2:
            kind = luck.choice(list(content.opponents().kinds))
            new.setdefault("opponents", {})[name] = {"kind": kind, "system": there, "beside": luck.choice(names)}
        case 3:
            here.setdefault("patterns", []).append(luck.choice(list(content.pattern_book().patterns)))
        case 4:
            ends = {"from": luck.choice(names), "to": name, "kind": luck.choice(["passworded", "camouflaged", "open"])}
            new["systems"].setdefault(name, {})
            new.setdefault("links", []).append(ends | {"carrier": luck.choice(["open", "dedicated", "uplink"])})
        case 5:
            carried = [name for name, row in content.programs().items() if row.carried_from]
            skill, owned = luck.choice([5, 30]), luck.sample(carried, luck.randint(1, 16))
            parts = (luck.sample(owned, luck.randint(0, len(owned))) for _ in range(2))
            programs, spares = (dict.fromkeys(each, skill) for each in parts)
            new["decker"] = {"programs": programs, "spares": spares, "hacking": skill}
        case 6:
            beats = luck.choices(get_args(BeatKind), k=luck.randint(1, 5))
            new["job"]["schedule"] = [{"kind": kind, "at_ms": luck.randrange(4000)} for kind in beats]
            new["job"]["charted"] = luck.random() < 0.5
        case 7:
            new["mods"] = luck.sample(list(content.mods()), luck.randint(0, 4))
            _add_draw(here, luck)
        case _:
            here.setdefault("devices", {})[name] = {"kind": luck.choice(list(content.devices()))}
    try:
        RunOptions.of_scenario(tomli_w.dumps(new))
    except BadFileError:
        return data
    return new


def _add_draw(system, luck):
    system["draw"] = draw = luck.choice(["mod", "cash", "cover"])
    if draw == "cover":
        system.setdefault("devices", {})["scrambler"] = {"kind": "scrambler", "grade": "open"}
    for mod in luck.sample(list(content.mods()), 2) if draw == "mod" else ():
        system.setdefault("files", {})[mod] = {"kind": "mod", "mod": mod}
    if draw == "cash":
        system.setdefault("files", {})["till"] = {"kind": "data", "value": 100}


def _name_for(key, data, luck):
    systems = data["systems"]
    inside = {part: [name for each in systems.values() for name in each.get(part, ())] for part in ("ice", "files")}
    devices = [name for each in systems.values() for name in each.get("devices", ())]
    fitting = [
        *(["home", *systems] if key in SYSTEM_KEYS else ()),
        *([*inside["ice"], "front-door"] if key in ROLE_KEYS else ()),
        *(data.get("keys", ()) if key in ("keys", "clues", "heading", "held") else ()),
        *([*content.pattern_book().roles, *_ice()] if key == "ice" else ()),
        *(inside["files"] if key in ("file", "prize", "door") else ()),
        *(devices if key == "device" else ()),
    ]
    if fitting and luck.random() < 0.85:
        return luck.choice(fitting)
    taken = [*systems, *inside["ice"], *inside["files"], *devices, *data.get("opponents", ())]
    return luck.choice(luck.choice([CLASHING, CLASHING, TEXTS, taken or CLASHING]))


def _ice():
    return [name for name, row in content.programs().items() if row.side == "ice"]
