"""Road War's own pages of the site. Their templates are in templates/roadwar.

battles      a page for each battle, made with the `battle_*` modules
dossiers     a page for each organization, from its `history`, `careers`, `ledger` and `asset_chart`
catalog      the catalog's page
raid_lanes   the picture at the head of a turn's page
honours      awards beside the win
"""
