"""From an action's text to the offer that it names, or to the reason why not."""

from difflib import get_close_matches

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine import actions, arsenal, chains, queries
from netrunner.engine.rule import Offer
from netrunner.engine.scene import Scene
from netrunner.protocol.actions import MAX_TEXT, NORMAL_PACE, Action, Note, RefusedError, folded

_TAKE_A_PROGRAM = ("run", "close", "load", "unload", "raise", "rewire")
_TAKE_NOTHING = ("wait", "sweep", "tripwire", "struggle", "jack out")


def choose(world: World, actor: Entity, text: str) -> list[Offer]:
    """One offer, or those of a chain. Later links may be blocked now, since earlier ones can clear the way."""
    if len(text) > MAX_TEXT:
        raise RefusedError("invalid", Note("too-long", amount=MAX_TEXT))
    chosen: list[Offer] = []
    for action in [parse(part) for part in text.split("+")]:
        if action.verb == "go" and any(earlier.action.verb == "go" for earlier in chosen):
            raise RefusedError("illegal", Note("chain-moves"))
        offer = _match(Scene(world, actor, action.pace), action)
        reason = chains.cannot_follow(chosen, offer) if chosen else offer.blocked
        if reason:
            raise RefusedError("illegal", reason)
        chosen.append(offer)
        world = chains.foreseen(world, actor, offer)
    return chosen


def parse(text: str) -> Action:
    words = folded(text).split()
    if not words:
        raise RefusedError("invalid", Note("empty"))
    verb, rest = (" ".join(words[:2]), words[2:]) if words[0] == "jack" else (words[0], words[1:])
    _expect(verb, list(actions.VERBS), "no-verb")
    program, pace = None, NORMAL_PACE
    if verb in _TAKE_A_PROGRAM:
        if not rest:
            raise RefusedError("invalid", Note("no-program-named", verb))
        program = rest.pop(0)
        _expect(program, [name for name, row in content.programs().items() if row.carried_from], "no-program")
    if verb == "run" and rest and rest[-1] in content.rules().paces:
        pace = rest.pop()
    most = 0 if verb in _TAKE_NOTHING or (program and verb != "run") else 1
    if len(rest) > most:
        paces = get_close_matches(rest[-1], content.rules().paces) if verb == "run" else []
        raise RefusedError("invalid", Note("extra-word", rest[-1]), tuple(paces))
    return Action(verb, program, rest[0] if rest else None, pace)


def _expect(word: str, known: list[str], complaint: str) -> None:
    if word not in known:
        raise RefusedError("invalid", Note(complaint, word), tuple(get_close_matches(word, known)))


def _match(scene: Scene, action: Action) -> Offer:
    aimed = actions.offers_of(scene.aimed_at(action.target), action.verb, action.program) if action.target else ()
    if exact := next((offer for offer in aimed if offer.action == action), None):
        return exact
    offered = actions.offers_of(scene, action.verb, action.program)
    kin = [offer for offer in offered if offer.action.program == action.program]
    open_now = [offer for offer in kin if not offer.blocked]
    if action.target is None:
        matches = [offer for offer in kin if offer.action.target is None] or open_now or kin[:1]
    else:
        matches = [offer for offer in kin if offer.action.target == action.target]
    if len(matches) > 1:
        raise RefusedError("ambiguous", Note("which"), tuple(offer.action.text for offer in matches))
    if not matches:
        raise RefusedError("illegal", _why_not(scene, action), tuple(offer.action.text for offer in open_now))
    if matches[0].action.pace != action.pace:
        raise RefusedError("illegal", Note("no-pace", action.program or ""))
    return matches[0]


def _why_not(scene: Scene, action: Action) -> Note:
    """The same for a target that is hidden as for one that does not exist."""
    if action.verb == "run" and not arsenal.copy_of(scene.world, scene.actor, action.program):
        return Note("not-loaded", action.program or "")
    if action.verb == "run" and action.program in scene.loadout.up:
        return Note("running", action.program or "")
    if action.verb not in actions.verbs_of(scene.world, scene.actor):
        return Note("later-tier", action.verb, content.rules().verb_tiers[action.verb])
    needs_admin = action.verb == "run" and content.programs()[action.program or ""].admin_only
    if (needs_admin or actions.VERBS[action.verb].admin_only) and scene.dossier.access != "admin":
        return Note("needs-access", "admin")
    if action.verb == "load" and queries.now_ms(scene.world):
        return Note("not-carried", action.program or "")
    if action.verb in ("unload", "raise", "fit") and queries.now_ms(scene.world):
        return Note("jacked-in")
    return Note("no-target" if action.target else "nothing-to-do", Action(action.verb, action.program).text)
