"""The Sysop-in-a-Box: a fixed round of its areas, mending what it finds."""

from netrunner.protocol.actions import Action
from netrunner.protocol.routes import next_area
from netrunner.protocol.view import FLOOR, PostView

ROUNDS_WHEN_QUIET = 2


def choose(view: PostView, stops_made: int) -> tuple[Action, int]:
    if view.ringing:
        return Action(
            "go", target=next_area(view.area, view.ringing) if view.ringing != view.area else view.area
        ), stops_made
    if view.broken:
        return Action("repair", target=view.broken[0]), stops_made
    rooms = [area for area in view.areas if area != FLOOR]
    if view.alert == 0 and stops_made >= ROUNDS_WHEN_QUIET * len(rooms):
        return Action("jack out"), stops_made
    goal = rooms[stops_made % len(rooms)]
    step = next_area(view.area, goal) if goal != view.area else FLOOR
    return Action("go", target=step), stops_made + (step == goal)
