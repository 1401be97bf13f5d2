attack:
- thorn-cross
- grey-docks
- black-ridge
