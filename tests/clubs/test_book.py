"""A club's limits."""

import pytest

from service.domain.access import Actor
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import MAX_MEMBERS, Club
from service.domain.errors import Conflict
from service.domain.game import Now
from service.store.clubs import ClubRows, club_write
from service.store.store import Store


@pytest.fixture
def book(server):
    store = Store(server.redis_url)
    club = Club(id=f"{store.now().wall:021x}", name="Big", created_at=Now().date, private=True)
    return ClubBook(club, ClubRows(store, club.id), Actor("operator", operator=True), Now())


def test_a_full_class_fits_beside_its_organisers_and_is_read_in_pages(server, book):
    book.add_member("Teacher", role="owner")
    for number in range(MAX_MEMBERS):
        book.add_member(f"Student {number}")
    with pytest.raises(Conflict, match="room for 5000 members"):
        book.add_member("One too many")
    book.remove_member("m4000")
    assert Store(server.redis_url).commit([club_write(None, book)]) == [True]

    page = server.operator().ok("GET", f"/v1/clubs/{book.club.id}/members", cursor=3998, limit=2)
    assert ([row["id"] for row in page["items"]], page["next"]) == (["m3999", "m4001"], "4001")


def test_a_player_has_one_row(book):
    book.add_member("Ada", player="1")
    with pytest.raises(Conflict, match="as Ada"):
        book.add_member("Ada again", player="1")
