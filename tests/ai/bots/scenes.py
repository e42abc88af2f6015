"""Small nets for each kind of job, and ways to watch a bot play one."""

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.netgen.plan import KeyPlan, SystemPlan
from netrunner.netgen.topology import join
from tests.scenes import Table, add_device, add_file, add_ice, add_keeper, add_rival, guarded_net, trapped_net


def expert_on(net, **table):
    return play_out(Table(net, **table).run, BOTS["expert"]("1"))


def taking_over(table, bot="expert"):
    """With the clock running, so that the bot keeps the table's loadout."""
    assert table.now
    return play_out(table.run, BOTS[bot]("1"))


def kinds(run):
    return [event.kind for event in run.events]


def booby_trapped(program, skill=12, **rest):
    """Touching the prize fires the piece, which no program can reach behind its door."""
    net = trapped_net(program, skill=skill, area="control", **rest)
    add_ice(net.target, "door", "password", "floor", 30, guards="control")
    net.target.ice_skill, net.target.complexity = 30, 30
    return net


def place_of(start, run):
    return next(index for index, action in enumerate(run.actions) if action.startswith(start))


def expert_holding(net, **table):
    """With the table's loadout, and not its own."""
    seated = Table(net, **table)
    seated.act("wait")
    return taking_over(seated)


def novice_on(net, **table):
    return play_out(Table(net, **table).run, BOTS["novice"]("1"))


def in_order(run, *starts):
    """Whether actions that begin so were taken one after another, with any others between."""
    actions = iter(run.actions)
    return all(any(action.startswith(start) for action in actions) for start in starts)


def tried(run, start):
    return any(action.startswith(start) for action in run.actions)


def add_neighbour(net, name, kind, beside="step-1", owner=None, **rest):
    """With a weak Password on its login, and a line to `beside`."""
    system = SystemPlan(name, name, kind, "normal", owner or name, "Here", areas=("login", "floor"), **rest)
    add_ice(system, "front-door", "password", skill=9, guards="floor")
    net.systems[name] = system
    join(net, beside, name)
    return system


def with_office(net):
    """The only way to the lab is now through `desk`, which it trusts."""
    net.links = [link for link in net.links if link.to != "lab"]
    desk = add_neighbour(net, "desk", "office", owner="Mark")
    join(net, "desk", "lab")
    net.target.trusts, net.job.office = ["desk"], "desk"
    return desk


def keep_key(net, holder, kind, door="login", opens="", system="lab"):
    """In a file named after its kind, where the briefing says."""
    key = KeyPlan(kind, system, door, opens, holder.name)
    add_file(holder, kind, keys=[key])
    net.job.heading.append(key)


def job_net(kind, *parts, **rest):
    """A guarded net, with the least that a kind of job needs."""
    net, row = guarded_net(*parts, **rest), content.jobs()[kind]
    net.job.kind, net.target.files = kind, []
    if row.prize:
        add_file(net.target, "prize", "vault", kind=row.prize, download_ms=4000, edits=row.edits)
    if stage := _STAGERS.get(kind):
        stage(net)
    return net


def _name_the_fence(net):
    net.job.fence = add_neighbour(net, "board", "pirate-board").name
    net.job.held.append(KeyPlan("password", "board", "login", "front-door", "home"))


def _mirror(net):
    holder = add_neighbour(net, "shop", "small-business")
    add_file(holder, "prize-copy", kind="record", download_ms=4000, edits=net.prize.edits)
    net.job.mirror = holder.name


def _lay_the_route(net):
    desk = with_office(net)
    for cue in content.jobs()["overwatch"].cues:
        system = net.target if cue.at_target else desk
        add_device(system, cue.device, area=cue.area, grade="restricted" if cue.at_target else "confidential")
        net.job.cues.append((system.name, cue.device, cue.after_ms))


def _pick_the_caller(net):
    net.job.subscriber = add_neighbour(net, "shop", "small-business").name
    net.target.kind, net.target.subscribers = "telco", ["shop"]


def _hire_the_mark(net):
    add_file(net.target, "ledgers", "vault", download_ms=4000)
    add_rival(net, "ledgers")


_STAGERS = {
    "divert": _name_the_fence,
    "scrub": _mirror,
    "overwatch": _lay_the_route,
    "wiretap": _pick_the_caller,
    "unmask": _hire_the_mark,
    "liberate": lambda net: add_keeper(net, "free-ai"),
}
