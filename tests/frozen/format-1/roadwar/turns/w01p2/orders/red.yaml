deals:
  blue:
    give:
      units:
      - brawler-4
    get:
      prisoners:
      - red/driver-2
      cash: 100
repair:
- brawler-1
table: false
