units:
  red/brawler-1:
    damage:
      armor-front: 12
    fired:
      gun: 3
  red/brawler-2: destroyed
story: They met at **dawn**.
