attack:
- high-gate
- grey-docks
- ash-quarry
