"""The Law: an armoured keeper of the peace, whose word is a weapon."""
