"""The data that the rules work on. Nothing here rolls a die or changes a campaign.

words          the game's own words, and players' other names for them
house_rules    every number in the rulebook, which campaign.yaml may override
combat_rules   the house rules of the program's own battles
design         a design's keys and figures
catalog        all that can be bought: designs, weapons and equipment
parts          a catalog's parts for construction, and those that join it once they are used
building       a design worked out from its stat line or its parts
short_forms    a stat line's words in a design that gives its own figures
impossible     why no vehicle could be as a design says
ignored        what the program's battles cannot use
fitted         a built unit as the shop has changed it
settings       reading house rules and catalog.yaml over the built-in figures
plans          missions, call outs and offers, as the record holds them
battle         a battle to be fought, and its outcome
state          organizations, their people and units, and the period under way
prices         what parts cost to mend, and what units are worth
"""
