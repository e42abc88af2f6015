import pytest

from tests.scenes import Table, guarded_net


@pytest.fixture
def table():
    return Table(guarded_net("alarm", "sever", "mask"), skills={"recon": 12}).at_login()


@pytest.mark.parametrize(
    ("typed", "form"),
    [
        ("  RUN   Webster\tPASSWORD ", "run webster password"),
        ("run webster", "run webster password"),
        ("run webster careful", "run webster password careful"),
        ("run webster password normal", "run webster password"),
        ("run shield+go step-1", "run shield + go step-1"),
        ("Jack  Out", "jack out"),
    ],
)
def test_an_action_has_one_form_however_it_is_typed(table, typed, form):
    assert table.run.act(typed).action == form


@pytest.mark.parametrize(
    ("typed", "code", "reason", "candidate"),
    [
        ("", "invalid", "empty", None),
        ("run shield +", "invalid", "empty", None),
        ("wiat", "invalid", "no-verb", "wait"),
        ("jack", "invalid", "no-verb", "jack out"),
        ("run", "invalid", "no-program-named", None),
        ("run webstr password", "invalid", "no-program", "webster"),
        ("run watchdog", "invalid", "no-program", None),
        ("run webster password carefull", "invalid", "extra-word", "careful"),
        ("wait 3", "invalid", "extra-word", None),
        ("wait".ljust(1001), "invalid", "too-long", None),
        ("run corrode", "ambiguous", "which", "run corrode mask"),
        ("go attic", "illegal", "no-target", "go step-1"),
        ("download", "illegal", "nothing-to-do", None),
        ("go floor", "illegal", "barred", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_gives_its_kind_its_reason_and_what_may_have_been_meant(table, typed, code, reason, candidate):
    refusal = table.refusal(typed)
    assert (refusal.code, refusal.reason.kind) == (code, reason)
    assert candidate is None or candidate in refusal.candidates


def test_a_hidden_target_and_one_that_does_not_exist_are_refused_alike(table):
    hidden, absent = table.refusal("run corrode sever"), table.refusal("run corrode trace")
    assert (hidden.code, hidden.reason, hidden.candidates) == (absent.code, absent.reason, absent.candidates)
