"""What is under the cursor, in full sentences: for the inspector, and for the first page of the codex."""

from collections.abc import Iterable, Iterator, Sequence

from netrunner import content
from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import STOPPED, IceView, SystemView, View
from netrunner.text import codex, draws, opponents, systems
from netrunner.text.codex import Entry
from netrunner.text.gear import deck_facts
from netrunner.text.odds import odds_of
from netrunner.text.options import option_details
from netrunner.text.vocabulary import reword
from netrunner.text.words import ice_label, key_label, listed, program_label, seconds, with_and
from netrunner.ui.tui.appearance import key_for
from netrunner.ui.tui.menus.hand import Card
from netrunner.ui.tui.panes.caption import title_of
from netrunner.ui.tui.panes.mods import mod_text, mod_title
from netrunner.ui.tui.panes.portraits import face
from netrunner.ui.tui.rows import text_of
from netrunner.ui.tui.targets import Target, devices_by_name, files_by_name

_MOST_NAMED = 20
_LOG = "Each entry on you has brought the schedule nearer. Erase removes them, and wins that time back."
_AUDITED_LOG = "Each audit reads this log, and an entry on you raises the Alert. Erase removes your entries."


def paragraphs_about(view: View, target: Target) -> list[tuple[str, str]]:
    """Each with its ink, the most useful first."""
    system = view.system(target.system)
    if piece := target.piece(system):
        paragraphs = list(_about_a_piece(system, piece))
    elif other := target.decker(view):
        kind, temper = content.opponents().kinds[other.kind], opponents.temper_of(other)
        paragraphs = [(f"{fact.text.capitalize()}.", fact.tone) for fact in opponents.standing(view, other)[1:]]
        paragraphs += [(f"{text}.", "good") for text in opponents.intelligence(other)]
        paragraphs += [(f"{text}.", "ice") for text in opponents.arsenal(other)]
        paragraphs += [(f"{listed(*opponents.figures(other))}.".replace("skill", "Skill"), "")]
        paragraphs += [(reword(text), "dim") for text in (temper[1] if temper else "", kind.summary)]
    elif target.kind in ("file", "device"):
        paragraphs = list(_about_a_thing(view, system, target))
    elif target.kind == "log":
        paragraphs = [(reword(_AUDITED_LOG if any(beat.kind == "audit" for beat in view.schedule) else _LOG), "")]
    elif target.kind == "deck":
        program = content.programs().get(target.name)
        texts = (program.summary, program.detail) if program else (f"{listed(*deck_facts(view.deck))}.",)
        paragraphs = [(reword(text), "dim" if place else "") for place, text in enumerate(texts)]
        paragraphs += [] if program else _about_mods(view.deck.mods)
    else:
        paragraphs = list(_about_a_system(view, system))
    return [(text, ink) for text, ink in paragraphs if text.strip(".")]


def _about_a_piece(system: SystemView, piece: IceView) -> Iterator[tuple[str, str]]:
    yield reword(content.programs()[piece.program].summary), ""
    if splice := systems.splice_text(piece):
        yield f"Your splice holds it: when it next fires it {splice}, and sets off nothing more.", "accent"
    if piece.lock and not content.rules().locks[piece.lock].guessable:
        yield reword(f"Its {content.rules().locks[piece.lock].label} lock cannot be guessed."), "warn"
    yield codex.piece_facts(piece), "dim"
    for wire in piece.wires:
        yield systems.wire_sentence(wire), "dim" if piece.state in STOPPED else "risk"
    sources = [
        ice_label(each.name)
        for each in system.ice
        if each is not piece and any(wire.launch == piece.name for wire in each.wires)
    ]
    yield f"Fired by {with_and(sources[:_MOST_NAMED])}." if sources else "", "warn"
    if not (piece.mapped or piece.run_by):
        yield reword("Its wires are unknown. Study it with Recon."), "warn"
    elif not piece.wires:
        yield "It fires nothing else.", "good"


def _about_a_thing(view: View, system: SystemView, target: Target) -> Iterator[tuple[str, str]]:
    is_draw = draws.is_drawn(system, target.name) and draws.is_on_offer(system)
    if is_draw and system.draw != "mod":
        yield from _about_the_draw(view, system)
    if target.kind == "device":
        yield reword(systems.device_text(devices_by_name(system)[target.name], view)), "dim" if is_draw else ""
        return
    file = files_by_name(system)[target.name]
    if not (is_draw and systems.is_unread(file) and file.cleared):
        yield reword(systems.file_text(file)), "draw-mod" if file.mod else "dim" if is_draw else ""
    yield "Take it, and the other mod is lost." if is_draw and len(draws.mods_on_offer(system)) > 1 else "", "warn"


def _about_mods(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(f"{mod_title(name)}: {mod_text(name)}", "draw-mod") for name in names]


def _about_the_draw(view: View, system: SystemView) -> Iterator[tuple[str, str]]:
    if mods := draws.mods_on_offer(system):
        yield "Its draw is one of these mods:" if len(mods) > 1 else "Its draw is a mod:", ""
        yield from _about_mods(mods)
    elif draws.is_on_offer(system):
        yield f"Its draw: {draws.draw_text(system)}.", f"draw-{system.draw}"
        yield draws.draw_purpose(system), ""
    if view.job.threat and draws.answers_threat(system):
        yield f"It answers the target's {program_label(view.job.threat)}.", "risk"


def _about_a_system(view: View, system: SystemView) -> Iterator[tuple[str, str]]:
    if draws.holds_threat(view, system):
        yield f"Its threat is {draws.threat_text(view)}", "risk"
    yield from _about_the_draw(view, system)
    yield f"{system.label}, in {system.city}.", "dim" if system.draw else ""
    warnings = systems.calling_text(system), systems.trust_text(system), opponents.rewired_text(view, system.owner)
    yield from ((f"{text[:1].upper()}{text[1:]}.", "warn") for text in warnings)
    kept = [f"{key.system}'s {key_label(key)}" for key in view.keys if key.kept_at == system.name and not key.held]
    yield (
        f"It keeps {with_and(kept[:_MOST_NAMED])}." if kept and not (system.draw == "key" and len(kept) == 1) else "",
        "warn",
    )
    live = [systems.piece_title(piece) for piece in system.ice if piece.state not in STOPPED]
    yield f"Its ice: {listed(*live[:_MOST_NAMED])}." if live else "", "ice"
    yield "" if system.scouted or system.access == "admin" else reword("Not scouted: Recon would show its ice."), "warn"
    held = [key_label(key) for key in view.keys if key.system == system.name and key.held and key.kind != "notes"]
    own = [systems.dropped_text(piece) for piece in view.dropped if piece.system == system.name]
    edges = [*dict.fromkeys(held), *systems.advantages(system), *own]
    yield f"You have: {listed(*edges)}." if edges else "", "good"
    for paper in (each for each in system.files if systems.is_spent_paper(system, each)):
        yield f"{paper.label}: {paper.text}", "hint"
    yield reword(content.system_tables().kinds[system.kind].summary), "dim"
    links = [name if hops == 1 else f"{name} ({hops} hops)" for name, hops in neighbours(view, system.name)]
    more = [f"{len(links) - _MOST_NAMED} more"] if len(links) > _MOST_NAMED else []
    yield f"Links to {with_and([*links[:_MOST_NAMED], *more])}." if links else "", "dim"


def help_entry(view: View, target: Target, cards: Sequence[Card]) -> Entry:
    """The inspector's text, the arithmetic behind each card, and the codex's own detail."""
    system, other = view.system(target.system), target.decker(view)
    texts = [text for text, _ in paragraphs_about(view, target)]
    if other:
        texts[:0] = "\n".join(face(view, other)), opponents.description(view, other)
    if piece := target.piece(system):
        lock = f"The kind of key that it asks for: {kind}." if (kind := systems.lock_text(piece)) else ""
        detail = listed(lock, content.programs()[piece.program].detail, between=" ")
    elif other:
        detail = content.programs().get(other.kind, content.opponents().kinds[other.kind]).detail
    else:
        detail = codex.system_details(view, system) if target.kind in ("system", "area") else ""
    text = listed("\n".join(texts), "\n".join(_working(view, card) for card in cards), reword(detail), between="\n\n")
    return Entry(text_of(title_of(view, target)).strip(), "Here", text)


def _working(view: View, card: Card) -> str:
    item, option = card.item, card.item.option
    odds = odds_of(view, item.steps)
    details = [odds.text if odds else "sure", *option_details(option), f"typed as :{option.text}"] if option else []
    facts = listed(seconds(item.time_ms), item.remark, item.warning, *details, between="; ")
    return f"{key_for('option', card.digit)} {item.label}: {facts}"
