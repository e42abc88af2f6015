from netrunner import content
from netrunner.netgen.pathfinding import Pathfinder


def placed(net, field):
    return [
        (key, system.name, file)
        for system in net.systems.values()
        for file in system.files
        for key in getattr(file, field)
    ]


def test_neither_a_key_nor_its_clue_lies_behind_its_lock(nets):
    for net in nets:
        paths = Pathfinder(net)
        for key, place, _ in placed(net, "keys") + placed(net, "clues"):
            assert place in paths.before(key.system)
            assert place not in (key.system, net.job.system)


def test_every_key_is_in_the_briefing_or_has_a_clue_elsewhere_that_names_its_place(nets):
    for net in nets:
        keys = {key: place for key, place, _ in placed(net, "keys") if key.kind != "notes"}
        assert keys.keys() == {*net.job.heading, *(key for key, _, _ in placed(net, "clues"))}
        for key, place, file in placed(net, "clues"):
            assert keys[key] == key.kept_at != place
            assert all(name in file.text for name in (key.system, key.kept_at, net.systems[key.kept_at].city))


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


def test_side_loot_of_a_clue_is_a_clue(all_nets):
    owing = [each for net in all_nets for each in net.systems.values() if each.side_loot == "clue"]
    # What lies behind every lock has nothing useful to tell, and a haven tells nothing.
    assert sum(any(file.clues for file in system.files) for system in owing) > 0.95 * len(owing) > 0


def test_every_kind_of_key_turns_up(all_nets):
    kinds = {key.kind for net in all_nets for key, _, _ in placed(net, "keys")}
    assert kinds == {"password", "admin", "datakey", "profile", "address", "driver", "cipher", "notes"}
