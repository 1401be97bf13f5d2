table:
  raid-red-blue-command: yes
