from netrunner import content


def placed(net, field):
    return [
        (key, system.name, file)
        for system in net.systems.values()
        for file in system.files
        for key in getattr(file, field)
    ]


def test_a_key_lies_before_its_lock(nets):
    for net in nets:
        for key, place, _ in placed(net, "keys"):
            assert key.kept_at == place
            assert net.systems[place].band < net.systems[key.system].band


def test_there_are_clues_only_where_there_is_no_map_and_each_lies_before_its_key_and_names_the_place(all_nets):
    clues = [(net, *each) for net in all_nets for each in placed(net, "clues")]
    assert clues
    for net, key, place, file in clues:
        assert not net.job.charted
        assert net.systems[place].band < net.systems[key.kept_at].band
        assert all(name in file.text for name in (key.system, key.kept_at, net.systems[key.kept_at].city))


def test_a_door_of_the_target_is_hard_without_its_key(nets):
    for target in (net.target for net in nets):
        ratings = {target.ice[role].rating for role in ("front-door", "vault-door")}
        assert target.security == "secure" or ratings == {"complex"}


def test_the_briefing_starts_with_the_targets_login_key(nets):
    for net in nets:
        key = net.job.heading[0]
        assert (key.kind, key.system, key.opens) == ("password", net.job.system, "front-door")


def test_every_odd_protocol_has_a_driver_and_every_encrypted_prize_that_needs_one_a_key(nets):
    for net in nets:
        kept = {(key.kind, key.system) for key, _, _ in placed(net, "keys")}
        assert {("driver", each.name) for each in net.systems.values() if each.protocol} <= kept
        assert not (net.prize and net.prize.pad) or ("cipher", net.job.system) in kept


def test_a_paper_that_names_a_password_holds_one_and_a_voiceprint_is_never_written_down(all_nets):
    phrases, sorts = content.names().key_phrases, set()
    hidden = {paper.name for papers in content.names().key_papers.values() for paper in papers}
    for net in all_nets:
        for key, _, file in placed(net, "keys"):
            if key.kind == "password" and file.name in hidden:
                sorts.add(lock := net.systems[key.system].ice[key.opens].lock)
                assert phrases[lock].format(door=key.door, system=key.system) in file.text
                assert file.name in [paper.name for paper in content.names().key_papers[lock]]
    assert sorts == set(content.rules().locks)


def test_every_kind_of_key_turns_up(all_nets):
    kinds = {key.kind for net in all_nets for key, _, _ in placed(net, "keys")}
    assert kinds == {"password", "admin", "datakey", "profile", "address", "driver", "cipher", "notes"}
