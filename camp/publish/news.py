"""A campaign's latest news in a line or two, for a chat."""

from camp.engine.campaign import Campaign
from camp.files.ids import id_from
from camp.publish.links import full_address
from camp.publish.turn_reports import turn_reports


def latest(campaign: Campaign, folder_name: str) -> list[str]:
    """The last turn's headline, and its report's address in a site built from such a folder."""
    told = [report for report in turn_reports(campaign) if report.headlines or report.is_over]
    if not told:
        return []
    report = told[-1]
    headline = report.headlines[0].line.text if report.headlines else "the report is out."
    address = full_address(campaign.config.site, f"{id_from(folder_name)}/{report.path}")
    return [f"{report.title}: {headline}", *([address] if address else [])]
