"""An attempt is described once. The preview and the roll both read it, so they cannot disagree."""

from netrunner.values import frozen


@frozen
class Modifier:
    name: str
    amount: int


@frozen
class Attempt:
    """A check of `skill`, or a contest when there is a skill to beat."""

    skill: int
    modifiers: tuple[Modifier, ...] = ()
    against: int | None = None

    @property
    def total(self) -> int:
        total = self.skill
        for modifier in self.modifiers:
            total += modifier.amount
        return total

    def plus(self, name: str, amount: int) -> "Attempt":
        return Attempt(self.skill, (*self.modifiers, Modifier(name, amount)), self.against) if amount else self
