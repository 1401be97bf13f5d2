unit: lancers
donate: {meals: 3}
by: ann
why: Entered by a director.
