"""Cross-checks for stored values whose types are right: that what they name exists, and that no part is missing.

Classes and fields go by the names that they are stored under. Every function raises InvalidDataError.
"""

from collections.abc import Container, Mapping
from functools import cache
from itertools import pairwise
from typing import Any, TypeAlias

from attrs import fields, has

from netrunner import content
from netrunner.content.toml_schema import BadFileError
from netrunner.core.dice import MODELS
from netrunner.core.ecs import ROOT, World
from netrunner.netgen.options import RunOptions
from netrunner.protocol.career import Life
from netrunner.protocol.view import RewardView, View
from netrunner.rules.opponents.sides import PLAYER
from netrunner.rules.stored import STORED
from netrunner.rules.turns.actions import VERBS
from netrunner.session.loading import InvalidDataError, require
from netrunner.text.career import texts
from netrunner.text.narration import slots_of
from netrunner.text.words import speech, words

_Tables: TypeAlias = dict[str, dict[int, Any]]

REFERENCES = {
    # Entities that have a component
    "System": """Job.target Job.backup Owner.systems System.trusts System.subscribers Link.ends File.system
        File.addresses Device.system Key.system Key.kept_at Ice.system Place.system Line.systems Keeper.system
        Dossier.system Tracing.path Task.system Contact.system Misdirecting.system Misled.system Fencing.fence
        Call.subscriber Contract.home Contract.drop Dropped.system Tripwire.system Device.about""",
    "Decker": """Job.player Job.mark Task.actor Contact.who Tracing.quarry Surging.victim Drone.launcher Dropped.by
        Tripwire.by Loose.by Loose.victim Launch.victim Riding.horse Deed.who Home.decker File.deleted_by
        Spliced.by Spliced.victim""",
    "Ice": "Contents.ice Sighting.ice Wire.launch Wire.asks Wire.alive Snared.by Device.piece",
    "File": "Job.prize Contents.files FileNote.file Gate.file Haul.cargo Mirrored.copy Contract.file",
    "Device": "Contents.devices Dossier.devices Escort.devices",
    "Link": "Contents.links Atlas.links Gate.link Hides.link Sighting.link Dropped.link",
    "Key": "File.keys File.clues Keyring.held Keyring.known Misled.heading",
    "Owner": "System.owner",
    "Contract": "Job.taken_by",
    "Dossier": "Atlas.dossiers",
    "file or device": "Draw.things",
    # Rows of the game's tables
    "program": """Copy.program Loadout.up Ice.program Dropped.program Alert.rewired Action.program Program.name
        IceView.program FileView.program SlotView.program DroppedView.program DeckView.improvised OwnerView.rewired
        OpponentView.programs OpponentView.up Contact.programs Job.threat JobView.threat""",
    "mod": "Mods.held File.mod FileView.mod DeckView.mods OpponentView.mods",
    "area": """System.areas Place.area Ice.area File.area Device.area Log.area Keeper.area View.area SystemView.areas
        IceView.area FileView.area DeviceView.area LogView.area Tripwire.area TripwireView.area RewardView.area""",
    "job": "Job.kind JobView.kind Posting.kind Past.kind",
    "twist": "Job.twist JobView.twist Posting.twist",
    "tier": "Job.tier JobView.tier Posting.tier",
    "dice": "Luck.model View.dice Life.dice",
    "deck": "Deck.model DeckView.model",
    "rig": "Deck.rig DeckView.rig",
    "connection": "Deck.connection DeckView.connection Gear.connection",
    "kit": "Life.kit",
    "system kind": "System.kind SystemView.kind",
    "device kind": "Device.kind DeviceView.kind",
    "opponent kind": "OpponentView.kind",
    "decker kind": "Persona.kind",
    "grade": "File.grade Device.grade FileView.grade DeviceView.grade",
    "lock": "Gate.lock IceView.lock Lock.kind",
    "rating": "Gate.rating IceView.rating Lock.rating",
    "pace": "Action.pace",
    "tuning": "System.tuning",
    "moment": "Moment.kind",
    "alert": "Alert.level Alert.least Alert.caused Wire.min_alert OwnerView.alert OwnerView.caused WireView.min_alert",
    "danger": "System.danger SystemView.danger",
    "band": "System.band System.lane SystemView.band SystemView.lane",
    "verb": "Action.verb",
    "doing": "IntentView.why",
    "knew": "IntentView.knew",
    "ending": "Life.ending",
    # Others
    "known system": "View.line LinkView.source LinkView.to TraceView.system TraceView.path",
    "positive": """System.phase_ms System.lines Link.hops LinkView.hops Deck.speed_index DeckView.phase_ms
        JobView.window_ms""",
    "percent": "System.busy_percent",
    "count": """Deck.memory DeckView.memory DeckView.memory_used Tracing.step TraceView.step JobView.downloaded_ms
        Mods.free_moves DeckView.free_moves DeckView.chain_noise_ms LogEntry.noise_ms Dossier.trace_hold_ms
        SystemView.trace_hold_ms""",
    "sockets": "Mods.sockets DeckView.sockets",
}
"""For each set of values, the fields that must hold one of them, or None."""

_PARTS = {
    "Owner": "Alert",
    "System": "Tag Contents",
    "File": "Tag",
    "Device": "Tag",
    "Ice": "Tag Condition Wiring",
    "Decker": "Tag Persona Deck Loadout Haul Tries Atlas Keyring Contacts",
    "Mind": "Decker Fresh",
    "Place": "Decker Line",
    "Line": "Place",
    "Holding": "Place Mind",
    "Task": "Timer",
    "Draw": "System",
    "Spliced": "Ice",
    "Mods": "Decker",
    "Spotted": "Decker",
}
"""For a component, those that its entity must have too."""

_JOB_PARTS = {"divert": "Fencing", "scrub": "Mirrored", "overwatch": "Escort", "wiretap": "Call"}
_ROLES = ("Keeper", "Contract", "Partner", "Drone")
_TIMER_PARTS = {"task": "Task", "chain": "Chain", "launch": "Launch"}
_TIMER_NAMES = {"expire": "program", "order": "order", "job": "moment", "beat": "beat"}
_TIMER_SUBJECTS = {
    "Decker": "turn task chain raid fuse expire fade",
    "Ice": "launch corrode inspect rebuild ask lapse",
    "System": "order reboot capture",
    "Keeper": "arrive",
    "Contract": "jack-in",
    "Tracing": "trace",
    "Surging": "surge",
    "Dropped": "dissolve",
    "Job": "beat",
}
"""For a component, the kinds of timer whose subject must have it."""
TASK_SUBJECTS = {
    "Decker": "run rob ride hail trade frame root rewrite eject",
    "Ice": "run unlock counterfeit tailgate struggle disable enable repair launch",
    "System": """run go read deliver tailor hack exploit search sift park dial disable enable rekey lockout purge lookup
        tap forward busy pose account backdoor wreck use""",
    "File": "run unlock download copy read crack lift alter wipe delete recover",
    "Device": "run crack switch",
    "Link": "run jam",
    "Owner": "rewire",
}
"""For a component, the verbs whose subject may have it. The subject of any other verb need only exist."""
_MOST = 2**24
_MOST_BANDS = 2000
_SET_FOR = {field: name for name, listed in REFERENCES.items() for field in listed.split()}


def validate_options(options: RunOptions) -> None:
    try:
        options.check()
    except (ValueError, BadFileError) as error:
        raise InvalidDataError(str(error)) from error


def validate_world(world: World) -> None:
    tables: _Tables = {name: dict(world.each(kind)) for kind, name in STORED.items()}
    require(all(ROOT in tables[name] for name in ("Job", "Clock", "Luck", "NextEntity")), "the world has no root")
    for name, parts in _PARTS.items():
        require(all(tables[name].keys() <= tables[part].keys() for part in parts.split()), f"a {name} lacks a part")
    sets = _table_rows() | tables | {"file or device": tables["File"] | tables["Device"]}
    _check(tuple(each for table in tables.values() for each in table.values()), sets, set())
    _validate_job(tables)
    _validate_timers(tables)
    _validate_ice(tables)
    _validate_deckers(tables)


def _validate_timers(tables: _Tables) -> None:
    require(tables["Ending"] or any(each.kind == "window" for each in tables["Timer"].values()), "there is no window")
    for entity, timer in tables["Timer"].items():
        needed = (name for name, kinds in _TIMER_SUBJECTS.items() if timer.kind in kinds.split())
        require(all(timer.subject in tables[name] for name in needed), "a timer has a bad subject")
        require(entity in tables[_TIMER_PARTS.get(timer.kind, "Timer")], "a timer lacks a part")
        require(timer.kind not in _TIMER_NAMES or timer.name in _table_rows()[_TIMER_NAMES[timer.kind]], "bad timer")
    for task in tables["Task"].values():
        verb = task.action.verb
        allowed = [name for name, verbs in TASK_SUBJECTS.items() if verb in verbs.split()]
        require(any(task.subject in tables[name] for name in allowed or tables), "a task has a bad subject")
        require(verb != "run" or task.program, "a task runs no program")
        require(verb not in ("use", "eject") or task.target in content.mods(), "a task names no mod")
        if verb == "go" and task.subject == task.system:
            require(task.target in tables["System"][task.system].areas, "a task goes to no area")


def _validate_ice(tables: _Tables) -> None:
    for piece in (piece for contents in tables["Contents"].values() for piece in contents.ice):
        require(not content.does(tables["Ice"][piece].program, "walls-off") or piece in tables["Gate"], "a bad wall")
    joined = {frozenset(link.ends) for link in tables["Link"].values()}
    for trace in tables["Tracing"].values():
        require(trace.step < len(trace.path) and set(map(frozenset, pairwise(trace.path))) <= joined, "a Trace is lost")


def _validate_job(tables: _Tables) -> None:
    job = tables["Job"][ROOT]
    require(job.kind not in _JOB_PARTS or ROOT in tables[_JOB_PARTS[job.kind]], "the job lacks a part")
    require(job.prize is not None or not content.jobs()[job.kind].prize, "the job has no prize")
    require(job.mark is not None or job.kind not in ("unmask", "liberate"), "the job has no mark")
    require(all(len(each.devices) == len(each.after_ms) for each in tables["Escort"].values()), "a cue has no time")


def _validate_deckers(tables: _Tables) -> None:
    job = tables["Job"][ROOT]
    require(job.player in tables["Place"], "the player is nowhere")
    for decker in tables["Decker"].keys() - {job.player}:
        persona, has_role = tables["Persona"][decker], any(decker in tables[name] for name in _ROLES)
        require(has_role and decker in tables["Mind"] and persona.kind != PLAYER, "an opponent lacks a part")
        is_sysop = content.opponents().kinds[persona.kind].mind == "sysop"
        require(not is_sysop or persona.temper in content.opponents().tempers, "a sysop has no temper")
    # Under rules version 1 nobody had sockets, and a drone never has.
    socketless = tables["Decker"].keys() - tables["Drone"].keys() - tables["Mods"].keys()
    require(not (tables["Mods"] and socketless), "a decker has no sockets")
    for decker, place in tables["Place"].items():
        require(place.area in tables["System"][place.system].areas, "a decker is in no area")
        _validate_knowledge(tables, decker)


def _validate_knowledge(tables: _Tables, decker: int) -> None:
    atlas, line, job = tables["Atlas"][decker], tables["Line"][decker].systems, tables["Job"][ROOT]
    dossiers = {name: tables["Dossier"][each] for name, each in atlas.dossiers.items()}
    require(all(tables["System"][each.system].name == name for name, each in dossiers.items()), "a dossier is misnamed")
    require(all(each.system in tables["Log"] for each in dossiers.values() if each.log_edited), "a log is missing")
    known = {tables["Place"][decker].system, *line, *(end for link in atlas.links for end in tables["Link"][link].ends)}
    seen = {sighting.ice for each in dossiers.values() for sighting in each.ice} - tables["Loose"].keys()
    known |= {tables["Ice"][piece].system for piece in seen}
    if decker == job.player and job.kind == "forge" and job.secured:
        known.add(job.target)
    require(0 < len(line) == len(set(line)), "a line is empty, or has a loop")
    require(known <= {each.system for each in dossiers.values()}, "a known system has no dossier")
    in_sight = (each.who for each in tables["Contacts"][decker].known if each.in_sight)
    require(all(other in tables["Place"] for other in in_sight), "a decker in sight is nowhere")


def validate_life(life: Life) -> None:
    _check(life, _table_rows(), set())
    gear, fitted = content.gear(), life.gear
    require(life.stage == "start" or (fitted.deck in gear.decks and fitted.rig in gear.rigs), "unknown gear")
    require(life.posting or life.stage not in ("legwork", "run"), "no job has been taken")
    require(life.skills.keys() >= {"hacking", "programming", "wits", "talk"}, "a skill is missing")
    models: dict[str, Container[str]]
    models = {"deck": gear.decks, "captured": gear.decks, "rig": gear.rigs, "connection": gear.connections}
    for ware in life.market:
        require(
            ware.item in models.get(ware.sort, [ware.item]) and (ware.program or ware.sort != "program"), "bad ware"
        )


class ViewValidator:
    """Checks that the views of a recording can be drawn. Parts that a view shares with an earlier one are skipped."""

    def __init__(self) -> None:
        self._systems, self._checked = set[str](), set[int]()
        self._links: object = None
        self._joined = set[frozenset[str]]()

    def validate(self, view: View) -> None:
        systems = {system.name for system in view.systems}
        if not systems >= self._systems:
            self._checked.clear()
        self._systems = systems
        for system in (each for each in view.systems if id(each) not in self._checked):
            require(system.areas and all(piece.area in system.areas for piece in system.ice), "a system lacks an area")
            require(system.reward is None or _is_whole(system.reward), "a draw lacks a part")
        _check(view, _table_rows() | {"known system": systems}, self._checked)
        require(view.line and view.job.goals, "it has no line or no goal")
        require(view.at in systems and view.area in view.here.areas, "the decker is in no known area")
        require(all(_fits(each.name, words().moments[each.kind]) for each in view.timeline), "a moment has a bad name")
        if view.links is not self._links:
            self._links, self._joined = view.links, {frozenset((link.source, link.to)) for link in view.links}
        require(systems <= {view.systems[0].name}.union(*self._joined), "a system is on no link")
        for path in (view.line, *(trace.path for trace in view.traces)):
            require(set(map(frozenset, pairwise(path))) <= self._joined, "a line runs along no link")


def _is_whole(reward: RewardView) -> bool:
    wordings = words().notes | words().gifts
    is_worded = all(gift.kind in wordings and _fits(gift.name, wordings[gift.kind]) for gift in reward.gives)
    return is_worded and 0 < len(reward.actions) == len(reward.gives) and all(each.target for each in reward.actions)


def _fits(name: str, wording: str) -> bool:
    """Whether the name is the sort of thing that the wording takes."""
    sort = slots_of(wording).get("name", "")
    if sort != "action":
        return sort not in _table_rows() or name in _table_rows()[sort]
    verb, program, *_ = *name.split(), "", ""
    return program in content.programs() if verb == "run" else bool(verb)


def _check(value: object, sets: Mapping[str, Container[object]], checked: set[int]) -> None:
    """Holds a value, and all that is inside it, to `REFERENCES`."""
    if id(value) in checked:
        return
    if isinstance(value, tuple):
        checked.add(id(value))
        for item in value:
            _check(item, sets, checked)
    elif has(kind := type(value)):
        checked.add(id(value))
        for field in fields(kind):
            part, name = getattr(value, field.name), f"{STORED.get(kind, kind.__name__)}.{field.name}"
            if name in _SET_FOR:
                items = part.values() if isinstance(part, dict) else part if isinstance(part, tuple) else [part]
                require(all(item is None or item in sets[_SET_FOR[name]] for item in items), f"bad {name}")
            elif not isinstance(part, str | int | None):
                _check(part, sets, checked)


@cache
def _table_rows() -> dict[str, Container[object]]:
    gear, rules = content.gear(), content.rules()
    return {
        "program": content.programs(),
        "mod": content.mods(),
        "beat": words().beats,
        "area": words().areas,
        "job": content.jobs(),
        "twist": content.job_book().twists,
        "tier": content.tiers(),
        "dice": MODELS,
        "deck": gear.decks,
        "rig": gear.rigs,
        "connection": gear.connections,
        "kit": content.kits(),
        "system kind": content.system_tables().kinds,
        "device kind": content.devices(),
        "opponent kind": content.opponents().kinds,
        "decker kind": {PLAYER, *content.opponents().kinds},
        "grade": rules.grades,
        "lock": rules.locks,
        "rating": rules.ratings,
        "pace": rules.paces,
        "tuning": rules.tuning,
        "moment": words().moments,
        "alert": set(map(int, words().alerts)),
        "verb": VERBS,
        "doing": speech().doings,
        "knew": words().knew,
        "order": words().orders,
        "ending": texts()["epitaphs"],
        "positive": range(1, _MOST),
        "danger": range(4),
        "band": range(_MOST_BANDS + 1),
        "sockets": range(len(content.mods()) + 1),
        "percent": range(100),
        "count": range(_MOST),
    }
