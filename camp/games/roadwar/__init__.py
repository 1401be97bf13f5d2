"""Road War: a campaign of raids between Car Wars organizations. Its rulebook is data/rules.md.

Each part imports only those that are listed below it.

game         what the engine calls; with `commands`, `odds` and `rulebook`
bots         players that the program plays
desk         the forms at the order desk
drafting     the drafts that players start from
pages        Road War's own pages of the site
views        the standings, and the state as JSON
turns        the sequence of play, which calls all the rules
narration    events, units and battles in words
battles      the rules for booking and settling a battle, and for its aftermath
fight        the program's own battles, second by second
missions     the rules for raids, patrols, detection and call outs
economy      the rules for founding, buying, the shop, salvage and deals
people       the rules for skills, wounds and prisoners
forms        the files that players send
events       what the record holds, and what each event does to the state
model        the state, the catalog and the house rules
"""
