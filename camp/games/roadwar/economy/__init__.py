"""The rules for money and property.

founding    spending an organization's starting points
purchases   buying and selling units, recruits, gear and asset levels
designs     players' own designs
shop        repairs and refits, in the order given, while hours and cash last
jobs        the difficulty, parts and result of each job in the shop
salvage     what a battle's winner takes from the field
rebuilding  what comes back for nothing in a season
deals       trades between organizations
"""
