"""Everything that talks to a language model. None of it runs unless the user names one."""
