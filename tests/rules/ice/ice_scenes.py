"""For each kind of ice, a scene that shows its effect.

A scene is played twice, and returns whether the effect showed. `deal(net)` is `Table(net)`, but the second time it
first takes every piece of that kind out of the net.
"""

from tests.rules.jobs.job_nets import crash_net
from tests.scenes import add_ice, add_system, guarded_net, trapped_net

SCENES = {}


def scene(play):
    """The function's name is the ice's."""
    SCENES[play.__name__.replace("_", "-")] = play
    return play


def sprung(table, until_ms=6000):
    return table.downloading().wait_until(until_ms)


@scene
def password(deal):
    return not deal(guarded_net()).at_login().offers("go floor")


@scene
def watchdog(deal):
    return deal(guarded_net("watchdog")).at_login().lab.log.evidence == 1


@scene
def alarm(deal):
    return sprung(deal(trapped_net("alarm"))).alert == 1


@scene
def trace(deal):
    return sprung(deal(trapped_net("trace"))).view.located


@scene
def bloodhound(deal):
    table = deal(trapped_net("trace", "bloodhound"), skills={"misdirection": 11})
    return sprung(table.attempt("go step-1", "run misdirection")).view.located


@scene
def sever(deal):
    return sprung(deal(trapped_net("sever"))).view.at == "home"


@scene
def codewall(deal):
    net = guarded_net("moat")
    net.target.staff_offset_ms = 9000
    return not deal(net).on_floor().offers("go vault")


@scene
def datalock(deal):
    return not deal(guarded_net("datalock")).in_vault().offers("download prize")


@scene
def regenerate(deal):
    table = deal(guarded_net("alarm", "nurse")).at_login()
    table.act("run silence alarm")
    return table.wait_until(4000).lab.piece("alarm").state == "running"


@scene
def mask(deal):
    return not deal(guarded_net("mask", "alarm"), skills={"recon": 12}).at_login().lab.piece("alarm")


@scene
def camouflage(deal):
    net = guarded_net()
    add_system(net, "annex", beyond="lab")
    net.links[-1].kind = "camouflaged"
    add_ice(net.target, "cover", "camouflage", "floor", line_to="annex")
    return not deal(net).on_floor().offers("go annex")


@scene
def black_ice(deal):
    outcome = deal(trapped_net("black-ice")).play_through()
    return (outcome.result, outcome.cause) == ("flatlined", "body")


@scene
def maimer(deal):
    return sprung(deal(trapped_net("maimer")), 4200).view.deck.hacking == 12


@scene
def overwriter(deal):
    outcome = deal(trapped_net("overwriter")).play_through()
    return (outcome.result, outcome.cause) == ("flatlined", "overwritten")


@scene
def snare(deal):
    return not sprung(deal(trapped_net("snare"))).offers("go floor")


@scene
def confuse(deal):
    """One wait takes you from before its launch lands to 3 s after."""
    return sprung(deal(trapped_net("confuse"), wits=10), 1800).now == 4800


@scene
def bluff(deal):
    table = deal(trapped_net("bluff", on="front-door", guise="sever")).in_vault()
    return table.option("download prize").threat is not None


@scene
def disinformation(deal):
    table = deal(guarded_net("fog", "nurse"), skills={"recon": 12}).at_login()
    return table.lab.piece("sever") is not None


@scene
def bailout(deal):
    table = deal(guarded_net("bailout", skill=14), skills={"loop": 14}).at_login()
    table.act("run loop")
    return table.programs("up") == []


@scene
def flatline(deal):
    return sprung(deal(trapped_net("flatline"))).view.body == 1


@scene
def safety_net(deal):
    net = crash_net()
    add_ice(net.target, "net", "safety-net", "floor", 14)
    table = deal(net, skills={"crash": 14}).as_admin().enter("step-1")
    table.finish("run crash lab")
    return not table.lab.down
