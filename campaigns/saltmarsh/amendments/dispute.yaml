why: Grey Herons and Mudlark Eels disputed who held the last objective, so their battle
  went void. A photograph of the table has settled it.
result:
  round: 2
  battle: herons-eels
  winner: herons
territories:
  thorn-cross: herons
