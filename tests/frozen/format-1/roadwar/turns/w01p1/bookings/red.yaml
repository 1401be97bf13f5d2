table:
- patrol-red-blue-repair
- raid-red-blue-repair
