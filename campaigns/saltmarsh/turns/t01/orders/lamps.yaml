attack:
- far-fields
- cold-bridge
- grey-docks
