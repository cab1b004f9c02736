"""What is kept of a job once it is over, and what its loot fetches."""

import pytest
from msgspec import structs

from game.content.loader import stock_library
from rules.campaign import jobs
from rules.hexaldry.campaign.contacts import ASSOCIATION, CONTACTS, QUARTERMASTER
from rules.hexaldry.campaign.market import resale
from rules.hexaldry.conditions import kinds as c


def test_a_report_counts_what_changed_during_the_job(table):
    contact, table.bo.hurts = (
        next(id for id in CONTACTS if id not in table.crew.goodwill),
        {c.WOUNDS.id: 1},
    )
    table.set_out()
    pay = table.crew.job.pay
    table.crew.goodwill[contact] = 1
    table.ann.hurts[c.WOUNDS.id] = 2
    jobs.close(table.play, True)
    changes = {(one.name, one.owner): one.amount for one in table.crew.report.changes}
    assert (changes["Bits", ""], changes[CONTACTS[contact].name, ""]) == (pay, 1)
    assert changes["Wounds", "Ann"] == 2
    assert ("Wounds", "Bo") not in changes


@pytest.mark.parametrize("done", [True, False])
def test_a_job_takes_a_day_and_counts_as_tried_even_if_it_fails(table, done):
    day = table.crew.day
    table.set_out()
    jobs.close(table.play, done)
    marks = [table.play.amount(f"{how}:lamplighter") for how in ("tried", "done")]
    assert (marks, table.crew.day, table.crew.job) == ([1, done], day + 1, None)
    assert (table.crew.bits > 50) == done


@pytest.mark.parametrize(("known", "paid"), [([], 4), ([QUARTERMASTER], 6), ([ASSOCIATION], 6)])
def test_loot_sells_for_a_third_or_for_half_through_either_fence(table, known, paid):
    table.crew.goodwill = {contact.id: 1 for contact in known}
    item = structs.replace(next(iter(stock_library().items.values())), price=12)
    assert resale(table.crew, item) == paid
