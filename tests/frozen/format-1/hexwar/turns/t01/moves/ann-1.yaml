unit: wardens
to: G6
