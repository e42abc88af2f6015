"""The briefing, and the loadout, which can be edited until the clock starts."""

from functools import partial

from netrunner import content
from netrunner.session import macros
from netrunner.text.gear import deck_facts, fitting_label, fitting_text, handicap_lines
from netrunner.text.jobs import brief_text, job_title, twist_text
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, listed, program_label
from netrunner.ui.tui.appearance import MOVES
from netrunner.ui.tui.boxes import LEAVING, beside, boxed, cycled, indented, list_box
from netrunner.ui.tui.panes.footer import LEFT_RIGHT, UP_DOWN, Offer, footer
from netrunner.ui.tui.panes.job import goal_rows, hand_rows, key_rows
from netrunner.ui.tui.rows import Block, Row, Span, padded, wrapped
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.canvas_page import ListPage

_LOADOUT_WIDTH = 30
_ABOUT_ROWS = 7
_THE_JOB = "the job"


class BriefingPage(ListPage[str]):
    kind, is_in_the_net = "briefing", True
    largest = (112, 33)
    click_command = "toggle"

    def __init__(self, ui: RunUI) -> None:
        super().__init__()
        self._ui = ui
        self.picked = _THE_JOB
        """The job, a program, or one of the deck's fittings."""

    def draw(self, width: int, height: int) -> Block:
        left, upper = width - _LOADOUT_WIDTH, height - 1 - _ABOUT_ROWS
        job = boxed(self._job(left - 4, upper - 2), left, upper, "Briefing")
        rows = beside(job, self._loadout(upper)) + self._about(width)
        editable = not self._ui.view.clock_ms
        keys: list[Offer] = [("confirm", "jack in" if editable else "back to the run")]
        keys.append((UP_DOWN, "your loadout" if self.picked == _THE_JOB else "pick"))
        if self.picked in self._fittings:
            keys.append((LEFT_RIGHT, "change"))
        elif editable and self.picked != _THE_JOB:
            keys += [("toggle", "load or unload"), "rank-up"]
        return [*rows, footer(keys, width)]

    def press(self, command: str) -> None:
        ui = self._ui
        ui.notice = ""
        across, down = MOVES.get(command, (int(command == "toggle"), 0))
        if down:
            names = [_THE_JOB, *self._fittings, *dict.fromkeys(slot.program for slot in ui.view.deck.programs)]
            self.picked = cycled(names, self.picked, down)
        elif across and self.picked in self._fittings:
            choices = self._fittings[self.picked]
            name = getattr(ui.view.deck, self.picked)
            fitted = name if name in choices else choices[-1]
            self._edit(f"fit {cycled(choices, fitted, across)}")
        elif command == "toggle" and ui.view.clock_ms:
            ui.notice = "Once the clock has started, a carried spare is swapped in from the deck pane: press d there."
        elif command == "toggle" and self.picked != _THE_JOB:
            slot = next(slot for slot in ui.view.deck.programs if slot.program == self.picked)
            self._edit(f"{'load' if slot.state == 'spare' else 'unload'} {self.picked}")
        elif command == "rank-up" and any(option.text == f"raise {self.picked}" for option in ui.options):
            self._edit(f"raise {self.picked}")
        elif command in ("confirm", "briefing", *LEAVING):
            ui.news_from = 0 if ui.view.clock_ms == 0 else ui.news_from
            self.app.pop_screen()

    def _edit(self, action: str) -> None:
        ui = self._ui
        edit = partial(ui.do, macros.sequence(action))
        if ui.game.race and ui.game.run.state.is_ranked:
            self.ask("A code fixes its kit: any change makes this race unranked.", edit)
        else:
            edit()

    @property
    def _fittings(self) -> dict[str, list[str]]:
        """For each part of the deck that can be changed now, what can go there."""
        gear = content.gear()
        offered = [option.action.target for option in self._ui.options if option.action.verb == "fit"]
        parts = {"rig": list(gear.rigs), "connection": list(gear.connections), "specialty": list(gear.specialties)}
        return {part: fits for part, names in parts.items() if (fits := [name for name in names if name in offered])}

    def _job(self, width: int, height: int) -> Block:
        view, options = self._ui.view, self._ui.game.options
        job, tier, own = view.job, content.tiers()[view.job.tier], options.typed
        audit_ms = (own and own.job.audit_ms) or content.jobs()[job.kind].audit_ms(tier)
        facts = {
            "Target": f"{job.system_label}, in {job.city}",
            "Pay": f"${job.pay:,}, halved if they locate you",
            "Window": f"{duration(job.window_ms)}; audits every {duration(audit_ms)}",
            "Ice": f"about skill {tier.ice_skill}" + (" or more" if options.career else ""),
            "You": f"{options.kit_label}, Hacking {view.deck.hacking}, Phase {duration(view.deck.phase_ms)}",
        }
        heading = Span(f" {job_title(job)}", "prize"), Span(f"   tier {job.tier} · {view.dice}", "dim")
        table: Block = [(Span(f" {name:<8}", "dim"), Span(text)) for name, text in facts.items()]
        parts: list[Block] = [
            [heading],
            goal_rows(view, width + 2),
            table,
            [*hand_rows(view, width + 2), *key_rows(view, width + 2)],
        ]
        # When short of room, blank lines go first, and then the table of facts.
        if sum(map(len, parts)) > height:
            del parts[2]
        gaps, rows = height - sum(map(len, parts)), parts[0]
        for place, part in enumerate(parts[1:], start=1):
            rows += [(), *part] if len(parts) - place <= gaps else part
        return rows

    def _loadout(self, height: int) -> Block:
        deck = self._ui.view.deck
        lines: list[tuple[str | None, Row]] = [
            (part, (Span(f" {part.capitalize():<11}", "dim"), Span(f"‹ {fitting_label(getattr(deck, part))} ›")))
            for part in self._fittings
        ]
        slots = [slot for slot in deck.programs if slot.state != "spare"]
        spares = [slot for slot in deck.programs if slot.state == "spare"]
        groups = {
            f"Slots {len(slots)}/{deck.slots}": slots,
            "Spares, carried": [slot for slot in spares if slot.carried],
            "Left at home": [slot for slot in spares if not slot.carried],
        }
        for title, group in groups.items():
            if group:
                lines.append((None, (Span(f" {title}", "accent"),)))
            for rank, slot in enumerate(group, start=1):
                number = Span(f" {rank if group is slots else '':>2} ", "dim")
                label = Span(padded(program_label(slot.program), 18), "" if slot.carried else "dim")
                lines.append((slot.program, (number, label, Span(f"{slot.skill:>3}", "dim"))))
        return list_box(lines, self.picked, _LOADOUT_WIDTH, height, "Loadout", ", ".join(deck_facts(deck)[:2]))

    def _about(self, width: int) -> Block:
        if self.picked == _THE_JOB:
            job = self._ui.view.job
            handicaps = self._ui.game.options.handicaps
            notes = listed(twist_text(job), *handicap_lines(handicaps), between=" ")
            title, text = "The job", f"{brief_text(job)}\n{notes}"
            foot = " · ".join(content.handicaps()[name].label for name in handicaps)
        elif self.picked in self._fittings:
            name = getattr(self._ui.view.deck, self.picked)
            title, text, foot = fitting_label(name), fitting_text(name) if name else "Nothing is fitted.", ""
        else:
            program = content.programs()[self.picked]
            title = " · ".join(dict.fromkeys((program_label(self.picked), program.label)))
            text = reword(f"{program.summary}\n{program.detail}")
            foot = "With Memory full, a launch closes the lowest rank first"
        notice = reword(self._ui.notice)
        lines = wrapped(notice or text, width - 4, "danger" if notice else "")
        return boxed(indented(lines), width, _ABOUT_ROWS, title, foot=foot)
