from collections import Counter

from netrunner import content


def systems(nets):
    return [system for net in nets for system in net.systems.values()]


def guards(system):
    return {(piece.program, piece.guards) for piece in system.ice.values()}


def test_a_target_has_its_tiers_complexity_phase_skill_and_patterns(nets):
    for net in nets:
        target, tier = net.target, content.tiers()[net.tier]
        assert (target.complexity, target.phase_ms) == (tier.complexity, tier.phase_ms)
        assert target.ice_skill == tier.ice_skill
        assert len(target.patterns) == tier.patterns


def test_targets_are_normal_at_tier_1_and_mostly_secure_from_tier_3(all_nets):
    assert {net.target.security for net in all_nets if net.tier == 1} == {"normal"}
    for tier in (3, 4, 5):
        secure = [net.target.security == "secure" for net in all_nets if net.tier == tier]
        assert sum(secure) > len(secure) / 2


def test_every_login_that_is_not_public_has_a_password(nets):
    for system in systems(nets):
        assert (("password", "floor") in guards(system)) == (system.security != "public")


def test_every_target_has_an_inner_gate_a_keeper_a_tripwire_and_an_alarm_wired_to_a_trace(nets):
    for target in (net.target for net in nets):
        wires = {(wire.on, wire.when, wire.launch) for wire in target.wires}
        assert ("password", "vault") in guards(target)
        assert target.keeper
        assert ("alarm", "sound", "trace") in wires
        assert wires & {("alarm", "touch", "alarm"), ("vault-door", "open", "alarm")}


def test_the_backup_is_the_owners_and_one_link_from_the_target(nets):
    for net in nets:
        assert net.systems[net.job.backup].owner == net.target.owner
        assert net.job.backup in dict(net.lines_of(net.job.system))


def small_systems(net):
    return [each for each in net.systems.values() if each is not net.target]


def test_ice_fits_the_danger(nets):
    for net in nets:
        for system in small_systems(net):
            assert system.security == ("public", "normal", "normal", "secure")[system.danger]
            assert len(system.patterns) <= (0, 1, 2, 2)[system.danger]
            assert system.danger or {piece.program for piece in system.ice.values()} <= {"camouflage"}


def bites(system):
    """Whether something that a passing decker does sets off a real piece, or an order."""
    first = (wire for wire in system.wires if wire.when in ("connect", "miss", "open", "touch"))
    return any(wire.order or not system.ice[wire.launch].guise for wire in first)


def test_a_guarded_system_is_a_puzzle_of_three_to_five_pieces_that_can_cost_something(nets):
    for net in nets:
        for system in (each for each in small_systems(net) if each.danger and each.kind != "bank"):
            if net.tier == 1 and system.owner != net.target.owner:
                assert list(system.ice) == ["front-door"]
            else:
                assert 3 <= len(system.ice) <= 5
                assert bites(system)


def test_no_trace_starts_at_danger_1_or_where_there_is_no_step_to_hold_it(nets):
    assert not any("trace" in each.ice for each in systems(nets) if 1 in (each.band, each.danger))


def test_an_alarm_that_a_wrong_password_fires_can_be_silenced_from_the_login(nets):
    for system in (each for net in nets for each in small_systems(net)):
        if {"three-strikes", "shredder", "flashbulb"} & set(system.patterns):
            assert system.ice["alarm"].area == "login"


def test_linked_systems_share_no_pattern_and_none_comes_more_than_twice(nets):
    for net in nets:
        assert max(Counter(name for each in systems([net]) for name in each.patterns).values()) <= 2
        assert all(len(set(each.patterns)) == len(each.patterns) for each in systems([net]))
        for link in net.links:
            assert not set(net.systems[link.source].patterns) & set(net.systems[link.to].patterns)


def test_every_board_is_within_the_limits(nets):
    for system in systems(nets):
        assert len({role for wire in system.wires for role in wire.roles}) <= 10
        assert sum(len(set(wire.roles)) > 1 for wire in system.wires) <= 8
        assert len(system.ice) + sum(len(piece.lies) for piece in system.ice.values()) <= 17


def test_wires_name_pieces_that_exist_and_pieces_sit_in_areas_that_do(nets):
    for system in systems(nets):
        assert {role for wire in system.wires for role in wire.roles} <= system.ice.keys()
        assert {piece.area for piece in system.ice.values()} <= set(system.areas)
        assert {door for _, door in guards(system)} <= {*system.areas, "prize", "line", None}


def test_from_tier_3_something_can_harm_the_body(nets):
    for net in nets:
        harms = any(content.programs()[piece.program].harms for each in systems([net]) for piece in each.ice.values())
        assert harms == (net.tier >= 3)


def test_about_a_third_of_targets_have_a_file_worth_more_than_the_job(rolled_nets):
    rich = [any(file.value > content.tiers()[net.tier].pay for file in net.target.files) for net in rolled_nets]
    assert 0.25 < sum(rich) / len(rich) < 0.42


def test_a_bank_always_has_all_that_its_row_names(all_nets):
    banks = [(net, each) for net in all_nets for each in net.systems.values() if each.kind == "bank"]
    assert banks
    assert content.system_tables().kinds["bank"].log == "printed"
    for net, bank in banks:
        ice = {piece.program for piece in bank.ice.values()}
        assert {"watchdog", "trace", "sever", "mask", "datalock", "camouflage"} <= ice
        assert "camouflaged" in [link.kind for _, link in net.lines_of(bank.name)]


def logins(nets, kind):
    doors = (system.ice.get("front-door") for system in systems(nets) if system.kind == kind)
    return {door and door.skill for door in doors}


def test_an_outdial_has_password_12_and_each_line_is_busy_half_the_time(all_nets):
    assert logins(all_nets, "outdial") == {12}
    assert {system.busy_percent for system in systems(all_nets) if system.kind == "outdial"} == {50}


def test_a_gateway_has_password_12_or_none(all_nets):
    assert logins(all_nets, "gateway") == {12, None}


def test_a_padlock_has_a_keeper_and_no_files(all_nets):
    padlocks = [system for system in systems(all_nets) if system.kind == "padlock"]
    assert {(each.keeper, *each.areas, any(not file.clues for file in each.files)) for each in padlocks} == {
        (True, "login", "floor", False)
    }
