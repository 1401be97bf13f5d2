why: We crossed off the wrong ship.
correct:
  red/dart: {status: present, crossed: {hull: 1}}
award: {red: 50}
