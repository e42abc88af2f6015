"""How a system looks on the net map: a box of one to three rows."""

from collections.abc import Iterator

from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import DrawKind, SystemView, View
from netrunner.text.draws import draw_wordings, is_drawn, is_on_offer
from netrunner.text.systems import calling_text, is_unread
from netrunner.text.themes import danger_of
from netrunner.text.words import system_kind_label
from netrunner.ui.tui.appearance import appearance, edges, glyph
from netrunner.ui.tui.rows import Block, Row, Span, first_fitting, fit, spread, width_of
from netrunner.ui.tui.targets import keeps_key, missing_driver

_DANGER_INKS = ("dim", "warn", "danger")


def is_goal(view: View, name: str) -> bool:
    return name in (view.job.system, _driver_at(view)) or any(
        goal.system == name and not goal.done for goal in view.job.goals
    )


def _driver_at(view: View) -> str | None:
    return driver.kept_at if (driver := missing_driver(view)) else None


def sign_of(view: View, system: SystemView) -> Span:
    if system is view.systems[0]:
        return Span(glyph("home"), "good")
    if system.down:
        return Span(glyph("down"), "danger")
    if is_goal(view, system.name):
        return Span(glyph("prize" if system.name == view.job.system else "step"), "prize")
    if system.security == "public":
        return Span(glyph("public"), "accent")
    return Span(glyph("entered"), "good") if routes_onward(system) else Span(glyph(system.security), "ice")


def way_in(system: SystemView) -> Span:
    """What stands between a caller and the system, in a word."""
    if shut := calling_text(system):
        return Span("needs a driver" if " " in shut else shut, "danger")
    if routes_onward(system):
        return Span("open", "good")
    return Span("secure" if system.security == "secure" else "login", "ice")


def danger_mark(grade: int) -> Row:
    """The marks of a grade of danger, and the module's name for it."""
    return (Span(f"{glyph('peril') * grade} {appearance().module.danger[grade - 1]}", _DANGER_INKS[grade - 1]),)


def danger_marks(system: SystemView) -> Row:
    grade = danger_of(system)
    return (Span(glyph("peril") * grade, _DANGER_INKS[grade - 1]),) if grade else ()


def draw_sign(kind: DrawKind) -> str:
    return glyph("loot" if kind == "cash" else kind)


def draw_labels(system: SystemView) -> list[Span]:
    """Its draw, with the sign and colour of its kind: wordings from the fullest down to the sign alone."""
    if (kind := system.draw) is None:
        return []
    sign = draw_sign(kind)
    if not is_on_offer(system):
        return [Span(text, "dim") for text in (f"{sign} {kind}: gone", f"{sign} gone", "")]
    texts = (f"{sign} {text.removeprefix('$')}" for text in draw_wordings(system))
    return [Span(text, f"draw-{kind}") for text in (*texts, sign)]


def attractions(view: View, system: SystemView) -> Iterator[Span]:
    """Reasons to go there, the best first. Each starts with its sign."""
    if is_goal(view, system.name) and not view.job.done:
        wanted = "the driver" if system.name == _driver_at(view) else "your job"
        yield Span(f"{glyph('prize')} {wanted} is here", "prize")
    if is_on_offer(system):
        yield draw_labels(system)[0]
    if keeps_key(view, system.name) and system.draw != "key":
        yield Span(f"{glyph('key')} keeps a key", "warn")
    if system.log and system.log.evidence:
        yield Span(f"{glyph('log')} you are in its log", "warn")
    if any(is_unread(file) and not is_drawn(system, file.name) for file in system.files):
        yield Span(f"{glyph('unread')} unread papers", "")
    if worth := sum(file.value for file in system.files if file.state == "intact" and not is_drawn(system, file.name)):
        yield Span(f"{glyph('loot')} {worth:,}", "good")
    if view.deck.misdirection_at == system.name:
        yield Span(f"{glyph('trail')} your false trail", "goal")


def box_rows(view: View, system: SystemView, width: int, height: int, *, is_picked: bool) -> Block:
    is_here = system.name == view.at
    sign = Span(glyph("you"), "you") if is_here else sign_of(view, system)
    ink = "prize" if is_goal(view, system.name) else "key" if system.name in view.line else "bright"
    name = Span(f" {system.name} ", "cursor" if is_picked else "dim" if ink == "bright" and system.visited else ink)
    left, right = edges()
    head, found = (Span(left), sign, name), list(attractions(view, system))
    if height == 1:
        marks = [each._replace(text=each.text[0]) for each in found if each.ink != "prize"][:1]
        options = [(*marks, *danger_marks(system)), danger_marks(system)]
    else:
        word = () if system is view.systems[0] else (way_in(system),)
        options = [(*word, Span(" "), *danger_marks(system)) if danger_of(system) else word, danger_marks(system)]
    rows = [spread(head, (*first_fitting(options, width - width_of(head) - 1), Span(right)), width)]
    found[1:1] = draw_labels(system)[1:-1] if found[:1] == draw_labels(system)[:1] else []
    kind = Span(system_kind_label(system.kind), "dim")
    for choices in ([[kind], found] if height == 3 else [[*found, kind]])[: height - 1]:
        line = first_fitting([(each,) for each in choices], width - 2)
        rows.append((Span(left), *fit(line, width - 2), Span(right)))
    return rows
