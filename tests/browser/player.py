"""A player at a desk that has the engine. `page` may also be the frame of Play now."""

from camp.engine.dice import Stream
from camp.engine.drafts import drafts_of
from camp.files.writing import as_yaml
from camp.session import playing
from camp.session.opening import reading
from tests.club import Club

GAMES = ["roadwar", "convoy", "hexwar", "league", "skirmish", "starship"]


def new(folder, game, *rules, players=("red", "blue")):
    club = Club(folder)
    club.run("new", "--game", game, "--player", *players, *(f"--rule={rule}" for rule in rules))
    return club


def go_to_desk(page, address, club, name):
    page.goto(f"{address}{club.folder.name}/desk.html")
    page.locator(f".desks a[href$='-{name}.html']").first.click()
    checked(page)


def checked(page):
    """Wait until the engine has judged what is on the desk."""
    page.locator("#verdict[data-state=checked]").wait_for()


def type_in(page, text):
    if page.locator("#to-editor").count():
        page.locator("#to-editor").click()
    page.locator("#editor").fill(text)
    checked(page)


def problems(page):
    """The engine's problems as the desk lists them: the line, the severity and the message."""
    found = page.locator("#problems li[data-line], #warnings li").evaluate_all(
        "items => items.map(({dataset: d}) => [+d.line, d.severity, d.message])"
    )
    return sorted(map(tuple, found))


def start_from(page, label):
    page.locator("#starts button", has_text=label).first.click()
    checked(page)


def bots_files(club, player, seeds, styles=None):
    """The path of the player's draft, and what bots of every style would write in it."""
    with reading(club.folder) as campaign:
        game, (draft, *_) = campaign.game, drafts_of(campaign, player)
        styles, files = styles or [*game.bot_styles, *game.other_bot_styles], []
        for seed in seeds:
            style, dice = styles[seed % len(styles)], Stream(bytes([seed]), "")
            if draft.is_move:
                files.append(game.bot_move(campaign.state, player, style, dice))
            else:
                files.append(game.bot_file(campaign.state, draft.owed, style, dice))
        return draft.path, [as_yaml(file or {"pass": True}) for file in files]


def under_way(folder, game, files=3, *rules):
    """A campaign in which red has sent some files, as a bot would have, against a bot."""
    club = Club(folder)
    options = [f"--rule={rule}" for rule in rules]
    club.run("new", "--game", game, "--player", "red", "--bot", "blue", *options)
    playing.play_on(folder)
    for _ in range(files):
        playing.play(folder, "red", bots_files(club, "red", [0])[1][0])
    return club
