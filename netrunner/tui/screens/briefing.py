"""The briefing, and the loadout, which can be edited until the clock starts."""

from collections.abc import Hashable

from netrunner import content
from netrunner.narration.words import duration, program_label
from netrunner.protocol.view import SlotView
from netrunner.tui import errands
from netrunner.tui.commands import MOVES
from netrunner.tui.desk import Desk
from netrunner.tui.look import glyph
from netrunner.tui.panes.deck import gear_text, key_rows
from netrunner.tui.panes.footer import footer
from netrunner.tui.rows import Block, Row, Span, beside, boxed, centred, filled, fit, inked, wrapped
from netrunner.tui.screens.page import Page

_LARGEST = (112, 30)
_LOADOUT_WIDTH = 30
_ABOUT_ROWS = 7


class BriefingPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._picked = desk.view.deck.programs[0].program

    def draw(self, width: int, height: int) -> Block:
        across, down = min(width, _LARGEST[0]), min(height - 1, _LARGEST[1])
        left, upper, deck = across - _LOADOUT_WIDTH, down - _ABOUT_ROWS, self._desk.view.deck
        used = sum(slot.state != "spare" for slot in deck.programs)
        title = (Span("Slots", "bright"), Span(f" {used}/{deck.slots}", "dim"))
        rows = beside(
            boxed(self._job(left - 4), left, upper, (Span("Briefing", "bright"),)),
            boxed(self._loadout(), _LOADOUT_WIDTH, upper, title, focused=True, foot=(Span(gear_text(deck), "dim"),)),
        )
        rows += self._about(across)
        keys = [("Enter", "back to the run", "enter"), ("↑↓", "pick", "")]
        if self._desk.view.clock_ms == 0:
            keys = [("Enter", "jack in", "enter"), keys[1], ("Space", "load or unload", " "), ("+", "rank up", "+")]
        page = [()] * ((height - 1 - down) // 2) + [centred(row, width) for row in rows]
        return [*filled(page, width, height - 1), footer(keys, width)]

    def press(self, key: str, typed_at: float) -> None:
        desk, names = self._desk, [slot.program for slot in self._desk.view.deck.programs]
        desk.notice = ""
        if key in MOVES:
            self._picked = names[(names.index(self._picked) + MOVES[key][1]) % len(names)]
        elif key == " ":
            desk.do(errands.in_turn(f"{'load' if self._slot.state == 'spare' else 'unload'} {self._picked}"))
        elif key == "+" and self._picked != names[0] and self._slot.state != "spare":
            desk.do(errands.in_turn(f"raise {self._picked}"))
        elif key in ("enter", "escape", "b", "q"):
            desk.news_from = 0 if desk.view.clock_ms == 0 else desk.news_from
            self.app.pop_screen()

    def click(self, hit: Hashable, clicked_at: float) -> None:
        if hit == self._picked:
            self.press(" ", clicked_at)
        self._picked = str(hit)

    @property
    def _slot(self) -> SlotView:
        return next(slot for slot in self._desk.view.deck.programs if slot.program == self._picked)

    def _job(self, width: int) -> Block:
        view, options = self._desk.view, self._desk.game.options
        job, tier, kit = view.job, content.tiers()[view.job.tier], content.kits()[options.kit]
        story = (
            f"The client wants a file of {job.owner}'s. It is on {job.system_label} ({job.system}), in {job.city}. "
            f"You start in {view.systems[0].city}, and nobody has a map."
        )
        facts = {
            "Pay": f"${job.pay:,}, halved if they locate you",
            "Window": f"{duration(job.window_ms)} to download it and unplug",
            "Download": f"{duration(job.download_ms)}, and you must stay for it",
            "Ice": f"about skill {tier.ice_skill}; audits every {duration(tier.audit_ms)}",
            "You": f"{kit.label}, Hacking {view.deck.hacking}, Phase {duration(view.deck.phase_ms)}",
        }
        rows: Block = [
            (
                Span(f"{glyph('prize')} Steal {job.prize_label}", "prize"),
                Span(f"   tier {job.tier} · {view.dice}", "dim"),
            ),
            *wrapped(story, width),
            (),
            *((Span(f"{name:<10}", "dim"), Span(text)) for name, text in facts.items()),
            (),
        ]
        keys = [row[:2] if part == 0 else (Span("  "), row[2]) for row in key_rows(view) for part in (0, 1)]
        return [(Span(" "), *row) for row in rows] + (keys if len(keys) <= 4 or width > 60 else key_rows(view))

    def _loadout(self) -> Block:
        rows: Block = []
        for rank, slot in enumerate(self._desk.view.deck.programs, start=1):
            is_spare = slot.state == "spare"
            if is_spare and all(row[0].text != " Spares" for row in rows):
                rows.append((Span(" Spares", "dim"),))
            row: Row = (
                Span(f" {'' if is_spare else rank:>2} ", "dim"),
                Span(f"{program_label(slot.program):<18}", "dim" if is_spare else ""),
                Span(f"{slot.skill:>3}", "dim"),
            )
            rows.append(inked(fit(row, _LOADOUT_WIDTH - 2), "cursor" * (slot.program == self._picked), slot.program))
        return rows

    def _about(self, width: int) -> Block:
        program, notice = content.programs()[self._picked], self._desk.notice
        text = (
            wrapped(notice, width - 4, "danger")
            if notice
            else wrapped(f"{program.summary}\n{program.detail}", width - 4)
        )
        foot = (Span("With Memory full, a launch closes the lowest rank first", "dim"),)
        return boxed(
            [(Span(" "), *row) for row in text], width, _ABOUT_ROWS, (Span(program.label, "bright"),), foot=foot
        )
