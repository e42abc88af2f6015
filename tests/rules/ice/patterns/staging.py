"""What the scenes of the patterns share.

A pattern's scenes are a class in any `test_` module here, named after it: `TestGuestBook` for `guest-book`. It holds
a `test_ignored_...`, in which the pattern bites, and one test marked `@answer` for each answer, in the book's order.
A pattern with a `trap` also has a row in `test_traps.py`.
"""

from tests.scenes import Table, add_file, add_ice, add_keeper, add_wire, guarded_net, with_backup

MEANS = {
    "break-nothing": "break nothing",
    "close-fuse": "close your fuse",
    "come-back": "come back|let the sever land",
    "corrode": "corrode|destroy|kill|strike both",
    "fall-back": "fall back",
    "let-it-be": "let it stand|ignore",
    "long-line": "long line",
    "low-alert": "alert below",
    "patience": "patient",
    "silence": "silence|no alarm sound",
    "speed": "quick",
    "timing": "gap|cycle",
    "trusted-peer": "trusted peer",
}
"""How the book may word a means, where that is not just its name. One means has one name, however it is worded."""


def answer(means):
    def mark(test):
        test.means = means
        return test

    return mark


def quiet(table):
    return not {"alarm", "alert-up", "trace-starts", "paged", "cut-off"} & set(table.wait_until(20_000).kinds)


def steals(table):
    table.finish("download prize")
    return table.view.job.done


def in_disguise(net):
    table = Table(net)
    table.act("run disguise", "go step-1")
    table.finish("tailor lab")
    return table.at_login()


def tripwired(pattern, *parts, **rest):
    """Touching the prize sounds the Alarm."""
    net = with_backup(guarded_net(pattern, "alarm", *parts, **rest))
    add_wire(net.target, "alarm", "touch", launch="alarm")
    return net


def drawing(pattern, **rest):
    """The lab's draw is `loot`, on its floor: a second's download."""
    net = guarded_net(pattern, **rest)
    net.target.draw = "cash"
    add_file(net.target, "loot", download_ms=1200, value=1000)
    return net


def wary(net):
    """Opening the login sounds a second Alarm, so the first one brings Hunting."""
    add_ice(net.target, "bell", "alarm")
    add_wire(net.target, "front-door", "open", launch="bell")
    return net


def kept(net):
    add_keeper(net)
    return net


def unharmed(table):
    """Plays on, and wins with nothing laying a hand on you."""
    return table.play_through().result == "won" and not {"snared", "harmed", "cut-off", "located"} & set(table.kinds)


def evading(table):
    """Waits for a Snare's launch, and has Evade up as it lands."""
    while dict(table.coming("launch")).get("snare", 90_000) > table.now + 2 * table.view.deck.phase_ms:
        table.act("wait")
    table.act("run evade", "wait")
    return table
