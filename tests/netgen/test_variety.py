"""Across 500 nets of mixed tiers everything turns up, and nothing before its tier."""

from netrunner import content
from netrunner.netgen.defences import first_tier
from netrunner.netgen.options import RunOptions
from netrunner.text import themes


def systems(nets):
    return [system for net in nets for system in net.systems.values()]


def files(nets):
    return [file for system in systems(nets) for file in system.files]


def pieces(nets):
    return [piece for system in systems(nets) for piece in system.ice.values()]


def test_all_22_kinds_of_system_turn_up(rolled_nets):
    kinds = {system.kind for system in systems(rolled_nets)}
    assert kinds == set(content.system_tables().kinds)
    assert len(kinds - {"home"}) == 22


def test_games_force_each_of_their_modules(rolled_nets):
    forced = {module.label for module in filter(None, map(themes.forced_by, systems(rolled_nets)))}
    assert forced == {"Castle", "Deep Space", "World Tour"}


def test_every_pattern_and_piece_of_ice_turns_up(rolled_nets):
    assert {name for each in systems(rolled_nets) for name in each.patterns} == set(content.pattern_book().patterns)
    ice = {name for name, row in content.programs().items() if row.side == "ice"}
    assert {piece.program for piece in pieces(rolled_nets)} == ice


def test_every_job_and_twist_turns_up(rolled_nets):
    assert {net.job.kind for net in rolled_nets} == set(content.jobs())
    assert {net.job.twist for net in rolled_nets} == {None, *content.job_book().twists}
    assert {(net.job.kind, net.job.twist) for net in rolled_nets if net.tier == 1} == {("steal", None)}


def test_every_kind_of_line_lock_grade_device_and_holding_turns_up(rolled_nets):
    links, rules = [link for net in rolled_nets for link in net.links], content.rules()
    assert {link.kind for link in links} == {"open", "passworded", "camouflaged"}
    assert {link.carrier for link in links} == {"open", "dedicated", "uplink"}
    assert any(link.delay for link in links)
    assert any(system.trusted_only for system in systems(rolled_nets))
    assert {piece.lock for piece in pieces(rolled_nets)} == set(rules.locks)
    assert {file.grade for file in files(rolled_nets)} == set(rules.grades)
    assert {device.kind for each in systems(rolled_nets) for device in each.devices} == set(content.devices())
    names = {file.name for file in files(rolled_nets)}
    assert all(names & {paper.name for paper in row.papers} for row in content.holdings().values() if row.papers)


def test_no_two_nets_are_the_same_even_with_their_names_taken_off(rolled_nets):
    def nameless(net):
        return tuple((each.kind, each.band, each.danger, each.draw, *each.patterns) for each in net.systems.values())

    assert len(set(map(nameless, rolled_nets))) == len(rolled_nets)


def test_no_paper_and_no_mod_comes_twice_in_a_net(nets):
    for net in nets:
        names = [file.name for file in files([net])] + [each.mod for each in net.opponents if each.mod]
        texts = [file.text for file in files([net]) if file.text]
        assert (len(set(names)), len(set(texts))) == (len(names), len(texts))


def verbs_wanted(system):
    for file in system.files:
        yield from file.edits
        yield from ["lift"] * (file.kind == "commodity") + ["exploit"] * bool(file.exploit)
        yield from ["sift"] * (file.state == "deleted" or content.rules().grades[file.grade].unlisted)
        yield from ["hack"] * file.admins_only
    for thing in (*system.files, *system.devices):
        yield from ["crack"] * (content.rules().grades[thing.grade].crack is not None)
    yield from ["switch"] * bool(system.devices) + ["lookup"] * bool(system.subscribers)
    yield from ["dial"] * (system.kind == "outdial") + ["park"] * (system.kind == "data-haven")
    yield from ("counterfeit" for piece in system.ice.values() if not content.rules().locks[piece.lock].guessable)


def test_nothing_is_generated_before_its_verb_or_program_has_appeared(nets):
    for net in nets:
        job, programs = content.jobs()[net.job.kind], content.programs()
        wanted = {verb for system in net.systems.values() for verb in verbs_wanted(system)} - set(job.verbs)
        assert all(content.rules().verb_tiers.get(verb, 1) <= net.tier for verb in wanted), wanted
        assert all(first_tier(name) <= net.tier for system in net.systems.values() for name in system.patterns)
        ice = {piece.program for piece in pieces([net]) if piece.role not in job.target_pieces}
        found = {file.program.program for file in files([net]) if file.program}
        sealed = {"decrypt" for file in files([net]) if file.cipher}
        assert all(programs[name].tier <= net.tier for name in ice | found | sealed)


def test_a_job_that_is_rolled_is_the_same_as_that_job_asked_for():
    rolled = RunOptions("either", 4).net()
    asked = RunOptions("either", 4, job=rolled.job.kind).net()
    assert (asked.systems, asked.links, asked.job) == (rolled.systems, rolled.links, rolled.job)
