"""Run a tabletop wargame campaign with no referee. The public surface is `camp.contract`."""
