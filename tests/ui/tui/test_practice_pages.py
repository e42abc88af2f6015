"""The list of drills, and a review."""

from netrunner.netgen.options import RunOptions
from netrunner.session.practice import drills
from netrunner.session.review import analysis
from netrunner.session.review.analysis import Decision, Review
from netrunner.ui.tui.app import NetrunnerApp
from tests.session.practice.samples import game_after
from tests.ui.tui.pilot import place_of, shown

SMALL = (80, 24)


def words_in(app, selector):
    region = app.screen.query_one(selector).content_region
    return " ".join(" ".join(line[region.x : region.right] for line in shown(app).split("\n")).split())


async def test_every_drills_name_and_card_are_whole_at_the_smallest_size():
    app = NetrunnerApp(lambda app: app.show_practice(drills.names()[0]))
    async with app.run_test(size=SMALL) as pilot:
        for name in drills.names():
            assert f"{drills.options_for(name).seed} ○○○" in words_in(app, "RowList")
            assert drills.drill(name).teaches in words_in(app, "#card")
            assert "cost the medal." in words_in(app, "#card")
            await pilot.press("down")
        assert (app.screen.picked, "TUTORIAL" in shown(app)) == (drills.names()[0], True)


async def test_left_and_right_go_by_groups_and_only_a_pattern_is_endless():
    groups = list(drills.groups().values())
    app = NetrunnerApp(lambda app: app.show_practice(groups[0][1]))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("right", "e")
        assert (app.screen.picked, app.game, "endless" in shown(app)) == (groups[1][0], None, False)
        await pilot.press("right", "e")
        assert app.game.options.dice != "none"


async def test_the_list_opens_scrolled_to_the_drill_that_was_asked_for():
    last = drills.names()[-1]
    app = NetrunnerApp(lambda app: app.show_practice(last))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.click(offset=place_of(app, drills.options_for(last).seed))
        assert drills.name_of(app.game.options) == last


async def test_a_long_review_opens_on_its_worst_fault_and_follows_the_keys_and_the_graph(monkeypatch):
    def decision(place):
        loss = {700: 20, 1500: 40}.get(place, 0)
        return Decision(
            0, place, "home", f"go [b]{place}", "wait", "", "blunder" if loss else "best", 0.5, loss, 1, 0, 0
        )

    monkeypatch.setattr(analysis, "review", lambda *_, **__: Review(tuple(map(decision, range(2000))), {}))
    app = NetrunnerApp(lambda app: app.show_review(game_after(RunOptions("long"), "wait").replay))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.see("go [b]1500 ?? → wait")
        assert "it lost 40" in shown(app)
        await pilot.press("left")
        await pilot.resize_terminal(120, 36)
        await pilot.see("go [b]700 ??")
        assert "it lost 20" in shown(app)
        x, y = place_of(app, "100%")
        await pilot.click(offset=(x + 5, y))
        await pilot.see("go [b]0 ")
        assert "nothing better" in shown(app)
