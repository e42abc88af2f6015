from tests.scenes import Table, guarded_net


def found(table):
    return [piece.name for piece in table.lab.ice]


def next_door(net, **rest):
    table = Table(net, **rest)
    table.act("go step-1")
    return table


def test_recon_runs_free_on_a_neighbour_that_is_not_secure():
    table = next_door(guarded_net("three-strikes"))
    assert (table.now, table.lab.phase_ms) == (200, 500)
    assert [(piece.name, piece.skill) for piece in table.lab.ice] == [("password", 12), ("alarm", 12)]
    assert table.lab.piece("password").wires[0].launch == "alarm"


def test_a_secure_neighbour_takes_a_launch_and_only_one():
    table = next_door(guarded_net("alarm", security="secure"))
    assert found(table) == []
    table.act("run recon lab")
    assert found(table) == ["password", "alarm"]
    assert table.why_not("run recon lab") == "no-target"


def test_there_is_no_free_recon_without_the_program():
    table = Table(guarded_net())
    table.act("unload recon", "go step-1")
    assert not table.lab.scouted


def test_arriving_gives_one_second_look_at_deck_operation():
    table = next_door(guarded_net("alarm"), skills={"recon": 5}, looks=11)
    assert found(table) == []
    assert "second-look" in table.act("go lab")
    assert found(table) == ["password", "alarm"]


def test_a_gate_in_your_way_shows_but_its_odds_do_not_until_you_try_it():
    table = Table(guarded_net(skill=20), skills={"recon": 5}, looks=5).at_login()
    option = table.option("run webster password")
    assert (table.lab.piece("password").skill, option.odds, option.working.against) == (None, None, None)
    table.finish("run webster password")
    assert table.rolls()[0].odds is None
    assert table.option("run webster password").working.against == 20


def test_a_mask_takes_2_from_looks_at_all_but_itself_and_passwords():
    net = guarded_net("alarm", "mask")
    assert found(next_door(net, skills={"recon": 12})) == ["password", "mask"]
    assert found(next_door(net, skills={"recon": 13})) == ["password", "alarm", "mask"]


def test_a_wire_to_unfound_ice_ends_in_a_question_mark():
    table = next_door(guarded_net("three-strikes", "mask"), skills={"recon": 12})
    assert table.lab.piece("password").wires[0].launch == "?"


def test_study_shows_conditions_and_gives_1():
    table = Table(guarded_net("three-strikes")).at_login()
    assert table.lab.piece("password").wires[0].unread
    table.act("run recon password")
    wire = table.lab.piece("password").wires[0]
    assert (wire.unread, wire.nth) == (False, 2)
    assert table.modifiers("run webster password") == {"studied": 1}


def test_a_wire_that_fires_is_seen_and_so_is_ice_that_acts():
    table = Table(guarded_net("three-strikes", skill=20), skills={"recon": 5}, looks=5).at_login()
    table.finish("run webster password")
    assert table.lab.piece("password").wires == ()
    table.finish("run webster password")
    table.wait_for("alarm")
    wire = table.lab.piece("password").wires[0]
    assert (wire.launch, wire.nth) == ("alarm", 2)


def test_pieces_are_numbered_in_the_order_that_you_find_them():
    net = guarded_net("control-door", "vault-door")
    net.target.ice["front-door"] = net.target.ice.pop("front-door")
    table = Table(net, skills={"recon": 5}, looks=5).on_floor()
    assert {piece.name: piece.guards for piece in table.lab.ice} == {
        "password": "floor",
        "password-2": "control",
        "password-3": "vault",
    }


def test_what_changes_while_you_are_away_shows_only_when_you_return():
    table = Table(guarded_net("alarm")).at_login()
    table.act("run corrode alarm", "go step-1")
    assert table.wait_until(5000).lab.piece("alarm").state == "running"
    assert table.at_login().lab.piece("alarm").state == "dead"
