from netrunner import content

TARGETS = {1: (2, 1000, 10, 2), 2: (3, 700, 11, 3), 3: (4, 500, 12, 4), 4: (5, 300, 13, 5), 5: (6, 200, 14, 6)}


def systems(nets):
    return [system for net in nets for system in net.systems.values()]


def guards(system):
    return {(piece.program, piece.guards) for piece in system.ice.values()}


def test_a_target_has_its_tiers_complexity_phase_skill_and_patterns(nets):
    for net in nets:
        target = net.target
        assert (target.complexity, target.phase_ms, target.ice_skill, len(target.patterns)) == TARGETS[net.tier]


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


def test_the_backup_is_the_owners_and_from_tier_3_no_easy_way_round_the_target(nets):
    for net in nets:
        backup = net.systems[net.job.backup]
        assert (backup.owner, backup is net.target) == (net.target.owner, False)
        if net.tier >= 3:
            assert backup.security == "secure"
            assert ("password", "vault") in guards(backup)
            assert ("alarm", "sound", "trace") in {(wire.on, wire.when, wire.launch) for wire in backup.wires}


def test_patterns_follow_security_and_never_repeat(nets):
    for net in nets:
        counts = {"public": (0, 1), "normal": (1, 2), "secure": (TARGETS[net.tier][3],)}
        for system in net.systems.values():
            assert len(set(system.patterns)) == len(system.patterns)
            assert system is net.target or len(system.patterns) in counts[system.security]


def test_wires_name_pieces_that_exist_and_pieces_sit_in_areas_that_do(nets):
    for system in systems(nets):
        assert {role for wire in system.wires for role in wire.roles} <= system.ice.keys()
        assert {piece.area for piece in system.ice.values()} <= set(system.areas)
        assert {door for _, door in guards(system)} <= {*system.areas, "prize", "line", None}


def test_every_pattern_and_kind_of_ice_turns_up(all_nets):
    assert {name for system in systems(all_nets) for name in system.patterns} == set(content.pattern_book().patterns)
    assert {piece.program for system in systems(all_nets) for piece in system.ice.values()} == {
        name for name, row in content.programs().items() if row.side == "ice"
    }
