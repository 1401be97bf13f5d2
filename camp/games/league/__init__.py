"""League: a campaign for any tabletop game, whose battles camp never sees."""
