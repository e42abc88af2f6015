from netrunner.core.caching import cache_by_identity


def test_a_cache_by_identity_works_once_for_a_value_and_never_mistakes_a_later_one_for_it():
    listed, value = cache_by_identity(list), (1,)
    assert listed(value) is listed(value)
    assert [listed((number,)) for number in range(1000)] == [[number] for number in range(1000)]
