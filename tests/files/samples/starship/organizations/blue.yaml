ships:
  jackal: raider
  corsair: monitor
