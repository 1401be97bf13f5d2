why: Best painted.
red:
  cash: 500
