"""A campaign's latest news in a line or two, for a chat."""

from camp.engine.campaign import Campaign
from camp.files.ids import id_from
from camp.publish.links import full_address
from camp.publish.turn_reports import turn_reports


def latest(campaign: Campaign, folder_name: str) -> list[str]:
    """The headline of the turn that was last played in, and its report's address.

    That is in a site built from such a folder. A turn that is under way may have no news yet.
    """
    played = [entry.header.turn for entry in campaign.entries if entry.header.kind == "resolve"]
    report = next((r for r in turn_reports(campaign) if [r.turn] == played[-1:]), None)
    if not (report and (report.headlines or report.is_over)):
        return []
    headline = report.headlines[0].line.text if report.headlines else "the report is out."
    address = full_address(campaign.config.site, f"{id_from(folder_name)}/{report.path}")
    return [f"{report.title}: {headline}", *([address] if address else [])]
