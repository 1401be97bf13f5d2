"""The files at the site's root that come with the engine."""

from collections.abc import Iterator

from camp.engine import registry
from camp.engine.game import Page
from camp.publish.browser import Engine

_OFFERED_FIRST = "roadwar"


def pages(engine: Engine) -> Iterator[Page]:
    loaded = {name: game for name in registry.installed() if (game := registry.load(name))}
    games = [
        {
            "id": name,
            "title": game.title,
            "about": game.about,
            "seats": game.usual_players,
            "styles": list(game.bot_styles),
            "rules": "\n".join(f"{key}: {value}" for key, value in game.suggested_rules.items()),
        }
        for name, game in sorted(loaded.items(), key=lambda pair: pair[0] != _OFFERED_FIRST)
    ]
    summary = "Play a whole campaign in your browser, against bots or around one table."
    yield Page("play.html", "site/play.html", "Play now", {"games": games}, summary=summary)
    yield Page("service-worker.js", "site/service-worker.js.j2", "", {"kept": list(engine.files)})
