format: 1
title: Frozen Highway
game: roadwar
players:
  red: null
  blue:
    via: red-login
  grey: {retired: yes}
  rex:
    bot: raider
  teal:
deadline: Thursday 18:00
timezone: Europe/London
table_nights: Friday 19:00
skip: '2027-04-01'
rules:
  weeks: 3
  raise_cost: 30000
  battles: either
  trading: true
  detect_on: -9
  detect_fails_on: 0
  call_out_raids: 0
