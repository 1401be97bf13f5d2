unit: wardens
volunteers: [bob, Old Tom]
hours: '2'
why: Entered by a director.
