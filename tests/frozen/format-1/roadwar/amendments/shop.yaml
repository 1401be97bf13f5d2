why: A new shop.
blue:
  assets:
    repair: 1
