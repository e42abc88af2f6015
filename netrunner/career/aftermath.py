"""What a run leaves behind: pay, heat, wounds, footholds and grudges."""

from attrs import evolve

from netrunner import content
from netrunner.career import board, legwork, market, run_setup, story
from netrunner.career.characters import characters_of
from netrunner.career.run_setup import systems_by_name
from netrunner.career.turn import CareerTurn, pass_weeks
from netrunner.content.career import book
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.career import Foothold, Past, Posting, Program
from netrunner.protocol.events import CAUGHT, Outcome
from netrunner.rules import queries
from netrunner.rules.deck.components import Decker, Loadout
from netrunner.rules.detection.components import Log
from netrunner.rules.files.components import File, Haul
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge.components import Dossier, KnownMap
from netrunner.rules.net.components import Owner, System
from netrunner.rules.opponents import contacts
from netrunner.rules.opponents.components import Contract, Persona
from netrunner.rules.state import State
from netrunner.rules.turns.components import Tries
from netrunner.text.career import MONTHS_A_YEAR, WEEKS_A_YEAR


def settle(turn: CareerTurn, run: State) -> None:
    world, job, outcome = run.world, turn.life.posting, run.outcome
    assert job is not None
    assert outcome is not None
    player, life = world.get(ROOT, Job).player, turn.life
    figures = outcome.result, outcome.clean, outcome.located, outcome.pay, outcome.clock_ms
    turn.change(past=(*life.past, Past(job.name, job.kind, job.tier, job.owner, life.week, *figures)))
    turn.change(body=max(0, world.get(player, Decker).body))
    if outcome.result not in CAUGHT:
        _pay(turn, job, outcome)
    if story.has_another_job(turn.life):
        _sell_exploits(turn, world, player, job)
        _keep_programs(turn, world, player)
        _carry_wounds(turn, world.get(player, Decker))
        _heat_up(turn, world, player, job, outcome)
        _burn_route(turn, world)
        _leave_footholds(turn, world, player, job)
        _make_enemies(turn, world, player)
        pass_weeks(turn, book().weeks_after_a_job)
    turn.change(posting=None, gains=(), tried=(), due=0)
    story.after_job(turn)


def _pay(turn: CareerTurn, job: Posting, outcome: Outcome) -> None:
    life, is_won = turn.life, outcome.result == "won"
    how = "failed" if not is_won else "clean" if outcome.clean else "located" if outcome.located else "won"
    strikes = book().most_failures - life.failures
    if strikes and job.kind != book().finale:
        turn.narrate(characters_of(turn.key).say(life, "story", how, fixer=job.fixer, owner=job.owner, strikes=strikes))
    if is_won:
        turn.change(money=life.money + outcome.pay, standing=life.standing + job.tier + outcome.clean)
        turn.tell("paid", "good", pay=outcome.pay)
    else:
        turn.change(standing=max(0, life.standing - book().lost_standing))
        turn.earn(-board.forfeit(job))
        turn.tell("forfeit", "bad", forfeit=board.forfeit(job))
    if (partner := life.gain("partner")) and (share := outcome.pay * partner.amount // 100):
        turn.earn(-share)
        turn.tell("share", name=partner.name, share=share)
    if outcome.loot:
        turn.change(goods=life.goods + outcome.loot)
        turn.tell("loot", "good", loot=turn.life.goods)


def _sell_exploits(turn: CareerTurn, world: World, player: Entity, job: Posting) -> None:
    """Exploits cannot be kept, since they are patched once the job becomes known."""
    for edge in world.get(player, Haul).exploits:
        cash = legwork.exploit_price(edge, job.tier) // 2
        turn.earn(cash)
        turn.tell("exploit-sold", cash=cash)


def _keep_programs(turn: CareerTurn, world: World, player: Entity) -> None:
    """Keeps the programs found during the run, and the order that the loadout was left in."""
    loadout = world.get(player, Loadout)
    copies = (*loadout.slots, *loadout.spares)
    finds = [file.program for _, file in world.each(File) if file.program]
    for copy in copies:
        own = turn.life.program(copy.program)
        is_found = any(evolve(copy, worn=0, found=find.found) == find for find in finds) and copy.found
        if is_found and copy.program in book().market.programs and (own is None or own.skill < copy.skill):
            released = turn.life.week - copy.age_months * WEEKS_A_YEAR // MONTHS_A_YEAR
            turn.reveal(copy.program)
            market.keep_program(turn, Program(copy.program, copy.skill, released, "stolen", tested=True))
            turn.tell("kept", "good", name=copy.program, skill=copy.skill)
    ranks = {name: rank for rank, name in enumerate(dict.fromkeys(copy.program for copy in copies))}
    turn.change(programs=tuple(sorted(turn.life.programs, key=lambda each: ranks.get(each.name, len(ranks)))))


def _carry_wounds(turn: CareerTurn, decker: Decker) -> None:
    skills = {name: getattr(decker, name, skill) for name, skill in turn.life.skills.items()}
    turn.change(skills=skills, numbed=decker.numbed)
    if decker.body < content.rules().body:
        turn.tell("hurt", "bad", body=decker.body)


def _heat_up(turn: CareerTurn, world: World, player: Entity, job: Posting, outcome: Outcome) -> None:
    rules, before = book().heat, turn.life.heat
    dirty = sum(bool(log.on(player)) for _, log in world.each(Log))
    more = min(rules.most_for_evidence, (dirty + 1) // 2) + rules.located * outcome.located
    more *= rules.government if job.government else 1
    if any(each.kind == "tracer" for each in turn.secrets):
        more += rules.tracer
        turn.tell("traced", "bad")
    if more:
        turn.change(heat=before + more)
        turn.tell("heat", "bad", more=more, heat=before + more)
    if before < rules.police_at <= before + more:
        turn.tell("police", "danger")
    if before + more >= rules.raid_at:
        turn.tell("raid-near", "danger")


def _burn_route(turn: CareerTurn, world: World) -> None:
    systems, rolled = systems_by_name(world), [key for _, tries in world.each(Tries) for key in tries.resolved]
    steps = {name: systems.get(run_setup.step_name(name)) for name in turn.life.route}
    if burned := [name for name, step in steps.items() if step and queries.try_key(world, "trace", step) in rolled]:
        turn.change(route=tuple(name for name in steps if name not in burned))
        turn.tell("route-burned", "bad", names=", ".join(burned))


def _leave_footholds(turn: CareerTurn, world: World, player: Entity, job: Posting) -> None:
    """Keeps footholds on the target's owner, the only systems that are met again, and drops any that were traps."""
    systems, was_trap = systems_by_name(world), bool(turn.reveal(job.owner))
    kept = [each for each in turn.life.footholds if each.owner != job.owner or not (was_trap or each.system in systems)]
    for known in (world.get(each, Dossier) for each in world.get(player, KnownMap).dossiers.values()):
        system = world.get(known.system, System)
        for kind in ("account", "backdoor", "monitor"):
            if kind in known.footholds and world.get(system.owner, Owner).name == job.owner:
                kept.append(Foothold(job.owner, system.name, kind, system.security))
    turn.change(footholds=tuple(kept))


def _make_enemies(turn: CareerTurn, world: World, player: Entity) -> None:
    for rival, _ in world.each(Contract):
        name, known = world.get(rival, Persona).name, contacts.of(world, rival, player)
        is_unmasked = rival == world.get(ROOT, Job).mark and world.get(ROOT, Job).achieved
        if (is_unmasked or (known and known.grudge)) and name not in turn.life.grudges:
            turn.change(grudges=(*turn.life.grudges, name))
            turn.tell("grudge", "bad", who=name)
