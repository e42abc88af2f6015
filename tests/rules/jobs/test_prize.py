from tests.scenes import Table, add_wire, guarded_net, with_backup


def doomed(order, *, backup=True):
    """Touching the prize gives this order."""
    net = guarded_net("alarm")
    add_wire(net.target, "alarm", "touch", order=order)
    return Table(with_backup(net) if backup else net).in_vault()


def test_the_prize_shows_only_from_inside_the_vault():
    table = Table(guarded_net()).on_floor()
    assert table.lab.files == ()
    table.act("go vault")
    assert [file.name for file in table.lab.files] == ["prize"]


def test_a_download_is_evidence_and_goes_on_anywhere_in_the_system():
    table = Table(guarded_net()).in_vault()
    start = table.now
    table.act("download prize", "go floor")
    assert table.wait_for("downloaded").at_ms == start + 7000
    assert (table.view.job.done, table.lab.log.evidence) == (True, 1)


def test_leaving_stops_a_download_and_keeps_what_has_come():
    table = Table(guarded_net()).in_vault()
    table.act("download prize", "go floor", "go step-1")
    assert (table.view.tasks, table.view.job.downloaded_ms) == ((), 600)


def test_a_copy_takes_a_twentieth_of_a_download():
    table = Table(guarded_net()).in_vault()
    assert table.option("download prize").time_ms == 20 * table.option("copy prize").time_ms


def test_a_lost_prize_turns_up_once_on_another_system_and_starts_afresh():
    table = doomed("erase-prize")
    assert "prize-erased" in table.finish("download prize")
    assert (table.view.job.system, table.view.job.downloaded_ms, table.lab.files) == ("step-1", 0, ())
    table.act("go floor", "go step-1")
    assert "downloaded" in table.finish("download prize")


def test_the_backup_lies_in_the_vault_if_its_system_has_one():
    net = with_backup(guarded_net("alarm"))
    net.systems["step-1"].areas += ("vault",)
    add_wire(net.target, "alarm", "touch", order="erase-prize")
    table = Table(net).in_vault()
    table.finish("download prize")
    table.act("go floor", "go step-1", "go vault")
    assert [(file.name, file.area) for file in table.view.here.files] == [("prize", "vault")]


def test_a_copy_survives_one_erasure():
    table = doomed("erase-prize")
    table.finish("copy prize")
    table.wait_for("copy-survives")
    assert "prize-erased" in table.finish("download prize")


def test_a_copy_does_not_survive_a_move():
    table = doomed("move-prize")
    table.finish("copy prize")
    table.wait_for("prize-moved")


def test_losing_the_last_one_is_late():
    table = doomed("erase-prize", backup=False)
    table.finish("download prize")
    assert (table.run.outcome.result, table.run.outcome.cause) == ("late", "prize-erased")


def test_nothing_is_told_after_the_end():
    net = guarded_net("datalock")
    net.target.ice["datalock"].integral = True
    table = Table(net).at_login()
    table.act("run corrode password")
    table.wait_for("corroded")
    table.in_vault().act("run corrode datalock")
    table.wait_for("end")
    assert table.kinds[-2:] == ["corroded", "end"]


def test_no_order_threatens_a_prize_that_you_already_have():
    net = guarded_net("vault-door", "control-door")
    add_wire(net.target, "control-door", "open", order="erase-prize")
    table = Table(net).on_floor()
    assert table.option("run webster password-3").threat
    table.finish("run webster password-2")
    table.act("go vault")
    table.finish("download prize")
    table.act("go floor")
    assert not table.option("run webster password-3").threat
    table.finish("run webster password-3")
    assert table.coming("order") == []
