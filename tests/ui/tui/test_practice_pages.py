"""The list of drills."""

from netrunner.session.practice import drills
from netrunner.ui.tui.app import NetrunnerApp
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
