"""A campaign's front page and its turn reports."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from camp.engine import inbox, seats
from camp.engine.campaign import Campaign
from camp.engine.game import Honour, Owed, Page, Standing
from camp.publish import calendar
from camp.publish.chart import score_chart
from camp.publish.file_status import FileStatus, statuses
from camp.publish.turn_reports import RESULT, TurnReport
from camp.publish.view import CampaignView


def pages(view: CampaignView) -> Iterator[Page]:
    campaign, game, reports = view.campaign, view.game, view.reports
    over = [report for report in reports if report.is_over]
    latest = next((report for report in reversed(reports) if report.headlines), None)
    battles = calendar.table_battles(campaign)
    by_path, missing = statuses(campaign), inbox.missing(campaign)
    overview = {
        "drawn": view.picture,
        "statuses": by_path,
        "missing": [owed for owed in missing if owed not in battles or by_path[owed.path].returned],
        "unawaited": _unawaited(campaign, by_path, missing),
        "battles": battles,
        "night": calendar.next_table_night(campaign),
        "winners": campaign.game_state.winners,
        "verdict": campaign.game_state.verdict,
        "honours": [] if campaign.window else _honours(view),
        "latest": latest,
        "news": _news(latest, campaign.game_state.verdict) if latest else [],
        "photo": _share_path(view, latest) if latest else None,
        "stories": view.dispatches[:3],
        "moves": movement(over[-2].standings, view.standings) if len(over) > 1 else {},
        "chart": score_chart(over) if len(over) > 1 else None,
    }
    summary = latest.headlines[0].line.text if latest else f"A campaign of {game.title}."
    yield Page("index.html", "site/campaign.html", campaign.title, overview, summary=summary)
    for number, report in enumerate(reports):
        moves = movement(reports[number - 1].standings, report.standings) if number else {}
        stories = [story for story in view.dispatches if story.turn == report.turn]
        context: dict[str, object] = {
            "report": report,
            "number": number,
            "moves": moves,
            "stories": stories,
        }
        photo = _share_path(view, report)
        context |= {"drawn": report.picture, "photo": photo}
        summary = " ".join(told.line.text for told in report.headlines[:2])
        yield Page(report.path, "site/turn.html", report.title, context, summary=summary)
        if photo:
            yield Page(photo, "", "", content=partial(_share_picture, view, report))


def _news(report: TurnReport, verdict: str) -> list[str]:
    """The headlines, less the result if the verdict above them has just told it."""
    lines = [line for _, line in report.headlines]
    return [line.text for line in lines if not verdict or line.weight < RESULT] or [lines[0].text]


def _honours(view: CampaignView) -> list[Honour]:
    """The honours, but for any that every player shares, as that sets nobody apart."""
    honours = list(view.game.honours(view.state, view.annals))
    shares = Counter((honour.title, honour.why) for honour in honours)
    return [each for each in honours if shares[each.title, each.why] < max(len(view.names), 2)]


def _share_path(view: CampaignView, report: TurnReport) -> str | None:
    return None if view.is_played_here else f"turns/{report.turn}.jpg"


def _share_picture(view: CampaignView, report: TurnReport) -> bytes:
    from camp.publish import share_pictures

    headline = report.headlines[0].line.text.rstrip(".") if report.headlines else report.title
    kicker, rows = f"{report.title} · {view.campaign.title}", report.rivals
    rows = sorted((row for row in rows if row.player in view.rival_colours), key=lambda r: r.rank)
    return share_pictures.draw(kicker, headline, view.game.score_name, rows, view.rival_colours)


def _unawaited(
    campaign: Campaign, by_path: Mapping[str, FileStatus], missing: Sequence[Owed]
) -> list[Owed]:
    """The files that nobody waits for, whose owners should know that they can still send them."""
    awaited, people = {owed.path for owed in missing}, set(seats.people(campaign))
    return [
        status.owed
        for path, status in by_path.items()
        if not campaign.progress.freeze
        and path not in awaited
        and people.intersection(status.owed.players)
        and (status.returned or status.must_send_again or (status.was_missed and not status.is_in))
    ]


def movement(before: Sequence[Standing], after: Sequence[Standing]) -> dict[str, int]:
    """Places gained. While all are level there are no places yet, so none are gained or lost."""
    ranks = {standing.player: standing.rank for standing in before}
    if len(set(ranks.values())) < 2:
        return {}
    return {row.player: ranks.get(row.player, row.rank) - row.rank for row in after}
