"""The computer as a Broken World hero. The GM is part of the rules."""
