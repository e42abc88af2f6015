"""Every code that you or a friend has raced, the latest first."""

from netrunner.session import hall_of_fame
from netrunner.session.racing import catalogue, wording
from netrunner.ui.tui.screens.codes import CodesPage, Item

_NONE_YET = "Finish a run or a challenge, and it will be here. `netrunner records --add FILE` adds a friend's."


class RecordsPage(CodesPage):
    """Every code that you or a friend has raced, the latest first."""

    heading = "Records"

    def __init__(self, code: str | None = None) -> None:
        super().__init__()
        self.items = [Item(wording.name_of(each) or each.code, each.code) for each in self.standings.values()]
        if code and code not in self.standings:
            self.items.insert(0, Item(catalogue.labels().get(code, code), code))
        self.picked = next((place for place, item in enumerate(self.items) if item.code == code), 0)
        self.items += [Item("Hall of fame", summary="\n".join(careers))] if (careers := hall_of_fame.lines()) else []
        self.items = self.items or [Item("No runs yet", summary=_NONE_YET)]
