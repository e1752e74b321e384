PUZZLES = """\
one-die yellow=0,0,6,30 red=0,0,0,44 turn=yellow|4|30+4|6+4,10+20
"""
