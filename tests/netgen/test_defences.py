from netrunner import content


def systems(nets):
    return [system for net in nets for system in net.systems.values()]


def rolled_patterns(system):
    """How many it may have rolled: a Widowmaker can come on top, to put some harm in the net."""
    return {len(system.patterns), len(system.patterns) - ("widowmaker" in system.patterns[-1:])}


def guards(system):
    return {(piece.program, piece.guards) for piece in system.ice.values()}


def test_a_target_has_its_tiers_complexity_phase_skill_and_patterns(nets):
    for net in nets:
        target, tier = net.target, content.tiers()[net.tier]
        assert (target.complexity, target.phase_ms) == (tier.complexity, tier.phase_ms)
        assert target.ice_skill == tier.ice_skill
        assert tier.patterns in rolled_patterns(target)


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
        counts = {"public": (0, 1), "normal": (1, 2), "secure": (content.tiers()[net.tier].patterns,)}
        for system in net.systems.values():
            assert len(set(system.patterns)) == len(system.patterns)
            if system is not net.target and content.system_tables().kinds[system.kind].rolls_patterns:
                assert rolled_patterns(system) & set(counts[system.security])


def test_wires_name_pieces_that_exist_and_pieces_sit_in_areas_that_do(nets):
    for system in systems(nets):
        assert {role for wire in system.wires for role in wire.roles} <= system.ice.keys()
        assert {piece.area for piece in system.ice.values()} <= set(system.areas)
        assert {door for _, door in guards(system)} <= {*system.areas, "prize", "line", None}


def test_from_tier_3_something_can_harm_the_body(nets):
    for net in nets:
        harms = any(content.programs()[piece.program].harms for each in systems([net]) for piece in each.ice.values())
        assert harms == (net.tier >= 3)


def test_every_target_shows_a_file_worth_more_than_the_job(nets):
    for net in nets:
        assert any(file.value > content.tiers()[net.tier].pay for file in net.target.files)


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


def test_a_personal_system_has_a_password_only_and_is_a_dead_end(nets):
    for net in nets:
        for system in (each for each in net.systems.values() if each.kind == "personal"):
            assert (list(system.ice), len(net.lines_of(system.name))) == (["front-door"], 1)


def test_a_padlock_is_nothing_but_ice_and_a_keeper(all_nets):
    padlocks = [system for system in systems(all_nets) if system.kind == "padlock"]
    assert {(each.keeper, *each.areas, *each.names_taken()) for each in padlocks} == {(True, "login", "floor")}
