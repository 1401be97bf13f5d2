# Road War: the organization of grey.
#
# This sample is legal as it stands. Change what you like, and keep the spaces at the start of
# each line. A line that starts with # is only a note, or an example if it stands under a heading.
# To use an example, delete the # and nothing else. 'camp check' adds it all up for you.
#
# You have 100 organization points (OP) for assets and characters. Each OP that is left
# becomes $8,000, for units and gear or to save. The most prestige after 3 weeks wins,
# and prestige comes from raids.

name: 'Grey'
kind: road gang   # or police, haulers, a militia: it is only colour
about:            # a few words for your page, if you like
colour:           # a name such as teal, or a code such as c8402f; blank picks one for you
emblem:           # one or two letters, or an emoji, for your shield

# 5 OP a level, and at least 1 of each. A successful raid takes a level away.
assets:
  command: 2        # each level allows one raid or patrol a period
  intelligence: 1   # spots their raids, and hides yours
  repair: 1         # 10 shop hours a period for each level; needed to take salvage
  supply: 2         # $8,000 a week for each level
  personnel: 1      # 10 recruit points a week for each level

# Every vehicle needs a driver, and every static (a turret or cupola) needs a gunner.
# A skill costs 10 skill points at level 0, and 10 more for each level up to 3.
# One OP buys 10 skill points.
# Skills: driver, cyclist, trucker, pilot, rider, gunner, handgunner.
# 'count: 3' under driver makes driver-1, driver-2 and driver-3.
# Inside the braces you can also give a name and gear, which is listed below.
characters:
  driver: {count: 4, skills: {driver: 1, gunner: 1}}
  gunner: {count: 6, skills: {gunner: 1}}
  patroller: {count: 3, skills: {driver: 1, gunner: 1}}
  scout: {skills: {cyclist: 0}}
#  ace: {name: Mad Molly, skills: {driver: 0}, gear: [body-armor]}

# The designs are listed below. Inside the braces you can also give a name, and equipment as in
# 'add: [ldr, radar]'.
units:
  sledge: {design: sledge, count: 4}
  bunker: {design: bunker, count: 6}
  deputy: {design: deputy, count: 3}
  gnat: {design: gnat}
#  flagship: {design: firecracker, name: Old Faithful}

# ---- Your own designs ----
# A design's cost is by your own rulebook, and never less than its weapons, equipment and armor.
# 'buy' is how many to buy now.
designs:
#  brawler:
#    class: car
#    cost: 9000
#    hc: 2
#    acc: 5
#    armor: {front: 30, back: 20, left: 20, right: 20, top: 5, under: 5}
#    weapons: {gun: machine-gun}
#    stat_line: "Paste it here, for the briefings."
#    buy: 0

# DESIGNS
#   gnat          cycle      $2,800  1 seat, HC 3, ACC 15, 10 armor, long-distance radio
#   hornet        cycle      $5,200  1 seat, HC 2, ACC 15, 24 armor, machine gun
#   road-hog      cycle      $7,400  1 seat, HC 2, ACC 10, 34 armor, recoilless rifle
#   dust-devil    car        $7,800  1 seat, HC 2, ACC 10, off-road, 60 armor, machine gun and long-distance radio
#   firecracker   car        $6,900  1 seat, HC 3, ACC 10, 76 armor, 4 × heavy rocket
#   terrier       car       $10,500  1 seat, HC 3, ACC 10, 106 armor, 2 × machine gun
#   arsonist      car       $13,500  1 seat, HC 2, ACC 5, 144 armor, heavy flamethrower and smokescreen
#   deputy        car       $16,500  1 seat, HC 3, ACC 10, 151 armor, vulcan in a turret and spikedropper
#   sledge        car       $15,500  1 seat, HC 2, ACC 5, 160 armor, anti-tank gun
#   cutter        car       $17,000  1 seat, HC 3, ACC 10, 134 armor, laser
#   sidewinder    car       $17,500  1 seat, HC 3, ACC 5, 154 armor, 2 × rocket launcher, minedropper and targeting computer
#   marshal       car       $27,000  1 seat, HC 3, ACC 10, 195 armor, laser in a turret and targeting computer
#   undertaker    car       $31,000  2 seats, HC 2, ACC 5, 215 armor, blast cannon and vulcan in a turret
#   bulldog       truck     $48,000  2 seats, HC 1, ACC 5, 292 armor, autocannon in a turret and 2 × anti-tank gun
#   leviathan     truck     $96,000  3 seats, HC 1, ACC 2.5, 400 armor, heavy laser in a turret, autocannon in a turret, 2 × blast cannon, minedropper and targeting computer
#   mustang       beast        $700  1 seat, HC 3, ACC 5, off-road
#   pillbox       cupola     $6,400  20 armor, machine gun
#   bunker        cupola     $7,400  20 armor, anti-tank gun
#   sentry        turret     $5,700  20 armor, vulcan
#   skyguard      turret     $5,400  15 armor, 3 × anti-aircraft missile
#
# EQUIPMENT, for a unit
#   ldr $600, radar $2,500, long-range-radar $10,000
#   radar-detector $300, radar-jammer $3,000, bollix $5,000
#   targeting-computer $1,000, hi-res-computer $4,000
#
# GEAR, for a character
#   ldr $600, body-armor $250, improved-body-armor $1,500
#   heavy-pistol $100, assault-rifle $400, anti-vehicle-rifle $600
#   law $500, bazooka $1,700
