unit: rangers
award: '2'
why: Found the bell.
