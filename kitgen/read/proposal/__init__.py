"""All guessing about card files: what is doubtful in one, and a reading that settles it."""
