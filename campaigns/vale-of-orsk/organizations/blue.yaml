# Written by a bot, in the style 'bold'.
faction: league
road: low
convoy: {'1': quad-gun, '7': heavy-battery}
groups:
  alpha: [harrier, kestrel]
  bravo: [kestrel, harrier]
  charlie: [harrier]
