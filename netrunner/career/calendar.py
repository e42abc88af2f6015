"""Weeks passing: the haven's rent, footholds being found, and the raid."""

from netrunner import content
from netrunner.career.turn import CareerTurn, Secret
from netrunner.content.career import book
from netrunner.text.words import program_label


def pass_weeks(turn: CareerTurn, weeks: int) -> None:
    for _ in range(weeks):
        turn.change(week=turn.life.week + 1)
        _pay_rent(turn)
        _search_for_footholds(turn)
        rules, heat = book().heat, turn.life.heat
        if heat >= rules.raid_at and turn.happens(heat + rules.raid_shift, "raid", turn.life.week):
            _raid(turn)


def _pay_rent(turn: CareerTurn) -> None:
    rent = book().market.haven_rent
    if turn.life.haven and turn.life.money < rent:
        turn.change(haven=False)
        turn.tell("haven-close", "bad")
    elif turn.life.haven:
        turn.earn(-rent)


def _search_for_footholds(turn: CareerTurn) -> None:
    """Owners may find a foothold. They remove it, or secretly leave it as a trap."""
    rules = book().heat
    for each in turn.life.footholds:
        found_on = content.rules().account_search[each.security] + rules.admin_found * (each.kind != "account")
        purpose = each.system, each.kind, turn.life.week
        if Secret("trap", each.owner) in turn.secrets or not turn.happens(found_on, "found", *purpose):
            continue
        if turn.happens(rules.left_as_trap_on, "trap", *purpose):
            turn.hide(Secret("trap", each.owner))
        else:
            turn.change(footholds=tuple(other for other in turn.life.footholds if other != each))
            turn.tell("found", "bad", kind=each.kind, system=each.system)


def _raid(turn: CareerTurn) -> None:
    life = turn.life
    money, goods = (0, 0) if life.haven else (life.money, life.goods)
    seized = [each.name for each in life.programs if each.source == "stolen"]
    kept = tuple(each for each in life.programs if each.name not in seized)
    for name in seized:
        turn.reveal(name)
    turn.change(money=life.money - money, goods=life.goods - goods, programs=kept, heat=0, route=())
    programs = "".join(f", and your stolen {program_label(name)}" for name in seized)
    turn.tell("raid", "danger", money=money, goods=goods, programs=programs)
