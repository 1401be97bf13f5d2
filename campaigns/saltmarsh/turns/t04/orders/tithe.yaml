attack:
- ash-quarry
- long-market
- high-gate
