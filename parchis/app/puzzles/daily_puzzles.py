"""Written by `python3 -m parchis puzzles`, a line for each day. Only add to the end."""

# ruff: noqa: E501
PUZZLES = """\
one-die yellow=13,18,32,72 red=49,49,51,61 turn=red|2|49+2|61+2
two-dice yellow=8,18,26,49 red=0,36,38,42 turn=red repeats=1 moved=38,36|2,4|36+2,42+4|36+4,38+2
sprint yellow=0,1,16,20 blue=0,1,6,15 red=1,7,15,16 green=0,1,1,19 turn=green|4,2|1+2,3+4|19+2,21+4
traditional yellow=34,35,36,37 red=1,36,56,69 turn=red repeats=1 moved=69 late=yellow:35|2|1+2,36+20|1+2,3+20
parques yellow=0,13,36,72 red=42,45,45,47 turn=yellow|6,6|0+6,36+6|0+6,1+6
fast yellow=62,65,72,72 red=62,72,72,72 turn=yellow|3,1|62+3,65+1|65+1,66+3
one-die yellow=3,8,72,72 blue=1,6,13,51 red=0,0,0,12 green=25,35,67,72 turn=green late=green:35|5|67+5,35+10|35+5,40+20
one-die yellow=0,1,13,62 red=1,30,43,72 turn=yellow|6|62+6|1+6
two-dice yellow=0,1,33,35 red=1,33,34,47 turn=yellow late=yellow:35|2,4|35+4,33+2|33+4,35+2
sprint yellow=1,1,34,39 blue=1,1,27,30 red=0,1,32,41 green=0,1,6,72 turn=blue|4,6|27+4,1+6|30+4,34+6,27+20
traditional yellow=1,8,34,56 red=1,50,54,72 turn=yellow repeats=1 moved=8|6|1+7|8+7
parques yellow=35,56,72,72 red=1,43,72,72 turn=red|6,6|43+6,49+6|1+6,7+6
fast yellow=16,17,33,72 red=1,13,47,72 turn=yellow|4,2|16+2,18+4|16+2,17+4
one-die yellow=18,38,66,72 blue=8,59,72,72 red=16,72,72,72 green=32,35,38,72 turn=yellow late=green:35|3|18+3,38+20|18+3,21+20
one-die yellow=1,15,68,72 red=1,13,35,64 turn=yellow late=red:35|4|68+4,15+10|15+4
two-dice yellow=30,67,72,72 red=1,65,72,72 turn=yellow|4,5|67+5,30+4,34+10|30+5,67+4
sprint yellow=0,9,30,47 blue=0,0,5,14 red=0,1,13,72 green=3,4,19,65 turn=red|4,4|1+4,13+4|13+4,17+4,21+20
traditional yellow=25,37,51,71 red=8,18,47,59 turn=red|6|59+7|8+7
parques yellow=1,35,45,72 red=1,33,49,72 turn=red|2,2|33+2,49+2|1+2,3+2
fast yellow=35,43,51,72 red=0,1,45,72 turn=yellow late=yellow:35|2,5|43+5,51+2|35+2,37+5
one-die yellow=31,47,52,72 blue=16,17,72,72 red=1,35,55,59 green=1,28,66,72 turn=yellow late=yellow:52|2|31+2,52+20,33+10|31+2,47+20
one-die yellow=0,30,52,60 red=28,46,53,71 turn=red|3|53+3|28+3
two-dice yellow=1,27,43,43 red=11,30,35,72 turn=red late=red:35|6,4|30+4,11+6|11+4,15+6
sprint yellow=1,21,46,49 blue=0,1,6,72 red=0,0,0,10 green=1,1,51,68 turn=green|6,1|51+6,57+1|51+6,68+1
traditional yellow=1,13,15,33 red=0,1,10,21 turn=yellow|6|1+7|33+7
parques yellow=1,41,71,72 red=10,18,34,72 turn=yellow repeats=2 moved=41|2,5|41+2,43+5|1+2,3+5
fast yellow=18,65,72,72 red=17,47,51,52 turn=yellow repeats=1 moved=65 late=red:52|6,1|65+6,71+1,18+10|18+1,19+6
one-die yellow=5,14,34,72 blue=45,72,72,72 red=8,17,54,65 green=0,58,72,72 turn=yellow|6|34+7,5+20|34+7,41+20
one-die yellow=21,29,60,72 red=0,24,50,72 turn=red repeats=1 moved=24|2|24+2,50+20|24+2,26+20
two-dice yellow=1,39,66,66 red=32,34,35,60 turn=yellow repeats=1 moved=66,39 late=red:35|5,5|66+5,39+5|66+5,1+5
sprint yellow=0,0,0,5 blue=0,1,1,14 red=1,1,54,54 green=1,27,34,51 turn=red|4,3|54+3,57+4|1+3,4+4
traditional yellow=18,45,59,70 red=5,6,49,72 turn=yellow|4|59+4|45+4
parques yellow=1,1,46,53 red=18,18,41,72 turn=red|1,5|18+1,19+5|18+1,41+5
fast yellow=43,72,72,72 red=18,48,72,72 turn=red|4,4|48+4,18+4|48+4,52+4
one-die yellow=24,30,30,71 blue=2,10,18,65 red=0,1,26,72 green=0,24,72,72 turn=blue late=blue:18|6|65+7,18+10|18+7
one-die yellow=33,35,42,46 red=8,10,47,49 turn=red repeats=1 moved=8|2|10+2,49+20|10+2,12+20
two-dice yellow=9,48,52,72 red=18,58,72,72 turn=red late=red:18|4,6|58+6,64+4|18+4,22+6
sprint yellow=1,13,17,70 blue=0,1,1,36 red=0,0,22,43 green=0,0,1,70 turn=blue|2,6|36+6,1+2|36+2,38+6
traditional yellow=30,46,50,72 red=1,43,44,49 turn=red|6|44+7|1+7
parques yellow=1,40,72,72 red=1,31,35,72 turn=red|3,2|31+3,1+2|1+2,3+3
fast yellow=1,18,34,35 red=1,28,72,72 turn=red late=yellow:35|2,6|28+2,30+6|1+2,3+6
one-die yellow=1,27,72,72 blue=1,19,52,72 red=11,46,59,72 green=1,72,72,72 turn=red late=blue:52|6|59+7|11+7
one-die yellow=1,13,34,35 red=1,35,39,72 turn=red late=yellow:35,red:35|1|35+1|39+1
two-dice yellow=13,24,25,72 red=0,40,43,72 turn=red|6,2|40+2,42+6|40+6,43+2
sprint yellow=0,0,0,0 blue=0,1,10,18 red=7,13,17,17 green=1,1,32,47 turn=green|5,3|47+5,32+3|32+3,35+5
traditional yellow=1,18,29,72 red=62,72,72,72 turn=yellow|6|1+7|18+7
parques yellow=0,0,1,12 red=0,0,1,50 turn=red|1,2|50+2,52+1|1+1,50+2
fast yellow=1,1,18,38 red=18,21,36,72 turn=red|5,1|21+1,22+5|36+1,37+5
one-die yellow=23,41,72,72 blue=3,20,55,72 red=0,0,0,15 green=27,61,72,72 turn=blue repeats=1 moved=20|4|20+4,24+20|20+4,3+20
one-die yellow=19,60,63,72 red=13,23,50,72 turn=yellow|4|63+4|60+4
two-dice yellow=0,1,1,70 red=12,32,34,34 turn=yellow|4,5|1+5,6+4|1+4,0+5
sprint yellow=0,0,10,25 blue=1,21,26,72 red=1,1,47,57 green=1,1,31,38 turn=red|6,5|47+5,57+6|57+5,62+6
traditional yellow=0,56,66,72 red=1,8,31,38 turn=red|6|1+7|8+7
parques yellow=34,35,35,72 red=0,1,30,72 turn=yellow repeats=2 moved=35|6,1|34+1,35+6|35+1,36+6
fast yellow=0,1,18,33 red=1,1,37,43 turn=yellow|4,4|18+4,22+4|1+4,5+4,9+20
one-die yellow=0,5,71,72 blue=0,2,4,52 red=1,11,34,72 green=1,19,32,72 turn=green|4|32+4,36+20|32+4,19+20
one-die yellow=8,30,30,59 red=28,35,47,63 turn=red|3|47+3|28+3
two-dice yellow=1,49,66,72 red=33,34,35,68 turn=red late=red:35|6,2|68+2,34+6|34+2,36+6
sprint yellow=1,19,34,34 blue=0,50,51,51 red=1,1,14,17 green=5,13,14,72 turn=blue|1,2|51+1,52+2|51+2,50+1
traditional yellow=1,10,17,44 red=15,43,47,72 turn=red|3|47+3|15+3
parques yellow=1,1,21,34 red=1,1,51,72 turn=yellow|5,5|21+5,26+5|1+5,6+5
fast yellow=26,44,51,72 red=1,34,38,46 turn=yellow|1,2|51+1,52+2|44+1,45+2
one-die yellow=0,0,0,5 blue=1,1,24,34 red=1,53,64,72 green=0,0,0,72 turn=red|6|64+7|53+7
one-die yellow=31,42,72,72 red=9,25,62,72 turn=red|4|62+4|9+4
two-dice yellow=1,22,28,72 red=40,47,48,48 turn=red|1,6|48+6,47+1|40+1,41+6
sprint yellow=0,4,31,33 blue=0,4,17,34 red=0,1,1,13 green=0,1,1,34 turn=red|3,5|13+3,1+5|1+3,0+5
traditional yellow=30,36,42,47 red=13,18,35,35 turn=red|3|18+3|35+3
parques yellow=1,1,35,38 red=1,1,18,34 turn=red|1,2|34+1,18+2|1+1,2+2
fast yellow=0,1,1,70 red=30,30,34,34 turn=yellow|1,5|70+1,1+5|1+1,0+5
one-die yellow=0,0,71,72 blue=12,71,72,72 red=2,43,60,70 green=0,6,47,47 turn=red|3|60+3,43+20|60+3,2+20
one-die yellow=0,20,59,67 red=7,72,72,72 turn=yellow|5|67+5,59+10|0+5
two-dice yellow=18,32,57,72 red=0,33,49,52 turn=red late=red:52|3,6|33+6,39+3|49+6,52+3
sprint yellow=1,5,17,62 blue=1,1,33,36 red=5,27,31,31 green=1,15,16,16 turn=green|1,3|1+1,16+3|16+3,15+1
traditional yellow=1,35,47,65 red=44,72,72,72 turn=yellow|6|65+7,35+10|1+7
parques yellow=1,1,35,64 red=1,35,35,39 turn=yellow repeats=1 moved=64|1,3|64+3,67+1|1+1,2+3
fast yellow=23,72,72,72 red=1,43,69,70 turn=red|3,6|69+3,43+10,53+6|43+3,46+6
one-die yellow=4,18,31,72 blue=38,50,50,72 red=0,1,32,34 green=0,0,1,22 turn=red|5|0+5|34+5,1+20,39+20
one-die yellow=8,58,70,72 red=1,13,37,42 turn=red|6|1+7|13+7
two-dice yellow=1,1,62,72 red=34,34,72,72 turn=yellow|1,6|62+6,68+1|1+1,2+6
sprint yellow=0,5,15,72 blue=1,3,16,48 red=0,1,1,47 green=0,7,13,29 turn=red|4,5|47+5,52+4|1+4,0+5
traditional yellow=0,8,27,42 red=0,7,11,42 turn=red|3|42+3|11+3
parques yellow=1,1,1,37 red=0,0,1,10 turn=yellow repeats=1 moved=37|4,3|1+3,4+4|37+3,40+4
fast yellow=64,69,72,72 red=28,71,72,72 turn=yellow|2,1|64+2,66+1|69+1,70+2
one-die yellow=33,37,43,72 blue=0,0,0,72 red=0,1,18,53 green=25,47,72,72 turn=yellow repeats=1 moved=37,43|4|43+4|33+4
one-die yellow=0,13,47,65 red=15,58,66,72 turn=yellow|6|65+6|13+6
two-dice yellow=1,35,43,58 red=28,36,55,72 turn=red|5,6|36+6,42+5|28+5,36+6
sprint yellow=1,21,49,50 blue=0,34,63,70 red=0,1,13,14 green=1,1,14,48 turn=yellow|3,3|1+3,21+3|1+3,4+3
traditional yellow=1,13,45,72 red=55,72,72,72 turn=yellow|6|45+7|13+7
parques yellow=0,18,26,72 red=18,18,44,52 turn=red repeats=1 moved=44|5,3|44+3,47+5|52+3,55+5
fast yellow=0,18,39,39 red=2,65,71,72 turn=yellow|1,3|39+3,18+1|18+1,19+3
one-die yellow=0,0,53,72 blue=23,64,66,72 red=0,2,72,72 green=18,35,42,72 turn=blue|5|64+5|23+5
one-die yellow=0,1,45,71 red=0,8,27,68 turn=red|4|68+4,8+10|27+4
two-dice yellow=1,5,47,53 red=2,55,68,72 turn=red|4,4|68+4,55+10,65+4|2+4,68+4,6+10
sprint yellow=0,1,1,31 blue=0,22,41,51 red=0,0,1,25 green=0,0,14,72 turn=yellow|2,5|31+2,1+5|1+2,0+5
traditional yellow=0,1,35,53 red=1,45,70,72 turn=yellow late=yellow:35|6|53+6|1+6
parques yellow=1,1,20,72 red=35,35,66,72 turn=red|6,3|66+6,35+3|35+3,38+6
fast yellow=1,31,34,46 red=1,33,34,35 turn=red late=red:35|2,1|33+1,35+2|34+2,35+1
one-die yellow=0,17,25,71 blue=0,0,1,47 red=0,54,64,72 green=0,0,32,33 turn=blue|2|1+2,47+20|1+2,3+20
one-die yellow=55,66,69,71 red=10,22,29,72 turn=red|6|29+7|10+7
two-dice yellow=1,47,57,72 red=31,34,34,35 turn=yellow late=red:35|5,6|47+5,57+6|1+5,6+6
sprint yellow=0,0,0,22 blue=7,12,15,15 red=0,1,1,14 green=1,1,34,45 turn=red|5,2|1+5,6+2|1+2,0+5
traditional yellow=8,17,18,68 red=46,50,72,72 turn=yellow repeats=1 moved=8|5|8+5|17+5
parques yellow=23,72,72,72 red=1,56,72,72 turn=red|4,4|56+4,60+4|1+4,5+4
fast yellow=31,31,35,72 red=1,18,52,58 turn=yellow late=yellow:35|5,2|31+2,35+5|35+2,37+5
one-die yellow=14,23,32,72 blue=0,21,58,72 red=0,6,18,72 green=0,4,8,72 turn=red|3|18+3,21+20,41+20|18+3,21+20,6+20
one-die yellow=2,13,23,47 red=11,45,51,72 turn=red|3|45+3|51+3
two-dice yellow=1,55,62,72 red=1,54,72,72 turn=red|6,6|54+6,60+6|1+6,7+6
sprint yellow=0,1,3,22 blue=1,17,21,72 red=1,1,18,71 green=0,1,27,44 turn=green late=red:18|1,6|27+6,33+1|44+1,45+6,27+20
traditional yellow=23,35,65,69 red=0,51,52,53 turn=yellow|4|35+4|23+4
parques yellow=1,1,52,72 red=32,35,35,72 turn=red|4,5|32+4,36+5|35+4,39+5
fast yellow=1,7,51,56 red=32,33,33,72 turn=red|5,3|33+5,38+3,32+20|33+3,36+5,41+20
one-die yellow=0,17,67,72 blue=1,1,44,71 red=0,3,22,35 green=16,25,70,72 turn=green|2|70+2,16+10|16+2
one-die yellow=30,34,72,72 red=0,1,7,51 turn=red repeats=1 moved=7|1|51+1|7+1
two-dice yellow=44,69,72,72 red=0,8,14,20 turn=red repeats=1 moved=20,8|3,6|14+6,20+3|8+6,20+3
sprint yellow=0,1,8,16 blue=0,3,36,71 red=17,31,34,72 green=0,0,1,72 turn=red|5,6|34+6,40+5|31+5,36+6
traditional yellow=1,35,42,70 red=13,35,45,72 turn=red late=yellow:1|1|13+1|45+1
parques yellow=46,72,72,72 red=8,30,72,72 turn=red|2,2|30+2,32+2|8+2,10+2
fast yellow=52,53,72,72 red=18,64,72,72 turn=yellow late=yellow:52|3,1|52+1,53+3|53+1,54+3
one-die yellow=0,0,8,63 blue=0,0,0,72 red=37,48,69,70 green=0,0,25,72 turn=red|1|37+1|48+1
one-die yellow=8,38,42,67 red=8,20,47,72 turn=red|3|47+3|20+3
two-dice yellow=1,37,72,72 red=31,34,35,43 turn=yellow repeats=1 moved=72,37 late=red:35|4,3|37+3,40+4|1+3,4+4
sprint yellow=1,1,60,67 blue=1,11,17,70 red=1,1,25,72 green=1,17,28,35 turn=yellow late=green:35|1,3|67+1,68+3|60+1,61+3
traditional yellow=0,7,13,71 red=1,25,43,47 turn=yellow repeats=1 moved=7|1|71+1,13+10|7+1
parques yellow=17,35,35,71 red=0,1,53,72 turn=yellow|3,4|17+3,20+4|35+3,38+4
fast yellow=0,11,42,59 red=1,1,25,37 turn=yellow|5,4|0+5,42+4|0+5,11+4
one-die yellow=0,27,72,72 blue=0,67,72,72 red=0,5,5,66 green=11,30,50,72 turn=green|2|11+2|50+2
one-die yellow=44,45,49,72 red=13,20,64,66 turn=red|2|64+2|13+2,15+20
two-dice yellow=16,20,66,72 red=0,18,40,40 turn=red|6,4|40+6,46+4,50+20|40+4,44+6,18+20
sprint yellow=0,1,1,68 blue=1,21,41,72 red=0,1,29,34 green=0,0,1,67 turn=yellow|2,5|68+2,1+5|1+2,0+5
traditional yellow=1,28,29,34 red=5,22,28,47 turn=red|3|22+3|5+3
parques yellow=8,34,35,35 red=1,1,39,47 turn=yellow repeats=1 moved=34|1,6|34+1,35+6|35+1,36+6
fast yellow=18,68,71,72 red=0,1,36,47 turn=yellow|4,3|68+4,18+10,28+3|18+3,21+4
one-die yellow=32,34,34,72 blue=0,11,67,69 red=0,1,1,31 green=1,25,55,55 turn=blue|5|67+5|0+5
one-die yellow=18,20,61,72 red=13,49,52,72 turn=yellow late=red:52|5|61+5|20+5
two-dice yellow=1,38,68,72 red=32,33,34,35 turn=yellow late=red:35|6,1|38+1,39+6|1+1,2+6
sprint yellow=1,1,8,27 blue=0,1,5,37 red=5,15,37,65 green=0,1,1,48 turn=red|1,4|65+4,69+1|37+1,38+4
traditional yellow=0,18,37,42 red=10,26,27,69 turn=red repeats=1 moved=26|3|69+3,10+10|10+3
parques yellow=0,0,1,12 red=0,0,4,38 turn=yellow|2,1|12+1,1+2|1+1,2+2
fast yellow=51,59,72,72 red=14,69,72,72 turn=yellow|1,5|59+5,64+1|51+1,59+5
one-die yellow=1,39,72,72 blue=10,23,72,72 red=8,9,43,72 green=0,1,3,47 turn=blue|3|23+3,10+20|23+3,26+20
one-die yellow=5,19,25,72 red=47,71,72,72 turn=yellow|4|19+4|5+4
two-dice yellow=0,1,1,40 red=0,0,1,61 turn=yellow|4,2|40+2,42+4|1+4,40+2
sprint yellow=16,16,17,17 blue=0,1,1,34 red=7,45,45,49 green=1,11,21,31 turn=blue|2,4|34+2,1+4|34+2,36+4
traditional yellow=52,65,66,72 red=40,72,72,72 turn=yellow|1|52+1|66+1
parques yellow=18,35,71,72 red=0,1,12,70 turn=yellow|6,1|71+1,18+6|35+1,36+6
fast yellow=8,8,31,35 red=1,30,35,65 turn=yellow late=yellow:35|5,1|8+5,8+1|31+5,35+1
one-die yellow=13,21,56,72 blue=0,72,72,72 red=0,0,68,72 green=18,36,72,72 turn=green|2|36+2,18+20|36+2,38+20
one-die yellow=30,45,47,68 red=1,52,54,72 turn=red|6|52+7|1+7
two-dice yellow=2,18,71,72 red=45,72,72,72 turn=yellow|1,4|71+1,18+10,28+4|2+1,3+4
sprint yellow=0,1,1,10 blue=1,29,38,50 red=1,20,31,34 green=0,1,33,51 turn=green|6,3|1+3,51+20,33+6|1+3,33+6,39+20
traditional yellow=9,12,35,67 red=42,70,72,72 turn=yellow|3|35+3|9+3
parques yellow=48,72,72,72 red=1,18,71,72 turn=red|3,6|18+6,24+3|1+3,4+6
fast yellow=1,35,47,65 red=35,64,72,72 turn=red late=red:35|4,3|64+3,67+4|35+3,38+4
one-die yellow=15,33,39,72 blue=0,1,7,72 red=0,43,60,69 green=0,1,71,72 turn=yellow|6|39+7|15+7
one-die yellow=1,8,15,25 red=8,8,54,67 turn=red|5|67+5,54+10|54+5
two-dice yellow=1,27,71,72 red=1,40,50,65 turn=yellow|6,4|27+4,31+6|1+4,27+6
sprint yellow=0,0,1,7 blue=0,23,25,25 red=15,15,17,17 green=1,1,17,43 turn=green|5,2|43+5,48+2|17+2,19+5,24+20
traditional yellow=1,34,48,55 red=0,35,43,54 turn=yellow repeats=1 moved=55 late=yellow:1|6|55+7|1+7
parques yellow=0,1,35,54 red=1,35,35,42 turn=red|1,6|42+1,43+6|35+1,36+6
fast yellow=1,30,37,44 red=28,30,35,72 turn=red late=red:35|6,5|28+6,35+5|35+5,40+6
one-die yellow=16,32,33,60 blue=0,0,0,7 red=2,13,52,56 green=0,0,0,71 turn=red|2|56+2,52+20,58+10|56+2,2+20
one-die yellow=14,68,72,72 red=1,6,36,72 turn=red|6|1+7|36+7
two-dice yellow=21,30,55,72 red=4,68,72,72 turn=yellow|2,6|55+6,61+2|30+2,32+6,38+20
sprint yellow=1,1,17,42 blue=1,46,50,72 red=0,0,55,68 green=0,0,13,39 turn=red|3,1|55+1,56+3|68+1,69+3,55+10
traditional yellow=40,41,56,59 red=15,25,66,66 turn=yellow|1|41+1|56+1
parques yellow=1,1,1,40 red=1,1,13,34 turn=red|4,1|34+1,13+4|1+1,2+4
fast yellow=1,62,72,72 red=34,35,50,53 turn=yellow late=red:35|4,6|62+6,68+4,1+10|1+4,5+6
one-die yellow=21,30,72,72 blue=28,42,50,72 red=0,0,72,72 green=0,2,18,72 turn=blue|4|42+4|28+4
one-die yellow=41,49,72,72 red=1,47,55,72 turn=red|3|55+3|1+3
two-dice yellow=0,23,45,71 red=1,18,36,72 turn=red|5,5|36+5,18+5|1+5,6+5,36+20
sprint yellow=0,1,3,36 blue=0,0,0,2 red=0,1,61,72 green=2,6,47,71 turn=red|1,5|0+5,1+1,1+20|0+5,61+1
traditional yellow=0,1,32,52 red=3,10,33,70 turn=yellow|1|52+1|32+1
parques yellow=35,63,72,72 red=1,39,72,72 turn=yellow repeats=1 moved=63|6,1|63+1,64+6|35+1,36+6
fast yellow=35,36,46,69 red=1,59,72,72 turn=red late=yellow:35|1,4|1+1,59+4,2+20|1+1,2+4,6+20
one-die yellow=0,0,70,72 blue=0,0,0,56 red=22,50,70,72 green=13,18,24,38 turn=red|2|70+2,50+10|50+2
one-die yellow=44,69,72,72 red=1,45,60,72 turn=red|6|60+7|1+7
two-dice yellow=33,34,34,36 red=1,42,51,72 turn=red repeats=1 moved=51|4,6|51+6,42+4|1+4,5+6
sprint yellow=6,7,17,72 blue=0,0,1,1 red=16,31,33,50 green=0,1,30,72 turn=blue|5,1|1+5,6+1|1+1,0+5
traditional yellow=8,66,67,72 red=1,35,51,59 turn=yellow repeats=2 moved=67,8|5|67+5,8+10|8+5
parques yellow=1,35,35,41 red=1,1,35,39 turn=red|2,4|39+4,43+2|1+2,3+4
fast yellow=5,18,39,42 red=0,6,51,51 turn=red|6,4|51+6,57+4|6+4,10+6
one-die yellow=0,69,72,72 blue=7,18,45,72 red=32,40,47,72 green=1,72,72,72 turn=red|3|40+3|32+3
"""
