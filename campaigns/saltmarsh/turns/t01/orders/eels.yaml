attack:
- high-gate
- grey-docks
- red-ford
