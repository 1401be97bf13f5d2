effects:
  minefield: {casualties: [80]}
  column: {name: Relief Column, companies: 1, tank: yes}
cards:
  relief: {town: column, open: minefield, copies: 12}
