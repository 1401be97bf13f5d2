"""Car Wars' vehicle construction (RW-54 to RW-57). It knows nothing of campaigns.

parts     the tables of bodies, plants, weapons and the rest
vehicle   a vehicle as a list of its parts
figures   its cost, weight, spaces, speed and handling
limits    the limits that it breaks
writing   its stat line
reading   a stat line as a vehicle: `words`, then `items`, then a `draft` that the other
          `reading_` modules fill in; `totals` are the figures that the line prints
"""
