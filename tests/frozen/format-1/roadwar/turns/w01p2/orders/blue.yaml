deals:
  red:
    give:
      prisoners:
      - red/driver-2
      cash: 100
    get:
      units:
      - brawler-4
table: false
