"""Schemas let pass what camp takes, mark what it does not, and reach editors through drafts."""

import json
import re
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from camp.engine import registry
from tests.club import ROOT, run
from tests.files.kinds import SAMPLES

GAMES = sorted({sample.game for sample in SAMPLES})
POINTER = "# yaml-language-server: $schema="
DRAFT = "drafts/w02p1-orders-saints.yaml"
ORDERS = "turns/w02p1/orders/saints.yaml"


class EditorsLoader(yaml.CSafeLoader):
    """Editors read YAML 1.2, in which yes, 1:10 and dates are text, and so is every key."""

    yaml_implicit_resolvers = {}

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


for tag, pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "float": r"[-+]?[0-9]+(\.[0-9]*)?",
    "merge": "<<",
}.items():
    EditorsLoader.add_implicit_resolver(
        f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None
    )


@cache
def schemas(game):
    printed = json.loads(run("schema", "--game", game).stdout)
    return {name.removeprefix(f"{game}-"): schema for name, schema in printed.items()}


def marks(schema, text):
    found = Draft7Validator(schema).iter_errors(yaml.load(text, EditorsLoader))
    return [f"{error.json_path}: {error.message[:200]}" for error in found]


def front_matter(text):
    return text.split("---\n")[1] if text.startswith("---\n") else text


def described(schema):
    """Each key at any depth, and what is said of it."""
    if isinstance(schema, dict):
        is_table = len({json.dumps(v) for v in schema.get("properties", {}).values()}) == 1
        for key, value in schema.get("properties", {}).items() if not is_table else ():
            yield key, value.get("description")
    for inner in schema.values() if isinstance(schema, dict) else schema:
        if isinstance(inner, dict | list):
            yield from described(inner)


@pytest.mark.parametrize("game", GAMES)
def test_schemas_are_sound_and_explain_every_key(game):
    for kind, schema in schemas(game).items():
        Draft7Validator.check_schema(schema)
        assert [key for key, meaning in described(schema) if not meaning] == [], kind


@pytest.mark.parametrize("sample", SAMPLES, ids=str)
def test_a_sample_passes_and_a_wrong_key_does_not(sample):
    schema, text = schemas(sample.game)[sample.kind], front_matter(sample.clean)
    assert marks(schema, text) == []
    assert marks(schema, re.sub(r"[a-z][\w/-]*:", lambda key: key[0].title(), text)) == []
    assert marks(schema, re.sub(r": \[([\w :-]+)\]", r": \1", text)) == []
    assert marks(schema, re.sub(r"(?m)^([\w-]+:).*(\n .*)*", r"\1", text)) == []
    assert marks(schema, f"{text}wrong: {{wrong: 1}}\n")


@pytest.mark.parametrize(
    ("kind", "text", "is_marked"),
    [
        ("orders", "defend: {C&C: {dropped: $2,000}, Command and Control: none}", False),
        ("orders", "defend:\n  intel:\n    dropped: $2,000\npatrols:\nhospital: ace", False),
        ("orders", "raids: {target: No, asset: Intel, units: {bus: 007}}\npass: Y", False),
        ("orders", "raise: command, supply\nrepair: [zap-1, {unit: bus}]\ntable: TRUE", False),
        ("orders", "prisoners: {a/b: ransom 3000, a/c: 3000}\nanswers: {ace: true}", False),
        ("catalog", "designs: {zap: {acc: '2,5', armor: {rear: 5}, weapons: {gun: laser}}}", False),
        ("report", "shots at objective: 2 000\nunits: {a/b: wrecked}", False),
        ("campaign", "players: red, blue\nrules: {Weeks: 08}", False),
        ("orders", "raids: [{target: red, aset: command}]", True),
        ("orders", "raids: [{asset: kommand}]", True),
        ("orders", "defend: {suply: {}}", True),
        ("orders", "pass: maybe", True),
        ("orders", "buy: {zap: {count: 2.7}}", True),
        ("orders", "buy: {zap: {count: 1001}}", True),
        ("orders", "buy: {zap: {count: five}}", True),
        ("campaign", "rules: {weaks: 6}", True),
        ("campaign", "players: {red: {bot: clever}}", True),
    ],
)
def test_what_is_marked(kind, text, is_marked):
    assert bool(marks(schemas("roadwar")[kind], text)) == is_marked


@pytest.mark.parametrize("sample", [sample for sample in SAMPLES if sample.is_sent], ids=str)
def test_a_draft_points_at_a_schema_that_it_passes(stage, sample):
    stage.file.unlink()
    for player in ("red", "blue"):
        stage.run("draft", "--as", player)
    pointed_at = []
    for draft in stage.folder.glob("drafts/*.yaml"):
        text = draft.read_text(encoding="utf-8")
        schema = json.loads(stage.read(f"drafts/{text.splitlines()[0].removeprefix(POINTER)}"))
        assert marks(schema, text) == []
        pointed_at.append(schema)
    assert schemas(sample.game)[sample.kind] in pointed_at


@pytest.mark.parametrize(
    "config", sorted(ROOT.glob("campaigns/*/campaign.yaml")), ids=lambda p: p.parent.name
)
def test_an_example_campaigns_files_pass(config):
    game = yaml.safe_load(config.read_bytes())["game"]
    samples = [sample for sample in SAMPLES if sample.game == game]
    for file in config.parent.rglob("*.yaml"):
        where = file.name if file.stem in schemas(game) else f"{file.parent.name}/"
        kinds = {sample.kind for sample in samples if where in sample.path}
        text = file.read_text(encoding="utf-8")
        assert [] in [marks(schemas(game)[kind], text) for kind in kinds], file


def test_the_manuals_examples_pass():
    for page in (ROOT / "docs").rglob("*.md"):
        game = page.parent.name if page.parent.name in GAMES else "roadwar"
        for text in re.findall(r"(?s)```yaml\n(.*?)```", page.read_text(encoding="utf-8")):
            assert any(not marks(one, front_matter(text)) for one in schemas(game).values()), text


def test_outside_a_campaign_it_prints_every_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = json.loads(run("schema").stdout)
    assert {name.partition("-")[0] for name in printed} == set(registry.installed())
    assert "--game" in run("schema", "--kind", "orders", status=2).stderr
    assert "'hexwar'?" in run("schema", "--game", "hexwat", status=2).stderr


def test_inside_one_it_prints_that_games_even_if_a_file_is_wrong(played, monkeypatch):
    monkeypatch.chdir(played.folder)
    played.edit("campaign.yaml", "weeks", "weaks")
    assert list(json.loads(run("schema").stdout)) == [f"roadwar-{k}" for k in schemas("roadwar")]
    assert json.loads(run("schema", "--kind", "Orders").stdout) == schemas("roadwar")["orders"]
    assert "'orders'?" in run("schema", "--kind", "order", status=2).stderr
    played.edit("campaign.yaml", "roadwar", "chess")
    assert "--game" in run("schema", status=1).stderr


def test_it_writes_them_to_a_folder_that_the_campaign_does_not_mind(played):
    played.run("schema", "--out", played.folder / "schemas")
    assert json.loads(played.read("schemas/roadwar-rolls.json")) == schemas("roadwar")["rolls"]
    assert played.problems() == []


def test_a_problem_in_a_draft_has_the_line_that_the_editor_shows(played):
    played.run("draft", "--as", "saints")
    played.write(DRAFT, played.read(DRAFT).splitlines()[0] + "\n\nreload: [falkon]\n")
    assert [problem["line"] for problem in played.problems()] == [3]
    assert f"{DRAFT}:3:" in played.refused("send", "--as", "saints")


@pytest.mark.slow
@pytest.mark.parametrize("by_name", [False, True])
def test_no_pointer_is_sent(played, by_name):
    played.run("draft", "--as", "saints")
    text = played.read(DRAFT).partition("\n")[2]
    file = played.write(DRAFT, f"{played.read(DRAFT)}{POINTER}/home/ann/orders.json\n")
    played.run("send", "--as", "saints", *[file] * by_name)
    assert played.read(ORDERS) == text
    assert "already been sent" in played.run("send", "--as", "saints").stdout
    played.run("resolve", "--close")
    assert not file.exists()


def test_a_draft_that_is_copied_into_place_counts_as_sent(played):
    played.run("draft", "--as", "saints")
    played.write(ORDERS, played.read(DRAFT) + "# mine\n")
    played.write(DRAFT, played.read(ORDERS))
    assert "did not count" not in played.run("resolve", "--close").stderr
    assert not (played.folder / DRAFT).exists()


def test_a_game_with_no_glossary_or_rulebook_has_schemas_too(toy):
    assert "toy-campaign" in json.loads(toy.run("schema").stdout)
    toy.run("draft", "--as", "red")
    assert list(toy.folder.glob("drafts/.schemas/*.json"))
