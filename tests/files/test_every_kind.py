"""Every way of typing and saving a file, tried on every kind of file."""

import re
import unicodedata
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from camp.engine import registry, schemas
from tests.club import Club, link, run
from tests.files.kinds import SAMPLES, SAVED, steady

pytestmark = pytest.mark.slow


def every(wanted=lambda sample: True):
    return pytest.mark.parametrize("sample", [s for s in SAMPLES if wanted(s)], ids=str)


def in_yaml(sample, change):
    """A dispatch is YAML only between its two lines of dashes."""
    if sample.kind != "dispatch":
        return change(sample.clean)
    _, head, body = sample.clean.split("---\n")
    return f"---\n{change(head)}---\n{body}"


def with_value(sample, key, typed):
    """The sample with the key's first value typed anew, where {} is the old one, and its line."""
    found = re.search(rf"(?<![\w-]){key}: ([^,}}\n]+)", sample.clean)
    before, after = sample.clean[: found.start(1)], sample.clean[found.end(1) :]
    return before + typed.format(found[1]) + after, before.count("\n") + 1


def expect(stage, content, line, words, severity="error"):
    """Nothing that is wrong with a dispatch is worse than a warning."""
    severity = "warning" if stage.sample.kind == "dispatch" else severity
    reading = stage.take(content)
    wanted = rf"{stage.sample.path}:{line}:\d+: {severity}: .*{re.escape(words)}"
    assert any(re.match(wanted, problem) for problem in reading.problems), (words, reading.problems)
    assert reading.status == (severity == "error")
    return reading


def test_every_kind_of_every_game_has_a_sample():
    sampled = {(sample.game, sample.kind) for sample in SAMPLES}
    for name in registry.installed():
        game = registry.load(name)
        # A dispatch is the same in any game.
        assert {(name, kind) for kind in schemas.kinds(game) if kind != "dispatch"} <= sampled
        assert set(game.data_files) <= {sample.path for sample in SAMPLES if sample.game == name}


@every()
def test_the_sample_is_read_as_its_kind_with_no_problem(stage, sample):
    assert (stage.clean.status, stage.clean.problems) == (0, [])
    form = schemas.kinds(registry.load(sample.game))[sample.kind]
    assert set(form.model_fields) in [set(type(read).model_fields) for read in stage.clean.forms]


_TRUTH = r"(?<=: ){}(?=[,}}\n])"
TYPED = {
    "trailing spaces and blank lines": lambda text: text.replace("\n", " \t \n  \n"),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "tabs alone": lambda text: re.sub(r"(?m)^(  )+", lambda m: "\t" * (len(m[0]) // 2), text),
    "keys in capitals": lambda text: re.sub(r"[a-z][\w/-]*:", lambda m: m[0].upper(), text),
    "spaces in keys": lambda text: re.sub(r"[_-](?=[\w-]*:)", " ", text),
    "underscores in ids": lambda text: re.sub(r"(?<=[a-z])-(?=\d)", "_", text),
    "Y and N": lambda t: re.sub(_TRUTH.format("(?:(y)es|(n)o)"), lambda m: m[0][0].upper(), t),
    "on and off": lambda t: re.sub(
        _TRUTH.format("no"), "off", re.sub(_TRUTH.format("yes"), "on", t)
    ),
    "TRUE": lambda text: re.sub(_TRUTH.format("yes"), "TRUE", text),
    "curly quotes": lambda text: re.sub(r"(?<=: )(\w[\w .-]*)(?=\n|}|, \w+:)", r"“\1”", text),
    "one item where a list goes": lambda text: re.sub(r": \[([\w :-]+)\]", r": \1", text),
    "an alias": lambda text: re.sub(
        r"(?m)^([\w-]+): (.+)$", r"<<: {\1: &a \2}\n\1: *a", text, count=1
    ),
}


@every()
def test_saved_or_typed_another_way(stage, sample):
    ways = {way: save(sample.clean) for way, save in SAVED.items()}
    ways |= {way: in_yaml(sample, change) for way, change in TYPED.items()}
    if sample.kind != "dispatch":
        ways["document marks"] = f"---\n{sample.clean}...\n"
        ways["copied from a chat"] = f"```yaml\n{sample.clean}```\n"
        indented = re.sub(r"(?m)^(?=.)", "  ", sample.clean)
        ways["merged"] = f"<<:\n{indented}"
    if sample.known:
        ways["an id in capitals"] = sample.clean.replace(sample.known, sample.known.upper())
    if sample.blank:
        ways["a section left empty"] = f"{sample.clean}{sample.blank}:\n"
    money = ["${}"] * (sample.whole in ("cost", "dropped"))
    for typed in (*money, "{}.0", "+{}", "0{}") if sample.whole else ():
        ways[typed] = with_value(sample, sample.whole, typed)[0]
    differing = {
        way: reading.problems or reading
        for way, content in ways.items()
        if content != sample.clean and not is_same(reading := stage.take(content), stage.clean)
    }
    assert not differing


def is_same(reading, clean):
    """House rules and a catalog's entries are held as they were typed, and then read again."""

    def plain(forms):
        read = (form for form in forms if type(form).__name__ != "_CatalogFile")
        return [form and form.model_dump(exclude={"rules"}, warnings=False) for form in read]

    return reading._replace(forms=plain(reading.forms)) == clean._replace(forms=plain(clean.forms))


@every(lambda sample: sample.text)
def test_text_is_never_retyped(stage, sample):
    for word in ("No", "Null", "007", "1:10", "2024-13-45", "Йети ガンマ"):
        text = with_value(sample, sample.text, unicodedata.normalize("NFD", word))[0]
        reading = stage.take(text)
        assert (reading.status, reading.problems) == (0, [])
        assert f"{sample.text}='{word}'" in repr(reading.forms)


@every()
def test_windows_1252_is_read_with_a_warning(stage, sample):
    text = in_yaml(sample, lambda text: f"{text}# café\n")
    line = text.partition("é")[0].count("\n") + 1
    reading = expect(stage, text.encode("cp1252"), line, "Windows-1252", "warning")
    assert reading.forms == stage.clean.forms


@every(lambda sample: not sample.is_named)
def test_named_another_way_among_litter(stage, sample):
    for name in (".DS_Store", ".gitkeep", f"{stage.file.name}~", f"{stage.file.name}.bak"):
        stage.file.with_name(name).write_bytes(b"\0")
    name = stage.file.name.title().replace("-", "_").replace(".Yaml", ".yml")
    stage.file.rename(stage.file.with_name(name))
    reading = stage.reading()
    assert (reading.problems, reading.forms) == ([], stage.clean.forms)


@every()
def test_a_slip_gets_its_line_and_cause(stage, sample):
    lines = sample.clean.splitlines(keepends=True)
    first = 1 + (sample.kind == "dispatch")
    key = lines[first - 1].partition(":")[0]

    def opening_with(text):
        return in_yaml(sample, lambda rest: text + rest)

    expect(stage, opening_with(f"{key}:\n"), first + 1, f"lines {first} and {first + 1}")
    expect(stage, opening_with("name:Ace\n"), first, "space after the colon")
    expect(stage, opening_with("name: Ace: High\n"), first, '"Ace: High"')
    expect(stage, opening_with("name: *Ace\n"), first, '"*Ace"')
    expect(stage, opening_with("a:\n  b: 1\n\tc: 2\n"), first + 2, "tabs and spaces")
    expect(stage, opening_with("a: 1\n<<<<<<< HEAD\n"), first + 1, "merge conflict")
    if sample.kind != "dispatch":
        expect(stage, f"{sample.clean}---\n{sample.clean}", len(lines) + 1, "second document")


@every()
def test_an_unknown_word_gets_the_nearest(stage, sample):
    form = type(stage.clean.forms[-1] if sample.kind == "catalog" else stage.clean.forms[0])
    key = re.search(r"(?m)^[\w-]+", sample.clean.removeprefix("---\n"))[0]
    for word in filter(None, (sample.known, None if form.others else key)):
        found = list(re.finditer(rf"\b{word}\b", sample.clean))[0 if word == key else -1]
        before = sample.clean[: found.end()]
        text = before + word[-1] + sample.clean[found.end() :]
        reading = expect(stage, text, before.count("\n") + 1, "did you mean")
        assert re.search(rf"did you mean .*\b{word}\b", "\n".join(reading.problems))


@every(lambda sample: sample.whole)
def test_a_number_is_never_rounded_or_guessed(stage, sample):
    for typed in ("2.7", "2.000", "-2"):
        text, line = with_value(sample, sample.whole, typed)
        expect(stage, text, line, "")


@every(lambda sample: re.search(rf"(?m)^ *{sample.text}: ", sample.clean))
def test_text_lost_to_a_comment_is_a_warning(stage, sample):
    text, line = with_value(sample, sample.text, "Warehouse #3")
    expect(stage, text, line, "'#3' was read as a comment", "warning")


@every()
def test_an_empty_file(stage, sample):
    if sample.kind == "campaign":
        expect(stage, "", 1, "'game' is missing")
    elif sample.is_sent or sample.is_named or sample.kind == "dispatch":
        expect(stage, "", 1, "empty")
    else:
        # A file that may be left out is either told of, or the same as none.
        emptied = stage.take("")
        stage.file.unlink()
        is_told = any(problem.startswith(f"{sample.path}:1:1:") for problem in emptied.problems)
        assert is_told or emptied._replace(forms=[]) == stage.reading()._replace(forms=[])


@every(lambda sample: sample.kind == "campaign")
def test_a_newer_format(stage, sample):
    expect(stage, "format: 99\n" + sample.clean.removeprefix("format: 1\n"), 1, "upgrade")


@every()
def test_each_limit(stage, sample):
    first = 1 + (sample.kind == "dispatch")
    laughs = "".join(f"n{n}: &n{n} [{f'*n{n - 1}, ' * 50}]\n" for n in range(1, 9))
    expect(stage, sample.clean.ljust(2**20 + 1, "#"), 1, "limit of 1 MB")
    expect(stage, in_yaml(sample, lambda _: f"a: {'[' * 51}{']' * 51}\n"), first, "limit of 50")
    if sample.kind in ("dispatch", "sheet", "amendment", "campaign"):  # it is slow to reach
        expect(stage, in_yaml(sample, lambda _: f"n0: &n0 a\n{laughs}"), first + 3, "100,000")
    if sample.whole == "count":
        expect(stage, *with_value(sample, "count", "1001"), "or less")


@every(lambda sample: not sample.is_named)
def test_a_link_to_outside_is_not_followed(stage, sample, tmp_path):
    link(stage.file, stage.file.rename(tmp_path / "outside"))
    reading = stage.reading()
    assert re.search(rf"{sample.path}:1:1: \w+: this is a link", "".join(reading.problems))
    assert not any(form in reading.forms for form in stage.clean.forms)


@every(lambda sample: not sample.is_named and sample.kind != "dispatch")
def test_both_yaml_and_yml(stage, sample):
    stage.write(sample.path.replace(".yaml", ".yml"), sample.clean)
    assert f"{sample.path}; keep only one" in stage.refused("check")


@every(lambda sample: not sample.is_named and sample.kind not in ("campaign", "dispatch"))
def test_a_misnamed_or_misplaced_file_is_told_where_it_belongs(stage, sample):
    name = stage.file.name
    elsewhere = "turns" if "/" not in sample.path else "."
    for wrong in (f"{sample.path}.txt", f"{elsewhere}/{name}"):
        stage.reset()
        (stage.folder / wrong).parent.mkdir(exist_ok=True)
        stage.file.rename(stage.folder / wrong)
        said = stage.run("check", status=None).stderr
        assert re.search(rf"(?m)^{wrong.removeprefix('./')}:1:1: .*{sample.path}", said), said


def test_a_campaign_yaml_that_notepad_renamed(played, monkeypatch):
    (played.folder / "campaign.yaml").rename(played.folder / "campaign.yaml.txt")
    assert "rename campaign.yaml.txt" in played.run("check", status=2).stderr
    monkeypatch.chdir(played.folder)
    assert "rename campaign.yaml.txt" in run("check", status=2).stderr


@every(lambda sample: sample.is_sent or sample.kind == "amendment")
def test_once_it_is_resolved(stage, sample):
    with steady():
        stage.take(sample.clean)
        stage.run("resolve", "--close")
    for file in stage.folder.rglob("*.*"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    stage.run("verify")
    stage.write(sample.path, f"{sample.clean}# second thoughts\n")
    said = stage.refused("resolve")
    assert re.match(rf"{sample.path}:\d+:\d+: error: .*changed after.*restore", said)
    if sample.kind != "general":  # the record has only a kept secret's hash, so git must do it
        stage.run("restore")
        assert stage.read(sample.path) == sample.clean


GAMES = pytest.mark.parametrize("game", sorted({sample.game for sample in SAMPLES}))


def play_and_publish(game, folder, change):
    """Every file of a game in one campaign, since a site is slow to build. Return what is said."""
    club, said = Club(folder / "club"), ""
    samples = [sample for sample in SAMPLES if sample.game == game and not sample.rule]
    for window in range(max(sample.window for sample in samples) + 1):
        for sample in (sample for sample in samples if sample.window == window):
            for path, text in sample.with_rival().items():
                file = club.write(*change(sample if path == sample.path else None, path, text))
            if sample.kind == "amendment":
                said += club.run("amend", file).output
            if sample.kind == "sheet":
                said += run(game, "sheet", file.rename(folder / file.name)).output
        said += club.run("check").output + club.run("resolve", "--close").output
    for player in club.state()["players"]:
        said += club.run("draft", "--as", player).output
    said += club.run("check").output + club.run("status").output
    club.run("build", "--out", folder / "site")
    return said


@GAMES
def test_text_stays_text(game, tmp_path):
    def change(sample, path, text):
        typed = r'"=1+<x-ray>&amp;\e[2J\n::error::\uFFFF"'
        return path, with_value(sample, sample.text, typed)[0] if sample and sample.text else text

    with steady():
        said = play_and_publish(game, tmp_path, change)
    assert "<x-ray>" in said
    assert not re.search(r"(?m)\x1b|^\s*::", said)
    for file in (tmp_path / "site").rglob("*.*"):
        if file.suffix in (".xml", ".svg", ".atom"):
            assert not ElementTree.parse(file).findall(".//{*}x-ray")
        elif file.suffix == ".html":
            assert b"<x-ray>" not in file.read_bytes(), file
        elif file.suffix == ".csv":
            assert not re.search(rb'(?m)(^|,)"?=', file.read_bytes()), file


@GAMES
def test_ids_in_other_scripts_play_and_have_working_links(game, tmp_path):
    ids = {
        "red": "Йети",
        "blue": "ガンマ",
        "truck": "тягач",
        "pikes": "パイク",
        "dart": "дротик",
        "mill": "майна",
    }

    def change(sample, *texts):
        def other(found):
            return unicodedata.normalize("NFD", ids[found[0]])

        pattern = rf"(?<!colour: )\b({'|'.join(ids)})\b(?!-rider)"
        return [re.sub(pattern, other, text) for text in texts]

    with steady():
        assert "warning" not in play_and_publish(game, tmp_path, change)
    site = tmp_path / "site/club"
    assert {"йети", "ガンマ"} <= {page.stem for page in site.glob("organizations/*.html")}
    for page in site.rglob("*.html"):
        for path in set(re.findall(r'href="([^":#?]+)["#?]', page.read_text(encoding="utf-8"))):
            assert (page.parent / unquote(path)).exists(), (page, path)
