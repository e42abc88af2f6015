"""Patches by path, which keep a journal small."""

import json

from hypothesis import given
from hypothesis import strategies as st

from netrunner.session.journal.patches import difference, patched

KEYS = st.sampled_from(["a", "b", "7", "a/b"])
DATA = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["", "x" * 40]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner) | st.fixed_dictionaries({"a": inner, "b": inner})
    ),
)


@given(DATA, DATA)
def test_a_patch_turns_the_old_into_the_new_and_leaves_the_old_alone(old, new):
    before = {"top": old}
    kept = json.dumps(before)
    assert patched(before, json.loads(json.dumps(difference("top", old, new)))) == {"top": new}
    assert json.dumps(before) == kept


def test_only_what_changed_is_written():
    old = {"name": "x" * 40, "ice": [{"state": "up", "skill": 12}]}
    new = {"name": "x" * 40, "ice": [{"state": "dead", "skill": 12}]}
    assert difference("system", old, new) == {"system/ice/0/state": "dead"}


def test_a_field_that_an_older_journal_lacks_counts_as_empty():
    assert patched({"deck": {}}, {"deck/marks/0": 5}) == {"deck": {"marks": [5]}}
