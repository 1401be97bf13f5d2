ally: wildwood
why: Entered by a director.
