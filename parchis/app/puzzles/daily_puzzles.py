"""Written by `python3 -m parchis puzzles`, a line for each day. Only add to the end."""

# ruff: noqa: E501
PUZZLES = """\
one-die yellow=1,18,25,71 red=40,49,51,51 turn=yellow repeats=1 moved=25|4|25+4|1+4
two-dice yellow=28,30,35,72 red=1,16,52,60 turn=yellow late=yellow:35|2,5|28+2,35+5|28+5,30+2
sprint yellow=0,0,51,72 blue=1,32,36,72 red=0,0,1,13 green=1,1,21,72 turn=blue|2,3|32+2,1+3,36+20|32+2,36+3,39+20
traditional yellow=34,35,36,37 red=1,36,56,69 turn=red repeats=1 moved=69 late=yellow:35|2|1+2,36+20|1+2,3+20
parques yellow=1,13,42,72 red=42,45,45,47 turn=yellow repeats=1 moved=1,42|6,4|42+6,48+4|1+4,5+6
fast yellow=1,37,39,65 red=9,35,70,72 turn=red late=red:35|3,1|70+1,9+3|9+1,10+3
one-die yellow=3,8,72,72 blue=1,6,13,51 red=0,0,0,12 green=25,35,67,72 turn=green late=green:35|5|67+5,35+10|35+5,40+20
"""
