attack:
- thorn-cross
- black-ridge
- red-ford
