attack:
- long-market
- red-ford
- black-ridge
