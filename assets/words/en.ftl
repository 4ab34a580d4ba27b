### The words on screen, in Fluent (https://projectfluent.org). Save this file while the game runs, and it
### applies at once. A message that is left out keeps its built-in text.

advice-pausing = Look one shape ahead
advice-slow_stretches = Keep your rhythm
advice-finesse = Take the short way
advice-wasted_holds = Hold with a plan

aim-none = Play with no end
aim-lines = Clear { $goal }
aim-time = Play for { $goal }
aim-rows = Dig through { $goal }
aim-level = Reach { $goal }
aim-rounds = Win { $goal }
aim-under = { $aim }, under the { $rules } rules.

binding-press-button = Press a button, or wait
binding-press-key = Press a key, or wait
binding-clash = { $button } is also { $control }
binding-none = Not bound

blurb-standing = Score { $score } · { $shapes ->
        [one] { $shapes } shape
       *[other] { $shapes } shapes
    }
blurb-continue = Your game of { $mode } is waiting, paused where you left it.
blurb-custom = Set the goal, the rules, gravity, previews, hold and garbage, and save them as a mode.
blurb-your-rules = Play without end under a rule file from the assets folder.
blurb-tictactoe = Three in a row, against the computer or a friend.
blurb-records = Your records, and every game to watch, review or play on from.
blurb-settings = Handling, the look, sound, display, keys and pads.
blurb-two-hands = Share the keyboard, or take a pad each.
blurb-train = Lessons, rated puzzles, your own mistakes, and openers.

card-no-clock = No clock
card-new = New
card-custom = Your way
card-tictactoe = 3 in a row
card-games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
card-settings = Feel, look
card-train = Get better

chance-counting = Counting the orders in which the shapes can come…
chance-out-of-sight = No perfect clear is within ten shapes and six lines.
chance-figure = { $queues ->
        [one] { $percent }% for a perfect clear: every shape that it needs is in sight.
       *[other] { $percent }% for a perfect clear: { $solved } of the { $queues } orders that can come.
    }
chance-no-solution = The shapes that are coming allow none.
chance-solution = Press Hint to step through a solution.
chance-step = This is shape { $step } of { $steps }.

chapter-moving = Moving
chapter-stacking = Stacking
chapter-finesse = Finesse
chapter-digging = Digging
chapter-spins = Spins
chapter-attack = Attack
chapter-openers = Openers
chapter-perfect = Perfect

clear-surge = Surge { $rows }
clear-level = Level { $level }
clear-mini-spin = Mini { $shape }-spin
clear-spin = { $shape }-spin
clear-lines = { $lines ->
        [1] Single
        [2] Double
        [3] Triple
        [4] Quad
       *[other] { $lines } lines
    }
clear-back-to-back = Back-to-back ×{ $count }
clear-combo = Combo { $count }
clear-perfect = Perfect clear

coach-clears-nothing = clears nothing
coach-makes = makes { $clear }
coach-a-perfect-clear = a perfect clear
coach-a-clear = { $lines ->
        [1] a single
        [2] a double
        [3] a triple
        [4] a quad
       *[other] a clear of { $lines } lines
    }
coach-a-t-spin = { $lines ->
        [1] a T-spin single
        [2] a T-spin double
       *[other] a T-spin triple
    }
coach-a-spin = { $lines ->
        [1] a spin single
        [2] a spin double
        [3] a spin triple
       *[other] a spin quad
    }
coach-misses-end = { $shapes ->
        [one] This plays on, while { $better } reaches the goal at once.
       *[other] This takes longer to finish, while { $better } reaches the goal in { $shapes } shapes.
    }
coach-spends-t = This spends a T without a spin, while { $better } leads to { $clear } with shape { $shape } of the line.
coach-misses-line = In { $shapes } shapes { $better } leads to { $clear }, while yours cleared { $lines ->
        [0] nothing
        [one] { $lines } line
       *[other] { $lines } lines
    }.
coach-steps = This leaves { $rows } rows of steps along the surface, while { $better } leaves { $fewer }.
coach-near-the-end = This close to the end, the board no longer matters.
coach-unclear = Nothing on the board shows why, but the bot finds { $better } better.
coach-lost-anyway = The game was all but lost here, whatever was played.
coach-outline = the outlined place
coach-outline-unheld = the outlined { $shape } (no hold)
coach-outline-held = the outlined { $shape } (after a hold)
coach-sound = This is sound, though { $better } is a little better.
coach-none = none
coach-only = only { $count }
coach-covers-fewer = covers { $fewer }
coach-both = { $first } and { $second }
coach-covers = This covers { $cells ->
        [one] { $cells } empty cell
       *[other] { $cells } empty cells
    }, while { $better } { $merit }.
coach-misses-clear = This { $own }, while { $better } { $merit }.
coach-spoils-slot = This spoils the T-slot, while { $better } keeps one.
coach-no-slot = This leaves no T-slot, while { $better } makes one.
coach-ends-run = This spends { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } on a plain clear, which ends the back-to-back run, while { $better } saves up for a bigger one.
coach-small-clear = This spends { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } on a plain clear, while { $better } saves up for a bigger one.
coach-buries = This piles { $blocks ->
        [one] { $blocks } block
       *[other] { $blocks } blocks
    } over holes, while { $better } piles { $fewer } there.
coach-strands = This leaves no clean drop for the { $shape } that is coming, while { $better } leaves one.
coach-shafts = This leaves { $gaps } gaps that only an I can fill, while { $better } leaves { $fewer }.
coach-height = This leaves the stack { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } high, while { $better } leaves it at { $lower }.
coach-nothing-better = The bot found nothing better.
plan-opener = This is part of a known opener: { $name }.
plan-perfect = { $later ->
        [0] This makes a perfect clear.
        [one] This sets up the perfect clear that came with the next shape.
       *[other] This sets up the perfect clear that came { $later } shapes later.
    }
plan-spin = This is part of a plan that worked: { $clear } came { $later ->
        [one] with the next shape
       *[other] { $later } shapes later
    }.
good-clear = Well played: your { $shape } makes { $clear }.
good-best = Your { $shape } goes exactly where the bot would put it.
good-summary = the bot's own choice
cost-attack = about { $amount } rows of attack
cost-points = about { $amount } points
cost-shapes = about { $amount } shapes
cost-lines = about { $amount } lines
time-pause = This shape took { $lost } s more than your usual { $usual } s. For { $still } s you pressed nothing.
time-slow = The { $shapes } shapes from here took { $lost } s longer than your usual { $usual } s.
time-finesse = This shape took { $here ->
        [one] one press
       *[other] { $here } presses
    } more than it needed. The game had { $presses } such in all, which cost about { $lost } s.
time-holds = Hold changed nothing here. That happened { $holds ->
        [one] once
       *[other] { $holds } times
    }, and cost about { $lost } s.
time-lost = { $seconds } s lost to { $habit }
trend = In your last { $games } reviews, { $habit } cost most. { $way }
trend-fading = It is fading.
trend-growing = It is growing.
trend-steady = It is not fading yet.

control-left = Left
control-right = Right
control-soft_drop = Soft drop
control-hard_drop = Hard drop
control-turn_clockwise = Turn clockwise
control-turn_anticlockwise = Turn anticlockwise
control-half_turn = Half turn
control-hold = Hold
control-pause = Pause
control-restart = Restart
control-undo = Undo
control-redo = Redo
control-hint = Hint

custom-unnamed = My Mode
custom-save = Save as a mode
custom-name = Name

drill-too-many = Too many presses
drill-page = Page { $page } of { $pages }
drill-takes-only = The outline takes only: { $presses }

exercise-try = Your turn
exercise-next-lesson = Next lesson
exercise-lesson-again = Play again
exercise-again = Once more
exercise-answer = Answer
exercise-drop = Forget it
exercise-task = Task { $task } of { $tasks }
exercise-puzzle = Puzzle { $number }
exercise-rated = this puzzle { $rating }
exercise-any-way = Nothing falls, and you may hold. Any way that does it counts.
exercise-mistake = You had this board in a game, and went wrong by { $habit }. Place one shape.
exercise-level = { $level } of { $levels } towards knowing it
exercise-build = Build it
exercise-outlines = Put each shape in its outline. Hold a shape whose place is not ready yet.
exercise-by-heart = There is no outline now. Build it from memory, either way round.
exercise-others = This bag also allows { $names }{ $more ->
        [0] {""}
       *[other] , and { $more } more
    }.
exercise-watch = Watch
exercise-an-answer = An answer
exercise-one-way = This is one way to do it.
exercise-shapes-left = { $shapes ->
        [one] You have 1 drop left.
       *[other] You have { $shapes } drops left.
    }
exercise-astray = There is no hint from here. Go on your own way, or restart.
exercise-missed = Not yet
exercise-won = Well done
exercise-on = Now for the next task.
exercise-first-try = At the first try, and without a hint.
exercise-second-try = Only a first try without a hint counts, but now you have seen it.
exercise-bags-end = That is as far as these bags allow.
exercise-lesson-done = Lesson done
exercise-slips = { $slips ->
        [0] No miss and no hint: all three stars.
        [one] That took one miss, restart or hint. With none, you earn three stars.
       *[other] That took { $slips } misses, restarts or hints. With none, you earn three stars.
    }
exercise-learnt = You know this one now. It will not come back.
exercise-back-soon = It comes back in { $minutes } minutes.
exercise-back-later = { $days ->
        [one] It comes back tomorrow.
       *[other] It comes back in { $days } days.
    }

field-hold = Hold
field-next = Next
field-lines-left = { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    } left
field-next-grade = Next grade at { $score }
field-to-level = { $left } to level { $level }
field-hold-first = Hold first
field-topped-out = Topped out: undo
field-behind = { $time } behind
field-ahead = { $time } ahead
field-best = Best { $best }

figure-apm = APM
figure-pps = PPS
figure-app = APP
figure-attack-a-shape = Attack/shape
figure-vs = VS
figure-drought = Drought
figure-burn = Burn
figure-four-line-rate = Four-line rate
figure-longest-drought = Longest drought
figure-lines-burned = Lines burned
figure-lines-left = Lines left
figure-rows-left = Rows left
figure-time = Time
figure-shapes = Shapes
figure-grade = Grade
figure-score = Score
figure-time-left = Time left
figure-lines = Lines
figure-speed = Shapes/s
figure-keys = Keys/shape
figure-attack = Attack
figure-garbage = Garbage
figure-level = Level
figure-finesse = Finesse
figure-surge = Surge
figure-named = { $name } { $value }
figure-games = Games
figure-best = Best
figure-lately = Recent
figure-accuracy = Accuracy

gesture-drag = drag
gesture-tap = tap
gesture-drag-down = drag down
gesture-flick-down = flick down
gesture-flick-up = flick up
gesture-on-board = on the board

goal-none = no end
goal-minutes = { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
goal-seconds = { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
goal-rows = { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
goal-level = level { $level }
goal-rounds = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }

grade-pause = Long think
grade-slow = Slow
grade-finesse = Finesse
grade-hold = Hold
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

habit-covering_holes = covering empty cells
habit-missing_clears = missing clears
habit-blocking_slots = blocking or passing up T-slots
habit-small_clears = spending rows on small clears
habit-burying_holes = piling blocks over holes
habit-spending_t = spending T shapes without a spin
habit-height = building too high
habit-roughness = leaving a jagged surface
habit-planning = not planning for the next shapes
habit-pausing = standing still
habit-slow_stretches = slowing down
habit-finesse = extra presses
habit-wasted_holds = wasted holds
habit-costliest = Your costliest habit was { $habit }.

help-das_ms = How long a held direction waits before it repeats.
help-arr_ms = The time between repeats. 0 slides straight to the wall.
help-soft_drop_factor = How many times faster than gravity. Instant, which is stored as 0, drops straight to rest.
help-das_cut_ms = Auto-shift waits this long after a new shape or a turn.
help-drop_guard_ms = A hard drop is ignored this soon after a shape locked by itself.
help-dead_zone = How far a pad's stick must lean to count, in percent.
help-fall_at_each_column = With a repeat time of 0, a slide drops into a gap under fast gravity or soft drop.
help-music_volume = The music's volume, in percent. 0 is silent.
help-effects_volume = The sound effects' volume, in percent. 0 is silent.
help-ghost = Outline where the shape will land.
help-patterns = Give each colour a mark of its own, for colour-blind players.
help-reduce_motion = Still everything: trails, flashes, bursts, easing and transitions.
help-full_screen = F11 switches this too.
help-vsync = Wait for the display. Off answers keys sooner, and may tear.
help-language = Russian and Vietnamese were translated by a model, and may have mistakes.
help-touch_buttons = Show buttons under the board on a touch screen. Gestures work either way, and a tap at the left edge turns anticlockwise.
help-export = Save your settings, records, training, replays and modes as one file, among your downloads.
help-import = Add such a file to what is here, and take its settings. No game or progress is lost.
help-welcome = How quickly should a held key move the shape? Settings can change it later.
help-preset = Relaxed is easy to stop, and fast goes straight to the wall.
help-binding = A control can have several buttons. Adding one that it already has takes that one away.
help-try = Play on the board here, with the settings as they are now.
help-reset = Put everything on this page back as it came.
help-done = On to the menu.
help-learn = Short lessons, from moving a shape onwards.
help-fixed-now = The { $rules } rules fix the handling, so these times do not apply to this game.
help-fixed = These rules fix the handling: { $rules }.
help-theme = Colours, and the other parts below. Add your own to looks/ in the assets folder.
help-skin = Add your own to skins/ in the assets folder.
help-background = Add your own to backgrounds/ in the assets folder.
help-font = Add your own to fonts/ in the assets folder.
help-sound_pack = Add your own as a folder in sounds/ in the assets folder.

hint-choose = Choose
hint-change = Change
hint-back = Back
hint-move = Move
hint-turn = Turn
hint-down = Down
hint-drop = Drop
hint-modes = Modes
hint-quit = Quit
hint-play = Play
hint-open = Open
hint-mode = Mode
hint-options = Options
hint-select = Select
hint-type = Type
hint-point = Point
hint-place = Place
hint-opponent = Opponent
hint-menu = Menu
hint-try = Try
hint-reset = Reset
hint-cancel = Cancel
hint-restart = Restart
hint-to-settings = Back to the settings
hint-skip = Skip
hint-next-page = Next page
hint-add = Add
hint-remove-last = Remove the last
hint-watch = Watch
hint-review = Review
hint-delete = Delete
hint-page = Page
hint-tools = Tools
hint-pause = Pause
hint-hold = Hold
hint-undo = Undo
hint-redo = Redo
hint-hint = Hint
hint-paint = Paint
hint-shape = Shape
hint-play-or-pause = Play or pause
hint-speed = Speed

key-letters = A–Z
key-escape = Esc
key-erase = ×
key-mouse = Mouse
key-slower = −
key-faster = +

language-name = English

look-theme = Look
look-skin = Blocks
look-background = Background
look-font = Font
look-sound_pack = Sounds

mark-pause = II
mark-slow = …
mark-finesse = F
mark-hold = H
mark-spoken_of = ×
mark-chance = +
mark-best = !
mark-good = ✓
mark-inaccuracy = ?!
mark-mistake = ?
mark-blunder = ??

match-bot = Bot { $level }
match-friend = A friend
match-you = You
match-player-1 = Player 1
match-player-2 = Player 2
match-winner = Winner
match-won = Match won
match-round-won = Round won
match-lost = Match lost
match-round-lost = Round lost
match-length = First to { $rounds }
match-tally = { $won } won, { $lost } lost
match-bot-speed = { $speed } shapes a second

menu-continue = Continue
menu-custom = Custom game
menu-your-rules = Your rules
menu-tictactoe = Tic-tac-toe
menu-records = Replays
menu-settings = Settings
menu-logo-start = Min
menu-logo-end = fall
menu-motto = Play  ·  Review  ·  Improve
menu-solo = Solo
menu-versus = Versus
menu-train = Train

miss-out-of-shapes = The shapes ran out before the goal was reached.
miss-no-way = After that shape, the ones to come can no longer reach the goal.
miss-lines = { $lines ->
        [0] No row is full from wall to wall, so no line was cleared.
       *[other] That cleared { $lines } of the { $wanted } lines.
    }
miss-at-once = { $lines ->
        [0] No line was cleared.
       *[other] The most that one drop cleared was { $lines }.
    } All { $wanted } must go at once.
miss-garbage-rows = { $rows ->
        [0] No grey row was cleared.
       *[other] That cleared { $rows } of the { $wanted } grey rows.
    }
miss-t-spin = { $lines ->
        [0] No full T-spin cleared a line. The T's last move must be a turn into its slot.
       *[other] That T-spin cleared { $lines } of the { $wanted } lines.
    }
miss-combo = The combo was too short. A shape that clears no line ends it.
miss-back-to-back = Too few quads or T-spins followed each other. Any other clear ends the run.
miss-attack = That attacked with { $rows } of the { $wanted } rows.
miss-perfect = Some blocks are left on the board.
miss-uncover = There is still a hole: an empty place with a block above it.
miss-cancel = Some of the garbage is still on its way.
miss-covers = That shape leaves { $cells ->
        [one] a hole
       *[other] { $cells } holes
    } under it, where nothing can be dropped.
miss-too-high = That makes the stack too high.
miss-off-outline = That shape is not in its outline.
miss-presses = That is the right place, but it can be reached with fewer presses.
miss-garbage = That shape cleared no line, so the garbage came in.
miss-no-better = There is a clearly better place than that.
miss-no-perfect = After that shape, the ones to come can no longer clear the board.
miss-off-opener = That shape is not where the opener has it.
miss-order = That is its place, but it went in too soon: the shapes to come can no longer finish the opener.

next-step = Next step
next-named = Next step: { $step }
next-choosing = Choosing your next step…
next-claim = Is this side you? Train on its mistakes
next-habit = Weak spot: { $habit }
next-due = { $due } due, from your own games
next-rating = Your rating { $rating }

notice-look-missing = The look asks for `{ $name }`, and { $folder }/ has nothing of that name.
notice-no-speaker = The sound device is gone. Sound comes back when it does.
notice-pages-cut = Only up to page { $page } can be read: { $cause }.
notice-bad-link = This link cannot be played: { $cause }.
notice-bad-position = That position cannot be used: { $cause }.
notice-cannot-start = The game cannot start: { $cause }.
notice-replay-full = This game is as long as a replay can be. The rest is not recorded.
notice-cannot-continue = Cannot continue { $cause }.
notice-no-hint = No hint: { $cause }.
notice-cannot-save = Could not save { $cause }. Play goes on, and saving is tried again.
notice-all-saved = Everything is saved now.
notice-last-used = { $cause }. The menu starts afresh.
notice-player-file = { $cause }. Until it is mended or deleted, unfinished games cannot be continued.
notice-first-page = This is the fumen's first page. Practice has them all.
notice-setting-skipped = { $cause }. That line is skipped; the file is kept as { $file }.
notice-more-skipped = { $lines ->
        [one] { $lines } more line is
       *[other] { $lines } more lines are
    } skipped; `minofall settings` lists them.
notice-settings-damaged = { $cause }. The defaults are in use, and the file is kept as { $file }.
notice-settings-rewritten = settings.toml could not be changed in place. It is written anew, and the old one is kept as { $file }.
notice-more = And { $count } more.
notice-history-damaged = { $cause }. Unreadable lines ({ $lines }) are skipped, and their games come back from the replays.
notice-no-storage = Cannot save the mode: nothing is being stored.
notice-nothing-stored = That cannot be done: nothing is being stored.
notice-saved-as = Saved as { $file }
notice-no-backup = There is no .minodata file in { $folder }. Save one there, or drop it on this window.
notice-restored = Imported. New files: { $files }. New records: { $lines }.
notice-restored-but-settings = { $counts } Its settings were left out: { $cause }
notice-mode-saved = { $name } is saved as { $file }.
notice-import-departs = { $cause }. What you see may not be what was played.
notice-imported-some = { $imported } Not imported: { $cause }
notice-no-downloads = There is no .ttrm or .ttr file in { $folder }. Save one there from TETR.IO, or drop it on this window.
notice-imported = { $files ->
        [0] Already among your replays.
        [one] Imported 1 file. It is under Replays.
       *[other] Imported { $files } files. They are under Replays.
    }
notice-replay-cut = { $cause }. The replay plays up to there.
notice-replay-deleted = This game's replay has been deleted.
notice-no-mistake = There is no mistake to retry.
notice-solved = You solved { $solved } of { $puzzles }.
notice-needs-button = { $control } needs a button. Add another first.
notice-no-clipboard = Cannot copy: there is no clipboard.
notice-cannot-copy = Cannot copy: { $cause }.
notice-copied = Copied as fumen.
notice-cannot-paste = Cannot paste: { $cause }.
notice-pasted = Pasted.
notice-none-due = No mistake is due. Review a game, and those that teach will come here.
notice-no-exercise = That lesson or opener is no longer there.
notice-training-damaged = { $cause }. Unreadable lines ({ $lines }) are skipped, and stay in the file.

option-goal = Goal
option-level = Level
option-rival = Rival
option-rules = Rules
option-starting-level = Starting level
option-gravity = Gravity
option-previews = Previews
option-hold = Hold
option-garbage = Garbage

pause-drill = Finesse drill
pause-title = Paused
pause-resume = Resume
pause-queue = Set the queue
pause-clear = Clear the board
pause-copy = Copy as fumen
pause-paste = Paste a fumen
pause-coach = Review this game
pause-review = Back to the review
pause-leave = Main menu
pause-page = { $page } of { $pages }
pause-chance = Perfect-clear chance

pay-t-spin = { $lines ->
        [1] T-spin single
        [2] T-spin double
       *[other] T-spin triple
    }
pay-nothing = the base

preset-relaxed = Relaxed
preset-standard = Standard
preset-fast = Fast
preset-own = Your own

press-left = Left
press-right = Right
press-to-wall = Keep pressed, to the wall
press-down = Keep pressed, to the bottom
press-clockwise = Turn right
press-anticlockwise = Turn left
press-times = { $press } × { $times }

puzzle-spin = Spin puzzles
puzzle-dig = Dig puzzles
puzzle-perfect = Perfect clears

queue-title = Queue
queue-help = Type I, O, T, S, Z, J and L, or pick them below.
queue-use = Use this queue

records-unfinished = Unfinished
records-import = Import
records-export = Export
records-imported = from TETR.IO
records-round = Round { $round } of { $rounds }
records-guest = Not yours
records-unreadable = Unreadable
records-speed = { $speed }/s
records-no-replay = no replay
records-given-up = given up
records-no-record = no record
records-accurate = { $percent }% accurate
records-chart = { $games ->
        [one] Your last game
       *[other] Your last { $games } games, and your best so far
    }
records-finesse = • Finesse
records-accuracy = ● Accuracy, once reviewed
records-all = All
records-column-mode = Mode
records-column-result = Result
records-column-date = Played
records-column-details = Details
records-none = No games yet. Each game is recorded here as you play it.
records-count = { $first } to { $last } of { $games }
records-confirm = Press again to delete
records-confirm-rounds = Again deletes all { $rounds } rounds

result-grade = Grade { $grade }
result-player-1 = Player 1 wins
result-player-2 = Player 2 wins
result-won = You win
result-lost = The bot wins
result-time-up = Time is up
result-finished = Finished
result-over = Game over
result-set-position = A set position sets no record
result-tools = Tools or tuning set no record
result-tuned = Tuned rules set no record
result-best-is = Your best is { $best }
result-first-record = Your first record
result-new-best = New best
result-old-best = Your old best was { $best }
result-retry = Retry
result-attack-help = APM is attack a minute. VS is attack and garbage cleared, in 100 seconds.
result-figures = More figures

retry-next = Next
retry-again = Try again
retry-number = Puzzle { $puzzle } of { $puzzles }
retry-find = Find a better place
retry-grades = In your game: { $then }. Now: { $now }.
retry-outline = In your game: { $then }. The white outline is where you put it.
retry-take-time = Nothing falls, so take your time. You may hold.
retry-finish = Finish
retry-unclear = Not the answer
retry-best = The best placement
retry-solved = Solved
retry-better = Better, but not solved
retry-same = No better than in your game
retry-worse = Worse than in your game

review-try = Try it
review-retry = Retry my mistakes
review-drill = Retry all
review-line = Show line
review-side = Other side
review-step = Step
review-moment = Moment
review-line-title = Shape { $step } of { $steps }
review-played = Played
review-better = Better
review-of-shape = shape { $shape }
review-moments = Key moments
review-tally = { $count } { $grade ->
        [blunder] { $count ->
            [one] blunder
           *[other] blunders
        }
        [mistake] { $count ->
            [one] mistake
           *[other] mistakes
        }
       *[inaccuracy] { $count ->
            [one] inaccuracy
           *[other] inaccuracies
        }
    }
review-position = Your position
review-shape = Shape { $shape } of { $shapes }
review-cost = It cost { $cost }.
review-progress = Reviewing… { $percent }%
review-empty = No shape was placed in this game.
review-clean = No placement cost you anything that matters.

setting-das_ms = Auto-shift delay (DAS)
setting-arr_ms = Repeat time (ARR)
setting-soft_drop_factor = Soft drop speed
setting-das_cut_ms = Auto-shift cut
setting-drop_guard_ms = Hard drop guard
setting-dead_zone = Stick dead zone
setting-fall_at_each_column = Fall at each column
setting-music_volume = Music
setting-effects_volume = Effects
setting-ghost = Ghost
setting-patterns = Patterns
setting-reduce_motion = Reduce motion
setting-full_screen = Full screen
setting-vsync = Vsync
setting-language = Language
setting-touch_buttons = Touch buttons
setting-export = Export all data
setting-import = Import data
setting-preset = Preset
setting-try = Try it
setting-reset = Reset this page
setting-done = Done
setting-learn = New here? Learn to play

story-at = At { $time }
story-spin-clear = { $spin } { $lines }
story-best-clear = your best clear
story-combo = Longest combo
story-fastest = Fastest stretch
story-pause = Slowest shape
story-moments = Moments
story-advice = The coach's notes
story-keep = Keep it up
story-gain = Time to gain
story-only-advice = To work on
story-pauses = { $count ->
        [1] You stopped to think at { $time }
       *[other] You stopped { $count } times, longest at { $time }
    }
story-slowing = You slowed down from { $time }
story-presses = { $count ->
        [one] One more press than needed
       *[other] { $count } more presses than needed
    }
story-holds = { $count ->
        [one] One hold changed nothing
       *[other] { $count } holds changed nothing
    }
story-old-best = Old best
story-speed = Pace, in shapes a second
story-lead = Seconds ahead of your old best

stroke-tap_left = Tap left
stroke-tap_right = Tap right
stroke-hold_left = Hold left
stroke-hold_right = Hold right
stroke-turn_clockwise = Turn clockwise
stroke-turn_anticlockwise = Turn anticlockwise

tab-welcome = Pick your feel
tab-handling = Handling
tab-look = Look
tab-sound = Sound and display
tab-general = General
tab-keys = Keys
tab-pad = Pad

task-lines = Clear { $lines ->
        [one] 1 line
       *[other] { $lines } lines
    }
task-at-once = Clear { $lines } lines at once
task-garbage = Clear { $rows ->
        [one] 1 grey row
       *[other] { $rows } grey rows
    }
task-t-spin = Make a T-spin { $lines ->
        [1] single
        [2] double
       *[other] triple
    }
task-combo = Clear lines with { $clears } shapes in a row
task-back-to-back = Reach back-to-back ×{ $count }
task-attack = Attack with { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }
task-perfect = Clear the whole board
task-uncover = Leave no hole on the board
task-cancel = Cancel all the garbage that is coming
task-outline = Put each shape in the white outline
task-finesse = Use as few presses as can be
task-no-holes = Make no hole
task-height = Stay under the line, within { $rows } rows
task-bag = Bag { $bag }: { $pay }

tictactoe-easy = Easy
tictactoe-standard = Standard
tictactoe-perfect = Perfect
tictactoe-friend = Friend
tictactoe-new = New game
tictactoe-hints = Hints
tictactoe-win = Win
tictactoe-draw = Draw
tictactoe-loss = Loss
tictactoe-wins = Wins
tictactoe-x-wins = X wins
tictactoe-draws = Draws
tictactoe-losses = Losses
tictactoe-o-wins = O wins
tictactoe-your-turn = Your turn
tictactoe-wait = Wait
tictactoe-x-to-play = X to play
tictactoe-o-to-play = O to play
tictactoe-you-win = You win
tictactoe-you-lose = You lose
tictactoe-x-won = X wins!
tictactoe-o-won = O wins!

train-place = { $stage } · lesson { $lesson } of { $lessons }
train-of = / { $all }
train-lesson-stars = in all lessons
train-motto = Eight stages to the summit
train-stage = Stage
train-lesson = Lesson
train-start = Start
train-switch = Puzzles, mistakes, openers
train-puzzles = Rated puzzles
train-puzzles-new = Spins, digs and perfect clears, at your level
train-this-week = { $change } this week
train-your-rating = Your rating
train-mixed = A mix of all
train-rating-chart = { $puzzles ->
        [0] Your rating will be charted here, puzzle by puzzle.
        [one] Your rating, after 1 puzzle
       *[other] Your rating, after { $puzzles } puzzles
    }
train-stars-chart = { $lessons ->
        [0] Your stars will be charted here, lesson by lesson.
        [one] Your stars, after 1 lesson
       *[other] Your stars, after { $lessons } lessons
    }
train-mistakes = Your own mistakes
train-due = { $due } due
train-mistakes-none = Review a game, and they come here as puzzles
train-mistakes-later = { $kept } will come back later
train-mistakes-due = From your games, back until you get them right
train-learnt = { $learnt } of { $all }
train-openers-next =
    Next to learn:
    { $name }
train-openers-all = You know them all
train-new-bag = New bag
train-allowed = ✓ This bag
train-bag-allows = This bag allows { $allowed } of { $all }

unit-seconds = { $seconds } s
unit-percent = { $percent }%
unit-lines = { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }
unit-dotted = { $first } · { $second }
unit-sentences = { $first } { $second }
unit-against = { $first } – { $second }
unit-times = { $factor }×
unit-ms-and-frames = { $ms } ms · { $frames } frames
unit-number = { $number }
unit-more = +{ $amount }
unit-less = −{ $amount }

value-as-the-rules = As the rules say
value-none = None
value-of-garbage = { $rows } of garbage
value-off = Off
value-fastest = Fastest
value-rows-a-second = { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } a second
value-on = On
value-row-every = A row every { $seconds } s
value-rows-at-a-time = { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } at a time
value-as-the-look = As the look has it
value-as-the-system = As the system
value-instant = Instant

watch-play-on = Play on
watch-time = { $now } / { $length }
