"""For each decker program, a job that is lost or slower without it.

A scene is played twice, by the same moves. `deal(net, *others)` seats you with Webster, the `others`, and, the first
time only, the scene's program. You wear Trodes, which cannot improvise it: you roll at 14, and your Phase is 250 ms.
A scene returns the outcome.
"""

from tests.rules.jobs.job_nets import crash_net, divert_net, plant_net, sealed_net
from tests.scenes import add_ice, add_keeper, add_wire, guarded_net, trapped_net


def listed_in(scenes):
    def scene(play):
        """The function's name is the program's."""
        scenes[play.__name__.replace("_", "-")] = play
        return play

    return scene


SCENES = {}
scene = listed_in(SCENES)


def alarmed_sever():
    net = trapped_net("alarm", "sever", area="login")
    add_wire(net.target, "trap", "sound", launch="sever")
    return net


@scene
def recon(deal):
    return deal(alarmed_sever(), "silence", looks=5).play_through("run silence alarm")


@scene
def disguise(deal):
    return deal(guarded_net("caller-check"), "recon").attempt("run disguise").play_through("tailor lab")


@scene
def webster(deal):
    return deal(guarded_net()).play_through()


@scene
def corrode(deal):
    return deal(trapped_net("sever")).play_through("run corrode sever")


@scene
def silence(deal):
    return deal(alarmed_sever()).play_through("run silence alarm")


@scene
def crumble(deal):
    net = guarded_net("moat")
    net.target.staff_offset_ms = 9000
    return deal(net).play_through("run crumble codewall")


@scene
def skeleton_key_i(deal):
    return deal(guarded_net("datalock")).play_through("run skeleton-key-i datalock")


@scene
def skeleton_key_ii(deal):
    net = guarded_net("datalock", skill=13)
    return deal(net, "skeleton-key-i").play_through("run skeleton-key-ii datalock", "run skeleton-key-i datalock")


@scene
def icepick(deal):
    return deal(guarded_net("moat", "datalock")).play_through("run icepick codewall", "run icepick datalock")


@scene
def promote(deal):
    return deal(trapped_net("sever")).on_floor().attempt("run promote lab", "disable all").play_through()


@scene
def erase(deal):
    """The download outlasts an audit, and any Alert fires Sever."""
    net = guarded_net("sever")
    add_wire(net.target, "sever", "alert", launch="sever")
    net.target.files[0].download_ms = 26_000
    table = deal(net).downloading()
    table.act("go floor")
    return table.attempt("run erase log").play_through()


@scene
def shield(deal):
    return deal(trapped_net("sever")).play_through("run shield")


@scene
def stealth(deal):
    net = guarded_net(security="secure")
    net.target.staff_offset_ms = 1000
    return deal(net).play_through("run stealth", "tailgate password")


@scene
def misdirection(deal):
    return deal(trapped_net("trace")).attempt("go step-1", "run misdirection").play_through()


@scene
def loop(deal):
    return deal(trapped_net("sever")).at_login().play_through("run loop")


@scene
def success(deal):
    """The Watchdog fires Sever when the Trace does not answer."""
    net = trapped_net("trace", "watchdog", "sever", area="login")
    add_wire(net.target, "watchdog", "no-answer", asks="trap", launch="sever")
    return deal(net, "corrode").at_login().play_through("run success", "run corrode trace")


@scene
def swap(deal):
    """Webster would push the Shield out of Memory."""
    table = deal(trapped_net("sever"), "armour", "shield", memory=4)
    return table.attempt("run swap", "run armour", "run shield").play_through()


@scene
def armour(deal):
    return deal(trapped_net("black-ice")).play_through("run armour")


@scene
def fuse(deal):
    return deal(trapped_net("black-ice")).play_through("run fuse")


@scene
def evade(deal):
    net = trapped_net("snare")
    add_ice(net.target, "trace", "trace")
    add_wire(net.target, "trap", "sound", launch="trace")
    return deal(net).downloading().attempt("run evade").play_through()


def unplugged(table):
    table.result()
    return table.run.outcome


@scene
def crash(deal):
    """Wrecking is too hard for Hacking 14."""
    return unplugged(deal(crash_net(), "promote").as_admin().enter("step-1").attempt("run crash lab", "wreck lab"))


@scene
def monitor(deal):
    table = deal(plant_net(), "promote").as_admin().attempt("go control", "run monitor lab")
    return unplugged(table if table.view.job.done else table.attempt("backdoor lab"))


@scene
def transfer(deal):
    table = deal(divert_net()).enter("step-1", "fence", "step-1").in_vault().attempt("lift prize", "run transfer fence")
    return unplugged(table if table.view.job.done else table.enter("step-1", "fence").attempt("deliver fence"))


@scene
def decrypt(deal):
    return unplugged(deal(sealed_net(2)).in_vault().attempt("download prize", "run decrypt prize"))


@scene
def codewall(deal):
    net = trapped_net("trace")
    net.target.files[0].download_ms = 9000
    return deal(net).on_floor().attempt("run codewall").play_through()


def watched_vault():
    """The login pages a keeper, who goes to the vault next; and any Alert fires Sever."""
    net = guarded_net("doorbell", "sever")
    add_wire(net.target, "sever", "alert", launch="sever")
    add_keeper(net).target.areas = ("login", "floor", "vault")
    net.target.files[0].download_ms = 14_000
    return net


@scene
def password(deal):
    return deal(watched_vault()).downloading().attempt("run password").play_through()


@scene
def alarm(deal):
    return deal(watched_vault()).on_floor().attempt("run alarm").play_through()


@scene
def splice(deal):
    return deal(trapped_net("sever", on="front-door"), "recon").play_through("run splice sever")
