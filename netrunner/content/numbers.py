"""The numbers of the rules. `assets/rules.toml` gives the reason for each."""

from attrs import frozen


@frozen
class Pace:
    time_percent: int
    bonus: int


@frozen
class Rules:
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
    patrol_phases: int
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
