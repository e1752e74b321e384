### English, from which the other languages are translated. See docs/languages.md.
###
### $name is a player's name, which may be a colour or one of the computer's players.
### $names is a list of them, already joined, and $count says how many they are.
### $who is "you" when a sentence speaks to the player that it is about.
### A message whose name begins with "part-" is only used by others in this file.
### The sections marked "Page" are shown before the rest has been downloaded.

## The language itself

# As its own speakers call it, in the list of languages.
language-name = English
# While it is "yes", the settings say that it is unchecked. Change it once a native
# speaker has gone through the file.
language-draft = no

## Parts of sentences

# $square is a number, on the circuit or in a home column.
part-square =
    { $area ->
        [column] column square { $square }
       *[circuit] { $square }
    }
# The colour of one piece.
part-colour =
    { $colour ->
       *[yellow] yellow
        [blue] blue
        [red] red
        [green] green
        [orange] orange
        [purple] purple
        [cyan] cyan
        [pink] pink
    }
part-a-piece =
    { $colour ->
        [orange] an { part-colour } piece
       *[other] a { part-colour } piece
    }
# The roll that earns another, with one die or two.
part-repeat =
    { $dice ->
        [1] a 6
       *[2] doubles
    }
# The roll that brings a piece out.
part-exit =
    { $exit ->
        [doubles] doubles
       *[five] a 5
    }
part-pieces-to-win =
    { $pieces ->
        [1] one piece
        [2] two pieces
        [3] three pieces
       *[4] all four
    }
# How the reason for a move begins: in a hint, or beside the move that was played, or the move $other.
part-unlike =
    { $beside ->
       *[nothing] It
        [played] Unlike what was played, it
        [another] Unlike { $other }, it
    }
part-compared =
    { $beside ->
        [played] Compared with what was played, it
       *[another] Compared with { $other }, it
    }
part-grade =
    { $grade ->
        [random] weak
        [easy] fair
       *[medium] good
        [hard] very good
        [expert] excellent
    }
part-group =
    { $n ->
        [1] one
        [2] two
        [3] three
       *[4] four
    }

## Page: the first screen

next = Next game
# $rules is a preset, and $time is such as "25 min".
next-summary = { $n } players · { $rules } · { $time }
next-summary-house = { $n } players · { $rules }, with house rules
next-done = OK
invite-about = online, with a link
joining-open = Enter a code, or find rivals
joining = Play online
joining-code = With friends
joining-anyone = With anyone
learning = Learn
party = Who is playing?
party-about = one device for everyone
party-open = Players for Pass and play
party-choose = Choose names and faces
party-change = Change players
party-skip = Not now
party-play = Let's play!
party-face = Face for { $name }
party-colour = Change colour
party-swap = Swap with { $colour }
party-full = The table is full.
party-remove = Remove { $name }
party-add-person = Add a person
party-add-computer = Add a computer
party-regulars = They have played before
party-add = Add { $name }
party-forget = Forget { $name }

## Page: buttons, headings and notices

tagline = Parchís by your family's rules, with no ads or accounts.
language-note = { $languages }: translated by an AI model, and not yet checked by a native speaker. To send a correction, open an issue in the game's source repository, or tell whoever runs this site.
language-failed = That language needs a connection the first time. Connect, and try again.
board = Parchís board
# The second line is in smaller type.
play-computer =
    Play
    vs computer
play-people = Pass and play
play-continue = Continue your game
guide = How to play
menu = Menu
close = Close
done = Done
licences = Licences
loading = Getting the game ready…
# While the game downloads. $n is a percentage.
laying = Laying the table…
laying-progress = { $n }% has arrived.
laying-ready = Everything has arrived. The dice are coming…
laying-wait = The table is laid. Play when you are ready.
loading-resume = Opening your game…
loading-long = Opening a long game…
loading-slow = Everything has arrived, but this device is slow to start the game. Still working…
failed-load = The game could not load. Check your connection and try again.
failed-script = The game could not load. It needs JavaScript, a recent browser and, the first time, a connection.
failed-browser = This browser cannot run the game. Update it, or try another one.
failed-killed = The browser keeps closing the game as it starts. The device may be short of memory, or need an update. Close other tabs and apps, or update it, and try again.
failed-run = Something went wrong. Try again to return to your last saved move.
failed-online = Playing online needs a connection. Connect, and try again.
retry = Retry
offline-ready = Ready to play offline
offline-partly = Plays offline, but Expert and hints need a connection once
update-ready = A new version is ready.
update = Update
storage-failed = This device cannot save: its storage is full or blocked. You can keep playing, and export the game from the menu.
storage-blocked = This device's storage is full or blocked, so that could not be done.
storage-unread = The saved games cannot be read: this device's storage is blocked, or does not answer.
storage-deleted = This game was deleted from My games, and is no longer being saved.
storage-elsewhere = Another tab has saved this game differently, so this one is not being saved.
storage-again = Save it again
storage-behind = This game went on in another tab. Here is where it stands now.
roll = Roll
dice = Dice
moves = Moves
log = Game log
# For screen readers.
clock = Seconds left
over = Game over
places = Places
rematch = Rematch
results = Results
new-game = New game
new-game-kept = This game stays in My games, to finish later.
games = My games
games-none = No games yet. Each one is saved here as you play.
games-risk = This browser may erase your games if you stay away. Make a backup, and add Parchís to your home screen. If it opens there with no games, restore the backup.
# When a game began. Browsers do not know how every language writes dates.
games-date = { $day } { part-month } { $year }, { $time }
part-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
games-more = Show more
games-import = Import a game
games-continue = Continue
games-replay = Replay
games-export = Export
games-share = Share
games-delete = Delete
games-deleted = Deleted: { $title }
backup = Back up everything
backup-restore = Restore a backup
games-gone = That game is not saved on this device.
games-unreadable = That file could not be read.
share-game = Share this game
share-game-about = The link holds the whole game, names included. Anyone who opens it can replay it.
share-game-link = Link to the game
share-rules = Share these rules
share-rules-about = Whoever opens the link sees the rules, and can save them.
share-rules-link = Link to the rules
share-copy = Copy link
share-copied = Link copied.
share-by-hand = Select the link and copy it.
share-send = Send…
share-copy-short = Copy
settings = Settings
hint = Hint
undo = Undo
redo = Redo
whereabouts = Where the pieces are
log-whole = The game so far
log-scroll = What has happened
learn = Tutorial
learn-offer = Learn to play in two minutes
games-keep = Add to My games
review = Review
review-working = Going over every move…
review-player = Player
review-luck = Luck
# A column's heading: how well each player played.
review-skill = Play
stats = Statistics
stats-about = From the games in My games, on this device alone.
stats-rival = Against
stats-rules = Rules
stats-played = Played
stats-won = Won
cancel = Cancel
invite = Invite friends
join = Join
quick = Quick match
quick-address = You will play with strangers. Your devices connect directly, so they can see your IP address, which shows roughly where you are.
quick-talk = Chat starts as quick phrases only, and voices start muted.
quick-accept = Find players
loading-room = Opening the room…
failed-https = Playing online needs a secure address, one that begins with https.
failed-webrtc = This browser cannot connect to other players. Turn WebRTC on, or try another browser.
room-code = Room code
room-link = Invite link
room-name-ask = What should the others call you?
room-name-empty = Type it here
room-companion = Add a player on this device
room-closing = Leave your room?
room-closing-about = Nobody can start the game without you. The link works again when you return, from the first screen.
room-stay = Stay
room-return = Return to your room
room-lock = Lock the room
room-start = Start game
room-leave = Leave
room-direct = Link not working? Invite directly
room-direct-short = Invite directly
qr = QR code
quit = Leave this game?
quit-about = If you leave, the computer takes your seat for good. To keep it, finish later from My games.
quit-later = Finish later
room-own-rules = Use my own rules
share-room = This room's link
share-room-about = It takes a player back to their seat, on another device too, and lets a latecomer ask for one.
share-room-link = Link to the room
quit-no = Keep playing
fair = Fair dice
chat = Chat
chat-said = What has been said
chat-message = Message
chat-send = Send
chat-phrases-only = Quick phrases only
chat-trust = Allow typed messages
voice-on = Turn voice on
voice-off = Turn voice off
voice-mute = Mute my microphone
voice-is-on = Voice on
voice-refused = The microphone is not allowed, so you can only listen. To speak, allow it in the browser and turn voice on again.
voice-missing = No working microphone was found, so you can only listen.
reply = Reply
reply-paste = Paste the reply here
reply-connect = Connect
reply-another = New invitation
reply-passed = The reply went to the tab with your room. Close this one, and go back to it.
reply-stray = This reply is for a room that is not open in this browser. Copy its link, and paste it where you made the invitation.
replay-first = To the start
replay-back = Previous step
# Starts a replay.
replay-play = Play
replay-pause = Pause
replay-next = Next step
replay-last = To the end
replay-step = Step
play-on = Play from here
play-on-begin = Start playing
replay-close = Close replay
zoom-in = Zoom in on the moves
zoom-out = Show the whole board
banner-third-1 = Three sixes!
banner-third-2 = Three doubles!
you = You
number = { $n }
score = Score
stats-groups = Who wins most
stats-more-groups = More groups
stats-yours = Your results
stats-luck = Dice and captures
picture-failed = The picture could not be made. Check your connection, and reload.
trend = Play, game by game
trend-earlier = Earlier
trend-latest = Latest
review-each = One at a time
puzzles-daily = Puzzle of the day
puzzles-own = Your own mistakes
puzzle-show = Answer
puzzle-close = Close the puzzle
share-puzzle = Share this puzzle
share-puzzle-about = The link holds the position, and no names. Whoever opens it can try it.
share-puzzle-link = Link to the puzzle
room-invite = Invite
room-empty = Empty seat
room-face = Change your face
room-companions = On this device
chat-open = Chat and quick phrases
chat-people = Mute someone

## Page: settings and house rules

setting-name = Your name
setting-name-empty = Optional
setting-face = Your face
setting-players = Players
setting-board = Board
board-for = For { $n }
setting-colour = Your colour
setting-colour-yellow = Yellow
setting-colour-blue = Blue
setting-colour-red = Red
setting-colour-green = Green
setting-colour-orange = Orange
setting-colour-purple = Purple
setting-colour-cyan = Cyan
setting-colour-pink = Pink
# $colour is one of the colours above.
setting-seat = Who plays { $colour }
setting-seat-name = Name for { $colour }
setting-seat-empty = Name
setting-seat-person = Person
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
setting-seat-easy = Easy (computer)
setting-seat-medium = Medium (computer)
setting-seat-hard = Hard (computer)
setting-seat-expert = Expert (computer)
setting-seating = Seating
setting-seating-opposite = Opposite
setting-seating-side-by-side = Side by side
setting-preset = Rules
setting-preset-one-die = One die
setting-preset-two-dice = Two dice
setting-preset-traditional = Traditional
setting-preset-fast = Fast
setting-preset-sprint = Sprint
setting-preset-parques = Parqués
about-one-die = One die. A 5 may bring a piece out, or move another.
about-two-dice = Two dice, and doubles roll again. A 5 must bring a piece out.
about-traditional = One die. A 5 must bring a piece out, and captures on a crowded start.
about-fast = Two dice, two pieces already out, and dice adding up to 5 bring out another.
about-sprint = A short game: two dice, two pieces already out, and two at the goal win.
about-parques = The Colombian game. Doubles bring pieces out, nothing blocks, and you must capture.
about-changed = Changed by your house rules.
# $time, $alone and $people are such as "25 min".
length-people = A game takes about { $time }.
length-people-standard = With the standard rules, a game takes about { $time }.
length-both = About { $alone } against the computer, or { $people } between people.
length-endless = This game may hardly end: without the 20 for a capture, so many players keep sending each other back.
length-suggest = For so many players, try { $preset }: about { $time }.
setting-speed = Speed
setting-speed-slow = Slow
setting-speed-normal = Normal
setting-speed-fast = Quick
setting-speed-instant = Instant
setting-language = Language
house = House rules
house-reset = Back to standard rules
house-saved = Saved rules
house-name = Name for these rules
house-save = Save
house-use = Use { $name }
house-share = Share { $name }
house-delete = Delete { $name }
house-deleted = Deleted: { $name }
house-undelete = Undo deleting { $name }
house-was-reset = Back to standard rules.
house-custom = Custom
house-mine = My rules
house-set-aside = Your earlier rules are saved as “{ $name }”.
house-reseated = To fit these rules, the table now has { $n } players.
house-no-starter = { $colour } is not playing now, so the highest roll starts.
house-next-game = This game keeps its rules. The new ones are for new games.
house-not-stored = Storage is full or blocked, so saved rules last only while this page is open.
house-unnamed = Give the rules a name first.
house-taken = Other rules already have that name. Choose another, or delete those first.
house-offered = Someone sent you house rules
house-accept = Save and use
house-dice = Dice
house-nest = Leaving the nest
house-captures = Captures
house-barriers = Barriers
house-end = Winning
house-table = The table
setting-dice = Dice per roll
setting-six-counts = With an empty nest, a 6 counts
setting-roll-again = A 6 rolls again (doubles, with two dice)
setting-third-repeat-ends-turn = A third 6 or double in a row ends the turn
# It goes on from the setting above, and the five below go on from it.
setting-penalty = …and sends back to the nest
setting-penalty-none = No piece
setting-penalty-last-moved = The last moved, unless in its column
setting-penalty-last-on-circuit = The last moved that is on the circuit
setting-penalty-most-advanced = The furthest along the circuit
setting-penalty-crown = None: it takes one to the goal
setting-one-die-finish = The last piece finishes with one die
setting-exit-roll = A piece comes out with
setting-exit-roll-five = A 5
setting-exit-roll-doubles = Doubles
setting-exit-all = All pieces come out with
setting-exit-all-never = No double
setting-exit-all-ones-and-sixes = 1-1 or 6-6
setting-exit-all-always = Any double
setting-three-tries = With no piece out, you have three tries
setting-stacking = A square holds any number of pieces
setting-pieces-to-win = Pieces at the goal to win
setting-pieces-out = Pieces that begin on the start
setting-compulsory-exit = You must bring a piece out when you can
setting-sum-exit = Two dice adding up to 5 bring a piece out
setting-exit-capture = Coming out captures on your start
setting-exit-capture-none = Never
setting-exit-capture-squash = A rival beside your piece, no bonus
setting-exit-capture-crowded = When it is full, except a pair
setting-exit-capture-always = Always, except a pair
setting-safe-squares = The grey stars are safe
setting-safe-starts = The starts are safe
setting-compulsory-capture = You must capture when you can
setting-capture-bonus = A capture counts 20
setting-barriers = Two of a colour block the way
setting-open-barriers = A 6 or a double must open your barrier
setting-reform-barrier = Doubles may move both pieces of a barrier
setting-mixed-pairs-block = Two rivals on a safe square block the way
setting-goal-bonus = Reaching the goal counts 10
setting-play-for-places = Play on after the winner, for places
setting-teams = Teams: partners sit opposite
setting-starter = Who starts
setting-starter-roll-off = Highest roll
setting-starter-random = At random
setting-starter-yellow = Yellow
setting-starter-blue = Blue
setting-starter-red = Red
setting-starter-green = Green
setting-starter-orange = Orange
setting-starter-purple = Purple
setting-starter-cyan = Cyan
setting-starter-pink = Pink
setting-timer = Turn timer
setting-direction = Direction
setting-direction-counter-clockwise = Counter-clockwise
setting-direction-clockwise = Clockwise
setting-online-timer = Turn timer
timer-seconds =
    { $n ->
        [0] Off
       *[other] { $n } seconds
    }
# A line in a list of house rules.
setting-is = { $setting }: { $value }
setting-watchers = Others with the link may watch
setting-hints = Hints for everyone
setting-danger = Show each piece's risk of capture
setting-sound = Sound
setting-vibration = Vibration
setting-flat = The tablet lies flat on the table
setting-theme = Theme
setting-theme-auto = Automatic
setting-theme-light = Light
setting-theme-dark = Dark
setting-auto-roll = Roll automatically
setting-forced-moves = Forced moves play themselves

## Page: the computer's players, each named for something of its colour, and the faces

computer-yellow = Lemon
computer-blue = Blueberry
computer-red = Strawberry
computer-green = Lime
computer-orange = Tangerine
computer-purple = Grape
computer-cyan = Frosty
computer-pink = Candy
face-smile = Smile
face-cat = Cat
face-bear = Bear
face-rabbit = Rabbit
face-glasses = Glasses
face-pirate = Pirate
face-crown = Crown
face-cap = Cap
face-bow = Bow
face-moustache = Moustache
face-martian = Martian
face-flower = Flower

## Lists and numbers

# $rest is all but the last, with commas.
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
decimal = { $whole }.{ $fraction }
percent = { $n }%
ordinal =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
# The value of a house rule.
true = yes
false = no

## A move's button

to-nest = Nest
to-column = Column{ "\u00A0" }{ $n }
to-goal = Goal

## The log

# $rolls is such as "Ana 3, Lemon 5".
roll-off = Rolling to start: { $rolls }.
roll-off-tied = A tie: those players roll again.
starts =
    { $who ->
        [you] You start.
       *[other] { $name } starts.
    }
# $one and $other are each two names, joined.
teams = { $one } play against { $other }.
teams-many = The teams are: { $teams }.
# One die in a list, such as $dice below.
die = { $n }
# $dice is such as "a 5 and a 3".
rolled =
    { $who ->
        [you] You rolled { $dice }.
       *[other] { $name } rolled { $dice }.
    }
six-counts = With an empty nest it counts { $n }.
exited =
    { $who ->
        [you] You brought a piece out.
       *[other] { $name } brought a piece out.
    }
followed =
    { $n ->
        [one] The other one comes out with it.
       *[other] The other { $n } come out with it.
    }
moved =
    { $who ->
        [you] You moved from { $origin } to { $target }.
       *[other] { $name } moved from { $origin } to { $target }.
    }
moved-in-column =
    { $who ->
        [you] You moved from column square { $origin } to column square { $target }.
       *[other] { $name } moved from column square { $origin } to column square { $target }.
    }
entered =
    { $who ->
        [you] You entered the home column.
       *[other] { $name } entered the home column.
    }
arrived =
    { $who ->
        [you] You reached the goal!
       *[other] { $name } reached the goal!
    }
crowned =
    { $who ->
        [you] You crowned the piece on { part-square }!
       *[other] { $name } crowned the piece on { part-square }!
    }
barrier = That makes a barrier.
captured =
    { $who ->
        [you] You captured { part-a-piece } on { part-square }!
       *[other] { $name } captured { part-a-piece } on { part-square }!
    }
captured-yours = { $name } captured your piece on { part-square }!
squashed = Squashing earns no bonus.
# $n is 20 or 10.
bonus =
    { $who ->
        [you] You count { $n }.
       *[other] { $name } counts { $n }.
    }
# One or two of the "why" sentences follow each of these three. $counts is a list of numbers.
no-move = No move.
lost = The { $counts } cannot be played.
unplayed =
    { $who ->
        [you] You could not play { $counts }.
       *[other] { $name } could not play { $counts }.
    }
third-1 = A third 6 in a row ends the turn.
third-2 = A third double in a row ends the turn.
penalised = The piece on { part-square } goes back to the nest.
crown-1 =
    { $who ->
        [you] A third 6 in a row! You take a piece straight to the goal.
       *[other] A third 6 in a row! { $name } takes a piece straight to the goal.
    }
crown-2 =
    { $who ->
        [you] A third double in a row! You take a piece straight to the goal.
       *[other] A third double in a row! { $name } takes a piece straight to the goal.
    }
crown-lost = No piece is out to be crowned, so the prize is lost.
tries =
    { $who ->
        [you]
            { $n ->
                [one] You have one more try.
               *[other] You have { $n } more tries.
            }
       *[other]
            { $n ->
                [one] { $name } has one more try.
               *[other] { $name } has { $n } more tries.
            }
    }
again =
    { $who ->
        [you] You roll again.
       *[other] { $name } rolls again.
    }
withdrawn = The other { part-colour } pieces leave the board.
finished =
    { $pieces ->
        [1] One { part-colour } piece is home!
        [2] Two { part-colour } pieces are home!
        [3] Three { part-colour } pieces are home!
       *[4] All four { part-colour } pieces are home!
    }
wins =
    { $who ->
        [you] You win!
       *[other] { $name } wins!
    }
placed =
    { $who ->
        [you] You finish { ordinal }!
       *[other] { $name } finishes { ordinal }.
    }
placed-others = The others play on for places.
team-wins = { $names } win!
# $name is your partner.
team-wins-you = You and { $name } win!
timed-out =
    { $who ->
        [you] You ran out of time, so the computer finishes your turn.
       *[other] { $name } ran out of time, so the computer finishes the turn.
    }
seat-away =
    { $who ->
        [you] You were silent, and were left out of the dice.
       *[other] { $name } is silent, and is left out of the dice until back.
    }
seat-back =
    { $who ->
        [you] You are back.
       *[other] { $name } is back.
    }
seat-quit =
    { $who ->
        [you] You left the game.
       *[other] { $name } left. The computer takes the seat.
    }
seat-split =
    { $who ->
        [you] You went on in a separate game.
       *[other] { $name } went on in a separate game. The computer takes the seat in this one.
    }
# $old is the name that the seat had.
seat-join =
    { $who ->
        [you] You take the seat of { $old }.
       *[other] { $name } takes the seat of { $old }.
    }
seat-transfer =
    { $who ->
        [you] You now play from another device.
       *[other] { $name } now plays from another device.
    }
seat-rename =
    { $who ->
        [you] You changed your name.
       *[other] { $old } is now called { $name }.
    }
absent = Away

## Why a move is refused

why-game-over = The game is over.
why-must-roll = The dice must be rolled first.
why-must-move = A move must be made first.
why-no-such-count = That count is not in hand.
why-no-such-piece = There is no such piece.
why-at-goal = That piece is already home.
why-needs-five = Only a 5 leaves the nest.
why-needs-doubles = Only doubles leave the nest.
why-crown-in-nest = A piece in the nest cannot be crowned.
why-start-full = The start square is full.
why-overshoot = The goal takes an exact count.
why-barrier = A barrier is in the way.
why-bridge = A bridge is in the way.
why-square-full = That square is full.
why-reforms-barrier = The barrier may not form again in this roll.
why-must-open = A barrier must be opened.
why-must-exit = A 5 must bring a piece out.
why-must-capture = A capture must be taken.
why-exit-doubles = Doubles must bring a piece out.
why-open-1 = A 6 must open your barrier.
why-open-2 = Doubles must open your barrier.
why-barrier-at = The barrier on { part-square } is in the way.
why-bridge-at = The bridge on { part-square } is in the way.
why-square-full-at = Two pieces already fill { part-square }.
# $dice is a list, such as "a 2 or a 3".
why-exact =
    { $who ->
        [you] You need exactly { $dice }.
       *[other] { $name } needs exactly { $dice }.
    }
why-too-far = It would overshoot the goal.
why-none-out = No piece is out to take it.

## Whose turn it is, and what to do

# These share one line of a phone with three buttons.
turn =
    { $who ->
        [you] Your turn
       *[other] { $name }'s turn
    }
turn-count =
    { $who ->
        [you] Your turn: move { $n }
       *[other] { $name }: move { $n }
    }
turn-undecided = Who starts?
prompt-roll-1 = Tap the die to roll.
prompt-roll-2 = Tap the dice to roll.
prompt-again = Roll again!
prompt-try = Try { $n } of 3: roll again!
prompt-last-piece = The last piece finishes with one die. Tap it to roll.
prompt-crown = Choose the piece to crown.
prompt-move = Move a raised piece by { $n }.
prompt-partner = Move one of your partner's pieces by { $n }.
prompt-other = Or pick the{ "\u00A0" }{ $n }.
# $action is one of the actions below, and $move is such as "10 → 14".
prompt-confirm = { $action }: { $move }. Tap the piece again to move.
prompt-destination = Tap where this piece should land, or press its move.
prompt-instead = Tap it again to move it by { $n }.
prompt-forced = Only one move: { $move }.
token-die = Die: { $n }
token-bonus = Bonus: { $n }
token-crown = Prize: a crown
# $move is such as "10 → 14", and $n moves followed it.
undone =
    { $n ->
        [0] Taken back: { $move }.
        [one] Taken back: { $move } and the move after it.
       *[other] Taken back: { $move } and the { $n } moves after it.
    }
redone =
    { $n ->
        [0] Played again: { $move }.
        [one] Played again: { $move } and the move after it.
       *[other] Played again: { $move } and the { $n } moves after it.
    }

## Where the pieces are

# $groups is a list of the items below.
whereabouts-pieces = Pieces: { $groups }.
whereabouts-nest =
    { $n ->
        [one] one in the nest
       *[other] { $n } in the nest
    }
whereabouts-goal =
    { $n ->
        [one] one home
       *[other] { $n } home
    }
whereabouts-square =
    { $status ->
        [safe] { part-group } on { part-square } (safe)
        [risk] { part-group } on { part-square } ({ $risk } risk)
       *[open] { part-group } on { part-square }
    }
whereabouts-barrier =
    { $status ->
        [safe] a barrier on { part-square } (safe)
       *[open] a barrier on { part-square }
    }
whereabouts-way = Starts on { $start }, and turns into its column after { $last }.

## What a move would do, in very few words

action-capture = Capture { $name }
action-capture-many = Capture { $n } pieces
action-goal = Reach the goal
action-barrier = Make a barrier
action-pair = Make a pair
action-exit = Come out
action-exit-all = All come out
action-safe = Get safe
action-column = Turn for home
action-climb = Move up
action-then = { $move }, then count{ "\u00A0" }{ $n }
action-open = Move on

## Replays, saved games and files

# Pieces that have reached the goal.
home = { $n } of { $of } home
home-team = { $n } home
replay = Step { $n } of { $total }
replay-title = Replay
replay-begin = { $rules }. Press Play to watch.
play-on-about = The original stays as it is. This is a new game, with new rolls.
play-on-uncounted = It will not count in statistics.
play-on-room = You will leave the room.
games-played-on = { $rules } · Played on from a replay
games-unfinished = Unfinished
rematch-renewed = A rematch will use your new house rules.
games-added = Added to My games.
games-known = This game is already in My games.
games-extended = My games had the start of this game, and now has the rest.
games-not-kept = The game could not be saved: this device's storage is full or blocked.
games-copied = This device has no seat in that online game, so this is a copy to play here.
games-copied-protocol = That game began in another version of Parchís, and cannot go on online. This is a copy to finish against the computer.
games-copied-computer = The computer plays differently since that game began, so it cannot go on online. This is a copy to finish against the computer.
backup-restored = Backup restored. Games added: { $new }. Already here: { $known }. Undo brings back this device's own settings.
backup-failed = The backup could not be restored whole: this device's storage is full or blocked.
backup-damaged = That backup is damaged: a part of it is missing or wrong. Nothing was changed.
backup-newer = That backup comes from a newer version. Update Parchís to restore it.
backup-too-big = This backup is too big to restore. Delete some old games, and make another.
games-left = You left this game
games-winner = Won by { $names }
games-rules = { $preset }, with house rules
games-damaged = A damaged game
# $where is a number, or the name of a field.
fault-too-big = That file is too big: the limit is { $where } MB.
fault-too-long = That game is too long: the limit for a file or a link is { $where } rolls.
fault-not-text = That file cannot be read as text (byte { $where }). It is not a Parchís game, or it was saved in another encoding than UTF-8 or UTF-16.
fault-not-a-game = That is not a Parchís game. Choose a file made with Export.
fault-newer = That game comes from a newer version (format { $where }). Update Parchís to open it.
fault-cut-off = That file is damaged: it is cut off or garbled at line { $where }.
fault-broken-link = That link is damaged or cut off. Ask for it again.
link-unknown = That link is cut off, or holds no room, game or rules, nor a puzzle. Ask for it again.
link-unreadable = That link is damaged, or comes from a newer version of Parchís.
fault-damaged = That game is damaged: its “{ $where }” field is missing or wrong.
fault-illegal = That game has an illegal action at step { $where }.

## What has yet to be downloaded

offline-hint = Hints need a connection once for this kind of game. You can play on without them.
offline-expert = Expert needs a connection once for this kind of game. Until then, Hard plays for it.
offline-review = A review needs a connection once for this kind of game. Connect, and try again.
offline-report = Expert is still to be downloaded, and needs a connection. The game waits for it.
offline-other = That needs a connection the first time. Connect, and try again.

## How to play

guide-aim = The aim
guide-aim-race = Take your four pieces from the nest, around the board and up your home column to the goal.
guide-aim-first = The first player with { part-pieces-to-win } at the goal wins, and the game ends.
guide-aim-places = The first player with { part-pieces-to-win } at the goal wins. The others play on for their places, until only one is left.
guide-aim-withdrawn = When a player finishes, their other pieces leave the board.
guide-aim-teams = Your partner sits opposite, and the first team with { $team } pieces home between them wins. Your partner's pieces count as yours on any square, so you never capture each other. Once your four are home, you move your partner's.
guide-turn = Your turn
guide-turn-1 = Roll one die, and move one piece that many squares.
guide-turn-2 = Roll two dice. Each die moves one piece: use them in any order, on one piece or on two.
guide-turn-must = You must move if you can. Whatever cannot be played is lost.
guide-turn-six = With no piece in your nest, a 6 counts { $six }. If that does not fit, it is lost.
guide-turn-six-teams = When you are moving your partner's pieces, it is their nest that matters.
guide-turn-again = After rolling { part-repeat } you roll again, even if you could not move.
guide-turn-once = No roll earns another.
guide-turn-third = If you roll { part-repeat } three times in a row, the third is not played and your turn ends.
guide-penalty-none = No piece goes back for it.
guide-penalty-last-moved = The last piece you moved in that turn then goes back to the nest, unless it is in the home column or at the goal.
guide-penalty-last-on-circuit = Of the pieces you moved in that turn, the last that is still on the numbered squares then goes back to the nest.
guide-penalty-most-advanced = Your piece that is furthest along the numbered squares then goes back to the nest, even if it has not moved.
guide-penalty-crown = But first comes a prize: you take any one piece that is out straight to the goal, with no bonus.
guide-turn-timer = You have { $seconds } seconds for each roll or move. Then the computer finishes your turn.
guide-nest = Leaving the nest
guide-nest-0 = All your pieces begin in the nest.
guide-nest-1 = One of your pieces begins on your start square.
guide-nest-2 = Two of your pieces begin on your start square.
guide-nest-may = A 5 can bring a piece out to your start square, or move another instead.
guide-nest-must = A 5 brings a piece out to your start square, and must do so when it can.
guide-nest-doubles-may = Only doubles bring pieces out to your start square. Each die can bring one out, or move another instead.
guide-nest-doubles-must = Only doubles bring pieces out to your start square. Each die brings one out, and must do so when it can.
guide-nest-all-ones-and-sixes = With two or more in the nest, coming out first on 1-1 or 6-6 brings them all out, and uses both dice.
guide-nest-all-always = With two or more in the nest, coming out first on any double brings them all out, and uses both dice.
guide-nest-tries = With no piece out, you have three tries in each turn to roll { part-exit }.
guide-nest-sum-may = Two dice that add up to 5 can also bring a piece out, using both.
guide-nest-sum-must = Two dice that add up to 5 must also bring a piece out, using both.
guide-exit-none = Coming out never captures. You share your start with one rival, and cannot come out while it holds two pieces.
guide-exit-squash = You share your start with a lone rival. If it holds a rival and a piece of yours, coming out squashes the rival back to its nest, with no bonus. Any other two pieces keep you in.
guide-exit-crowded = You share your start with a lone rival. If it is full, coming out captures the rival that arrived last. A pair keeps you in.
guide-exit-always = Coming out captures every rival on your start. Only a pair keeps you in.
guide-exit-stack-shares = Coming out never captures: you share your start with any rivals on it.
guide-exit-stack-captures = Coming out captures every rival on your start.
guide-capture = Capturing
guide-capture-how = Land on a lone rival to capture it: it goes back to its nest.
guide-capture-stack = Land on rivals to capture them, however many they are: they go back to the nest.
guide-capture-bonus = A capture earns a count of 20, to play whole with any piece outside the nest. That can capture again.
guide-capture-no-bonus = A capture earns no bonus.
guide-capture-must = If one of your moves captures, you must capture.
guide-capture-after-exit = But a die that has to bring a piece out cannot be used to capture with another.
guide-capture-squash = A squash on your start is the one capture that earns nothing.
guide-safe-exit = Beware of a rival's start: a piece coming out can still capture you there.
guide-safe-all = The { $safe } starred squares are safe: a rival who lands there shares the square with you.
guide-safe-stars = The { $stars } grey stars are safe: a rival who lands there shares the square with you. The start squares are not safe.
guide-safe-starts = Only the { $starts } start squares are safe: a rival who lands there shares the square with you.
guide-safe-none = No numbered square is safe.
guide-pairs = Sharing a square
guide-pairs-stack = A square holds any number of pieces, and nothing blocks the way: there are no barriers.
guide-pairs-full = A square holds two pieces at most, so nobody lands on a full one. Two of a colour are a pair, and cannot be captured.
guide-pairs-barrier = A pair is a barrier: no piece passes it, not even its owner's, in the home column too.
guide-pairs-no-barrier = There are no barriers: a pair can be passed.
guide-pairs-open = If you roll { part-repeat }, you must first open one of your barriers if you can, before any other duty.
guide-pairs-keep = No roll obliges you to open a barrier.
guide-pairs-reform = If no other duty binds, the second piece may follow the first and form it again.
guide-pairs-no-reform = The second piece may not then make the same move, except into the goal.
guide-pairs-bridge-blocks = Two pieces of opposing sides on a safe square are a bridge, which nobody passes.
guide-pairs-bridge = Two pieces of opposing sides that share a safe square can be passed.
guide-goal = The goal
guide-goal-exact = No rival enters your home column. The goal takes an exact count: a piece never bounces back.
guide-goal-bonus = Reaching it earns a count of 10, to play with another piece outside the nest.
guide-goal-no-bonus = Reaching it earns no bonus.
guide-goal-one-die = When your last piece is within six squares of it, you roll only one die, and a 6 does not roll again.
guide-controls = Controls
guide-controls-touch = Tap the board to roll. Tap a raised piece to see its move, and again to play it; or press one of the move buttons. If the piece can land in two places, tap the one you want. Tap any other piece of yours to learn why it cannot move. A tap also skips an animation.
guide-controls-keys = On a keyboard, Space rolls, the arrow keys pick a die, and 1 to 4 play a move. H gives a hint, U undoes a move, R redoes it, and B tells where the pieces are.
guide-tips = Tips
guide-tips-out = Bring pieces out early: more pieces give you more choices.
guide-tips-leaders = Push your leading pieces: you only need { part-pieces-to-win } at the goal.
guide-tips-stack = Do not leave pieces together on an open square: one roll captures them all.
guide-tips-behind = Stay behind your rivals, not just ahead of them. Your leading piece has most to lose.
guide-tips-safe = Wait on a grey star and let a rival pass.
guide-tips-barrier = A barrier just ahead of a rival wastes their rolls. Keep another piece free to move.
guide-tips-bonus = Before you capture, count where the 20 will leave you.
guide-ludo = If you know Ludo
guide-ludo-board = The circuit has { $squares } squares instead of 52, and you come out with { part-exit } instead of a 6.
guide-ludo-dice = Here you roll two dice.
guide-ludo-bonus = Ludo has no bonus counts. Here they can turn a game around.
guide-ludo-barrier = A barrier stops its owner too, not only rivals.

## The end of a game

highlight-title-comeback = What a comeback!
highlight-title-from-last = From last to first!
highlight-title-lead = A runaway win!
highlight-title-photo-finish = A photo finish!
highlight-title-shutout = A clean sweep!
highlight-title-feast = What a feast!
highlight-title-victim = Ouch!
highlight-title-unscathed = Not a scratch!
highlight-title-wait = What patience!
highlight-title-sixes = Three sixes!
highlight-title-doubles = Three doubles!
highlight-title-barrier = No way through!
highlight-title-long-turn = What a turn!
highlight-title-length = Good game!
highlight-comeback =
    { $who ->
        [you] You were { $n } squares behind, and still won.
        [team] { $names } were { $n } squares behind, and still won.
        [your-team] Your team was { $n } squares behind, and still won.
       *[other] { $name } was { $n } squares behind, and still won.
    }
highlight-from-last =
    { $who ->
        [you] You were last, { $n } squares behind the leader, and still won.
       *[other] { $name } was last, { $n } squares behind the leader, and still won.
    }
highlight-lead =
    { $who ->
        [you] You led for { $n } rolls in a row, all the way to the win.
        [team] { $names } led for { $n } rolls in a row, all the way to the win.
        [your-team] Your team led for { $n } rolls in a row, all the way to the win.
       *[other] { $name } led for { $n } rolls in a row, all the way to the win.
    }
highlight-photo-finish =
    { $who ->
        [you] You were only { part-squares } from winning.
        [team] { $names } were only { part-squares } from winning.
        [your-team] Your team was only { part-squares } from winning.
       *[other] { $name } was only { part-squares } from winning.
    }
part-squares =
    { $n ->
        [one] one square
       *[other] { $n } squares
    }
highlight-shutout = No rival got a single piece home.
highlight-feast =
    { $who ->
        [you] You captured { $n } pieces.
       *[other] { $name } captured { $n } pieces.
    }
highlight-victim =
    { $who ->
        [you] You were captured { $n } times.
       *[other] { $name } was captured { $n } times.
    }
highlight-unscathed =
    { $who ->
        [you] There were { $n } captures, and nobody ever caught you.
       *[other] There were { $n } captures, and nobody ever caught { $name }.
    }
highlight-wait =
    { $who ->
        [you] You needed { $n } rolls to get a piece out of the nest.
       *[other] { $name } needed { $n } rolls to get a piece out of the nest.
    }
highlight-sixes =
    { $who ->
        [you] They cost you a piece that was { $n } squares from the goal.
       *[other] They cost { $name } a piece that was { $n } squares from the goal.
    }
highlight-doubles =
    { $who ->
        [you] They cost you a piece that was { $n } squares from the goal.
       *[other] They cost { $name } a piece that was { $n } squares from the goal.
    }
highlight-barrier =
    { $who ->
        [you] You left a rival stuck behind a barrier { $n } times.
       *[other] { $name } left a rival stuck behind a barrier { $n } times.
    }
highlight-long-turn =
    { $who ->
        [you] You moved { $n } squares in a single turn.
       *[other] { $name } moved { $n } squares in a single turn.
    }
highlight-length =
    { $n ->
        [one] One roll settled it.
       *[other] It took { $n } rolls.
    }
rematch-rules-same = A rematch keeps this game's rules, not yours.
score-wins = Wins
score-run = This run
score-all = All time
score-games =
    { $n ->
        [one] 1 game
       *[other] { $n } games
    }

## Hints, and the reasons for a move

# $move is such as "10 → 14", and $then lists the $n moves that follow it.
hint-best =
    { $n ->
        [0] Best: { $move }.
       *[other] Best: { $move }, then { $then }.
    }
# Small print on a move's button.
hint-chance = { $chance } to win
hint-place = place { $chance } on average
motive-only-move = { part-unlike } is the only move.
motive-finishes = { part-unlike } brings home the last piece that you need.
motive-captures =
    { $n ->
        [one] { part-unlike } captures a piece.
       *[other] { part-unlike } captures { $n } pieces.
    }
motive-escapes =
    { $n ->
        [one] { part-unlike } takes a piece out of danger.
       *[other] { part-unlike } takes { $n } pieces out of danger.
    }
motive-reaches-goal =
    { $n ->
        [one] { part-unlike } brings a piece home.
       *[other] { part-unlike } brings { $n } pieces home.
    }
motive-enters-column =
    { $n ->
        [one] { part-unlike } gets into the home column.
       *[other] { part-unlike } gets { $n } pieces into the column.
    }
motive-leaves-nest =
    { $n ->
        [one] { part-unlike } brings a piece out.
       *[other] { part-unlike } brings { $n } pieces out.
    }
motive-builds-barrier =
    { $n ->
        [one] { part-unlike } builds a barrier that holds up a rival.
       *[other] { part-unlike } builds a barrier that holds up { $n } rival pieces.
    }
motive-reaches-safety =
    { $n ->
        [one] { part-unlike } reaches a safe square.
       *[other] { part-unlike } puts { $n } pieces on safe squares.
    }
motive-keeps-barrier =
    { $n ->
        [one] { part-unlike } keeps the barrier that holds up a rival.
       *[other] { part-unlike } keeps the barrier that holds up { $n } rival pieces.
    }
motive-avoids-attackers = { part-unlike } leaves no piece within a rival's reach.
motive-lowers-risk = { part-unlike } lowers the risk of capture.
motive-threatens =
    { $n ->
        [one] { part-unlike } threatens a piece.
       *[other] { part-unlike } threatens { $n } pieces.
    }
motive-stays-safe =
    { $n ->
        [one] { part-unlike } leaves a sheltered piece where it is.
       *[other] { part-unlike } leaves { $n } sheltered pieces where they are.
    }
motive-advances =
    { $n ->
        [one] { part-unlike } gains a square.
       *[other] { part-unlike } gains { $n } squares.
    }
motive-captures-further = { part-compared } sends the rivals further back.
motive-spares = { part-unlike } leaves no piece in danger on square { $n }.
motive-risks-less = { part-compared } gives the rivals fewer chances to capture.
motive-threatens-more = { part-compared } gives you more chances to capture.
motive-keeps-shelter = { part-unlike } takes no piece away from the shelter of square { $n }.
motive-saves-bonus = { part-unlike } saves the goal's 10 for later.
motive-stays-out = { part-unlike } keeps out of the home column for now.
motive-moves-front = { part-compared } leaves your first piece on the board further on.
motive-moves-rear = { part-compared } leaves your last piece on the board further on.
motive-no-plain-fact =
    { $beside ->
        [played] Nothing simple sets it apart from what was played: Expert just likes the whole position better.
       *[another] Nothing simple sets it apart from { $other }: Expert just likes the whole position better.
    }

## Statistics

stats-computer = The computer
stats-online = Online
stats-captures = Captures made: { $made }. Pieces lost: { $suffered }.
stats-dice = Dice rolled: { $n }. The line is what chance predicts: { $each } of each.
stats-few = Too few rolls to say anything yet.
stats-ordinary = This is ordinary: fair dice are at least this uneven { $n } times in 100.
stats-unusual = This is unusual, but it happens: to { $n } in 100 players with fair dice.
stats-rare = This is rare: it happens to fewer than 1 in 200 players with fair dice.

## Reviews and grades

grade-random = Weak
grade-easy = Fair
grade-medium = Good
grade-hard = Very good
grade-expert = Excellent
grade-unknown = Too few moves
played-random =
    { $who ->
        [you] You have room to improve
       *[other] { $name } has room to improve
    }
played-random-about = The computer usually does better on Easy.
played-easy =
    { $who ->
        [you] You played fairly well
       *[other] { $name } played fairly well
    }
played-easy-about = That is about how the computer plays on Easy.
played-medium =
    { $who ->
        [you] You played well
       *[other] { $name } played well
    }
played-medium-about = That is about how the computer plays on Medium.
played-hard =
    { $who ->
        [you] You played very well
       *[other] { $name } played very well
    }
played-hard-about = That is about how the computer plays on Hard.
played-expert =
    { $who ->
        [you] You played an excellent game
       *[other] { $name } played an excellent game
    }
played-expert-about = That is nearly how Expert plays.
played-unknown =
    { $who ->
        [you] Too soon to judge your play
       *[other] Too soon to judge { $name }
    }
played-unknown-about = This game had too few real choices.
luck-very-bad = Very bad
luck-very-bad-about = The dice were very unkind.
luck-bad = Bad
luck-bad-about = The dice were unkind.
luck-ordinary = Ordinary
luck-ordinary-about = The dice were ordinary.
luck-good = Good
luck-good-about = The dice were kind.
luck-very-good = Very good
luck-very-good-about = The dice were very kind.
review-chart = Chances of winning, roll by roll
review-chart-places = Who was heading for a good place, roll by roll
review-swing = { $name }: from { $low } to { $high }.
review-swing-places = { $name }: from place { $low } to place { $high }.
review-best = Best moves: { $n } of { $total }.
review-left-out = Moves made with help, or by someone else, do not count.
review-flawless = There was no big mistake.
review-practise =
    { $who ->
        [you] Learn from your mistakes ({ $n })
       *[other] Try these mistakes again ({ $n })
    }
# $kept and $left are percentages.
review-cost = chances fell from { $kept } to { $left }
review-cost-places = slipped from place { $kept } to place { $left }, on average
review-cost-little = a small slip
review-about = Play is how good the choices were, whoever won. Luck is what everyone's dice did for that player.
trend-lately =
    { $n ->
        [one] One game so far: { part-grade }.
       *[other] The last { $n } games: { part-grade }.
    }
trend-early = It takes six games to see a change.
trend-better = That is better than before!
trend-steady = That is about the same as before.
trend-worse = That is not as good as before.
trend-label = Game by game: { $grades }
trend-working =
    { $n ->
        [one] Going over one more game…
       *[other] Going over { $n } more games…
    }
trend-offline = Going over your games needs a connection the first time. Connect, and reload.
trend-unrated =
    { $n ->
        [one] One game is left out: it is damaged, or cannot be saved.
       *[other] { $n } games are left out: they are damaged, or cannot be saved.
    }

## Puzzles

puzzles-daily-new = a new one each day
puzzles-daily-solved = ✓ Solved. Another comes tomorrow
puzzles-own-some = { $n } to solve
puzzles-own-solved = ✓ All solved
puzzles-own-working = Going over your games…
puzzles-own-none = from your finished games
puzzles-none = There are none yet. Finish a game, and its mistakes become puzzles.
puzzles-wait = Your games are still being gone over. Try again in a moment.
puzzle-title-daily = Puzzle of the day
puzzle-title-link = A puzzle
puzzle-title-review = Second try
puzzle-title-own = Second try
puzzle-title-several = Mistake { $n } of { $of }
puzzle-title-end = That's all
# Each is a rule that matters in a puzzle.
puzzle-rule-teams = Partners sit opposite.
puzzle-rule-places = Every place counts.
puzzle-rule-win =
    { $n ->
        [one] One piece at the goal wins.
       *[other] { $n } pieces at the goal win.
    }
puzzle-rule-stacking = Pairs neither block nor protect.
puzzle-rule-no-barriers = Pairs do not block.
puzzle-rule-bonus = A capture counts 20.
puzzle-rule-no-bonus = A capture earns no bonus.
puzzle-again = You will roll again.
puzzle-find = Find the best way to play.
# $way is such as "10 → 14 and 3 → 6".
puzzle-played =
    { $who ->
        [you] You played { $way } here. Find a better way.
       *[other] { $name } played { $way } here. Find a better way.
    }
puzzle-wrong = ✗ There is a better way than that.
puzzle-same = ✗ That is what was played in the game. There is a better way.
puzzle-best = ✓ Yes, { $way } is the best!
puzzle-as-good = ✓ Yes! That is as good as Expert's { $way }.
puzzle-answer = The best is { $way }.
puzzle-end = You found the better move in { $n } of { $of }.
puzzle-end-all = Well done! You found the better move in { $n } of { $of }.
puzzle-retry = Try again
puzzle-see = See the answer
puzzle-skip = Skip
puzzle-next = Next
puzzle-finish = Finish
puzzle-share = Share
puzzle-done = Done
puzzle-to-review = Back to the review
puzzle-too-long = That link holds far more than a puzzle does, so it was not opened.
puzzle-impossible = That puzzle is impossible: the rules do not allow its position or its moves.

## Quick phrases, and the words for a face's moods

say-hello = Hello!
say-luck = Good luck!
say-nice = Nice move!
say-gotcha = Gotcha!
say-ouch = Ouch!
say-sorry = Sorry!
say-coming = I'm coming for you!
say-revenge = You'll pay for that!
say-close = That was close!
say-go = Your turn!
say-moment = One moment
say-played = Well played!
say-thanks = Thanks!
say-again = Another one?
say-cheer = Laughing
say-gloat = Gloating
say-wince = Wincing
say-sulk = Sulking
say-asleep = Yawning

## Rooms and the lobby

code-empty = Type the room code that your friend sent you, or paste the link.
code-length = That is not a whole room code: a code has 12 letters and digits. Check it, or paste the link.
code-several = There is more than one room code there. Paste only the one that you want.
code-typo = That room code has a typo. Check each character: there is never a 0, 1, I, L or O.
ousted = This room is now open in another tab. Carry on there.
lobby-message = Come and play Parchís with me!
lobby-rules = Rules: { $title }
lobby-you = You
lobby-host = Host
lobby-silent = Not answering
lobby-shares = Shares a device
lobby-awaited = Still deciding
mark-stepped-away = Stepped away
mark-missing = No connection
mark-relayed = Slow connection
mark-muted = Microphone off
lobby-relayed = Connected through a relay
companion-name = Player { $n } on this device
companion-remove = Remove player { $n } from this device
companion-no-seat = There are not enough seats for everyone on this device.
lobby-team = Team { $n }
lobby-add-computer = Add a computer
lobby-add-team = Add a computer team
lobby-nobody = Nobody
lobby-colour = Colour of { $name }
ask-remove-title = Remove { $name }?
ask-remove-about = They will not be able to come back into this room, or read what is said from now on.
ask-remove-yes = Remove from the room
lobby-connecting = Connecting…
lobby-alone = Invite your friends.
lobby-ready = Start when everyone is here.
lobby-rematch = Waiting for { $names }… The rematch starts when everyone agrees.
lobby-deserted-strangers = The others have left.
lobby-find-rival = Find another rival
lobby-spectating = You will watch the next game, unless you ask for a seat.
lobby-ask-to-play = Ask for a seat
ask-no = Keep waiting
ask-without-title = Start without { $names }?
ask-without-about = The computer plays for whoever is missing. They can ask for the seat during the game.
ask-without-yes = Start anyway
lobby-deserted = The others have left. Send the link again, or play the computer.
lobby-seated = You are in. The game begins when the host starts it.
lobby-waiting = Waiting for the host…
lobby-waiting-long = You get in as soon as they have the game open. If the link is old, ask for a new one.
lobby-will-watch = You can watch when it starts.
lobby-full-is = This table is full: eight can play.
lobby-full-try = Wait for a seat to come free, or ask the host to allow watching.
lobby-locked-is = This room is locked.
lobby-locked-try = Ask the host to unlock it.
lobby-removed-is = The host removed you from this room.
lobby-removed-try = You can open one of your own.
lobby-begun-is = This game has already begun.
lobby-begun-try = Stay here to join the next one, or open a room of your own.
lobby-closed-is = The host has left this room.
lobby-closed-try = Stay here in case they come back, or open a room of your own.
lobby-older-is = This room uses an older version of Parchís.
lobby-older-try = Ask the host to press Update on the first screen, and to invite you again.
lobby-newer-is = This room uses a newer version of Parchís.
lobby-newer-try = Press Update when it appears, or close every tab of the game and open the link again.
lobby-incompatible-host = Someone with another version of Parchís cannot join. Both of you should update.
lobby-no-relay = The relays that introduce players cannot be reached. Check your connection, or ask the host for a direct invitation.
lobby-no-relay-host = The relays that introduce players cannot be reached, so the link will not work. Check your connection, or send each friend a direct invitation.

## Coming late

late-offer = This game has already begun, but you can ask for a seat.
# $colour is one of the colours in the settings.
late-join = Play as { $colour }
late-transfer = I am { $name }
late-join-asked = Waiting for the host to agree…
late-transfer-asked = Waiting for the other players to agree… More than half of the table has to.
late-declined = The answer was no.
late-someone = Someone
late-join-request = { $name } asks to play as { $colour }, in place of the computer.
late-transfer-request = Someone says they are { $names }, on another device. Give them that seat?
late-agree = Let them in
late-decline = Not now
late-displaced = Your seat has moved to another device. You are watching.

## During an online game. Each brief has to fit on one line of a phone

brief-catching-up = Fetching the end of this game…
brief-split = The game has split
brief-watch = You are watching
brief-vacancy = You are watching. Want to play?
brief-asked = Waiting for an answer…
brief-left = You have left this game
brief-request = Someone asks for a seat
brief-refused = An entry was refused
brief-paused = The game is paused
brief-waiting = Waiting for a player…
brief-away = Someone stepped away
brief-missing = The computer is standing in
watch = You are watching.
watch-paused = You are watching. The game is paused until the players are back.
missing = No connection to { $names }. The computer stands in meanwhile.
pause-headline = Paused
pause = Paused: no connection to { $names }.
pause-stepped-away = Paused: { $names } stepped away.
pause-resumes = The game resumes by itself.
pause-departed = { $names } left this game, and too few are here to go on.
pause-catching-up = The others have gone on to another game. Fetching the end of this one…
# $n is in seconds.
held = { $names } stepped away. The computer stands in after { $n } s.
banner-stepped-away = { $names } stepped away.
direct-send = This game needs a new direct invitation: send one to whoever is missing.
direct-ask = This game needs a new direct invitation: ask { $names } to send one.
pause-incompatible = Someone has another version of Parchís. You can go on once everyone has updated.
pause-stuck = Paused: the others are not answering.
pause-share = The roll is waiting for { $names }.
awaiting = Waiting for { $name } to roll…
pause-apart = The game has split: its history is different for { $names }. The two cannot be merged.
pause-left = You have left this game. The others are told when they return.
pause-split = The game has split: other devices are playing it differently. The two cannot be merged.
pause-computer = Continue with the computer
ask-alone-title = End the shared game?
ask-alone-about = You go on alone against the computer. The others cannot rejoin you afterwards.
ask-alone-yes = Go on alone
refused =
    { $breach ->
       *[rules] An entry from { $names } was refused: it breaks the rules.
        [dice] An entry from { $names } was refused: the dice were tampered with.
        [signature] An entry from { $names } was refused: its player did not sign it.
        [computer] An entry from { $names } was refused: it is not the move that the computer makes.
    }
rematch-wanted = Ready for a rematch: { $names }
rematch-begun = The others have begun another game. Press Rematch to ask for a seat.
chat-undelivered = Not delivered yet to { $names }
chat-hidden = Hidden from { $names }: quick phrases only
voice-unreachable = Voice cannot reach { $names }: there is no direct connection.
chat-fast = Not so fast! Send it again in a moment.
chat-mute = Mute the messages of { $name }
voice-hush = Mute the voice of { $name }

## Fair dice

fair-how = Nobody rolls the dice alone. Before the game, each player's device seals a list of secret numbers. Every roll mixes the next number from each list, so no one player can choose it or know it beforehand.
fair-check = Your own device checks every roll against those seals, and every move against the rules.
fair-silent = A player who goes silent is left out of a roll only if more than half of the devices agree. That changes the roll, so it is always marked here.
fair-devices = People who share a device share one list. Someone who takes a seat in mid-game seals a new list, and has a part in the rolls from then on.
fair-checked = Rolls checked: { $n }.
fair-whole = Nobody was left out of any.
fair-omissions = Made without someone: { $n }.
fair-redraws = Made again after a change of seats: { $n }.
fair-redrawn = Made again after a change of seats.
fair-made = Checked. Made by { $names }.
fair-omitted = Left out: { $names }.

## Quick match

quick-standard = { $preset } without house rules
quick-seeking =
    Looking for players…
    { $rules }, { $players } at the table.
    Waiting now, with you: { $n }.
quick-found = Players found. Connecting…
quick-computer = Start with the computer
quick-together = Start with the computer and those waiting
quick-together-about = If you start now, those waiting play too, and the computer takes the empty seats.
quick-other-size = Waiting for a table of { $players }: { $n }.
quick-change-size = Change to a table of { $players }
quick-wait = Keep waiting
quick-no-relay = The relays that introduce players cannot be reached. Check your connection.

## Direct invitations

direct-invite = Invite directly
direct-back = Invite back
direct-invitation = Direct invitation
direct-invitation-about = Give this to one friend, by link or QR code. They send back a reply: open it, or paste it below. Keep this page open.
direct-invitation-link = Invitation link
direct-invitation-message = Come and play Parchís! Open this, and send me the reply:
direct-reply = Your reply
direct-reply-about = Send this back to whoever invited you, by link or QR code. Keep this page open: you get in as soon as they open it.
direct-reply-link = Reply link
direct-reply-message = My reply for Parchís:
direct-show = Show my reply
direct-waiting = Waiting for your reply to be opened…
direct-connecting = Reply received. Connecting…
direct-cut-off = That link is cut off or damaged. Ask for it again, and copy all of it.
direct-incompatible = That link comes from another version of Parchís. Both of you should update.
direct-expired = That invitation has expired. Ask for a new one.
direct-expired-reply = That reply has expired: an invitation lasts ten minutes. Send a new one.
direct-unanswered = The invitation has expired, or someone else used it. Ask for a new one.
direct-used = That invitation has already been used. Each friend needs a new one.
direct-unknown = That reply is for an invitation that is no longer open here. Send a new one.
direct-own = That is your own invitation. Send it to a friend.
direct-not-a-reply = That is not a reply. Paste the whole link that your friend sent back.
direct-failed = No connection could be made. Check that your friend has the page open, ideally on the same Wi-Fi. Some networks hide devices from each other until the browser may use the microphone, so turn voice on, or use a phone's hotspot. Then send a new invitation.
direct-no-network = This device is not on any network. Join a Wi-Fi network, and try again.

## The tutorial: one die

learn-title = { $n }/{ $of } · { $title }
learn-next = Next
learn-play = Play a game
learn-course = Learn: { $preset }
learn-other = That is allowed, but try this.
learn-nest = Leaving the nest
learn-nest-roll = You are yellow. Race your four pieces round the board and into the middle. Roll!
learn-nest-move = Only a 5 brings a piece out. Press the move, or tap a raised piece.
learn-nest-done = It is on your start. From here it moves as many squares as you roll.
learn-safe = Safe squares
learn-safe-roll = A red piece is close behind your piece on 8, and could capture it. Roll!
learn-safe-move = Move it to the star on 12.
learn-safe-done = Nobody can capture a piece on a star.
learn-capture = Capturing
learn-capture-roll = Now red is in the open, on 18. Roll!
learn-capture-move = Land on 18 to capture it.
learn-capture-bonus = It goes back to its nest, and you count 20 with any piece.
learn-capture-done = A capture costs them the whole way, and earns you 20 squares.
learn-barrier = Barriers
learn-barrier-roll = Two of your pieces on one square block the way. Roll!
learn-barrier-move = Join your piece on 27.
learn-barrier-done = Strawberry rolled 4, and could not pass. Nobody passes a barrier, not even you.
learn-exact = The exact count
learn-exact-roll = Your last piece is three squares from the goal. Roll!
learn-exact-again = A 4 was too much: the goal takes the exact count. Roll again!
learn-exact-move = Exactly 3. Bring it home!
learn-exact-done = All four are home, so you win! One last thing: a 6 rolls again.

## The tutorial: two dice

learn-five = Leaving the nest
learn-five-roll = You are yellow. Race your pieces round the board and into the middle. Roll both dice!
learn-five-move = A 5 on either die brings a piece out. Press the move, or tap a raised piece.
learn-five-second = The other die is still yours. Move the piece by 3.
learn-five-done = Each die is a move of its own.
learn-split = A die each
learn-split-roll = A red piece is close behind, and could capture your pieces. Roll!
learn-split-move = You choose the order. Tap the 4, and move from 8 to the star on 12.
learn-split-second = Now take the other piece to the star on 17.
learn-split-done = Both are safe: nobody can capture a piece on a grey star.
learn-chase = Both dice on one piece
learn-chase-roll = A red piece is in the open on 21, seven squares ahead of you. Roll!
learn-chase-move = 4 and 3 make seven. First move from 14 to 18.
learn-chase-second = Now land on 21 to capture it.
learn-chase-bonus = The red piece goes back to its nest, and you count 20 with any piece.
learn-chase-done = With two dice, a rival up to twelve squares ahead is within reach.
learn-doubles = Doubles and barriers
learn-doubles-roll = Two of your pieces on one square make a barrier. Roll!
learn-doubles-move = Move from 24 to 27.
learn-doubles-second = Now join your piece on 30.
learn-doubles-done = Nobody passes it. Doubles roll again, but three in a row cost you a piece.
learn-either = The exact count
learn-either-roll = Your last piece is three squares from the goal. Roll!
learn-either-move = The 6 is too much, as the goal takes the exact count. Play the 3.
learn-either-done = All four are home, so you win! In Sprint, two are enough.

## The tutorial: Parqués

learn-tries = Three tries
learn-tries-roll = You are yellow, and all your pieces are in the nest. Only doubles bring them out. Roll!
learn-tries-again = No doubles. With no piece out, you have three tries. Roll again!
learn-tries-last = One try is left. Roll!
learn-tries-move = Doubles! Each die brings a piece out. Press the move, or tap a raised piece.
learn-tries-second = Bring out another with the other die.
learn-tries-done = Two are on your start. And doubles always roll again.
learn-all = Everybody out
learn-all-roll = Two of the doubles are special: 1-1 and 6-6. Roll!
learn-all-move = This one empties the nest.
learn-all-done = All four are out. A square holds any number of pieces, and nothing blocks the way.
learn-stack = Capturing
learn-stack-roll = Two red pieces are in the open on 18. Being together does not protect them. Roll!
learn-stack-move = When you can capture, you must. Land on 18.
learn-stack-second = Both go back to their nest. Play the other die as you like.
learn-stack-done = There is no bonus, but they need doubles to come out again.
learn-crown = Three doubles
learn-crown-roll = Three doubles in a row win a prize. Roll!
learn-crown-move = Play the dice as you like.
learn-crown-again = That was one. Roll again!
learn-crown-last = That was two. Once more!
learn-crown-bonus = The third! Choose a piece to go straight to the goal. The one behind gains more.
learn-crown-done = It is crowned, and the turn passes.
learn-finish = The last piece
learn-finish-roll = Within six squares of the goal, your last piece rolls only one die. Roll!
learn-finish-move = Exactly 4, which is what the goal takes. Bring it home!
learn-finish-done = All four are home, so you win!
