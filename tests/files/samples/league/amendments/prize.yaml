why: Every model is finished
award:
  red: [painted]
