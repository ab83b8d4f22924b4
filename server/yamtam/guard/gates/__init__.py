"""What each gate objects to. Whether that stops a call is for the profile to say."""

from yamtam.guard import on_first_use

__getattr__ = on_first_use(__name__)
