attack:
- high-gate
- ash-quarry
- far-fields
