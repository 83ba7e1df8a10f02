"""Does this one operation work mechanically, and by what margin?"""
