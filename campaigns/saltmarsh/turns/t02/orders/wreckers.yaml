attack:
- thorn-cross
- cold-bridge
- black-ridge
