import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from netrunner.values import frozen


@frozen
class Pair:
    number: int
    words: tuple[str, ...] = ()


@frozen
class Mark:
    pass


@frozen
class OtherMark:
    pass


Reference = attrs.make_class("Pair", ["number", "words"], frozen=True, unsafe_hash=True)
FIELDS = st.tuples(st.integers(0, 2), st.sampled_from([(), ("a",), ("a", "b")]))


@given(FIELDS, FIELDS)
def test_values_compare_hash_and_print_as_those_of_attrs_do(these, those):
    assert (Pair(*these) == Pair(*those)) == (Reference(*these) == Reference(*those))
    assert (Pair(*these) != Pair(*those)) == (these != those)
    assert len({Pair(*these), Pair(*those)}) == len({these, those})
    assert repr(Pair(*these)) == repr(Reference(*these))


def test_values_of_two_classes_are_never_equal():
    assert Mark() == Mark()
    assert Mark() != OtherMark()
    assert Pair(1) != (1, ())


def test_a_value_cannot_be_changed_but_can_be_sent_to_another_process():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        Pair(1).number = 2
    assert pickle.loads(pickle.dumps(Pair(1, ("a",)))) == Pair(1, ("a",))
