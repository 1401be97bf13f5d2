"""The data that the rules work on. Nothing here rolls a die or changes a campaign.

words          the game's own words, and players' other names for them
house_rules    every number in the rulebook, which campaign.yaml may override
combat_rules   the house rules of the program's own battles
catalog        designs, weapons and equipment
settings       reading house rules and catalog.yaml over the built-in figures
plans          missions, call outs and offers, as the record holds them
battle         a battle to be fought, and its outcome
state          organizations, their people and units, and the period under way
prices         what parts cost to mend, and what units are worth
"""
