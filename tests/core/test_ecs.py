from attrs import frozen

from netrunner.core.ecs import World, derived


@frozen
class Mark:
    value: int


def test_a_copy_and_its_original_never_see_each_others_writes():
    world = World()
    entity = world.spawn(Mark(1))
    twin = world.copy()
    world.put(entity, Mark(2))
    assert twin.get(entity, Mark) == Mark(1)
    twin.remove(entity, Mark)
    assert world.get(entity, Mark) == Mark(2)


def test_queries_go_by_entity_whatever_the_order_of_writing():
    world = World()
    world.put(9, Mark(0))
    world.put(3, Mark(0))
    assert [entity for entity, _ in world.each(Mark)] == [3, 9]


def test_changes_are_what_differs_and_no_more():
    world = World()
    same, changed, removed = (world.spawn(Mark(1)) for _ in range(3))
    later = world.copy()
    later.put(same, Mark(1))
    later.update(changed, Mark, value=2)
    later.remove(removed, Mark)
    assert list(later.changes_since(world)) == [(Mark, changed, Mark(2)), (Mark, removed, None)]


def test_a_derived_value_is_kept_in_copies_until_what_it_reads_changes():
    @frozen
    class Read:
        amount: int

    @frozen
    class Unread:
        amount: int

    calls = []

    @derived(Read)
    def doubled(world, entity):
        calls.append(entity)
        return 2 * world.get(entity, Read).amount

    world = World()
    entity = world.spawn(Read(1))
    assert doubled(world, entity) == 2
    twin = world.copy()
    twin.put(entity, Unread(5))
    assert (doubled(twin, entity), len(calls)) == (2, 1)
    twin.put(entity, Read(4))
    assert (doubled(twin, entity), doubled(world, entity), len(calls)) == (8, 2, 2)
