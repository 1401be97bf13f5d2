resources:
  gold:
    name: Gold
    start: 2000
    buys_roster: yes
counters:
  xp: {ranks: {3: Veteran}}
tables:
  injury:
    dice: 1d6
    rows:
      1-2: {text: Laid up, out: 1}
      3-6: Unhurt
awards:
  painted: {points: 1}
territories:
  mill:
    worth: 2
    holder: blue
  farm: {home: red}
  fort: {}
