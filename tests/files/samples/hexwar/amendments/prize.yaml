why: They fed the village.
unit: pikes
donate:
  meals: 4
by: Aunt Mabel
