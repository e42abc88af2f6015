"""Chains and patient launches are efforts, and only three between audits are free."""

import pytest

from tests.scenes import Table, guarded_net

CHAIN = ("run shield + run stealth", "close shield", "close stealth")


def after_chains(count):
    table = Table(guarded_net(), hacking=20).at_login()
    table.act(*CHAIN * count)
    return table


def strain_on(table, text):
    option = next(each for each in table.run.options_at(text.split()[-1]) if each.text == text)
    return dict(option.working.modifiers).get("strain", 0)


def test_each_chain_after_the_third_is_one_harder():
    table = after_chains(6)
    firsts = [roll.skill for roll in table.rolls("chain")][::2]
    assert firsts == [20, 20, 20, 19, 18, 17]


@pytest.mark.parametrize(("chains", "strain"), [(0, 0), (2, 0), (3, -1), (5, -3)])
def test_a_patient_launch_shares_the_strain_and_a_careful_one_has_none(chains, strain):
    table = after_chains(chains)
    assert (table.view.deck.efforts, table.view.deck.strain) == (chains, strain)
    assert strain_on(table, "run webster password patient") == strain
    assert strain_on(table, "run webster password careful") == 0


@pytest.mark.parametrize(("pace", "efforts"), [("patient", 1), ("careful", 0), ("rushed", 0)])
def test_only_a_patient_launch_counts_and_closing_it_gives_nothing_back(pace, efforts):
    table = after_chains(0)
    table.act(f"run recon password {pace}")
    table.act(*["close recon"] * table.offers("close recon"))
    assert table.view.deck.efforts == efforts


def test_the_roll_is_the_one_that_was_shown():
    table = after_chains(3)
    table.finish("run webster password patient")
    assert table.rolls("webster")[0].skill == 14 + 2 - 1


def test_an_audit_clears_it():
    table = after_chains(4)
    table.wait_for("audit")
    assert (table.view.deck.efforts, table.view.deck.strain) == (0, 0)
