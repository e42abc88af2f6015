"""One-line hints, each shown at the first sight of its topic."""

from collections.abc import Iterator

from netrunner import content
from netrunner.protocol.view import View
from netrunner.text.draws import is_on_offer
from netrunner.text.opponents import everyone, role_of
from netrunner.text.systems import is_unread

_hints = content.table("text/hints", dict[str, str])


def hint_text(topic: str) -> str:
    return _hints()[topic]


def hints_in_sight(view: View, looking_at: str, piece_name: str = "") -> Iterator[tuple[str, str]]:
    """Topics and their lines, the most pressing first. The cursor is on system `looking_at`, perhaps on a piece."""
    here, system = view.here, view.system(looking_at)
    can_erase = any(content.does(slot.program, "erases-logs") and slot.state != "spare" for slot in view.deck.programs)
    mods = [file for file in here.files if file.mod and file.mod not in view.deck.mods]
    pressing = {
        "surge": any(moment.kind == "surge" for moment in view.timeline),
        "attack": any(moment.kind == "attack" for moment in view.timeline),
        "snared": view.snared,
        "located": view.located,
        "getaway": view.job.done and view.alert(here.owner) >= 2,
        "done": view.job.done,
        "trace": bool(view.traces),
        "launch": any(moment.kind == "launch" for moment in view.timeline),
        "fight": any(each.sees_you and each.side == "staff" for each in view.opponents),
        "riding": view.riding is not None,
        "ridden": bool(view.ridden_by),
        "worn": any(slot.worn for slot in view.deck.programs),
        **{"last-seen" if each in view.last_seen else role_of(view, each): True for each in everyone(view)},
        "tripwire": any(wire.system == looking_at for wire in view.tripwires),
        "rewired": any(owner.rewired for owner in view.owners),
        "start": view.clock_ms == 0,
        "fork": system.draw is not None and not system.visited,
        "schedule": view.clock_ms > 0 and any(beat.kind != "audit" for beat in view.schedule),
        "spliced": any(piece.spliced for piece in here.ice),
        "sockets": bool(mods) and len(view.deck.mods) >= view.deck.sockets,
        "mod": len(mods) > 1 and is_on_offer(here),
        "draw": is_on_offer(here) and here.access != "denied",
        "cargo": any(each.kind == "commodity" and not each.prize for each in view.cargo),
        "cipher": any(each.cipher for each in view.cargo),
        "background": bool(view.tasks),
        "login": here.access == "denied",
        "secure": system.security == "secure" and not (system.scouted or system.visited),
    }
    yield from ((topic, hint_text(topic)) for topic, applies in pressing.items() if applies)
    # From outside, the ice that meets a caller matters most; from inside, the piece under the cursor.
    for piece in sorted(system.ice, key=lambda piece: not content.does(piece.program, "watches")):
        if piece.name == piece_name or (system is not here and not piece_name):
            program = content.programs()[piece.program]
            yield piece.program, f"{program.label}: {program.summary[0].lower()}{program.summary[1:]}"
    background = {
        "options": any(piece.name == piece_name for piece in here.ice),
        "wires": any(piece.wires for piece in system.ice),
        "vault": here.name == view.job.system and bool(view.job.prize) and not view.job.done,
        "lock": any(piece.name == piece_name and piece.lock not in (None, "password") for piece in system.ice),
        "protected": any(not thing.cleared for things in (here.files, here.devices) for thing in things),
        "files": any(map(is_unread, here.files)),
        "device": any(all(goal.thing != each.name for goal in view.job.goals) for each in here.devices),
        "deleted": any(file.state == "deleted" for file in here.files),
        "exploit": bool(view.exploits),
        "protocol": bool(system.protocol) and not system.driver,
        "steps": len(view.job.goals) > 1,
        "key": any(not key.held and key.kept_at == system.name for key in view.keys),
        "evidence": can_erase and bool(here.log and here.log.evidence and not here.log.printed),
        "loot": any(file.value for file in here.files),
        "fake": any(piece.state == "fake" for piece in system.ice),
        "age": bool(piece_name and here.ice_age_months),
        "admin": here.access == "admin",
        "pace": view.dice != "none" and any(piece.misses for piece in here.ice),
        "hurry": any(moment.danger for moment in view.timeline) and here.name == view.job.system,
        "heading": all(known.name != view.job.system for known in view.systems),
        "uplink": any(link.kind == "uplink" for link in view.links),
        "hops": any(link.hops > 1 for link in view.links),
        "travel": len(view.systems) > 5 and len(view.line) > 2,
        "module": len(view.line) > 4,
    }
    yield from ((topic, hint_text(topic)) for topic, applies in background.items() if applies)
