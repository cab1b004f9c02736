"""The Hunter: a killer from the schools of shadow."""
