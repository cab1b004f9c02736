"""The enemies: the Palace of Night, converted from its stat blocks, and the Slicerats."""
