from netrunner.netgen.searching import reachable


def placed(net, field):
    return [
        (key, system.name) for system in net.systems.values() for file in system.files for key in getattr(file, field)
    ]


def test_neither_a_key_nor_its_clue_lies_behind_its_lock(nets):
    for net in nets:
        for key, place in placed(net, "keys") + placed(net, "clues"):
            assert place in reachable(net, without=key.system)
            assert place != net.job.system


def test_every_key_but_the_briefed_one_has_one_clue_which_is_elsewhere_and_names_its_place(nets):
    for net in nets:
        keys, clues = dict(placed(net, "keys")), dict(placed(net, "clues"))
        assert keys.keys() - set(net.job.heading) == clues.keys()
        for key, place in clues.items():
            assert keys[key] == key.kept_at != place
            assert all(key.kept_at in file.text for file in net.systems[place].files if key in file.clues)


def test_the_briefing_says_where_the_targets_password_is(nets):
    for net in nets:
        (key,) = net.job.heading
        assert (key.kind, key.system, key.opens) == ("password", net.job.system, "front-door")
        assert (key, key.kept_at) in placed(net, "keys")


def test_files_on_one_system_have_different_names(nets):
    for system in (system for net in nets for system in net.systems.values()):
        assert len({file.name for file in system.files}) == len(system.files)


def test_every_kind_of_key_turns_up(all_nets):
    kinds = {key.kind for net in all_nets for key, _ in placed(net, "keys")}
    assert kinds == {"password", "admin", "datakey", "profile", "address"}
