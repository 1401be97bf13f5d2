import pytest

from tests.engine import forgery

SAINTS = "organizations/saints.yaml"


def test_changed_and_deleted_files_come_back_and_no_edit_is_lost(played):
    before = played.snapshot()
    for name in ("Bishop", "Canon"):
        played.edit(SAINTS, "Deacon", name)
        (played.folder / "turns/w01p2/orders/jackals.yaml").unlink()
        played.run("restore")
    assert played.snapshot().items() > before.items()
    first, second = map(played.read, sorted(played.folder.glob("drafts/*.bak")))
    assert "Bishop" in first
    assert "Canon" in second
    assert played.run("check").stderr == ""


def test_with_nothing_changed_it_writes_nothing(played):
    before = played.snapshot()
    played.run("restore")
    assert played.snapshot() == before


@pytest.mark.parametrize("path", ["../out.yaml", ".git/config", "catalog.yaml", "turns/../x.yaml"])
def test_a_doctored_record_cannot_make_it_write_anything_but_orders(played, path):
    entries = forgery.read(played)
    forgery.first(entries, input=SAINTS)[0]["input"] = path
    forgery.write(played, entries, "chain")
    assert path in played.refused("restore")
    assert [file.name for file in played.folder.parent.iterdir()] == ["route-9"]
