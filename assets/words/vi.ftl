### Vietnamese, translated by a model from en.ftl, and not yet read by a native speaker.

advice-pausing = Nhìn trước một khối
advice-slow_stretches = Giữ nhịp đều
advice-finesse = Đi đường ngắn nhất
advice-wasted_holds = Giữ khối có chủ đích

aim-none = Chơi không giới hạn
aim-lines = Xóa { $goal }
aim-time = Chơi trong { $goal }
aim-rows = Đào hết { $goal }
aim-level = Đạt { $goal }
aim-rounds = Thắng { $goal }
aim-under = { $aim }, theo luật { $rules }.

binding-press-button = Bấm một nút, hoặc chờ
binding-press-key = Bấm một phím, hoặc chờ
binding-clash = { $button } cũng dùng cho { $control }
binding-none = Chưa gán

blurb-standing = { $score } điểm · { $shapes } khối
blurb-continue = Ván { $mode } của bạn vẫn đang tạm dừng ở chỗ cũ.
blurb-custom = Chọn mục tiêu, luật, trọng lực, xem trước, giữ khối và rác, rồi lưu thành chế độ.
blurb-your-rules = Chơi không giới hạn theo một tệp luật trong thư mục assets.
blurb-tictactoe = Nối ba ô thẳng hàng, đấu với máy hoặc bạn bè.
blurb-records = Kỷ lục của bạn, cùng mọi ván để xem lại, soi lỗi hoặc chơi tiếp.
blurb-settings = Điều khiển, giao diện, âm thanh, màn hình, phím và tay cầm.
blurb-two-hands = Dùng chung bàn phím, hoặc mỗi người một tay cầm.
blurb-train = Bài học, câu đố tính hệ số, lỗi của chính bạn và opener.

card-no-clock = Thong thả
card-new = Mới
card-custom = Tùy ý bạn
card-tictactoe = Nối 3 ô
card-games = { $games } ván
card-settings = Phím, hình
card-train = Lên trình

chance-counting = Đang đếm các thứ tự khối có thể ra…
chance-out-of-sight = Không có perfect clear nào trong vòng mười khối và sáu hàng.
chance-figure = { $queues ->
        [1] { $percent }% cơ hội perfect clear: đã thấy đủ mọi khối cần dùng.
       *[other] { $percent }% cơ hội perfect clear: { $solved } trong { $queues } thứ tự có thể ra.
    }
chance-no-solution = Với các khối sắp tới thì không có cách nào.
chance-solution = Bấm Gợi ý để xem từng bước giải.
chance-step = Đây là khối { $step }/{ $steps }.

chapter-moving = Di khối
chapter-stacking = Xếp khối
chapter-finesse = Finesse
chapter-digging = Đào rác
chapter-spins = Spin
chapter-attack = Ra đòn
chapter-openers = Opener
chapter-perfect = Perfect

clear-surge = Surge { $rows }
clear-level = Cấp { $level }
clear-mini-spin = Mini { $shape }-spin
clear-spin = { $shape }-spin
clear-lines = { $lines ->
        [1] Single
        [2] Double
        [3] Triple
        [4] Quad
       *[other] { $lines } hàng
    }
clear-back-to-back = Back-to-back ×{ $count }
clear-combo = Combo { $count }
clear-perfect = Perfect clear

coach-clears-nothing = không xóa hàng nào
coach-makes = ăn được { $clear }
coach-a-perfect-clear = perfect clear
coach-a-clear = { $lines ->
        [1] một hàng
        [2] hai hàng
        [3] ba hàng
        [4] Quad
       *[other] { $lines } hàng
    }
coach-a-t-spin = { $lines ->
        [1] T-spin single
        [2] T-spin double
       *[other] T-spin triple
    }
coach-a-spin = { $lines ->
        [1] spin single
        [2] spin double
        [3] spin triple
       *[other] spin Quad
    }
coach-misses-end = { $shapes ->
        [1] Nước này chưa về đích, còn { $better } thì về đích ngay.
       *[other] Nước này về đích chậm hơn, còn { $better } thì về đích sau { $shapes } khối.
    }
coach-spends-t = Nước này tốn một khối T mà không spin, còn { $better } thì ăn được { $clear } ở khối số { $shape } của phương án.
coach-misses-line = Sau { $shapes } khối, { $better } sẽ ăn được { $clear }, còn cách của bạn { $lines ->
        [0] không xóa hàng nào
       *[other] xóa { $lines } hàng
    }.
coach-steps = Nước này khiến bề mặt mấp mô tổng cộng { $rows } bậc, còn { $better } thì chỉ { $fewer } bậc.
coach-near-the-end = Đã sát đích thế này thì thế bảng không còn quan trọng.
coach-unclear = Nhìn bảng thì không rõ lý do, nhưng bot cho rằng { $better } tốt hơn.
coach-lost-anyway = Đến đây thì đi nước nào cũng gần như thua.
coach-outline = đặt theo khung
coach-outline-unheld = đặt { $shape } theo khung (không dùng Giữ)
coach-outline-held = đặt { $shape } theo khung (sau khi dùng Giữ)
coach-sound = Nước này ổn, nhưng { $better } thì nhỉnh hơn một chút.
coach-none = không có
coach-only = chỉ có { $count }
coach-covers-fewer = { $fewer } ô bị bịt
coach-both = { $first } và { $second }
coach-covers = Nước này bịt { $cells } ô trống, còn { $better } thì { $merit }.
coach-misses-clear = Nước này { $own }, còn { $better } thì { $merit }.
coach-spoils-slot = Nước này làm hỏng hốc T, còn { $better } thì vẫn có hốc.
coach-no-slot = Nước này không tạo hốc T, còn { $better } thì tạo được.
coach-ends-run = Nước này tốn { $rows } hàng cho một lần xóa thường và làm đứt chuỗi back-to-back, còn { $better } thì để dành cho đòn lớn hơn.
coach-small-clear = Nước này tốn { $rows } hàng cho một lần xóa thường, còn { $better } thì để dành cho đòn lớn hơn.
coach-buries = Nước này chất { $blocks } viên gạch lên trên lỗ, còn { $better } thì { $fewer } viên nằm ở đó.
coach-strands = Nước này không chừa chỗ thả gọn cho khối { $shape } sắp tới, còn { $better } thì có.
coach-shafts = Nước này để lại { $gaps } khe phải chờ khối I mới lấp được, còn { $better } thì { $fewer } khe như vậy.
coach-height = Nước này khiến chồng gạch cao { $rows } hàng, còn { $better } thì chỉ cao { $lower } hàng.
coach-nothing-better = Bot không tìm được nước nào tốt hơn.
plan-opener = Nước này thuộc một opener quen thuộc: { $name }.
plan-perfect = { $later ->
        [0] Nước này ăn được perfect clear.
        [1] Nước này dọn đường cho perfect clear ở khối kế tiếp.
       *[other] Nước này dọn đường cho perfect clear sau đó { $later } khối.
    }
plan-spin = Nước này thuộc một kế hoạch đã thành công: ăn được { $clear } { $later ->
        [1] ở khối kế tiếp
       *[other] sau đó { $later } khối
    }.
good-clear = Hay lắm: khối { $shape } của bạn ăn được { $clear }.
good-best = Khối { $shape } của bạn nằm đúng chỗ bot sẽ đặt.
good-summary = đúng nước bot chọn
cost-attack = khoảng { $amount } hàng tấn công
cost-points = khoảng { $amount } điểm
cost-shapes = khoảng { $amount } khối
cost-lines = khoảng { $amount } hàng
time-pause = Khối này tốn thêm { $lost } giây so với mức { $usual } giây thường lệ. Bạn không bấm gì suốt { $still } giây.
time-slow = { $shapes } khối kể từ đây tốn thêm { $lost } giây so với mức { $usual } giây thường lệ của bạn.
time-finesse = Ở khối này bạn bấm thừa { $here } lần. Cả ván thừa { $presses } lần, làm mất khoảng { $lost } giây.
time-holds = Dùng Giữ ở đây không thay đổi được gì. Việc này xảy ra { $holds } lần, làm mất khoảng { $lost } giây.
time-lost = mất { $seconds } giây vì { $habit }
trend = Trong { $games } ván được soi gần nhất, bạn thiệt nhiều nhất vì { $habit }. { $way }
trend-fading = Lỗi này đang giảm dần.
trend-growing = Lỗi này đang tăng lên.
trend-steady = Lỗi này vẫn chưa giảm.

control-left = Trái
control-right = Phải
control-soft_drop = Thả mềm
control-hard_drop = Thả cứng
control-turn_clockwise = Xoay phải
control-turn_anticlockwise = Xoay trái
control-half_turn = Xoay 180°
control-hold = Giữ
control-pause = Tạm dừng
control-restart = Chơi lại
control-undo = Lùi nước
control-redo = Tiến nước
control-hint = Gợi ý

custom-unnamed = Chế độ riêng
custom-save = Lưu thành chế độ
custom-name = Tên

drill-too-many = Bấm thừa phím
drill-page = Trang { $page }/{ $pages }
drill-takes-only = Vào khung chỉ cần: { $presses }

exercise-try = Lượt bạn
exercise-next-lesson = Bài tiếp
exercise-lesson-again = Chơi lại
exercise-again = Lần nữa
exercise-answer = Đáp án
exercise-drop = Bỏ hẳn
exercise-task = Bài tập { $task }/{ $tasks }
exercise-puzzle = Câu đố { $number }
exercise-rated = câu đố này { $rating }
exercise-any-way = Khối không tự rơi, và bạn được dùng Giữ. Giải cách nào cũng được tính.
exercise-mistake = Bạn từng gặp thế bảng này trong một ván và mắc lỗi { $habit }. Hãy đặt một khối.
exercise-level = Mức thuộc bài: { $level }/{ $levels }
exercise-build = Dựng thế
exercise-outlines = Đặt từng khối vào khung của nó. Khối nào chưa đặt được thì giữ lại.
exercise-by-heart = Giờ không còn khung nữa. Hãy dựng theo trí nhớ, chiều nào cũng được.
exercise-others = Túi này cũng dựng được { $names }{ $more ->
        [0] {""}
       *[other] , và { $more } opener khác
    }.
exercise-watch = Xem
exercise-an-answer = Một đáp án
exercise-one-way = Đây là một cách giải.
exercise-shapes-left = Bạn còn { $shapes } lần thả.
exercise-astray = Từ đây không có gợi ý. Hãy đi tiếp theo cách của bạn, hoặc chơi lại.
exercise-missed = Chưa được
exercise-won = Tốt lắm
exercise-on = Giờ sang bài tập tiếp theo.
exercise-first-try = Được ngay lần đầu, không cần gợi ý.
exercise-second-try = Chỉ tính khi giải được ngay lần đầu và không cần gợi ý, nhưng giờ bạn đã biết cách.
exercise-bags-end = Với các túi này thì chỉ dựng được đến đây.
exercise-lesson-done = Xong bài học
exercise-slips = { $slips ->
        [0] Không sai, không cần gợi ý: trọn ba sao.
       *[other] Bạn đã sai, chơi lại hoặc xem gợi ý { $slips } lần. Không lần nào thì được ba sao.
    }
exercise-learnt = Bạn đã nắm được bài này. Nó sẽ không quay lại nữa.
exercise-back-soon = Bạn sẽ gặp lại nó sau { $minutes } phút.
exercise-back-later = { $days ->
        [1] Bạn sẽ gặp lại nó vào ngày mai.
       *[other] Bạn sẽ gặp lại nó sau { $days } ngày.
    }

field-hold = Giữ
field-next = Tiếp
field-lines-left = Còn { $lines } hàng
field-next-grade = Lên hạng ở { $score }
field-to-level = Cấp { $level }: còn { $left }
field-hold-first = Giữ trước
field-topped-out = Chạm nóc: lùi nước
field-behind = Chậm { $time }
field-ahead = Nhanh { $time }
field-best = Kỷ lục { $best }

figure-apm = APM
figure-pps = PPS
figure-app = APP
figure-attack-a-shape = Công/khối
figure-vs = VS
figure-drought = Chờ I
figure-burn = Đốt
figure-four-line-rate = Tỉ lệ Quad
figure-longest-drought = Chờ I lâu nhất
figure-lines-burned = Hàng đã đốt
figure-lines-left = Hàng còn lại
figure-rows-left = Rác còn lại
figure-time = Thời gian
figure-shapes = Số khối
figure-grade = Hạng
figure-score = Điểm
figure-time-left = Còn lại
figure-lines = Hàng
figure-speed = Khối/giây
figure-keys = Phím/khối
figure-attack = Công
figure-garbage = Rác
figure-level = Cấp
figure-finesse = Finesse
figure-surge = Surge
figure-named = { $name } { $value }
figure-games = Số ván
figure-best = Kỷ lục
figure-lately = Gần đây
figure-accuracy = Chính xác

gesture-drag = kéo
gesture-tap = chạm
gesture-drag-down = kéo xuống
gesture-flick-down = vuốt xuống
gesture-flick-up = vuốt lên
gesture-on-board = lên bảng

goal-none = không giới hạn
goal-minutes = { $minutes } phút
goal-seconds = { $seconds } giây
goal-rows = { $rows } hàng
goal-level = cấp { $level }
goal-rounds = { $rounds } hiệp

grade-pause = Ngừng
grade-slow = Chậm
grade-finesse = Finesse
grade-hold = Giữ
grade-best = Tối ưu
grade-good = Tốt
grade-inaccuracy = Chưa chuẩn
grade-mistake = Sai lầm
grade-blunder = Sai nặng

habit-covering_holes = bịt ô trống
habit-missing_clears = bỏ lỡ cơ hội xóa hàng
habit-blocking_slots = chặn hoặc bỏ lỡ hốc T
habit-small_clears = phí hàng vào những lần xóa lẻ
habit-burying_holes = chất gạch lên trên lỗ
habit-spending_t = dùng khối T mà không spin
habit-height = xếp quá cao
habit-roughness = để bề mặt mấp mô
habit-planning = không tính trước các khối sau
habit-pausing = ngừng tay
habit-slow_stretches = giảm tốc độ
habit-finesse = bấm thừa phím
habit-wasted_holds = giữ khối vô ích
habit-costliest = Thói quen khiến bạn thiệt nhất là { $habit }.

help-das_ms = Thời gian chờ trước khi phím hướng đang đè bắt đầu lặp.
help-arr_ms = Thời gian giữa hai lần lặp. Đặt 0 để trượt thẳng tới tường.
help-soft_drop_factor = Nhanh gấp mấy lần trọng lực. Tức thì (lưu là 0) đưa khối thẳng xuống đáy.
help-das_cut_ms = Sau khi ra khối mới hoặc xoay, khối chờ chừng này rồi mới tự trượt.
help-drop_guard_ms = Bỏ qua lệnh thả cứng trong khoảng này sau khi một khối tự khóa.
help-dead_zone = Cần analog phải nghiêng bao nhiêu phần trăm mới được tính.
help-fall_at_each_column = Khi ARR là 0, khối đang trượt sẽ lọt vào khe nếu trọng lực lớn hoặc đang thả mềm.
help-music_volume = Âm lượng nhạc, theo phần trăm. 0 là tắt tiếng.
help-effects_volume = Âm lượng hiệu ứng, theo phần trăm. 0 là tắt tiếng.
help-ghost = Hiện viền ở chỗ khối sẽ rơi xuống.
help-patterns = Mỗi màu có một ký hiệu riêng, dành cho người mù màu.
help-reduce_motion = Tắt hết vệt, chớp, nổ, chuyển động mượt và chuyển cảnh.
help-full_screen = Cũng có thể bật tắt bằng F11.
help-vsync = Chờ màn hình. Tắt thì phím nhạy hơn, nhưng có thể xé hình.
help-language = Bản tiếng Việt do mô hình dịch, nên có thể có lỗi.
help-touch_buttons = Hiện nút dưới bảng trên màn hình cảm ứng. Cử chỉ vẫn dùng được, và chạm ở mép trái sẽ xoay ngược chiều.
help-export = Lưu cài đặt, kỷ lục, luyện tập, bản ghi và chế độ thành một tệp trong mục tải xuống.
help-import = Thêm tệp đó vào dữ liệu ở đây và dùng cài đặt của nó. Không mất ván hay tiến độ nào.
help-welcome = Khi đè phím, bạn muốn khối chạy nhanh cỡ nào? Có thể đổi sau trong Cài đặt.
help-preset = Thư thả thì dễ dừng, còn Nhanh thì lao thẳng tới tường.
help-binding = Một thao tác có thể có nhiều nút. Thêm lại nút đã có sẽ gỡ nút đó.
help-try = Chơi thử trên bảng này với cài đặt hiện tại.
help-reset = Đưa mọi thứ ở trang này về mặc định.
help-done = Vào menu.
help-learn = Những bài học ngắn, bắt đầu từ cách di chuyển khối.
help-fixed-now = Luật { $rules } cố định cách điều khiển, nên các mức thời gian này không áp dụng cho ván này.
help-fixed = Các luật sau cố định cách điều khiển: { $rules }.
help-theme = Màu sắc và các phần bên dưới. Thêm mẫu riêng vào looks/ trong thư mục assets.
help-skin = Thêm mẫu riêng vào skins/ trong thư mục assets.
help-background = Thêm nền riêng vào backgrounds/ trong thư mục assets.
help-font = Thêm phông riêng vào fonts/ trong thư mục assets.
help-sound_pack = Thêm thư mục âm thanh riêng vào sounds/ trong thư mục assets.

hint-choose = Chọn
hint-change = Đổi
hint-back = Về
hint-move = Dời
hint-turn = Xoay
hint-down = Xuống
hint-drop = Thả
hint-modes = Chế độ
hint-quit = Thoát
hint-play = Chơi
hint-open = Mở
hint-mode = Chế độ
hint-options = Tùy chọn
hint-select = Chọn
hint-type = Gõ
hint-point = Trỏ
hint-place = Đặt
hint-opponent = Đối thủ
hint-menu = Menu
hint-try = Thử
hint-reset = Đặt lại
hint-cancel = Hủy
hint-restart = Chơi lại
hint-to-settings = Về phần cài đặt
hint-skip = Bỏ qua
hint-next-page = Trang sau
hint-add = Thêm
hint-remove-last = Xóa khối cuối
hint-watch = Xem
hint-review = Soi ván
hint-delete = Xóa
hint-page = Trang
hint-tools = Công cụ
hint-pause = Dừng
hint-hold = Giữ
hint-undo = Lùi
hint-redo = Tiến
hint-hint = Gợi ý
hint-paint = Tô
hint-shape = Khối
hint-play-or-pause = Phát hoặc dừng
hint-speed = Tốc độ

key-letters = A–Z
key-escape = Esc
key-erase = ×
key-mouse = Chuột
key-slower = −
key-faster = +

look-theme = Chủ đề
look-skin = Gạch
look-background = Hình nền
look-font = Phông
look-sound_pack = Âm thanh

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
match-friend = Bạn bè
match-you = Bạn
match-player-1 = Người 1
match-player-2 = Người 2
match-winner = Thắng
match-won = Thắng trận
match-round-won = Thắng hiệp
match-lost = Thua trận
match-round-lost = Thua hiệp
match-length = Đấu chạm { $rounds }
match-tally = { $won } thắng, { $lost } thua
match-bot-speed = { $speed } khối mỗi giây

menu-continue = Chơi tiếp
menu-custom = Ván tùy chỉnh
menu-your-rules = Luật riêng
menu-tictactoe = Cờ ca-rô 3×3
menu-records = Xem lại
menu-settings = Cài đặt
menu-logo-start = Min
menu-logo-end = fall
menu-motto = Chơi  ·  Soi ván  ·  Tiến bộ
menu-solo = Solo
menu-versus = Đối đầu
menu-train = Luyện

miss-out-of-shapes = Đã hết khối mà chưa đạt mục tiêu.
miss-no-way = Sau khối đó, các khối còn lại không thể đạt mục tiêu nữa.
miss-lines = { $lines ->
        [0] Chưa hàng nào kín từ tường này sang tường kia, nên không xóa được hàng nào.
       *[other] Bạn mới xóa được { $lines } trong { $wanted } hàng.
    }
miss-at-once = { $lines ->
        [0] Chưa xóa được hàng nào.
       *[other] Lần thả tốt nhất chỉ xóa được { $lines } hàng.
    } Phải xóa cả { $wanted } hàng cùng lúc.
miss-garbage-rows = { $rows ->
        [0] Chưa xóa được hàng xám nào.
       *[other] Bạn mới xóa được { $rows } trong { $wanted } hàng xám.
    }
miss-t-spin = { $lines ->
        [0] Chưa có T-spin đầy đủ nào xóa được hàng. Động tác cuối của khối T phải là xoay vào hốc.
       *[other] T-spin đó mới xóa được { $lines } trong { $wanted } hàng.
    }
miss-combo = Combo còn quá ngắn. Chỉ một khối không xóa hàng là combo đứt.
miss-back-to-back = Chưa đủ số Quad hoặc T-spin nối tiếp nhau. Mọi kiểu xóa khác đều làm đứt chuỗi.
miss-attack = Bạn mới tấn công được { $rows } trong { $wanted } hàng.
miss-perfect = Trên bảng vẫn còn gạch.
miss-uncover = Vẫn còn lỗ, tức là ô trống có gạch ở phía trên.
miss-cancel = Vẫn còn rác đang tới.
miss-covers = Khối đó để lại { $cells } lỗ bên dưới, không thả gì vào được.
miss-too-high = Như vậy chồng gạch sẽ quá cao.
miss-off-outline = Khối đó không nằm trong khung của nó.
miss-presses = Đúng chỗ rồi, nhưng có thể tới đó với ít lần bấm hơn.
miss-garbage = Khối đó không xóa hàng nào, nên rác đã tràn vào.
miss-no-better = Có một chỗ đặt tốt hơn hẳn.
miss-no-perfect = Sau khối đó, các khối còn lại không thể dọn sạch bảng nữa.
miss-off-opener = Khối đó không nằm đúng chỗ trong opener.
miss-order = Đúng chỗ nhưng quá sớm: các khối còn lại không thể dựng xong opener nữa.

next-step = Bước tiếp
next-named = Bước tiếp: { $step }
next-choosing = Đang chọn bước tiếp cho bạn…
next-claim = Bên này là bạn? Luyện sửa lỗi của bên này
next-habit = Bạn hay { $habit }
next-due = { $due } lỗi cần ôn, từ các ván của bạn
next-rating = Hệ số của bạn { $rating }

notice-look-missing = Chủ đề cần `{ $name }`, nhưng { $folder }/ không có mục nào tên như vậy.
notice-no-speaker = Mất thiết bị âm thanh. Khi có lại thiết bị, tiếng sẽ trở lại.
notice-pages-cut = Chỉ đọc được đến trang { $page }: { $cause }.
notice-bad-link = Không chơi được liên kết này: { $cause }.
notice-bad-position = Không dùng được thế bảng này: { $cause }.
notice-cannot-start = Không bắt đầu được ván: { $cause }.
notice-replay-full = Ván này đã dài tới giới hạn của bản ghi. Phần còn lại sẽ không được ghi.
notice-cannot-continue = Không chơi tiếp được { $cause }.
notice-no-hint = Không có gợi ý: { $cause }.
notice-cannot-save = Không lưu được { $cause }. Bạn cứ chơi tiếp, trò chơi sẽ thử lưu lại.
notice-all-saved = Mọi thứ đã được lưu.
notice-last-used = { $cause }. Menu trở về như ban đầu.
notice-player-file = { $cause }. Cần sửa hoặc xóa tệp này thì mới chơi tiếp được các ván dở.
notice-first-page = Đây là trang đầu của fumen. Chế độ Tập tự do có đủ các trang.
notice-setting-skipped = { $cause }. Dòng đó bị bỏ qua; tệp được giữ lại với tên { $file }.
notice-more-skipped = Còn { $lines } dòng nữa bị bỏ qua; chạy `minofall settings` để xem.
notice-settings-damaged = { $cause }. Đang dùng cài đặt mặc định; tệp được giữ lại với tên { $file }.
notice-settings-rewritten = Không sửa trực tiếp được settings.toml. Tệp đã được ghi mới, bản cũ được giữ lại với tên { $file }.
notice-more = Và { $count } thông báo nữa.
notice-history-damaged = { $cause }. Các dòng không đọc được ({ $lines }) bị bỏ qua; những ván đó được khôi phục từ bản ghi.
notice-no-storage = Không lưu được chế độ: hiện không có dữ liệu nào được lưu trữ.
notice-nothing-stored = Không làm được: dữ liệu không được lưu.
notice-saved-as = Đã lưu thành { $file }
notice-no-backup = Không có tệp .minodata trong { $folder }. Hãy lưu vào đó, hoặc thả vào cửa sổ này.
notice-restored = Đã nhập. Tệp mới: { $files }. Mục mới: { $lines }.
notice-restored-but-settings = { $counts } Cài đặt không được nhập: { $cause }
notice-mode-saved = Đã lưu { $name } thành { $file }.
notice-import-departs = { $cause }. Những gì bạn thấy có thể khác với ván đã chơi.
notice-imported-some = { $imported } Không nhập được: { $cause }
notice-no-downloads = Không có tệp .ttrm hay .ttr nào trong { $folder }. Hãy lưu một tệp từ TETR.IO vào đó, hoặc kéo thả vào cửa sổ này.
notice-imported = { $files ->
        [0] Đã có sẵn trong các bản ghi của bạn.
       *[other] Đã nhập { $files } tệp vào mục Xem lại.
    }
notice-replay-cut = { $cause }. Bản ghi chỉ phát đến đó.
notice-replay-deleted = Bản ghi của ván này đã bị xóa.
notice-no-mistake = Không có lỗi nào để thử lại.
notice-solved = Bạn đã giải được { $solved }/{ $puzzles }.
notice-needs-button = { $control } cần ít nhất một nút. Hãy thêm nút khác trước.
notice-no-clipboard = Không chép được: không có bộ nhớ tạm.
notice-cannot-copy = Không chép được: { $cause }.
notice-copied = Đã chép dạng fumen.
notice-cannot-paste = Không dán được: { $cause }.
notice-pasted = Đã dán.
notice-none-due = Chưa có lỗi nào cần ôn. Hãy soi một ván, các lỗi đáng học sẽ hiện ở đây.
notice-no-exercise = Bài học hoặc opener đó không còn nữa.
notice-training-damaged = { $cause }. Các dòng không đọc được ({ $lines }) bị bỏ qua và vẫn nằm trong tệp.

option-goal = Mục tiêu
option-level = Cấp
option-rival = Đối thủ
option-rules = Luật
option-starting-level = Cấp khởi đầu
option-gravity = Trọng lực
option-previews = Xem trước
option-hold = Giữ
option-garbage = Rác

pause-drill = Luyện finesse
pause-title = Tạm dừng
pause-resume = Tiếp tục
pause-queue = Đặt dãy khối
pause-clear = Xóa sạch bảng
pause-copy = Chép dạng fumen
pause-paste = Dán fumen
pause-coach = Soi ván này
pause-review = Về phần soi ván
pause-leave = Menu chính
pause-page = { $page }/{ $pages }
pause-chance = Cơ hội perfect clear

pay-t-spin = { $lines ->
        [1] T-spin single
        [2] T-spin double
       *[other] T-spin triple
    }
pay-nothing = phần nền

preset-relaxed = Thư thả
preset-standard = Chuẩn
preset-fast = Nhanh
preset-own = Tự chỉnh

press-left = Trái
press-right = Phải
press-to-wall = Đè phím tới sát tường
press-down = Đè phím tới sát đáy
press-clockwise = Xoay phải
press-anticlockwise = Xoay trái
press-times = { $press } × { $times }

puzzle-spin = Câu đố spin
puzzle-dig = Câu đố đào rác
puzzle-perfect = Perfect clear

queue-title = Dãy khối
queue-help = Gõ I, O, T, S, Z, J và L, hoặc chọn bên dưới.
queue-use = Dùng dãy này

records-unfinished = Chơi dở
records-import = Nhập
records-export = Xuất
records-imported = từ TETR.IO
records-round = Hiệp { $round }/{ $rounds }
records-guest = Người khác
records-unreadable = Lỗi đọc tệp
records-speed = { $speed }/s
records-no-replay = không bản ghi
records-given-up = bỏ cuộc
records-no-record = không tính
records-accurate = chính xác { $percent }%
records-chart = { $games ->
        [1] Ván gần nhất của bạn
       *[other] { $games } ván gần nhất và kỷ lục của bạn
    }
records-finesse = • Finesse
records-accuracy = ● Độ chính xác, sau khi soi
records-all = Tất cả
records-column-mode = Chế độ
records-column-result = Kết quả
records-column-date = Ngày chơi
records-column-details = Chi tiết
records-none = Chưa có ván nào. Mỗi ván bạn chơi sẽ được ghi lại ở đây.
records-count = { $first }–{ $last } trên { $games }
records-confirm = Bấm lần nữa để xóa
records-confirm-rounds = Nhấn lại để xóa cả { $rounds } hiệp

result-grade = Hạng { $grade }
result-player-1 = Người 1 thắng
result-player-2 = Người 2 thắng
result-won = Bạn thắng
result-lost = Bot thắng
result-time-up = Hết giờ
result-finished = Hoàn thành
result-over = Hết ván
result-set-position = Thế xếp sẵn không tính kỷ lục
result-tools = Có công cụ, chỉnh luật: không tính kỷ lục
result-tuned = Luật đã chỉnh không tính kỷ lục
result-best-is = Kỷ lục của bạn: { $best }
result-first-record = Kỷ lục đầu tiên
result-new-best = Kỷ lục mới
result-old-best = Kỷ lục cũ: { $best }
result-retry = Thử lại
result-attack-help = APM là đòn mỗi phút. VS là đòn cộng rác đã dọn trong 100 giây.
result-figures = Thêm số liệu

retry-next = Tiếp
retry-again = Thử lại
retry-number = Câu đố { $puzzle }/{ $puzzles }
retry-find = Tìm chỗ đặt tốt hơn
retry-grades = Trong ván: { $then }. Lần này: { $now }.
retry-outline = Trong ván: { $then }. Khung trắng là chỗ bạn đã đặt.
retry-take-time = Khối không tự rơi nên cứ từ từ. Bạn được dùng Giữ.
retry-finish = Xong
retry-unclear = Chưa phải đáp án
retry-best = Chỗ đặt tối ưu
retry-solved = Đã giải
retry-better = Khá hơn, nhưng chưa đạt
retry-same = Không khá hơn trong ván
retry-worse = Tệ hơn trong ván

review-try = Thử
review-retry = Sửa các lỗi
review-drill = Thử lại hết
review-line = Phương án
review-side = Bên kia
review-step = Bước
review-moment = Pha
review-line-title = Khối { $step }/{ $steps }
review-played = Đã đi
review-better = Tốt hơn
review-of-shape = khối { $shape }
review-moments = Pha then chốt
review-tally = { $count } { $grade ->
        [blunder] sai nặng
        [mistake] sai lầm
       *[inaccuracy] chưa chuẩn
    }
review-position = Thế của bạn
review-shape = Khối { $shape }/{ $shapes }
review-cost = Mất { $cost }.
review-progress = Đang soi ván… { $percent }%
review-empty = Ván này chưa đặt khối nào.
review-clean = Không nước nào khiến bạn thiệt đáng kể.

setting-das_ms = Độ trễ tự trượt (DAS)
setting-arr_ms = Nhịp lặp (ARR)
setting-soft_drop_factor = Tốc độ thả mềm
setting-das_cut_ms = Ngắt tự trượt
setting-drop_guard_ms = Chống thả nhầm
setting-dead_zone = Vùng chết analog
setting-fall_at_each_column = Rơi ở từng cột
setting-music_volume = Nhạc
setting-effects_volume = Hiệu ứng
setting-ghost = Bóng
setting-patterns = Hoa văn
setting-reduce_motion = Giảm chuyển động
setting-full_screen = Toàn màn hình
setting-vsync = Vsync
setting-language = Ngôn ngữ
setting-touch_buttons = Nút cảm ứng
setting-export = Xuất mọi dữ liệu
setting-import = Nhập dữ liệu
setting-preset = Mẫu sẵn
setting-try = Thử
setting-reset = Đặt lại trang này
setting-done = Xong
setting-learn = Mới chơi? Học cách chơi

story-at = Lúc { $time }
story-spin-clear = { $spin } { $lines }
story-best-clear = pha xóa hay nhất
story-combo = Combo dài nhất
story-fastest = Đoạn nhanh nhất
story-pause = Khối chậm nhất
story-moments = Điểm nhấn
story-advice = Lời khuyên
story-keep = Giữ vững
story-gain = Lợi được
story-only-advice = Cần luyện
story-pauses = Bạn dừng { $count } lần, lâu nhất lúc { $time }
story-slowing = Bạn chậm lại từ { $time }
story-presses = Thừa { $count } lần bấm
story-holds = { $count } lần giữ khối vô ích
story-old-best = Kỷ lục cũ
story-speed = Tốc độ, khối mỗi giây
story-lead = Số giây dẫn trước kỷ lục cũ

stroke-tap_left = Nhấp trái
stroke-tap_right = Nhấp phải
stroke-hold_left = Đè trái
stroke-hold_right = Đè phải
stroke-turn_clockwise = Xoay phải
stroke-turn_anticlockwise = Xoay trái

tab-welcome = Chọn độ nhạy
tab-handling = Điều khiển
tab-look = Chủ đề
tab-sound = Âm thanh, màn hình
tab-general = Chung
tab-keys = Phím
tab-pad = Tay cầm

task-lines = Xóa { $lines } hàng
task-at-once = Xóa { $lines } hàng cùng lúc
task-garbage = Xóa { $rows } hàng xám
task-t-spin = Làm một T-spin { $lines ->
        [1] single
        [2] double
       *[other] triple
    }
task-combo = Xóa hàng bằng { $clears } khối liên tiếp
task-back-to-back = Đạt back-to-back ×{ $count }
task-attack = Tấn công { $rows } hàng
task-perfect = Dọn sạch cả bảng
task-uncover = Không để lại lỗ nào trên bảng
task-cancel = Chặn hết rác đang tới
task-outline = Đặt từng khối vào khung trắng
task-finesse = Bấm càng ít càng tốt
task-no-holes = Không tạo lỗ
task-height = Xếp dưới vạch, không quá { $rows } hàng
task-bag = Túi { $bag }: { $pay }

tictactoe-easy = Dễ
tictactoe-standard = Vừa
tictactoe-perfect = Bất bại
tictactoe-friend = Bạn bè
tictactoe-new = Ván mới
tictactoe-hints = Gợi ý
tictactoe-win = Thắng
tictactoe-draw = Hòa
tictactoe-loss = Thua
tictactoe-wins = Thắng
tictactoe-x-wins = X thắng
tictactoe-draws = Hòa
tictactoe-losses = Thua
tictactoe-o-wins = O thắng
tictactoe-your-turn = Lượt bạn
tictactoe-wait = Chờ
tictactoe-x-to-play = Lượt X
tictactoe-o-to-play = Lượt O
tictactoe-you-win = Bạn thắng
tictactoe-you-lose = Bạn thua
tictactoe-x-won = X thắng!
tictactoe-o-won = O thắng!

train-place = { $stage } · bài { $lesson }/{ $lessons }
train-of = / { $all }
train-lesson-stars = trong mọi bài học
train-motto = Tám chặng tới đỉnh
train-stage = Chặng
train-lesson = Bài học
train-start = Bắt đầu
train-switch = Câu đố, lỗi, opener
train-puzzles = Câu đố tính hệ số
train-puzzles-new = Spin, đào rác và perfect clear, vừa sức bạn
train-this-week = { $change } tuần này
train-your-rating = Hệ số của bạn
train-mixed = Trộn tất cả
train-rating-chart = { $puzzles ->
        [0] Biểu đồ hệ số của bạn sẽ hiện ở đây, qua từng câu đố.
       *[other] Hệ số của bạn sau { $puzzles } câu đố
    }
train-stars-chart = { $lessons ->
        [0] Biểu đồ số sao của bạn sẽ hiện ở đây, qua từng bài học.
       *[other] Số sao của bạn sau { $lessons } bài học
    }
train-mistakes = Lỗi của chính bạn
train-due = { $due } cần ôn
train-mistakes-none = Soi một ván, các lỗi sẽ thành câu đố ở đây
train-mistakes-later = { $kept } lỗi sẽ quay lại sau
train-mistakes-due = Từ các ván của bạn, lặp lại đến khi giải đúng
train-learnt = { $learnt }/{ $all }
train-openers-next = Tiếp: { $name }
train-openers-all = Bạn đã thuộc hết
train-new-bag = Túi mới
train-allowed = ✓ Túi này
train-bag-allows = Túi này dựng được { $allowed }/{ $all }

unit-seconds = { $seconds } s
unit-percent = { $percent }%
unit-lines = { $lines } hàng
unit-dotted = { $first } · { $second }
unit-sentences = { $first } { $second }
unit-against = { $first } – { $second }
unit-times = { $factor }×
unit-ms-and-frames = { $ms } ms · { $frames } frame
unit-number = { $number }
unit-more = +{ $amount }
unit-less = −{ $amount }

value-as-the-rules = Theo luật
value-none = Không
value-of-garbage = { $rows } rác
value-off = Tắt
value-fastest = Nhanh nhất
value-rows-a-second = { $rows } hàng mỗi giây
value-on = Bật
value-row-every = { $seconds } giây một hàng
value-rows-at-a-time = { $rows } hàng một lúc
value-as-the-look = Theo chủ đề
value-as-the-system = Theo hệ thống
value-instant = Tức thì

watch-play-on = Chơi tiếp
watch-time = { $now } / { $length }

mode-arcade-name = Arcade
mode-arcade-description = Bản máy thùng năm 1998. Vượt qua trọng lực tức thì để đạt { $goal } và nhận xếp hạng.
mode-classic-name = Cổ điển
mode-classic-description = Lấp đầy hàng để xóa. Gạch phía trên rơi xuống, có thể tạo chuỗi.
mode-console-name = Console
mode-console-description = Bản console năm 1989, đúng từng frame, không có Giữ và không có thả cứng.
mode-dig-10-name = Đào 10
mode-dig-10-description = Đào hết { $goal } rác nhanh nhất có thể.
mode-dig-100-name = Đào 100
mode-dig-100-description = Đào hết { $goal } rác nhanh nhất có thể.
mode-dig-name = Đào
mode-dig-description = Đào hết { $goal } rác nhanh nhất có thể.
mode-endless-name = Vô tận
mode-endless-description = Marathon không có vạch đích. Chơi đến khi gạch chạm nóc.
mode-league-name = Đấu hạng
mode-league-description = Luật đấu hạng online: spin mọi khối, combo nhân đòn và surge. Ai thắng { $goal } trước sẽ thắng trận.
mode-marathon-name = Marathon
mode-marathon-description = Ghi thật nhiều điểm trong { $goal } khi tốc độ tăng dần.
mode-practice-name = Tập tự do
mode-practice-description = Không trọng lực, không giới hạn. Lùi nước, tô bảng, đặt dãy khối hoặc xin gợi ý.
mode-sprint-100-name = Sprint 100
mode-sprint-100-description = Xóa { $goal } nhanh nhất có thể.
mode-sprint-20-name = Sprint 20
mode-sprint-20-description = Xóa { $goal } nhanh nhất có thể.
mode-sprint-name = Sprint
mode-sprint-description = Xóa { $goal } nhanh nhất có thể.
mode-survival-name = Sinh tồn
mode-survival-description = Rác dâng ngày càng nhanh. Trụ càng lâu càng tốt.
mode-ultra-3-name = Ultra 3
mode-ultra-3-description = Ghi thật nhiều điểm trong { $goal }.
mode-ultra-name = Ultra
mode-ultra-description = Ghi thật nhiều điểm trong { $goal }.
mode-versus-name = Đối đầu
mode-versus-description = Xóa hàng để gửi rác cho đối thủ. Ai thắng { $goal } trước sẽ thắng trận.

lesson-back-to-back-name = Back-to-back
lesson-back-to-back-idea = Quad và T-spin là các kiểu xóa khó. Làm chúng nối tiếp nhau gọi là back-to-back, và đòn sẽ mạnh hơn. Một lần xóa thường xen vào là đứt chuỗi, nên hãy xếp mà đừng xóa hàng.
lesson-back-to-back-task-1 = Làm T-spin double. Nó sẽ mở giếng để ăn Quad.
lesson-back-to-back-task-2 = Hai Quad. Giữa hai lần, hãy đặt khối vuông mà không xóa hàng.
lesson-back-to-back-task-3 = Khối I ra trước, nhưng phải T-spin trước. Dựng mái, spin, rồi mới ăn Quad.

lesson-build-for-a-quad-name = Xếp để ăn Quad
lesson-build-for-a-quad-idea = Giờ hãy kết hợp tất cả. Xếp chín cột cho phẳng và không có lỗ, để giếng thông, và dành khối I cho lúc đã đủ bốn hàng.
lesson-build-for-a-quad-task-1 = Ba khối lấp nốt các hàng, rồi khối I xóa chúng.
lesson-build-for-a-quad-task-2 = Lần này giếng ở bên trái. Lấp chỗ sâu nhất trước.
lesson-build-for-a-quad-task-3 = Bài này bạn tự tính, có thể dùng Giữ.

lesson-build-the-slot-name = Dựng hốc T
lesson-build-the-slot-idea = Hốc T bắt đầu từ một lỗ rộng một ô, mỗi bên có một bậc. Chừa ba ô đó, lấp phần còn lại của cả hai hàng, thêm mái, và giữ khối T đến khi hốc dựng xong.
lesson-build-the-slot-task-1 = Lấp các hàng, dựng mái, rồi spin.
lesson-build-the-slot-task-2 = Khối T ra trước. Hãy giữ nó trong lúc dựng.
lesson-build-the-slot-task-3 = Hốc này cần ba khối. Hãy chọn chỗ cho hốc trước khi đặt khối nào.

lesson-combos-name = Combo
lesson-combos-idea = Xóa hàng bằng nhiều khối liên tiếp là bạn có combo. Combo càng dài, mỗi lần xóa đánh càng mạnh. Hãy ăn từng hàng một, và để sẵn hàng tiếp theo.
lesson-combos-task-1 = Cả ba khối này đều có thể xóa một hàng.
lesson-combos-task-2 = Trong khe rộng bốn ô, mỗi khối xóa một hàng và để lại ba viên gạch cho khối sau.
lesson-combos-task-3 = Nối combo này qua bốn khối. Khối nào làm đứt combo thì giữ lại.

lesson-defending-name = Phòng thủ
lesson-defending-idea = Thanh bên trái bảng là rác đang tới. Hễ có một khối không xóa hàng là rác tràn vào. Đòn của bạn sẽ chặn số rác đó trước, nên hãy đáp trả bằng lần xóa lớn nhất.
lesson-defending-task-1 = Bốn hàng rác đang tới. Một Quad sẽ chặn hết.
lesson-defending-task-2 = Khối vuông sẽ để rác tràn vào. Hãy giữ nó và đáp trả bằng T-spin.
lesson-defending-task-3 = Giếng đang bị bịt. Cứ xóa được hàng là rác phải chờ, nên hãy xóa hàng để mở giếng rồi ra đòn.

lesson-dig-deep-name = Đào sâu
lesson-dig-deep-idea = Đào giỏi là gần như khối nào cũng xóa được một hàng xám. Hãy nhìn trước hai ba lỗ, và giữ lại khối nào sẽ vùi mất một lỗ trong số đó.
lesson-dig-deep-task-1 = Khối vuông không đào được. Hãy giữ nó, rồi dùng mỗi khối còn lại xóa một hàng.
lesson-dig-deep-task-2 = Dành khối I cho chỗ các lỗ thẳng cột.
lesson-dig-deep-task-3 = Bốn hàng với ba khối.

lesson-dt-cannon-name = DT cannon
lesson-dt-cannon-idea = DT cannon dựng một tòa tháp từ hai túi bảy khối. Đòn ra muộn nhưng mạnh: một T-spin double kick xuyên xuống tháp, rồi một T-spin triple.
lesson-dt-cannon-task-1 = Túi đầu là phần nền. Để trống cột thứ ba.
lesson-dt-cannon-task-2 = Túi thứ hai dựng tháp phía trên cột đó.
lesson-dt-cannon-task-3 = Khai hỏa nào. Luồn khối T xuống dưới mái tháp và cứ xoay theo một chiều. Rồi làm lại lần nữa để ăn triple.

lesson-fill-the-hole-name = Lấp lỗ
lesson-fill-the-hole-idea = Các hàng xám là rác. Mỗi hàng có một lỗ, lấp lỗ đó là hàng biến mất. Hãy làm từ hàng trên cùng xuống, và dựng đứng khối để với tới lỗ.
lesson-fill-the-hole-task-1 = Cắm mũi khối T xuống lỗ.
lesson-fill-the-hole-task-2 = Hai lỗ này thẳng cột. Chân dài của khối L với tới cả hai.
lesson-fill-the-hole-task-3 = Xóa hàng trên cùng, rồi đến hàng bị nó che.

lesson-finish-the-opener-name = Hoàn tất opener
lesson-finish-the-opener-idea = Sau opener perfect clear, bạn còn phải đặt bốn khối và nhìn thấy năm khối. Thử dựng khối I đang giữ ở bên trái khe hoặc đặt nằm trong khe, xem cách nào hợp với các khối còn lại.
lesson-finish-the-opener-task-1 = Dựng khối I ở mép trái. Ba khối kia lấp phần còn lại.
lesson-finish-the-opener-task-2 = Khối I đã đứng sẵn. Lần này có khối S, hãy dựng nó lên trên khối J.
lesson-finish-the-opener-task-3 = Chọn ba trong bốn khối này, và thứ tự đặt chúng.

lesson-hold-name = Giữ khối
lesson-hold-idea = Khi một khối không vừa, hãy bấm phím Giữ. Khối đó vào chờ trong ô Giữ, và khối tiếp theo xuất hiện. Sau đó bấm Giữ lần nữa để đổi lại. Mỗi lượt thả, bạn được giữ một lần.
lesson-hold-task-1 = Khối xanh lá không vừa khe này. Hãy giữ nó, và dùng khối dài ra ngay sau.
lesson-hold-task-2 = Khối vuông sẽ bịt khe này. Hãy giữ nó, và dùng khối T.
lesson-hold-task-3 = Khối dài ra quá sớm. Hãy giữ nó và thả khối vuông. Rồi bấm Giữ lần nữa để lấy lại.

lesson-keep-the-hole-open-name = Đừng bịt lỗ
lesson-keep-the-hole-open-idea = Phần thừa của khối sẽ nằm trên hàng kế tiếp. Hãy xem lỗ của hàng đó ở đâu, và để phần thừa rơi sang phía bên kia.
lesson-keep-the-hole-open-task-1 = Lỗ kế tiếp nằm ngay bên phải lỗ này. Hãy quay khối đầu sang trái để tránh nó.
lesson-keep-the-hole-open-task-2 = Lần này lỗ kế tiếp ở bên trái. Hãy quay sang phía kia.
lesson-keep-the-hole-open-task-3 = Ba lỗ, ba khối. Mỗi lần hãy xem phần thừa sẽ nằm ở đâu.

lesson-kicks-name = Kick
lesson-kicks-idea = Khi xoay mà bị vướng, trò chơi thử vài vị trí gần đó và đưa khối tới chỗ trống đầu tiên. Đó là kick. Nhờ vậy S, Z, J và L xoay lọt được vào khe dưới mái.
lesson-kicks-task-1 = Dựng đứng khối S trong khe, hạ xuống, rồi xoay thêm lần nữa cùng chiều.
lesson-kicks-task-2 = Khối Z đối xứng với S, nên hãy xoay chiều ngược lại.
lesson-kicks-task-3 = Một khối S rồi một khối Z. Xoay cả hai vào khe.

lesson-make-the-roof-name = Dựng mái
lesson-make-the-roof-idea = Khe hình chữ T cần có mái che một bên cánh. S, Z, L và J đều làm mái được. Hãy che một cánh, để hở phần giữa và cánh kia.
lesson-make-the-roof-task-1 = Đặt khối J sao cho một viên gạch chìa ra trên cánh trái của khe.
lesson-make-the-roof-task-2 = Khối Z tựa lên bậc bên phải và chìa ra trên khe.
lesson-make-the-roof-task-3 = Tìm cách làm mái bằng khối S này.

lesson-no-holes-name = Không tạo lỗ
lesson-no-holes-idea = Ô trống có gạch ở phía trên gọi là lỗ. Không thả được gì vào đó, nên hàng ấy không xóa được. Hãy tìm cho mỗi khối một chỗ khớp với mặt dưới của nó.
lesson-no-holes-task-1 = Khối vuông cần nền phẳng rộng hai ô. Mũi khối T thì vừa chỗ lõm trên nền.
lesson-no-holes-task-2 = Khối S xanh lá và khối Z đỏ đều cần một bậc. Hãy tìm bậc hợp với từng khối.
lesson-no-holes-task-3 = Đặt ba khối ở đâu tùy bạn, miễn là không tạo lỗ.

lesson-perfect-clear-opener-name = Opener perfect clear
lesson-perfect-clear-opener-idea = Opener này xếp sáu khối sát hai bên tường và giữ lại khối I. Cứ sáu lần thì khoảng năm lần các khối tiếp theo lấp được khe ở giữa, và dọn sạch bảng.
lesson-perfect-clear-opener-task-1 = Dựng hình hộp bên trái và bậc thang bên phải. Để khối I trong ô Giữ.
lesson-perfect-clear-opener-task-2 = Vẫn opener đó nhưng thứ tự khác. Khi khối I ra, hãy giữ nó.
lesson-perfect-clear-opener-task-3 = Giờ hãy lấp khe. Dựng khối I ở mép trái khe, rồi J, T và khối I kia lấp nốt.

lesson-slide-and-drop-name = Trượt và thả
lesson-slide-and-drop-idea = Khối xuất hiện ở trên cùng. Hãy trượt từng khối sang trái hoặc phải, rồi thả xuống. Hàng nào kín từ tường này sang tường kia sẽ biến mất: đó là xóa hàng.
lesson-slide-and-drop-task-1 = Trượt khối dài tới phía trên khung trắng, rồi thả. Khung màu cho biết khối sẽ rơi vào đâu nếu thả ngay.
lesson-slide-and-drop-task-2 = Khối vuông vừa khe bên phải, và lấp hai hàng cùng lúc.
lesson-slide-and-drop-task-3 = Giờ bạn tự làm nhé. Hai khối sẽ lần lượt ra: hãy lấp cả hai khe.

lesson-slide-under-name = Luồn dưới mái
lesson-slide-under-idea = Ô trống nằm dưới gạch gọi là lỗ. Phím xuống hạ khối mà chưa khóa nó lại. Ở đáy, bạn vẫn trượt ngang được để luồn khối vào dưới mái. Sau đó thả để khóa khối ở đấy.
lesson-slide-under-task-1 = Hạ khối dài vào khe bằng phím xuống. Trượt sang trái vào dưới mái, rồi mới thả.
lesson-slide-under-task-2 = Mái này ở bên phải. Hạ khối xuống cạnh mái, rồi luồn chân khối vào dưới.
lesson-slide-under-task-3 = Hạ khối vuông xuống cạnh mái, rồi luồn vào dưới.

lesson-stay-flat-name = Xếp cho phẳng
lesson-stay-flat-idea = Bề mặt phẳng thì hầu như khối nào cũng có chỗ, còn giữa các tháp cao thì ít khối vừa. Hãy đặt khối nằm ngang, và lấp chỗ thấp trước.
lesson-stay-flat-task-1 = Lấp chỗ trũng ở giữa, và đừng xây tháp.
lesson-stay-flat-task-2 = Ba khối xếp vừa mà không vượt quá hàng thứ ba.
lesson-stay-flat-task-3 = Hãy tự tìm các chỗ thấp. Bốn khối nằm gọn trong ba hàng.

lesson-steps-for-s-and-z-name = Bậc cho S và Z
lesson-steps-for-s-and-z-idea = Trên nền phẳng, khối S xanh lá và khối Z đỏ luôn để lại lỗ. Mỗi khối cần một bậc cao một ô. Khi thấy chúng sắp ra, hãy tạo bậc bằng khối ngay trước đó.
lesson-steps-for-s-and-z-task-1 = Khối S sắp ra. Đặt khối L nằm ngang: đầu thấp của nó chính là bậc.
lesson-steps-for-s-and-z-task-2 = Khối Z sắp ra, và cần bậc ở phía bên kia.
lesson-steps-for-s-and-z-task-3 = Một khối T tạo bậc ở cả hai bên. Hãy chừa chỗ cho cả S lẫn Z.

lesson-t-spin-double-name = T-spin double
lesson-t-spin-double-idea = Khối T có thể xoay lọt vào khe mà thả thẳng thì không vào được. Đó là T-spin. Xóa hai hàng kiểu này đánh mạnh ngang Quad. Hãy dựng đứng khối T, hạ xuống rồi xoay ở đáy.
lesson-t-spin-double-task-1 = Xoay cho mũi khối T quay ngược phía mái. Hạ xuống đáy, xoay thêm lần nữa cùng chiều, rồi thả.
lesson-t-spin-double-task-2 = Mái này ở bên phải, nên cả hai lần hãy xoay chiều ngược lại.
lesson-t-spin-double-task-3 = Lấp nốt hai hàng, rồi spin khối T vào.

lesson-t-spin-triple-name = T-spin triple
lesson-t-spin-triple-idea = Cú kick xa nhất đưa khối T sang ngang một cột và xuống hai hàng. Đặt T nằm ngang, luồn dưới mái tới sát tường, rồi xoay. Xóa ba hàng kiểu này là đòn đơn lẻ mạnh nhất.
lesson-t-spin-triple-task-1 = Hạ khối T xuống cạnh mái, trượt sang trái vào dưới mái. Rồi xoay phải.
lesson-t-spin-triple-task-2 = Thế đối xứng: trượt sang phải, rồi xoay trái.
lesson-t-spin-triple-task-3 = Hốc này chưa có mái. Khối L có thể làm mái cho nó.

lesson-the-last-shapes-name = Những khối cuối
lesson-the-last-shapes-idea = Đếm số ô trống rồi chia cho bốn: đó là số khối còn phải đặt. Hãy tìm chỗ cho khối khó đặt nhất trước, và để phần khe còn lại liền một mảng.
lesson-the-last-shapes-task-1 = S là khối khó đặt. Dành bậc cho nó, hai khối kia sẽ vừa ở phía trên.
lesson-the-last-shapes-task-2 = Khi một hàng bị xóa giữa chừng, các hàng phía trên sẽ tụt xuống. Hãy tận dụng: khối thứ hai lấp hai hàng hiện chưa nằm sát nhau.
lesson-the-last-shapes-task-3 = Cần ba khối, và dư một khối. Hãy chọn khối để lại trong ô Giữ.

lesson-the-next-shape-name = Khối tiếp theo
lesson-the-next-shape-idea = Ô Tiếp cho biết khối nào sắp ra. Hãy nhìn vào đó trước khi thả, và chừa một chỗ vừa cho khối tiếp theo.
lesson-the-next-shape-task-1 = Đặt khối đầu sao cho khối thứ hai lấp được phần còn lại.
lesson-the-next-shape-task-2 = Có hai khe và hai khối. Mỗi khối có khe của riêng nó.
lesson-the-next-shape-task-3 = Ba khối lấp kín hai hàng này. Xem ô Tiếp để biết khối sắp ra, và chừa chỗ cho nó.

lesson-the-well-name = Giếng
lesson-the-well-idea = Xóa bốn hàng cùng lúc là Quad, đáng giá hơn hẳn bốn lần xóa một hàng. Hãy để trống một cột sát tường. Đó là giếng. Lấp phần còn lại, rồi thả khối I xuống giếng.
lesson-the-well-task-1 = Lấp khe cuối cùng, rồi thả khối I xuống giếng.
lesson-the-well-task-2 = Thêm hai khối nữa là đủ bốn hàng. Đừng để chúng lấn vào giếng.
lesson-the-well-task-3 = Khối I ra trước khi các hàng xếp xong. Hãy giữ nó đến lúc đó.

lesson-tki-name = TKI: T-spin mở màn
lesson-tki-idea = Bảy khối đầu luôn gồm mỗi loại một khối. Opener là cách xếp chúng mà bạn học thuộc lòng. TKI bắt đầu bằng khối I nằm ngang ở giữa, và làm T-spin double ngay từ bảy khối đầu.
lesson-tki-task-1 = Làm theo khung: I nằm ngang, L dựng sát tường, và Z làm mái.
lesson-tki-task-2 = Vẫn opener đó nhưng thứ tự khác. Giữ khối T đến khi hốc dựng xong.
lesson-tki-task-3 = Đã dựng sẵn một nửa. Hãy làm nốt theo trí nhớ.

lesson-to-the-wall-name = Tới sát tường
lesson-to-the-wall-idea = Finesse là đặt mỗi khối với ít lần bấm nhất. Đè một phím hướng, khối sẽ trượt tới sát tường. Như vậy chỉ bấm một lần thay vì bốn.
lesson-to-the-wall-task-1 = Đè phím Trái đến khi khối vuông sát tường. Đừng nhấp từng cái.
lesson-to-the-wall-task-2 = Chỉ một lần đè phím là mỗi khối tới sát tường của nó.
lesson-to-the-wall-task-3 = Bốn khối, mỗi khối đè phím một lần.

lesson-turn-both-ways-name = Xoay cả hai chiều
lesson-turn-both-ways-idea = Mỗi chiều xoay có một phím riêng. Một lần xoay trái bằng ba lần xoay phải. Hãy xoay trước rồi mới trượt, tường sẽ chặn khối lại đúng chỗ.
lesson-turn-both-ways-task-1 = Xoay trái khối T một lần để mũi nó chỉ sang trái.
lesson-turn-both-ways-task-2 = Xoay phải khối đầu, xoay trái khối thứ hai. Rồi đưa từng khối tới sát tường của nó.
lesson-turn-both-ways-task-3 = Mỗi khối này chỉ cần xoay một lần. Hãy tìm đúng chiều.

lesson-turning-name = Xoay khối
lesson-turning-idea = Khối mới ra hiếm khi vừa ngay. Hãy xoay trước: một phím xoay trái, một phím xoay phải. Rồi trượt khối tới phía trên khe và thả.
lesson-turning-task-1 = Xoay cho khối dài đứng thẳng, rồi thả vào khe hẹp.
lesson-turning-task-2 = Khối này gọi là T, theo hình dáng của nó. Xoay hai lần để mũi nó chỉ xuống.
lesson-turning-task-3 = Xoay khối L này đến khi giống hình của khe.

lesson-two-lines-name = Hai hàng
lesson-two-lines-idea = Perfect clear dọn sạch cả bảng, và là đòn mạnh hơn tất cả. Không gì được nhô lên trên các hàng bạn xóa, nên hãy coi khe trống như một trò ghép hình.
lesson-two-lines-task-1 = Hai khối lấp vừa khít khe này.
lesson-two-lines-task-2 = Ba khối. Đặt khối vuông ở một đầu.
lesson-two-lines-task-3 = Năm khối xếp thành hai hàng trên bảng trống.

lesson-uncover-the-hole-name = Mở lỗ bị bịt
lesson-uncover-the-hole-idea = Khi có gạch nằm trên lỗ, hãy xóa các hàng đó trước. Đừng chất thêm gì phía trên lỗ: mỗi viên gạch ở đó là thêm một hàng phải xóa mới tới được lỗ.
lesson-uncover-the-hole-task-1 = Xóa hàng đang bịt lỗ. Rồi lấp lỗ.
lesson-uncover-the-hole-task-2 = Có hai hàng nằm trên lỗ này. Hãy xóa cả hai, và để trống phía trên lỗ.
lesson-uncover-the-hole-task-3 = Đào xuống tới các hàng xám, và xóa hai hàng trong số đó.

lesson-wall-and-back-name = Chạm tường rồi lùi
lesson-wall-and-back-idea = Để tới chỗ cách tường một ô, hãy trượt tới tường rồi nhấp lùi một lần. Chỉ bấm hai lần thay vì nhấp ba lần, và bạn không cần đếm cột.
lesson-wall-and-back-task-1 = Đè phím Trái tới sát tường, rồi nhấp Phải một lần.
lesson-wall-and-back-task-2 = Làm tương tự ở bên phải. Khối vuông thứ hai ở đủ gần, chỉ cần nhấp hai lần.
lesson-wall-and-back-task-3 = Hãy chọn cho từng khối: nhấp từng ô, hay chạm tường rồi lùi.

language-name = Tiếng Việt

name-space = Cách
name-right-shift = Shift phải
name-right-ctrl = Ctrl phải
name-classic = cổ điển
name-modern = hiện đại
name-console = console
name-arcade = arcade
name-league = đấu hạng
name-vista = phong cảnh
name-plain = đơn giản
name-neon = neon
name-gloss = bóng
name-tile = ô vuông
name-none = không
name-standard = tiêu chuẩn
name-chip = chiptune
name-dawn = bình minh
name-dusk = hoàng hôn
name-ember = than hồng
name-frost = sương giá
name-night = đêm
name-pine = rừng thông
name-grid-aqua = lưới xanh lam
name-grid-lime = lưới xanh lá
name-grid-rose = lưới hồng
