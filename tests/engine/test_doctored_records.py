"""Records that were changed, and then had their whole chain hashed again."""

import pytest

from tests.engine import forgery


def test_verify_names_an_entry_that_the_rules_refuse(played):
    entries = forgery.read(played)
    del entries[1][1:-1]
    forgery.write(played, entries, "chain")
    assert played.refused("verify").startswith("record/000002")


def test_a_false_turn_fails_under_any_rules_version(played):
    entries = forgery.read(played)
    entries[1][-2]["turn"] = "zz"
    entries[1][0]["rules_version"] = 0
    forgery.write(played, entries, "chain")
    assert played.refused("log").startswith("record/000002")


def test_senseless_recorded_settings_give_no_traceback(played):
    entries = forgery.read(played)
    designs = entries[0][0]["settings"]["designs"]
    unowned = next(key for key, design in designs.items() if design.get("weapons"))
    next(iter(designs[unowned]["weapons"].values()))["type"] = "zz"
    forgery.write(played, entries, "chain")
    assert played.refused("draft", "--as", "saints").startswith("record/000001")


def test_a_newer_rules_version_is_no_excuse(played):
    entries = forgery.read(played)
    line, index, _ = forgery.first(entries, type="detection")
    line["modifier"] += 1
    entries[index][0]["rules_version"] = 999
    forgery.write(played, entries, "chain")
    assert "upgrade" in played.refused("verify")


@pytest.mark.parametrize("change", [{"missed": ["organizations/saints.yaml"]}, {"game": "chess"}])
def test_verify_checks_the_header(played, change):
    entries = forgery.read(played)
    entries[1][0].update(change)
    forgery.write(played, entries, "chain")
    assert played.refused("verify").startswith("record/000002")


def test_changing_the_game_is_blamed_on_campaign_yaml(toy):
    toy.run("resolve", "--close")
    toy.edit("campaign.yaml", "game: toy", "game: roadwar")
    assert toy.refused("status").startswith("campaign.yaml:")


def test_an_impossible_table_roll_fails(played):
    entries = forgery.read(played)
    line, index, _ = forgery.first(entries, type="detection", raider="saints")
    line["roll"] = entries[index][0]["rolls"]["detect-saints-militia-command"] = 99
    forgery.write(played, entries, "chain")
    played.refused("verify")
