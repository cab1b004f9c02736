"""The Refined: a courtier who fights with silk, shadows and a smile."""
