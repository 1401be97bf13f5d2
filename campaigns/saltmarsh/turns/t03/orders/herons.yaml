attack:
- far-fields
- ash-quarry
- high-gate
