"""Rows for the game between runs."""

from attrs import field, frozen

from netrunner import content
from netrunner.protocol.career import Gain


@frozen
class Act:
    boards: tuple[tuple[int, ...], ...]
    """For each of its jobs, the tiers on offer."""
    deck: str
    rig: str
    program_skill: int
    better_programs: int
    """How many of the player's loaded programs the market may sell a better copy of."""
    skill_cap: int
    ice_edge: int
    """Added to the skill of the target's ice."""
    keeper_edge: int
    """Added to the skill of the target's keepers."""
    dilemma: str
    dilemma_after: int
    """How many of the act's jobs come before its dilemma."""


@frozen
class DilemmaSide:
    money: int = 0
    heat: int = 0
    standing: int = 0
    grudge: bool = False
    needs: str | None = None
    """A side that must have been taken in an earlier dilemma."""
    changes: int | None = None
    """The job, from 1, that starts with `gains`."""
    gains: tuple[Gain, ...] = ()


@frozen
class KeyMethod:
    """How legwork obtains one kind of key."""

    skill: str
    shift: int
    cost: int


@frozen
class RouteStep:
    kind: str
    label: str
    against: int


@frozen
class LegworkRules:
    weeks: int
    cold: int
    bins_outside_on: int
    bins_inside: int
    most_notes: int
    disk_margin: int
    wits: int
    key_margin: int
    look_up_desk: int
    exploit_prices: dict[str, tuple[int, ...]]
    exploit_rarity: dict[str, tuple[int, ...]]
    trap_on: int
    trojan: int
    scanner: int
    doorman: int
    on_site: int
    tailored: int
    partner_percent: int
    sells_out_on: int
    rest_body: int
    lie_low_heat: int
    training_cost: int
    methods: dict[str, KeyMethod]
    steps: dict[str, RouteStep]
    tiers: dict[str, int] = field(factory=dict)


@frozen
class MarketRules:
    new_programs: int
    attack: tuple[str, ...]
    update_percent: int
    stolen_on: int
    stolen_percent: int
    prerelease_on: int
    prerelease_percent: int
    flaw_on: int
    false_date_weeks: int
    bug: int
    test_cost: int
    captured_percent: int
    captured_rolls: int
    most_cards: int
    most_cores: int
    hardening: int
    haven_rent: int
    prices: dict[str, int]
    programs: dict[str, int]


@frozen
class HeatRules:
    most_for_evidence: int
    located: int
    tracer: int
    government: int
    police_at: int
    raid_at: int
    raid_shift: int
    admin_found: int
    left_as_trap_on: int


@frozen
class CareerBook:
    money: int
    talk: int
    weeks_after_a_job: int
    job_weeks: tuple[int, ...]
    most_failures: int
    forfeit_percent: int
    lost_standing: int
    pay_per_standing_percent: int
    off_net_on: int
    off_net_jobs: tuple[str, ...]
    off_net_pay_percent: int
    advice_on: int
    right_on: int
    finale: str
    handles: tuple[str, ...]
    fixers: tuple[str, ...]
    acts: tuple[Act, ...]
    dilemmas: dict[str, dict[str, DilemmaSide]]
    legwork: LegworkRules
    market: MarketRules
    heat: HeatRules

    @property
    def rounds(self) -> list[tuple[Act, tuple[int, ...]]]:
        return [(act, tiers) for act in self.acts for tiers in act.boards]

    def act_of(self, jobs_done: int) -> Act:
        return self.rounds[min(jobs_done, len(self.rounds) - 1)][0]


book = content.table("career", CareerBook)
