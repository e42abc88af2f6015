import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from netrunner.values import cache_by_identity, evolve, frozen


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


def test_evolving_gives_another_value_and_knows_only_its_fields():
    pair = Pair(1, ("a",))
    assert (evolve(pair, number=2), pair) == (Pair(2, ("a",)), Pair(1, ("a",)))
    with pytest.raises(AttributeError):
        evolve(pair, letters=())


def test_a_cache_by_identity_works_once_for_a_value_and_never_mistakes_a_later_one_for_it():
    listed, pair = cache_by_identity(lambda pair: [pair.number]), Pair(1)
    assert listed(pair) is listed(pair)
    assert [listed(Pair(number)) for number in range(1000)] == [[number] for number in range(1000)]


def test_a_value_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(Pair(1, ("a",)))) == Pair(1, ("a",))
