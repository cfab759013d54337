"""A page is told who has a seat, and never has to work it out from a name."""

import pytest

from palazzo.record.reader import read_record


def identities(players):
    return [(player["name"], player["bot"], player["is_tutor"]) for player in players]


def test_unnamed_seats_have_names_in_the_record_and_none_on_the_page(host, visit):
    table = host.open_table(players=[{"here": True}, {}, {"bot": "mason"}, {"bot": "mason"}])["id"]
    players = visit(host, table).order("sit", seat=1)["game"]["players"]
    assert [player["name"] for player in players] == [""] * 4
    stored = read_record(host.record(table)).header.terms.players
    assert [player.name for player in stored] == ["Player 1", "Player 2", "Mason 3", "Mason 4"]


@pytest.mark.parametrize(
    ("stored", "bot", "given"),
    [
        ("Joueur 2", None, ""),
        ("Spieler 1", None, "Spieler 1"),
        ("Mason", None, "Mason"),
        ("Maurer", "mason", ""),
        ("Étourdi 2", "random", ""),
        ("Robbie", "mason", "Robbie"),
    ],
)
def test_a_name_that_a_page_once_translated_is_no_given_name(host, visit, stored, bot, given):
    table = host.open_table(players=[{"name": "Ada"}, {"name": stored, "bot": bot}])["id"]
    (summary,) = host.summaries(ids=[table])
    for players in (visit(host, table).game["players"], summary["players"]):
        assert identities(players)[1] == (given, bot, False)


def test_the_tutor_is_known_at_a_new_lesson_and_in_an_old_record(host):
    lesson = host.open_table(players=[{}, {"bot": "apprentice"}], scenario={"name": "lesson"})["id"]
    old = host.upload(host.record(lesson).replace(b'"Tutor"', b'"Lehrer"'))
    for table in (lesson, old):
        assert identities(host.story(table)["steps"][0]["game"]["players"])[1] == ("", "apprentice", True)
