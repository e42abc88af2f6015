"""The numbers of the rules. `assets/rules.toml` gives the reason for each."""

from attrs import field, frozen


@frozen
class Pace:
    time_percent: int
    bonus: int


@frozen
class Protection:
    label: str
    guests: bool = False
    crack: int | None = None
    """The modifier to crack it; None where being a user is enough."""
    unlisted: bool = False


@frozen
class LockKind:
    """One kind of lock: a password, a voiceprint and so on."""

    label: str
    guessable: bool = False
    overheard: bool = False
    """A tap or a Monitor can capture it."""
    counterfeit: dict[str, int] = field(factory=dict)
    """The modifier for each rating that can be counterfeited."""


@frozen
class Rules:
    grades: dict[str, Protection]
    locks: dict[str, LockKind]
    ratings: dict[str, int]
    account_search: dict[str, int]
    paces: dict[str, Pace]
    access: dict[str, int]
    cover: dict[str, int]
    order_danger: dict[str, int]
    tuning: dict[str, int]
    verb_tiers: dict[str, int]
    age_steps: tuple[tuple[int, int], ...]
    prerelease_months: int
    programming: int
    wits: int
    best_improvised: int
    carried_spares: int
    loop_edge: int
    fuse_stun_dice: int
    streak_hits: int
    maiming: int
    hole_phases: int
    hole_retry: int
    hole_studied: int
    hole_alarm_margin: int
    retry: int
    studied: int
    most_edges: int
    chain_length: int
    chain_penalty: int
    noise_ms: dict[str, int]
    sockets: int
    splices: int
    miles_per_hop: int
    free_steps: int
    step_lag_percent: int
    body: int
    deck_operation: int
    secure_webster: int
    secure_promote: int
    corrode_misses_to_alarm: int
    stealth_edge: int
    tailor_phases: int
    tailor_penalty: int
    search_retry: int
    copy_ratio: int
    mask_penalty: int
    codewall_ms: int
    answer_phases: int
    erase_prize_ms: int
    shut_down_phases: int
    reboot_ms: int
    alert_cooldown_ms: int
    lockdown_bonus: int
    trace_hop_ms: int
    trace_retry: int
    trace_tries: int
    trace_sight_hops: int
    stun_ms: int
    located_penalty_ms: int
    mask_skill: int
    worst_mask: int
    search_ratio: int
    wipe_ratio: int
    alter_ratio: int
    crack_retry: int
    decrypt_ms: int
    fence_cut_percent: int
    recall_ms: int
    restore_ms: int
    cue_hold_ms: int
    counterfeit_phases: int
    backdoor_phases: int
    remote_log_phases: int
    tap_penalty: int
    tap_noticed: int
    wreck_phases: int
    wreck_penalty: int
    wreck_hardened_penalty: int
    crash_ms: int
    batter_penalty: int
    keeper_hindrance_ms: int
    distraction_ms: int
    scrambler_ms: int
    blackout_percent: int
    busy_slot_ms: int

    def decryption_ms(self, rating: int, complexity: int, cores: int) -> int:
        """Each point between the rating and the Complexity doubles or halves the time, and cores share the work."""
        return (self.decrypt_ms << rating >> complexity) // cores
