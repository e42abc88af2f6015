"""For each mod, a scene whose answer is true with the mod and false without it.

`deal(net)` seats you with the usual programs, Splice and Sever, all at 14 unless `skills` says otherwise.
"""

from tests.rules.deck.program_scenes import listed_in
from tests.rules.opponents.staging import kept, opponent, wait_till
from tests.scenes import add_keeper, add_wire, guarded_net, scheduled, trapped_net

SCENES = {}
scene = listed_in(SCENES)


def wired_net():
    """A miss at the login fires the Alarm, which fires the Trace, which fires Sever."""
    net = guarded_net("alarm", "trace", "sever")
    add_wire(net.target, "front-door", "miss", launch="alarm")
    add_wire(net.target, "alarm", "sound", launch="trace")
    add_wire(net.target, "trace", "report", launch="sever")
    return scheduled(net)


def corroding(table):
    return [piece.name for piece in table.lab.ice if piece.corroding]


def killing(table, piece="alarm"):
    table.at_login().act(f"run corrode {piece}")
    table.wait_for("corroded")
    return table


def missing(deal, net=None):
    return deal(net or wired_net(), skills={"webster": 5}).at_login().attempt("run webster password")


def sprung(deal, program, until, **rest):
    """Touching the prize has fired `program`, and the event `until` has come."""
    table = deal(scheduled(trapped_net(program, on="front-door", **rest))).downloading()
    table.wait_for(until)
    return table


def spliced(deal):
    return deal(scheduled(trapped_net("alarm", on="front-door"))).in_vault().attempt("run splice alarm")


def springing(deal):
    table = spliced(deal)
    table.act("download prize")
    table.wait_for("splice-sprung")
    return table


def meeting(deal, *first, **skills):
    """The sysop has just come onto the main floor, where you are."""
    table = deal(scheduled(kept(delay_ms=1000)), skills=skills).on_floor().attempt(*first)
    return wait_till(table, lambda: (seen := opponent(table, "sysop")) and seen.close)


def beating(deal):
    return meeting(deal, sever=30).attempt("run sever sysop")


def time_of(table, text):
    return table.option(text).time_ms


@scene
def contagion(deal):
    return corroding(deal(wired_net()).at_login().attempt("run corrode password")) == ["password", "alarm"]


@scene
def carrion(deal):
    return time_of(killing(deal(wired_net())), "go step-1") == 1


@scene
def acid_bath(deal):
    return killing(deal(wired_net())).facts("corroding", "in_ms")[0] < 1000


@scene
def rust(deal):
    return corroding(missing(deal)) == ["password"]


@scene
def bitter_pill(deal):
    return corroding(sprung(deal, "alarm", "alarm")) == ["alarm"]


@scene
def compost(deal):
    return killing(deal(wired_net())).beats[0] == 14_000


@scene
def seep(deal):
    return corroding(deal(wired_net()).at_login().attempt("run corrode trace")) == ["trace"]


@scene
def plague(deal):
    table = deal(wired_net()).at_login().attempt("run corrode password")
    return len(corroding(table)) == 4 and table.wait_until(4000).beats[0] == 6000


@scene
def flash_rot(deal):
    table = killing(deal(wired_net()))
    return table.now < 1000 and table.view.body == 9


@scene
def soft_step(deal):
    table = deal(wired_net(), skills={"webster": 5}).at_login()
    shown_ms = table.option("run webster password").firings[0].in_ms
    table.attempt("run webster password")
    return table.coming("launch") == [("alarm", table.now + shown_ms)] and shown_ms == 2500


@scene
def felt_soles(deal):
    return missing(deal).beats[0] == 10_000


@scene
def keyhole(deal):
    return len(deal(wired_net(), skills={"recon": 1}, looks=1).at_login().lab.ice) == 4


@scene
def second_skin(deal):
    return deal(wired_net()).at_login().programs("up") == ["stealth"]


@scene
def borrowed_badge(deal):
    return meeting(deal, "run stealth").lab.access == "admin"


@scene
def dead_air(deal):
    return deal(wired_net()).at_login().attempt("run silence alarm").lab.access == "user"


@scene
def double_take(deal):
    return opponent(meeting(deal), "sysop").held


@scene
def ghostwriter(deal):
    return deal(guarded_net("watchdog")).on_floor().lab.log.evidence == 0


@scene
def night_shift(deal):
    table = deal(guarded_net()).in_vault().attempt("run stealth", "download prize")
    return table.now < 6000


@scene
def slipstream(deal):
    table = deal(guarded_net()).at_login().attempt("run webster password")
    opened_ms = table.now
    return table.attempt("go floor").now == opened_ms + 1 and time_of(table, "go vault") == 200


@scene
def overdrive(deal):
    table = deal(guarded_net()).at_login().attempt("use overdrive", "run webster password")
    return (table.now, table.view.body, table.lab.access) == (401, 9, "user")


@scene
def express(deal):
    return deal(guarded_net()).at_login().now == 200


@scene
def second_wind(deal):
    return "retry" not in missing(deal).modifiers("run webster password")


@scene
def downbeat(deal):
    return deal(wired_net()).wait_until(10_200).view.deck.free_moves == 4


@scene
def ripcord(deal):
    return deal(guarded_net()).attempt("jack out").run.outcome.clock_ms == 1


@scene
def conveyor(deal):
    table = deal(wired_net())
    table.act("go step-1 + run shield")
    return table.beats[0] == 10_000


@scene
def hair_trigger(deal):
    table = missing(deal)
    return (table.now, table.beats[0]) == (600, 8000)


@scene
def fat_pipe(deal):
    table = deal(guarded_net("alarm")).in_vault().attempt("download prize")
    return table.now < 6000 and table.alert == 1


@scene
def greyhound(deal):
    table = sprung(deal, "trace", "located")
    return table.view.tasks[0].due_ms - table.times("downloading")[0] == 5600


@scene
def backlash(deal):
    table = deal(add_keeper(trapped_net("trace", "doorbell"), delay_ms=100)).downloading()
    return "other-stunned" in table.wait_until(table.now + 1000).kinds


@scene
def breadcrumbs(deal):
    return sprung(deal, "trace", "trace-starts").view.deck.misdirection_at == "step-1"


@scene
def adrenaline(deal):
    return sprung(deal, "alarm", "alarm").view.deck.free_moves == 5


@scene
def molasses(deal):
    table = sprung(deal, "trace", "located")
    return table.times("located")[0] - table.times("trace-starts")[0] == 2600


@scene
def cry_wolf(deal):
    return sprung(deal, "alarm", "alarm").beats[0] == 12_500


@scene
def wild_goose(deal):
    table = deal(scheduled(trapped_net("trace", on="front-door"))).attempt("go step-1", "run misdirection")
    table.downloading().act("go floor", "run corrode trace")
    return table.wait_until(8000).beats[0] == 19_500


@scene
def daredevil(deal):
    table = sprung(deal, "trace", "trace-starts")
    return (time_of(table, "run shield"), table.view.body) == (100, 8)


@scene
def fire_drill(deal):
    table = deal(wired_net()).at_login().attempt("use fire-drill")
    return table.lab.access == "user" and table.coming("launch") and not table.offers("use fire-drill")


@scene
def riposte(deal):
    table = meeting(deal, "run shield")
    return "beaten" in table.wait_until(table.now + 2000).facts("gone", "fate")


@scene
def trophy(deal):
    return beating(deal).beats[:2] == [19_500, 29_500]


@scene
def reflex(deal):
    return meeting(deal).programs("up") == ["shield"]


@scene
def quick_draw(deal):
    return meeting(deal).view.deck.free_moves == 2


@scene
def concussion(deal):
    return opponent(meeting(deal, sever=5).attempt("run sever sysop"), "sysop").held


@scene
def usurper(deal):
    return beating(deal).lab.access == "admin"


@scene
def grudge(deal):
    table = meeting(
        lambda net, **rest: deal(net, dice="3d6", key=2, **rest), "run shield", sever=3, shield=30, webster=30
    )
    modifiers = table.attempt("run sever sysop").modifiers("run sever sysop")
    table.act("run sever sysop")
    return "retry" not in modifiers


@scene
def blood_price(deal):
    table = meeting(deal, sever=30)
    met_ms = table.now
    return table.attempt("run sever sysop").now == met_ms + 1 and table.view.body == 9


@scene
def war_cry(deal):
    return "other-stunned" in meeting(deal).act("run sever sysop")


@scene
def junction_box(deal):
    table = deal(wired_net()).at_login().attempt("run splice alarm", "run splice trace", "run splice sever")
    return sum(piece.spliced for piece in table.lab.ice) == 3


@scene
def changeling(deal):
    table = deal(guarded_net("night-nurse")).at_login().attempt("run silence alarm")
    table.wait_for("rebuilt")
    return table.wait_until(table.now + 2000).alert == 0


@scene
def cats_cradle(deal):
    return deal(wired_net()).at_login().attempt("run recon alarm").lab.piece("alarm").spliced


@scene
def booby_trap(deal):
    return deal(wired_net()).on_floor().lab.piece("sever").spliced


@scene
def meltdown(deal):
    return springing(deal).lab.piece("alarm").state == "dead"


@scene
def feedback(deal):
    return springing(deal).beats[0] == 15_500


@scene
def detonator(deal):
    return spliced(deal).attempt("use detonator").coming("launch") != []


@scene
def live_wire(deal):
    table = springing(deal)
    return table.lab.piece("alarm").spliced and table.view.body == 9


@scene
def short_circuit(deal):
    table = missing(deal).attempt("use short-circuit")
    return table.coming("launch") == [("alarm", table.now + 3500)]
