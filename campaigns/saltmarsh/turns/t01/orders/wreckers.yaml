attack:
- ash-quarry
- black-ridge
- cold-bridge
