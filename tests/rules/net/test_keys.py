from tests.scenes import Table, add_file, add_wire, guarded_net, leave_key


def holding(kind, net):
    leave_key(net, kind)
    table = Table(net)
    table.act("go step-1", f"read {kind}")
    return table


def changing_keys():
    net = guarded_net("watchdog")
    add_wire(net.target, "watchdog", "connect", order="change-keys")
    return net


def test_a_key_is_sure_but_leaves_evidence():
    table = holding("password", guarded_net(security="secure", skill=30)).at_login()
    assert (table.option("unlock password").odds, table.notes("unlock password")) == (1, ["evidence"])
    table.act("unlock password")
    assert (table.lab.access, table.lab.log.evidence) == ("user", 1)


def test_a_key_opens_only_its_own_gate():
    table = holding("password", guarded_net("vault-door")).on_floor()
    assert table.why_not("unlock password-2") == "no-key"


def test_an_admin_key_makes_you_admin():
    table = holding("admin", guarded_net()).at_login()
    table.act("unlock password")
    assert table.lab.access == "admin"


def test_a_clue_says_where_a_key_is_without_giving_it():
    net = guarded_net()
    add_file(net.systems["step-1"], "mail", text="Try next door.", clues=[leave_key(net)])
    table = Table(net)
    table.act("go step-1", "read mail")
    assert [(key.system, key.kept_at, key.held) for key in table.view.keys] == [("lab", "step-1", False)]


def test_a_changed_key_stops_working_and_can_be_fetched_again():
    table = holding("password", changing_keys()).at_login()
    table.wait_for("keys-changed")
    assert table.why_not("unlock password") == "no-key"
    table.act("go step-1", "read password", "go lab", "unlock password")
    assert table.lab.access == "user"


def test_a_key_that_changes_while_you_type_it_opens_nothing():
    net = changing_keys()
    net.target.phase_ms = 50
    table = holding("password", net).at_login()
    assert table.act("unlock password") == ["barks", "keys-changed", "moot"]
    assert table.lab.access == "denied"


def test_new_keys_end_only_the_logins_that_are_not_on_your_line():
    staying, leaving = Table(changing_keys()).on_floor(), Table(changing_keys()).on_floor()
    leaving.act("go step-1")
    assert [table.wait_until(3000).lab.access for table in (staying, leaving)] == ["user", "denied"]
