"""Programs that act on a system or on carried files: Erase, Monitor, Crash, Decrypt and Transfer."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import Note
from netrunner.protocol.options import TargetKind
from netrunner.protocol.view import LOG
from netrunner.rules import queries
from netrunner.rules.deck.components import Copy, Deck
from netrunner.rules.deck.launching import launch
from netrunner.rules.detection import alert, evidence, traces
from netrunner.rules.detection.components import Alert, Log
from netrunner.rules.files import cargo
from netrunner.rules.files.cargo import destinations, terms_of_delivery
from netrunner.rules.files.components import Haul
from netrunner.rules.ice import wires
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier
from netrunner.rules.net import footholds, outages
from netrunner.rules.net.components import System
from netrunner.rules.opponents import keepers
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, ProgramEffect, WireTrigger, fizzle, roll
from netrunner.rules.turns.turn import Turn, shown_odds


def _erase_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    log = context.world.find(context.here, Log)
    if log and context.dossier.visited:
        yield evolve(
            _erasing(context, copy, context.dossier, "log", LOG), blocked=evidence.unless_cleanable(context, log)
        )
    for known in evidence.through_backdoors(context):
        offer = _erasing(context, copy, known, "system", context.name_of(known.system))
        yield evolve(offer, time_ms=offer.time_ms * content.rules().remote_log_phases)


def _erasing(context: ActionContext, copy: Copy, known: Dossier, about: TargetKind, target: str) -> Offer:
    attempt = (
        context.attempt(copy.skill)
        .plus("complexity", -context.world.get(known.system, System).complexity)
        .plus(known.access, content.rules().access[known.access])
    )
    attempt = context.retried(context.edged(attempt, known.system), copy.program, known.system)
    world = context.world
    gains = {
        Note("ends-trace"): traces.would_end_at(world, context.actor, known.system),
        Note("wins-back", amount=(won_ms := evidence.noise_in(world, context.actor, known.system))): won_ms,
        Note("calms"): world.get(world.get(known.system, System).owner, Alert).caused,
    }
    return launch(context, copy, about, known.system, target, attempt, notes=tuple(filter(gains.get, gains)))


def _land_erase(turn: Turn, task: Task) -> None:
    world, system = turn.world, task.subject
    if roll(turn, evolve(task, system=system), "erase").success:
        evidence.clean(turn, task.actor, system)
        if world.get(owner := world.get(system, System).owner, Alert).caused:
            alert.calm(turn, owner)
    dossiers.amend(world, task.actor, system, log_edited=True)


def _monitor_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    if context.dossier.access == "admin" and "monitor" not in context.dossier.footholds:
        blocked = context.unless_in(footholds.console_of(context.system))
        triggers = (WireTrigger("touch", context.here),)
        yield launch(context, copy, "system", context.here, context.system.name, triggers=triggers, blocked=blocked)


def _land_monitor(turn: Turn, task: Task) -> None:
    wires.fire_all(turn, task.system, "touch")
    footholds.gain(turn, task.actor, task.system, "monitor")
    footholds.listen(turn, task.actor, task.system, "monitor")


def _crash_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    world, retry = context.world, content.programs()[copy.program].retry
    for known, blocked in outages.within_reach(context):
        running = (each.ice for each in known.ice if each.state == "running")
        nets = [piece for piece in running if queries.does(world, piece, "stops-crashes")]
        complexity = world.get(known.system, System).complexity
        check = context.edged(context.attempt(copy.skill).plus("complexity", -complexity), known.system)
        tries = [check, *(attempts.contest(world, context.actor, copy, net) for net in nets)]
        notes = (*outages.warnings(context, known), *([Note("pages")] if nets else []))
        name = context.name_of(known.system)
        launches = [
            launch(
                context, copy, "system", known.system, name, context.retried(each, copy.program, known.system, retry)
            )
            for each in tries
        ]
        # A Safety Net never makes it easier.
        hardest = min(launches, key=lambda offer: shown_odds(world, offer.attempt or check))
        yield evolve(hardest, notes=notes, blocked=blocked)


def _land_crash(turn: Turn, task: Task) -> None:
    world = turn.world
    nets = queries.running_ice(world, task.subject, "stops-crashes")
    if nets:
        keepers.page(turn, task.subject)
    for net in nets:
        # Mended out of sight. The odds that were shown left it out, so they are not rolled.
        if not ((seen := dossiers.sighting_of(world, task.actor, net)) and seen.state == "running"):
            dossiers.sight(world, task.actor, net, measured=True)
            turn.tell(task.actor, "blocked", ice=dossiers.name_of(world, task.actor, net))
            return
    if outages.roll_sabotage(turn, task, "crash"):
        outages.crash(turn, task.actor, task.subject)


def _decrypt_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    deck, rules = context.world.get(context.actor, Deck), content.rules()
    for entity, file in cargo.sealed(context.world, context.actor):
        own_ms = rules.decryption_ms(file.cipher, deck.complexity, deck.cores)
        lent_ms = rules.decryption_ms(file.cipher, context.system.complexity, context.system.cores)
        borrows = context.can_route and context.dossier.surveyed and lent_ms < own_ms
        notes = (Note("borrows", context.system.name) if borrows else Note("own-deck"),)
        offer = launch(
            context, copy, "cargo", entity, file.name, notes=notes, blocked=Note("pad") if file.pad else None
        )
        yield evolve(offer, time_ms=max(context.phase_ms, lent_ms if borrows else own_ms))


def _land_decrypt(turn: Turn, task: Task) -> None:
    if task.subject in turn.world.get(task.actor, Haul).cargo:
        cargo.unseal(turn, task.actor, task.subject)
    else:
        fizzle(turn, task)


def _transfer_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    for system, blocked in destinations(context):
        attempt = context.retried(context.attempt(copy.skill), copy.program, system)
        notes = (*terms_of_delivery(context, system), Note("lost-if-blocked"))
        yield launch(context, copy, "system", system, context.name_of(system), attempt, notes=notes, blocked=blocked)


def _land_transfer(turn: Turn, task: Task) -> None:
    if not cargo.bound_for(turn.world, task.actor, task.subject):
        fizzle(turn, task)
    elif not roll(turn, task, "transfer").success:
        return
    elif cargo.has_route(turn.world, task.actor, task.system, task.subject, truly=True):
        cargo.deliver(turn, task.actor, task.subject)
    else:
        cargo.lose(turn, task.actor, task.subject)


EFFECTS = {
    "erase": ProgramEffect(_erase_offers, _land_erase),
    "monitor": ProgramEffect(_monitor_offers, _land_monitor),
    "crash": ProgramEffect(_crash_offers, _land_crash),
    "decrypt": ProgramEffect(_decrypt_offers, _land_decrypt),
    "transfer": ProgramEffect(_transfer_offers, _land_transfer),
}
