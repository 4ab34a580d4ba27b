### Russian, translated by a model from en.ftl, and not yet read by a native speaker.

advice-pausing = Смотрите на ход вперёд
advice-slow_stretches = Держите ритм
advice-finesse = Идите коротким путём
advice-wasted_holds = Берите в холд с планом

aim-none = Играйте без конца
aim-lines = Цель — { $goal }
aim-time = Время игры — { $goal }
aim-rows = Раскопайте { $goal }
aim-level = Цель — { $goal }
aim-rounds = Выиграйте { $goal }
aim-under = { $aim }. Правила: { $rules }.

binding-press-button = Нажмите кнопку или ждите
binding-press-key = Нажмите клавишу или ждите
binding-clash = { $button } — ещё и «{ $control }»
binding-none = Не задано

blurb-standing = Счёт { $score } · { $shapes ->
        [one] { $shapes } фигура
        [few] { $shapes } фигуры
       *[many] { $shapes } фигур
    }
blurb-continue = Ваша игра в режиме «{ $mode }» ждёт на паузе там, где вы остановились.
blurb-custom = Задайте цель, правила, гравитацию, очередь, холд и мусор и сохраните как режим.
blurb-your-rules = Играйте без конца по файлу правил из папки assets.
blurb-tictactoe = Три в ряд против компьютера или друга.
blurb-records = Ваши рекорды и все игры: смотрите, разбирайте, доигрывайте.
blurb-settings = Управление, вид, звук, экран, клавиши и геймпады.
blurb-two-hands = Поделите клавиатуру или возьмите по геймпаду.
blurb-train = Уроки, задачи на рейтинг, ваши ошибки и опенеры.

card-no-clock = Без часов
card-new = Новое
card-custom = По-своему
card-tictactoe = 3 в ряд
card-games = { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    }
card-settings = Отклик, вид
card-train = Рост навыка

chance-counting = Считаем, в каком порядке могут прийти фигуры…
chance-out-of-sight = В пределах десяти фигур и шести линий перфект-клира нет.
chance-figure = { $queues ->
        [1] Шанс на перфект-клир — { $percent }%: все нужные фигуры уже видны.
       *[other] Шанс на перфект-клир — { $percent }%. Подходящих очередей: { $solved } из { $queues }.
    }
chance-no-solution = С теми фигурами, что придут, его не собрать.
chance-solution = Нажимайте «Совет», чтобы пройти решение по шагам.
chance-step = Это фигура { $step } из { $steps }.

chapter-moving = Движение
chapter-stacking = Укладка
chapter-finesse = Финесс
chapter-digging = Раскопки
chapter-spins = Спины
chapter-attack = Атака
chapter-openers = Опенеры
chapter-perfect = Перфект

clear-surge = Заряд { $rows }
clear-level = Уровень { $level }
clear-mini-spin = Мини { $shape }-спин
clear-spin = { $shape }-спин
clear-lines = { $lines ->
        [1] Сингл
        [2] Дабл
        [3] Трипл
        [4] Квад
        [one] { $lines } линия
        [few] { $lines } линии
       *[many] { $lines } линий
    }
clear-back-to-back = Бэк-ту-бэк ×{ $count }
clear-combo = Комбо { $count }
clear-perfect = Перфект-клир

coach-clears-nothing = ничего не очищает
coach-makes = даёт { $clear }
coach-a-perfect-clear = перфект-клир
coach-a-clear = { $lines ->
        [1] сингл
        [2] дабл
        [3] трипл
        [4] квад
        [one] клир на { $lines } линию
        [few] клир на { $lines } линии
       *[many] клир на { $lines } линий
    }
coach-a-t-spin = { $lines ->
        [1] T-спин сингл
        [2] T-спин дабл
       *[other] T-спин трипл
    }
coach-a-spin = { $lines ->
        [1] спин-сингл
        [2] спин-дабл
        [3] спин-трипл
       *[other] спин-квад
    }
coach-misses-end = { $shapes ->
        [1] Этот ход затягивает игру, а { $better } сразу достигает цели.
        [one] Так до финиша дольше, а { $better } ведёт к цели за { $shapes } фигуру.
        [few] Так до финиша дольше, а { $better } ведёт к цели за { $shapes } фигуры.
       *[many] Так до финиша дольше, а { $better } ведёт к цели за { $shapes } фигур.
    }
coach-spends-t = Этот ход тратит T без спина, а { $better } даёт { $clear } на { $shape }-й фигуре варианта.
coach-misses-line = За { $shapes ->
        [one] { $shapes } фигуру
        [few] { $shapes } фигуры
       *[many] { $shapes } фигур
    } { $better } даёт { $clear }, а вы { $lines ->
        [0] ничего не очистили
        [one] очистили { $lines } линию
        [few] очистили { $lines } линии
       *[many] очистили { $lines } линий
    }.
coach-steps = После этого хода перепады поверхности составляют { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    }, а { $better } оставляет { $fewer }.
coach-near-the-end = Так близко к концу поле уже не важно.
coach-unclear = По полю причины не видно, но бот считает, что { $better } лучше.
coach-lost-anyway = Здесь игра была почти проиграна при любом ходе.
coach-outline = ход по контуру
coach-outline-unheld = ход { $shape } по контуру без холда
coach-outline-held = ход { $shape } по контуру после холда
coach-sound = Это неплохо, хотя { $better } чуть лучше.
coach-none = таких не оставляет
coach-only = оставляет лишь { $count }
coach-covers-fewer = { $fewer }
coach-both = { $first } и { $second }
coach-covers = Этот ход оставляет под блоками { $cells ->
        [one] { $cells } пустую клетку
        [few] { $cells } пустые клетки
       *[many] { $cells } пустых клеток
    }, а { $better } { $merit }.
coach-misses-clear = Этот ход { $own }, а { $better } { $merit }.
coach-spoils-slot = Этот ход портит T-слот, а { $better } его сохраняет.
coach-no-slot = Этот ход не даёт T-слота, а { $better } его создаёт.
coach-ends-run = Этот ход тратит { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    } на простой клир и рвёт бэк-ту-бэк, а { $better } копит на клир покрупнее.
coach-small-clear = Этот ход тратит { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    } на простой клир, а { $better } копит на клир покрупнее.
coach-buries = Этот ход кладёт { $blocks ->
        [one] { $blocks } блок
        [few] { $blocks } блока
       *[many] { $blocks } блоков
    } над дырами, а { $better } { $fewer }.
coach-strands = Этот ход не оставляет удобного места для следующей { $shape }, а { $better } оставляет.
coach-shafts = Этот ход оставляет { $gaps ->
        [one] { $gaps } щель
        [few] { $gaps } щели
       *[many] { $gaps } щелей
    }, куда войдёт только I, а { $better } { $fewer }.
coach-height = Этот ход оставляет стек высотой { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    }, а { $better } — высотой { $lower }.
coach-nothing-better = Бот не нашёл ничего лучше.
plan-opener = Это часть известного опенера: { $name }.
plan-perfect = { $later ->
        [0] Этот ход даёт перфект-клир.
        [1] Этот ход подготовил перфект-клир следующей фигурой.
        [one] Этот ход подготовил перфект-клир через { $later } фигуру.
        [few] Этот ход подготовил перфект-клир через { $later } фигуры.
       *[many] Этот ход подготовил перфект-клир через { $later } фигур.
    }
plan-spin = Это часть удавшегося плана: вы сделали { $clear } { $later ->
        [1] следующей фигурой
        [one] через { $later } фигуру
        [few] через { $later } фигуры
       *[many] через { $later } фигур
    }.
good-clear = Отлично: ваша { $shape } даёт { $clear }.
good-best = Ваша { $shape } стоит ровно там, куда её поставил бы бот.
good-summary = так сыграл бы и бот
cost-attack = примерно { $amount } ряда атаки
cost-points = примерно { $amount } очков
cost-shapes = примерно { $amount } фигуры
cost-lines = примерно { $amount } линии
time-pause = Эта фигура заняла на { $lost } с больше ваших обычных { $usual } с. Вы { $still } с ничего не нажимали.
time-slow = С этого места на { $shapes ->
        [one] { $shapes } фигуру
        [few] { $shapes } фигуры
       *[many] { $shapes } фигур
    } ушло на { $lost } с больше ваших обычных { $usual } с.
time-finesse = На этой фигуре — { $here ->
        [one] { $here } лишнее нажатие
        [few] { $here } лишних нажатия
       *[many] { $here } лишних нажатий
    }. Всего за игру их { $presses }, потеряно около { $lost } с.
time-holds = Холд здесь ничего не изменил. Так было { $holds ->
        [one] { $holds } раз
        [few] { $holds } раза
       *[many] { $holds } раз
    }, потеряно около { $lost } с.
time-lost = Потеряно { $seconds } с: { $habit }
trend = Главная потеря за { $games ->
        [1] последний разбор
        [one] { $games } последний разбор
        [few] { $games } последних разбора
       *[many] { $games } последних разборов
    } — { $habit }. { $way }
trend-fading = Эта привычка уходит.
trend-growing = Эта привычка крепнет.
trend-steady = Эта привычка пока не уходит.

control-left = Влево
control-right = Вправо
control-soft_drop = Софт-дроп
control-hard_drop = Хард-дроп
control-turn_clockwise = Поворот вправо
control-turn_anticlockwise = Поворот влево
control-half_turn = Поворот 180°
control-hold = Холд
control-pause = Пауза
control-restart = Заново
control-undo = Откат
control-redo = Вернуть
control-hint = Совет

custom-unnamed = Мой режим
custom-save = Сохранить режим
custom-name = Имя

drill-too-many = Лишние нажатия
drill-page = Стр. { $page } из { $pages }
drill-takes-only = До контура хватит: { $presses }

exercise-try = Ваш ход
exercise-next-lesson = Новый урок
exercise-lesson-again = Повторить
exercise-again = Ещё раз
exercise-answer = Ответ
exercise-drop = Забыть
exercise-task = Задание { $task } из { $tasks }
exercise-puzzle = Задача { $number }
exercise-rated = у задачи { $rating }
exercise-any-way = Фигуры не падают, холд доступен. Годится любое решение.
exercise-mistake = Это поле из вашей игры. Ошибка была такой: { $habit }. Поставьте одну фигуру.
exercise-level = Освоено: { $level } из { $levels }
exercise-build = Постройте
exercise-outlines = Ставьте фигуры по контурам. Если место ещё не готово, уберите фигуру в холд.
exercise-by-heart = Теперь контуров нет. Стройте по памяти, можно зеркально.
exercise-others = Этому мешку подходят также: { $names }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }.
exercise-watch = Показ
exercise-an-answer = Решение
exercise-one-way = Вот один из способов.
exercise-shapes-left = { $shapes ->
        [one] Остался { $shapes } ход.
        [few] Осталось { $shapes } хода.
       *[many] Осталось { $shapes } ходов.
    }
exercise-astray = Отсюда подсказки нет. Продолжайте по-своему или начните заново.
exercise-missed = Пока нет
exercise-won = Отлично
exercise-on = Теперь следующее задание.
exercise-first-try = С первой попытки и без подсказки.
exercise-second-try = В зачёт идёт лишь первая попытка без подсказки, но теперь вы знаете решение.
exercise-bags-end = Дальше с этими мешками не продвинуться.
exercise-lesson-done = Урок пройден
exercise-slips = { $slips ->
        [0] Без промахов и подсказок: все три звезды.
       *[other] Промахов, перезапусков и подсказок: { $slips }. Без них вы получите три звезды.
    }
exercise-learnt = Эту задачу вы освоили. Больше она не вернётся.
exercise-back-soon = Задача вернётся через { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
exercise-back-later = Задача вернётся { $days ->
        [1] завтра
        [one] через { $days } день
        [few] через { $days } дня
       *[many] через { $days } дней
    }.

field-hold = Холд
field-next = Далее
field-lines-left = Ещё { $lines ->
        [one] { $lines } линия
        [few] { $lines } линии
       *[many] { $lines } линий
    }
field-next-grade = Новый ранг с { $score }
field-to-level = До ур. { $level }: { $left }
field-hold-first = Сперва холд
field-topped-out = Нет места: откат
field-behind = { $time } позади
field-ahead = { $time } впереди
field-best = Рекорд { $best }

figure-apm = APM
figure-pps = PPS
figure-app = APP
figure-attack-a-shape = Атака/фигура
figure-vs = VS
figure-drought = Засуха
figure-burn = Бёрн
figure-four-line-rate = Доля квадов
figure-longest-drought = Макс. засуха
figure-lines-burned = Сожжено линий
figure-lines-left = Ещё линий
figure-rows-left = Ещё рядов
figure-time = Время
figure-shapes = Фигуры
figure-grade = Ранг
figure-score = Счёт
figure-time-left = Осталось
figure-lines = Линии
figure-speed = Фигур/с
figure-keys = Нажатий/фиг.
figure-attack = Атака
figure-garbage = Мусор
figure-level = Уровень
figure-finesse = Финесс
figure-surge = Заряд
figure-named = { $name } { $value }
figure-games = Игры
figure-best = Рекорд
figure-lately = Недавно
figure-accuracy = Точность

gesture-drag = тяните
gesture-tap = касание
gesture-drag-down = тяните вниз
gesture-flick-down = взмах вниз
gesture-flick-up = взмах вверх
gesture-on-board = по полю

goal-none = без конца
goal-minutes = { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }
goal-seconds = { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    }
goal-rows = { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    }
goal-level = уровень { $level }
goal-rounds = { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }

grade-pause = Заминка
grade-slow = Вяло
grade-finesse = Финесс
grade-hold = Холд
grade-best = Лучший
grade-good = Хорошо
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Зевок

habit-covering_holes = накрытые пустые клетки
habit-missing_clears = упущенные клиры
habit-blocking_slots = закрытые или упущенные T-слоты
habit-small_clears = трата рядов на мелкие клиры
habit-burying_holes = блоки поверх дыр
habit-spending_t = трата T без спина
habit-height = слишком высокий стек
habit-roughness = неровная поверхность
habit-planning = игра без учёта очереди
habit-pausing = простои
habit-slow_stretches = спады темпа
habit-finesse = лишние нажатия
habit-wasted_holds = лишние холды
habit-costliest = Ваша главная потеря — { $habit }.

help-das_ms = Сколько держать направление до начала автоповтора.
help-arr_ms = Время между повторами. При 0 фигура сразу уходит к стене.
help-soft_drop_factor = Во сколько раз быстрее гравитации. «Мгновенно» (хранится как 0) сразу опускает до упора.
help-das_cut_ms = Столько автосдвиг ждёт после новой фигуры или поворота.
help-drop_guard_ms = Столько хард-дроп не срабатывает после того, как фигура закрепилась сама.
help-dead_zone = Насколько нужно отклонить стик, в процентах.
help-fall_at_each_column = При повторе 0 фигура по пути падает в щель, если гравитация высока или зажат софт-дроп.
help-music_volume = Громкость музыки в процентах. 0 — тишина.
help-effects_volume = Громкость эффектов в процентах. 0 — тишина.
help-ghost = Показывать контур там, куда упадёт фигура.
help-patterns = Свой знак для каждого цвета — для игроков с дальтонизмом.
help-reduce_motion = Убрать всё движение: шлейфы, вспышки, частицы, анимацию и переходы.
help-full_screen = Переключается и клавишей F11.
help-vsync = Ждать экран. Без этого отклик быстрее, но возможны разрывы кадра.
help-language = Русский перевод сделан моделью, в нём могут быть ошибки.
help-touch_buttons = Кнопки под полем на сенсорном экране. Жесты работают всегда, а касание у левого края поворачивает против часовой.
help-export = Сохранить настройки, рекорды, тренировки, повторы и режимы одним файлом в загрузках.
help-import = Добавить такой файл к здешним данным и взять его настройки. Игры и прогресс не пропадут.
help-welcome = Как быстро зажатая клавиша должна двигать фигуру? Это можно изменить в настройках.
help-preset = «Спокойно» — легко остановиться, «Быстро» — сразу к стене.
help-binding = У действия может быть несколько кнопок. Повторное добавление кнопки убирает её.
help-try = Поиграйте на этом поле с текущими настройками.
help-reset = Вернуть исходные значения на этой странице.
help-done = Перейти в меню.
help-learn = Короткие уроки, начиная с движения фигуры.
help-fixed-now = Правила { $rules } сами задают управление, поэтому в этой игре эти времена не действуют.
help-fixed = Эти правила сами задают управление: { $rules }.
help-theme = Цвета и всё, что ниже. Свои темы кладите в looks/ в папке assets.
help-skin = Свои кладите в skins/ в папке assets.
help-background = Свои кладите в backgrounds/ в папке assets.
help-font = Свои кладите в fonts/ в папке assets.
help-sound_pack = Свои кладите отдельной папкой в sounds/ в папке assets.

hint-choose = Выбор
hint-change = Сменить
hint-back = Назад
hint-move = Сдвиг
hint-turn = Поворот
hint-down = Вниз
hint-drop = Дроп
hint-modes = Режимы
hint-quit = Выход
hint-play = Играть
hint-open = Открыть
hint-mode = Режим
hint-options = Опции
hint-select = Принять
hint-type = Ввод
hint-point = Клетка
hint-place = Ход
hint-opponent = Соперник
hint-menu = Меню
hint-try = Проба
hint-reset = Сброс
hint-cancel = Отмена
hint-restart = Заново
hint-to-settings = Назад к настройкам
hint-skip = Дальше
hint-next-page = След. стр.
hint-add = Добавить
hint-remove-last = Убрать последнюю
hint-watch = Показ
hint-review = Разбор
hint-delete = Удалить
hint-page = Стр.
hint-tools = Панель
hint-pause = Пауза
hint-hold = Холд
hint-undo = Откат
hint-redo = Вернуть
hint-hint = Совет
hint-paint = Кисть
hint-shape = Фигура
hint-play-or-pause = Пуск или пауза
hint-speed = Темп

key-letters = A–Z
key-escape = Esc
key-erase = ×
key-mouse = Мышь
key-slower = −
key-faster = +

look-theme = Тема
look-skin = Блоки
look-background = Фон
look-font = Шрифт
look-sound_pack = Звуки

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

match-bot = Бот { $level }
match-friend = Друг
match-you = Вы
match-player-1 = Игрок 1
match-player-2 = Игрок 2
match-winner = Победа
match-won = Матч выигран
match-round-won = Раунд выигран
match-lost = Матч проигран
match-round-lost = Раунд проигран
match-length = До { $rounds ->
        [one] { $rounds } победы
        [few] { $rounds } побед
       *[many] { $rounds } побед
    }
match-tally = Побед { $won }, поражений { $lost }
match-bot-speed = { $speed } фиг. в секунду

menu-continue = Продолжить
menu-custom = Своя игра
menu-your-rules = Свои правила
menu-tictactoe = Крестики
menu-records = Реплеи
menu-settings = Настройки
menu-logo-start = Min
menu-logo-end = fall
menu-motto = Игра  ·  Разбор  ·  Прогресс
menu-solo = Соло
menu-versus = Дуэль
menu-train = Учёба

miss-out-of-shapes = Фигуры кончились, а цель не достигнута.
miss-no-way = После этой фигуры оставшимися цели уже не достичь.
miss-lines = { $lines ->
        [0] Ни один ряд не заполнен от стены до стены, поэтому линий нет.
       *[other] Очищено линий: { $lines } из { $wanted }.
    }
miss-at-once = { $lines ->
        [0] Ни одна линия не очищена.
       *[other] Очищено линий за один ход: не больше { $lines }.
    } Нужно сразу { $wanted }.
miss-garbage-rows = { $rows ->
        [0] Ни один серый ряд не очищен.
       *[other] Очищено серых рядов: { $rows } из { $wanted }.
    }
miss-t-spin = { $lines ->
        [0] Полного T-спина с очисткой линий не было. Последним движением T должна повернуться в слот.
       *[other] Этот T-спин очистил линий: { $lines } из { $wanted }.
    }
miss-combo = Комбо слишком короткое. Фигура, не очистившая линию, обрывает его.
miss-back-to-back = Слишком мало квадов или T-спинов подряд. Любой другой клир обрывает серию.
miss-attack = Рядов в атаке: { $rows } из { $wanted }.
miss-perfect = На поле остались блоки.
miss-uncover = Осталась дыра: пустая клетка, над которой есть блок.
miss-cancel = Часть мусора всё ещё идёт к вам.
miss-covers = Под этой фигурой { $cells ->
        [1] осталась дыра
        [one] осталась { $cells } дыра
        [few] остались { $cells } дыры
       *[many] осталось { $cells } дыр
    }, куда ничего не сбросить.
miss-too-high = Так стек выходит слишком высоким.
miss-off-outline = Фигура стоит не по контуру.
miss-presses = Место верное, но нажатий может быть меньше.
miss-garbage = Фигура не очистила линию, и мусор поднялся.
miss-no-better = Есть место явно лучше.
miss-no-perfect = После этой фигуры оставшимися поле уже не очистить.
miss-off-opener = В опенере эта фигура стоит не здесь.
miss-order = Место верное, но ещё рано: оставшимися фигурами опенер уже не достроить.

next-step = Что дальше
next-named = Дальше: { $step }
next-choosing = Выбираем следующий шаг…
next-claim = Это вы? Учитесь на этих ошибках
next-habit = В ваших играх: { $habit }
next-due = К повтору из ваших игр: { $due }
next-rating = Ваш рейтинг { $rating }

notice-look-missing = Теме нужно `{ $name }`, но в { $folder }/ такого нет.
notice-no-speaker = Аудиоустройство пропало. Звук вернётся вместе с ним.
notice-pages-cut = Читается только до страницы { $page }: { $cause }.
notice-bad-link = По этой ссылке нельзя играть: { $cause }.
notice-bad-position = Эта позиция не подходит: { $cause }.
notice-cannot-start = Не удалось начать игру: { $cause }.
notice-replay-full = Реплей достиг предельной длины. Дальше игра не записывается.
notice-cannot-continue = Не удалось продолжить { $cause }.
notice-no-hint = Подсказки нет: { $cause }.
notice-cannot-save = Не удалось сохранить { $cause }. Игра продолжается, будет новая попытка.
notice-all-saved = Теперь всё сохранено.
notice-last-used = { $cause }. Выбор в меню сброшен.
notice-player-file = { $cause }. Пока файл не исправлен или не удалён, начатые игры нельзя продолжить.
notice-first-page = Это первая страница fumen. Все страницы есть в «Практике».
notice-setting-skipped = { $cause }. Строка пропущена; файл сохранён как { $file }.
notice-more-skipped = { $lines ->
        [one] Пропущена ещё { $lines } строка
        [few] Пропущены ещё { $lines } строки
       *[many] Пропущено ещё { $lines } строк
    }; список выводит `minofall settings`.
notice-settings-damaged = { $cause }. Действуют исходные настройки, а файл сохранён как { $file }.
notice-settings-rewritten = Не удалось изменить settings.toml. Он записан заново, а старый сохранён как { $file }.
notice-more = И ещё { $count }.
notice-history-damaged = { $cause }. Нечитаемые строки ({ $lines }) пропущены, их игры восстановятся из реплеев.
notice-no-storage = Не удалось сохранить режим: данные не записываются.
notice-nothing-stored = Это невозможно: данные не сохраняются.
notice-saved-as = Сохранено: { $file }
notice-no-backup = В { $folder } нет файла .minodata. Сохраните его туда или перетащите в это окно.
notice-restored = Загружено. Новых файлов: { $files }, записей: { $lines }.
notice-restored-but-settings = { $counts } Настройки не загружены: { $cause }
notice-mode-saved = Режим «{ $name }» сохранён как { $file }.
notice-import-departs = { $cause }. Показ может отличаться от настоящей игры.
notice-imported-some = { $imported } Не импортировано: { $cause }
notice-no-downloads = В { $folder } нет файлов .ttrm или .ttr. Сохраните туда файл из TETR.IO или перетащите его в это окно.
notice-imported = { $files ->
        [0] Уже есть в ваших реплеях.
        [one] Импортирован { $files } файл. Ищите в «Реплеях».
        [few] Импортированы { $files } файла. Ищите в «Реплеях».
       *[many] Импортировано { $files } файлов. Ищите в «Реплеях».
    }
notice-replay-cut = { $cause }. Реплей идёт до этого места.
notice-replay-deleted = Реплей этой игры удалён.
notice-no-mistake = Нет ошибок, чтобы переиграть.
notice-solved = Решено: { $solved } из { $puzzles }.
notice-needs-button = Действию «{ $control }» нужна кнопка. Сначала добавьте другую.
notice-no-clipboard = Не удалось скопировать: нет буфера обмена.
notice-cannot-copy = Не удалось скопировать: { $cause }.
notice-copied = Скопировано как fumen.
notice-cannot-paste = Не удалось вставить: { $cause }.
notice-pasted = Вставлено.
notice-none-due = Повторять пока нечего. Разберите игру, и поучительные ошибки появятся здесь.
notice-no-exercise = Этого урока или опенера больше нет.
notice-training-damaged = { $cause }. Нечитаемые строки ({ $lines }) пропущены и остаются в файле.

option-goal = Цель
option-level = Уровень
option-rival = Соперник
option-rules = Правила
option-starting-level = Начальный уровень
option-gravity = Гравитация
option-previews = Очередь
option-hold = Холд
option-garbage = Мусор

pause-drill = Отработка финесса
pause-title = Пауза
pause-resume = В игру
pause-queue = Задать очередь
pause-clear = Очистить поле
pause-copy = Копировать fumen
pause-paste = Вставить fumen
pause-coach = Разобрать игру
pause-review = Назад к разбору
pause-leave = В меню
pause-page = { $page } из { $pages }
pause-chance = Шанс на перфект-клир

pay-t-spin = { $lines ->
        [1] T-спин сингл
        [2] T-спин дабл
       *[other] T-спин трипл
    }
pay-nothing = основа

preset-relaxed = Спокойно
preset-standard = Обычно
preset-fast = Быстро
preset-own = По-своему

press-left = Влево
press-right = Вправо
press-to-wall = Держите до стены
press-down = Держите до дна
press-clockwise = Поворот вправо
press-anticlockwise = Поворот влево
press-times = { $press } × { $times }

puzzle-spin = Задачи на спины
puzzle-dig = Раскопки
puzzle-perfect = Перфект-клиры

queue-title = Очередь
queue-help = Введите I, O, T, S, Z, J и L или выберите их ниже.
queue-use = Применить

records-unfinished = Не окончена
records-import = Импорт
records-export = Скачать
records-imported = из TETR.IO
records-round = Раунд { $round } из { $rounds }
records-guest = Чужая
records-unreadable = Не читается
records-speed = { $speed }/с
records-no-replay = без реплея
records-given-up = брошена
records-no-record = вне зачёта
records-accurate = точность { $percent }%
records-chart = { $games ->
        [1] Ваша последняя игра
        [one] { $games } последняя игра и ваш рекорд
        [few] { $games } последние игры и ваш рекорд
       *[many] { $games } последних игр и ваш рекорд
    }
records-finesse = • Финесс
records-accuracy = ● Точность, после разбора
records-all = Все
records-column-mode = Режим
records-column-result = Результат
records-column-date = Дата
records-column-details = Подробности
records-none = Игр пока нет. Каждая ваша игра записывается сюда.
records-count = { $first }–{ $last } из { $games }
records-confirm = Удалить? Нажмите ещё раз
records-confirm-rounds = Ещё раз — удалить все раунды ({ $rounds })

result-grade = Ранг { $grade }
result-player-1 = Победил игрок 1
result-player-2 = Победил игрок 2
result-won = Победа
result-lost = Победил бот
result-time-up = Время вышло
result-finished = Финиш
result-over = Конец игры
result-set-position = С заданной позиции — вне зачёта
result-tools = С инструментами — вне зачёта
result-tuned = Правила изменены — вне зачёта
result-best-is = Ваш рекорд: { $best }
result-first-record = Ваш первый рекорд
result-new-best = Рекорд!
result-old-best = Прежний рекорд: { $best }
result-retry = Заново
result-attack-help = APM — атака в минуту. VS — атака и убранный мусор за 100 секунд.
result-figures = Все цифры

retry-next = Далее
retry-again = Ещё раз
retry-number = Задача { $puzzle } из { $puzzles }
retry-find = Найдите место лучше
retry-grades = В игре: { $then }. Сейчас: { $now }.
retry-outline = В игре: { $then }. Белый контур — ваш ход.
retry-take-time = Фигуры не падают, не спешите. Холд доступен.
retry-finish = Готово
retry-unclear = Это не ответ
retry-best = Лучший ход
retry-solved = Решено
retry-better = Лучше, но не решено
retry-same = Не лучше, чем в игре
retry-worse = Хуже, чем в игре

review-try = Сыграть
review-retry = Переиграть ошибки
review-drill = Все ошибки
review-line = Вариант
review-side = Соперник
review-step = Шаг
review-moment = Момент
review-line-title = Фигура { $step } из { $steps }
review-played = Сыграно
review-better = Лучше
review-of-shape = фигура { $shape }
review-moments = Главное
review-tally = { $count } { $grade ->
        [blunder] { $count ->
            [one] зевок
            [few] зевка
           *[many] зевков
        }
        [mistake] { $count ->
            [one] ошибка
            [few] ошибки
           *[many] ошибок
        }
       *[inaccuracy] { $count ->
            [one] неточность
            [few] неточности
           *[many] неточностей
        }
    }
review-position = Ваша позиция
review-shape = Фигура { $shape } из { $shapes }
review-cost = Цена: { $cost }.
review-progress = Разбор… { $percent }%
review-empty = В этой игре не поставлено ни одной фигуры.
review-clean = Ни один ход не привёл к заметным потерям.

setting-das_ms = Задержка сдвига (DAS)
setting-arr_ms = Автоповтор (ARR)
setting-soft_drop_factor = Темп софт-дропа
setting-das_cut_ms = Пауза автосдвига
setting-drop_guard_ms = Защита хард-дропа
setting-dead_zone = Мёртвая зона стика
setting-fall_at_each_column = Падать в каждом столбце
setting-music_volume = Музыка
setting-effects_volume = Эффекты
setting-ghost = Тень
setting-patterns = Узоры
setting-reduce_motion = Без анимации
setting-full_screen = Полный экран
setting-vsync = Vsync
setting-language = Язык
setting-touch_buttons = Кнопки на экране
setting-export = Выгрузить все данные
setting-import = Загрузить данные
setting-preset = Пресет
setting-try = Проба
setting-reset = Сбросить страницу
setting-done = Готово
setting-learn = Впервые? Начать обучение

story-at = На { $time }
story-spin-clear = { $spin } { $lines }
story-best-clear = ваш лучший клир
story-combo = Лучшее комбо
story-fastest = Лучший темп
story-pause = Дольше всего
story-moments = Моменты
story-advice = Заметки тренера
story-keep = Так держать
story-gain = Выигрыш
story-only-advice = Что улучшить
story-pauses = { $count ->
        [1] Вы задумались на { $time }
       *[other] Остановок: { $count }, самая долгая на { $time }
    }
story-slowing = Вы замедлились с { $time }
story-presses = { $count ->
        [one] { $count } лишнее нажатие
        [few] { $count } лишних нажатия
       *[many] { $count } лишних нажатий
    }
story-holds = { $count ->
        [one] { $count } холд ничего не изменил
        [few] { $count } холда ничего не изменили
       *[many] { $count } холдов ничего не изменили
    }
story-old-best = Прежний рекорд
story-speed = Темп, фигур в секунду
story-lead = Отрыв от прежнего рекорда, с

stroke-tap_left = Тап влево
stroke-tap_right = Тап вправо
stroke-hold_left = Зажать влево
stroke-hold_right = Зажать вправо
stroke-turn_clockwise = Поворот вправо
stroke-turn_anticlockwise = Поворот влево

tab-welcome = Выберите отклик
tab-handling = Управление
tab-look = Вид
tab-sound = Звук и экран
tab-general = Общие
tab-keys = Клавиши
tab-pad = Геймпад

task-lines = Очистите { $lines ->
        [one] { $lines } линию
        [few] { $lines } линии
       *[many] { $lines } линий
    }
task-at-once = Очистите сразу { $lines ->
        [one] { $lines } линию
        [few] { $lines } линии
       *[many] { $lines } линий
    }
task-garbage = Очистите { $rows ->
        [one] { $rows } серый ряд
        [few] { $rows } серых ряда
       *[many] { $rows } серых рядов
    }
task-t-spin = Сделайте T-спин { $lines ->
        [1] сингл
        [2] дабл
       *[other] трипл
    }
task-combo = Очистите линии { $clears ->
        [one] { $clears } фигурой
        [few] { $clears } фигурами
       *[many] { $clears } фигурами
    } подряд
task-back-to-back = Наберите бэк-ту-бэк ×{ $count }
task-attack = Атакуйте на { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    }
task-perfect = Очистите всё поле
task-uncover = Не оставьте на поле дыр
task-cancel = Погасите весь входящий мусор
task-outline = Ставьте фигуры в белый контур
task-finesse = Нажимайте как можно меньше
task-no-holes = Не делайте дыр
task-height = Держитесь под чертой, не выше { $rows ->
        [one] { $rows } ряда
        [few] { $rows } рядов
       *[many] { $rows } рядов
    }
task-bag = Мешок { $bag }: { $pay }

tictactoe-easy = Легко
tictactoe-standard = Обычно
tictactoe-perfect = Идеально
tictactoe-friend = Друг
tictactoe-new = Заново
tictactoe-hints = Советы
tictactoe-win = Победа
tictactoe-draw = Ничья
tictactoe-loss = Провал
tictactoe-wins = Победы
tictactoe-x-wins = Победы X
tictactoe-draws = Ничьи
tictactoe-losses = Поражения
tictactoe-o-wins = Победы O
tictactoe-your-turn = Ваш ход
tictactoe-wait = Ждите
tictactoe-x-to-play = Ходит X
tictactoe-o-to-play = Ходит O
tictactoe-you-win = Победа
tictactoe-you-lose = Поражение
tictactoe-x-won = Победа X!
tictactoe-o-won = Победа O!

train-place = { $stage } · урок { $lesson } из { $lessons }
train-of = / { $all }
train-lesson-stars = за все уроки
train-motto = Восемь этапов до вершины
train-stage = Этап
train-lesson = Урок
train-start = Начать
train-switch = Задачи, ошибки, опенеры
train-puzzles = Задачи на рейтинг
train-puzzles-new = Спины, раскопки и перфект-клиры вашего уровня
train-this-week = { $change } за неделю
train-your-rating = Ваш рейтинг
train-mixed = Всё подряд
train-rating-chart = { $puzzles ->
        [0] Здесь будет график рейтинга, задача за задачей.
        [one] Ваш рейтинг после { $puzzles } задачи
        [few] Ваш рейтинг после { $puzzles } задач
       *[many] Ваш рейтинг после { $puzzles } задач
    }
train-stars-chart = { $lessons ->
        [0] Здесь будет график звёзд, урок за уроком.
        [one] Ваши звёзды после { $lessons } урока
        [few] Ваши звёзды после { $lessons } уроков
       *[many] Ваши звёзды после { $lessons } уроков
    }
train-mistakes = Ваши ошибки
train-due = { $due ->
        [one] { $due } ждёт
        [few] { $due } ждут
       *[many] { $due } ждут
    }
train-mistakes-none = Разберите игру, и они станут задачами
train-mistakes-later = { $kept ->
        [one] { $kept } вернётся
        [few] { $kept } вернутся
       *[many] { $kept } вернутся
    } позже
train-mistakes-due = Из ваших игр: возвращаются, пока не решите
train-learnt = { $learnt } из { $all }
train-openers-next = Далее: { $name }
train-openers-all = Вы знаете их все
train-new-bag = Новый мешок
train-allowed = ✓ Подходит
train-bag-allows = Для этого мешка: { $allowed } из { $all }

unit-seconds = { $seconds } с
unit-percent = { $percent }%
unit-lines = { $lines ->
        [one] { $lines } линия
        [few] { $lines } линии
       *[many] { $lines } линий
    }
unit-dotted = { $first } · { $second }
unit-sentences = { $first } { $second }
unit-against = { $first } – { $second }
unit-times = { $factor }×
unit-ms-and-frames = { $ms } мс · { $frames } кадра
unit-number = { $number }
unit-more = +{ $amount }
unit-less = −{ $amount }

value-as-the-rules = По правилам
value-none = Нет
value-of-garbage = { $rows } мусора
value-off = Выкл.
value-fastest = Максимум
value-rows-a-second = { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    } в секунду
value-on = Вкл.
value-row-every = Ряд раз в { $seconds } с
value-rows-at-a-time = { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    } за раз
value-as-the-look = Как в теме
value-as-the-system = Как в системе
value-instant = Мгновенно

watch-play-on = Доиграть
watch-time = { $now } / { $length }

mode-arcade-name = Аркада
mode-arcade-description = Аркадная игра 1998 года. Цель — { $goal }. Выдержите мгновенную гравитацию и заслужите ранг.
mode-classic-name = Классика
mode-classic-description = Заполняйте ряды, чтобы убрать их. Блоки падают и дают цепочки.
mode-console-name = Консоль
mode-console-description = Консольная игра 1989 года, кадр в кадр, без холда и хард-дропа.
mode-dig-10-name = Раскопки 10
mode-dig-10-description = Раскопайте { $goal } мусора как можно быстрее.
mode-dig-100-name = Раскопки 100
mode-dig-100-description = Раскопайте { $goal } мусора как можно быстрее.
mode-dig-name = Раскопки
mode-dig-description = Раскопайте { $goal } мусора как можно быстрее.
mode-endless-name = Без конца
mode-endless-description = Марафон без последней линии. Играйте, пока стек не дойдёт до верха.
mode-league-name = Лига
mode-league-description = Правила рейтинговых онлайн-игр: спины всех фигур, комбо с множителем и заряды. Матч за тем, кто первым выиграет { $goal }.
mode-marathon-name = Марафон
mode-marathon-description = У вас { $goal }, а скорость растёт. Наберите максимум очков.
mode-practice-name = Практика
mode-practice-description = Без гравитации и без конца. Откатывайте ходы, рисуйте на поле, задавайте очередь, просите совет.
mode-sprint-100-name = Спринт 100
mode-sprint-100-description = Цель — { $goal } как можно быстрее.
mode-sprint-20-name = Спринт 20
mode-sprint-20-description = Цель — { $goal } как можно быстрее.
mode-sprint-name = Спринт
mode-sprint-description = Цель — { $goal } как можно быстрее.
mode-survival-name = Выживание
mode-survival-description = Мусор поднимается всё быстрее. Продержитесь как можно дольше.
mode-ultra-3-name = Ультра 3
mode-ultra-3-description = У вас { $goal }. Наберите максимум очков.
mode-ultra-name = Ультра
mode-ultra-description = У вас { $goal }. Наберите максимум очков.
mode-versus-name = Дуэль
mode-versus-description = Ваши линии шлют мусор сопернику. Матч за тем, кто первым выиграет { $goal }.

lesson-back-to-back-name = Бэк-ту-бэк
lesson-back-to-back-idea = Квады и T-спины — сложные клиры. Два таких подряд — это бэк-ту-бэк, и он бьёт сильнее. Любой простой клир между ними обрывает серию, так что стройте, не очищая линий.
lesson-back-to-back-task-1 = Сделайте T-спин дабл. Он откроет колодец для квада.
lesson-back-to-back-task-2 = Два квада. Между ними поставьте квадрат, не очищая линий.
lesson-back-to-back-task-3 = I приходит первой, но сначала нужен T-спин. Постройте крышу, сделайте спин, а потом квад.

lesson-build-for-a-quad-name = Стройте под квад
lesson-build-for-a-quad-idea = Теперь всё вместе. Укладывайте девять столбцов ровно и без дыр, держите колодец открытым и берегите I, пока не будут готовы четыре ряда.
lesson-build-for-a-quad-task-1 = Три фигуры достраивают ряды, а I их очищает.
lesson-build-for-a-quad-task-2 = На этот раз колодец слева. Сначала заполните самое глубокое место.
lesson-build-for-a-quad-task-3 = Здесь составьте план сами. Холд поможет.

lesson-build-the-slot-name = Постройте слот
lesson-build-the-slot-idea = T-слот начинается с ямки в одну клетку со ступенькой по бокам. Не занимайте эти три клетки, заполните остаток обоих рядов и добавьте крышу. T пока держите в холде.
lesson-build-the-slot-task-1 = Заполните ряды, сделайте крышу, а потом спин.
lesson-build-the-slot-task-2 = T приходит первой. Держите её в холде, пока строите.
lesson-build-the-slot-task-3 = Этот слот строят три фигуры. Решите, где он будет, до первого хода.

lesson-combos-name = Комбо
lesson-combos-idea = Очищайте линию каждой фигурой подряд — получится комбо. Чем оно длиннее, тем сильнее бьёт каждый клир. Снимайте по одной линии и оставляйте следующий ряд готовым.
lesson-combos-task-1 = Каждая из этих трёх фигур может очистить линию.
lesson-combos-task-2 = В проёме шириной в четыре клетки каждая фигура очищает ряд и оставляет три блока для следующей.
lesson-combos-task-3 = Продержите комбо четыре фигуры. Ту, что его оборвёт, уберите в холд.

lesson-defending-name = Защита
lesson-defending-idea = Полоса слева от поля — мусор, который идёт к вам. Он поднимется, как только фигура не очистит линию. Ваша атака сначала гасит его, так что отвечайте самым крупным клиром.
lesson-defending-task-1 = К вам идут четыре ряда. Квад погасит их все.
lesson-defending-task-2 = Квадрат впустит мусор. Уберите его в холд и ответьте T-спином.
lesson-defending-task-3 = Колодец закрыт. Любой клир задерживает мусор, так что откройте колодец клиром, а потом бейте.

lesson-dig-deep-name = Копайте глубже
lesson-dig-deep-idea = Кто хорошо копает, очищает серый ряд почти каждой фигурой. Смотрите на две-три дыры вперёд и убирайте в холд фигуру, которая завалит одну из них.
lesson-dig-deep-task-1 = Квадратом не покопаешь. Уберите его в холд и очистите по ряду каждой из остальных фигур.
lesson-dig-deep-task-2 = Поберегите I для места, где дыры идут одна под другой.
lesson-dig-deep-task-3 = Четыре ряда тремя фигурами.

lesson-dt-cannon-name = DT-пушка
lesson-dt-cannon-idea = DT-пушка — это башня из двух мешков по семь фигур. Стреляет она поздно, но мощно: T-спин дабл с киками вниз сквозь башню, а за ним T-спин трипл.
lesson-dt-cannon-task-1 = Первый мешок — основа. Оставьте третий столбец пустым.
lesson-dt-cannon-task-2 = Второй мешок строит башню над этим столбцом.
lesson-dt-cannon-task-3 = Огонь! Задвиньте T под крышу башни и вращайте в одну сторону. Затем повторите для трипла.

lesson-fill-the-hole-name = Заполните дыру
lesson-fill-the-hole-idea = Серые ряды — это мусор. В каждом одна дыра: заполните её, и ряд исчезнет. Идите сверху вниз и ставьте фигуры вертикально, чтобы дотянуться.
lesson-fill-the-hole-task-1 = Направьте T выступом вниз, в дыру.
lesson-fill-the-hole-task-2 = Эти две дыры одна под другой. Длинная сторона L достанет до обеих.
lesson-fill-the-hole-task-3 = Очистите верхний ряд, а затем тот, что был под ним.

lesson-finish-the-opener-name = Завершите опенер
lesson-finish-the-opener-idea = После опенера на перфект-клир остаётся поставить четыре фигуры, а видите вы пять. Примерьте I из холда стоя у левого края проёма или лёжа в нём и посмотрите, к чему подходят остальные.
lesson-finish-the-opener-task-1 = Поставьте I вертикально у левого края. Остальное заполнят три фигуры.
lesson-finish-the-opener-task-2 = I уже стоит. На этот раз приходит S и встаёт вертикально над J.
lesson-finish-the-opener-task-3 = Выберите три из этих четырёх фигур и их порядок.

lesson-hold-name = Холд
lesson-hold-idea = Если фигура не подходит, нажмите клавишу холда. Фигура подождёт в окошке «Холд», а вам придёт следующая. Нажмите холд позже, чтобы вернуть её. Холд доступен один раз за ход.
lesson-hold-task-1 = Зелёная фигура сюда не подходит. Уберите её в холд и возьмите длинную, что идёт следом.
lesson-hold-task-2 = Квадрат закроет этот проём. Уберите его в холд и возьмите T.
lesson-hold-task-3 = Длинная фигура пришла рано. Уберите её в холд и сбросьте квадрат. Затем верните её из холда.

lesson-keep-the-hole-open-name = Не закрывайте дыру
lesson-keep-the-hole-open-idea = Остаток фигуры ложится на следующий ряд. Посмотрите, где в том ряду дыра, и ставьте фигуру так, чтобы остаток лёг с другой стороны.
lesson-keep-the-hole-open-task-1 = Следующая дыра чуть правее этой. Разверните первую фигуру влево, прочь от неё.
lesson-keep-the-hole-open-task-2 = Теперь следующая дыра слева. Разверните фигуру в другую сторону.
lesson-keep-the-hole-open-task-3 = Три дыры, три фигуры. Каждый раз проверяйте, что останется сверху.

lesson-kicks-name = Кики
lesson-kicks-idea = Если повороту что-то мешает, игра пробует несколько мест рядом и сдвигает фигуру в первое свободное. Это кик. С ним S, Z, J и L вкручиваются в проёмы под крышей.
lesson-kicks-task-1 = Поставьте S вертикально над проёмом, опустите и поверните ещё раз в ту же сторону.
lesson-kicks-task-2 = Z — её отражение, так что вращайте в другую сторону.
lesson-kicks-task-3 = Сначала S, потом Z. Вкрутите обе.

lesson-make-the-roof-name = Сделайте крышу
lesson-make-the-roof-idea = Проёму в форме T нужна крыша над одним из плеч. Её могут дать S, Z, L и J. Накройте одно плечо, а середину и второе оставьте открытыми.
lesson-make-the-roof-task-1 = Положите J так, чтобы один блок навис над левым плечом проёма.
lesson-make-the-roof-task-2 = Z опирается на ступеньку справа и нависает над проёмом.
lesson-make-the-roof-task-3 = Найдите, как сделать крышу из этой S.

lesson-no-holes-name = Без дыр
lesson-no-holes-idea = Пустая клетка, над которой есть блок, — это дыра. В неё ничего не сбросить, а значит, её ряд не очистить. Ищите каждой фигуре место по форме её низа.
lesson-no-holes-task-1 = Квадрату нужна ровная площадка в два блока. Выступ T войдёт в выемку.
lesson-no-holes-task-2 = Зелёной S и красной Z нужна ступенька. Найдите подходящую для каждой.
lesson-no-holes-task-3 = Поставьте три фигуры куда хотите, не оставив дыр.

lesson-perfect-clear-opener-name = Опенер на перфект-клир
lesson-perfect-clear-opener-idea = В этом опенере шесть фигур ложатся у двух стен, а I остаётся в холде. Примерно в пяти случаях из шести следующие фигуры заполняют проём посередине, и поле пустеет.
lesson-perfect-clear-opener-task-1 = Постройте коробку слева и лесенку справа. I держите в холде.
lesson-perfect-clear-opener-task-2 = То же при другом порядке. Когда придёт I, уберите её в холд.
lesson-perfect-clear-opener-task-3 = Теперь заполните проём. Поставьте I вертикально у его левого края, а J, T и вторая I доделают остальное.

lesson-slide-and-drop-name = Сдвиг и сброс
lesson-slide-and-drop-idea = Фигуры появляются сверху. Двигайте каждую влево или вправо и сбрасывайте. Ряд, заполненный от стены до стены, исчезает: это линия.
lesson-slide-and-drop-task-1 = Подведите длинную фигуру к белому контуру и сбросьте. Цветной контур показывает, куда она упадёт сейчас.
lesson-slide-and-drop-task-2 = Квадрат входит в проём справа и заполняет сразу два ряда.
lesson-slide-and-drop-task-3 = Теперь без помощи. Придут две фигуры подряд: заполните оба проёма.

lesson-slide-under-name = Сдвиг под крышу
lesson-slide-under-idea = Пустая клетка под блоком — это дыра. Клавиша «вниз» опускает фигуру, не закрепляя её. Внизу фигуру ещё можно сдвинуть вбок, под крышу. Затем сбросьте её, чтобы закрепить.
lesson-slide-under-task-1 = Опустите длинную фигуру в проём клавишей «вниз». Задвиньте её влево под крышу и только потом сбросьте.
lesson-slide-under-task-2 = Эта крыша справа. Опустите фигуру рядом и задвиньте её ножку под крышу.
lesson-slide-under-task-3 = Опустите квадрат рядом с крышей и задвиньте под неё.

lesson-stay-flat-name = Стройте ровно
lesson-stay-flat-idea = На ровном стеке место найдётся почти любой фигуре, а между башнями — мало какой. Кладите фигуры плашмя и сначала заполняйте низины.
lesson-stay-flat-task-1 = Заполните впадину посередине и не стройте башен.
lesson-stay-flat-task-2 = Три фигуры уместятся не выше третьего ряда.
lesson-stay-flat-task-3 = Найдите низины сами. Четыре фигуры уместятся в три ряда.

lesson-steps-for-s-and-z-name = Ступенька для S и Z
lesson-steps-for-s-and-z-idea = На ровном месте зелёная S и красная Z всегда оставляют дыру. Каждой нужна ступенька высотой в один блок. Увидев такую фигуру в очереди, сделайте ей ступеньку предыдущей.
lesson-steps-for-s-and-z-task-1 = Следом идёт S. Положите L плашмя: её низкий конец станет ступенькой.
lesson-steps-for-s-and-z-task-2 = Следом идёт Z, и ей ступенька нужна с другой стороны.
lesson-steps-for-s-and-z-task-3 = Одна T даёт по ступеньке с каждой стороны. Оставьте место и для S, и для Z.

lesson-t-spin-double-name = T-спин дабл
lesson-t-spin-double-idea = T можно вкрутить в проём, куда её никак не сбросить. Это T-спин. Две линии, очищенные так, бьют не слабее квада. Опустите T боком и поверните внизу.
lesson-t-spin-double-task-1 = Поверните T выступом от крыши. Опустите до дна, поверните ещё раз в ту же сторону и сбросьте.
lesson-t-spin-double-task-2 = Эта крыша справа, так что оба раза вращайте в другую сторону.
lesson-t-spin-double-task-3 = Достройте два ряда, а затем вкрутите T.

lesson-t-spin-triple-name = T-спин трипл
lesson-t-spin-triple-idea = Самый длинный кик сдвигает T на столбец вбок и на два ряда вниз. Положите T плашмя, задвиньте под крышу до стены и поверните. Три линии таким спином — сильнейший одиночный удар.
lesson-t-spin-triple-task-1 = Опустите T рядом с крышей и задвиньте влево под неё. Затем поверните вправо.
lesson-t-spin-triple-task-2 = Зеркально: сдвиньте вправо и поверните влево.
lesson-t-spin-triple-task-3 = У этого слота ещё нет крыши. Её может сделать L.

lesson-the-last-shapes-name = Последние фигуры
lesson-the-last-shapes-idea = Сосчитайте пустые клетки и разделите на четыре: столько фигур осталось поставить. Сначала найдите место самой неудобной и не делите остаток проёма на части.
lesson-the-last-shapes-task-1 = Неудобная здесь S. Отдайте ей ступеньку, и две другие лягут сверху.
lesson-the-last-shapes-task-2 = Когда линия исчезает, ряды над ней опускаются. Используйте это: вторая фигура заполнит два ряда, которые пока не соседствуют.
lesson-the-last-shapes-task-3 = Три фигуры и одна лишняя. Выберите, какую оставить в холде.

lesson-the-next-shape-name = Следующая фигура
lesson-the-next-shape-idea = Окошко «Далее» показывает, какие фигуры придут. Загляните туда перед сбросом и оставьте следующей фигуре подходящее место.
lesson-the-next-shape-task-1 = Поставьте первую фигуру так, чтобы вторая заполнила остаток.
lesson-the-next-shape-task-2 = Два проёма и две фигуры. У каждой свой.
lesson-the-next-shape-task-3 = Эти два ряда заполнят три фигуры. Смотрите в окошке «Далее», что придёт, и оставляйте место.

lesson-the-well-name = Колодец
lesson-the-well-idea = Четыре линии сразу — это квад, и он куда ценнее четырёх синглов. Оставьте один столбец у стены пустым. Это колодец. Заполните остальное и сбросьте в него I.
lesson-the-well-task-1 = Заполните последний проём, а затем сбросьте I в колодец.
lesson-the-well-task-2 = Ещё две фигуры достроят четыре ряда. Не занимайте ими колодец.
lesson-the-well-task-3 = I приходит первой, а ряды не готовы. Подержите её пока в холде.

lesson-tki-name = TKI: первый T-спин
lesson-tki-idea = Первые семь фигур всегда разные. Опенер — это выученный наизусть план для них. TKI начинается с I плашмя посередине и даёт T-спин дабл уже из первых семи фигур.
lesson-tki-task-1 = Следуйте контуру: I плашмя, L вертикально у стены, а Z — крыша.
lesson-tki-task-2 = Тот же опенер при другом порядке. Держите T в холде, пока не готов слот.
lesson-tki-task-3 = Половина уже стоит. Достройте по памяти.

lesson-to-the-wall-name = До стены
lesson-to-the-wall-idea = Финесс — это умение ставить фигуры за наименьшее число нажатий. Зажмите направление, и фигура доедет до самой стены. Это одно нажатие вместо четырёх.
lesson-to-the-wall-task-1 = Держите «Влево», пока квадрат не дойдёт до стены. Не тапайте.
lesson-to-the-wall-task-2 = Одно долгое нажатие доводит каждую фигуру до её стены.
lesson-to-the-wall-task-3 = Четыре фигуры, по одному долгому нажатию на каждую.

lesson-turn-both-ways-name = Повороты в обе стороны
lesson-turn-both-ways-idea = Для каждого направления поворота есть своя клавиша. Один поворот влево заменяет три вправо. Поворачивайте до сдвига, и стена остановит фигуру в нужном месте.
lesson-turn-both-ways-task-1 = Поверните T один раз влево, чтобы выступ смотрел влево.
lesson-turn-both-ways-task-2 = Поверните первую фигуру вправо, а вторую влево. Затем доведите каждую до её стены.
lesson-turn-both-ways-task-3 = Каждой из этих фигур нужен один поворот. Найдите, в какую сторону.

lesson-turning-name = Повороты
lesson-turning-idea = Фигура редко подходит в том виде, в каком появилась. Сначала поверните её: одна клавиша вращает влево, другая вправо. Затем подведите к проёму и сбросьте.
lesson-turning-task-1 = Поставьте длинную фигуру вертикально и сбросьте в узкую щель.
lesson-turning-task-2 = Эту фигуру за её форму зовут T. Поверните её дважды, чтобы выступ смотрел вниз.
lesson-turning-task-3 = Вращайте эту L, пока она не совпадёт по форме с проёмом.

lesson-two-lines-name = Две линии
lesson-two-lines-idea = Перфект-клир оставляет поле пустым, и это самая мощная атака. Над очищаемыми рядами ничего не должно торчать, так что смотрите на проём как на пазл.
lesson-two-lines-task-1 = Две фигуры точно заполняют этот проём.
lesson-two-lines-task-2 = Три фигуры. Квадрат поставьте с краю.
lesson-two-lines-task-3 = На пустом поле пять фигур дают две линии.

lesson-uncover-the-hole-name = Откройте дыру
lesson-uncover-the-hole-idea = Если над дырой лежат блоки, сначала очистите их ряды. Ничего не кладите над дырой: каждый блок там — ещё один ряд, который придётся очистить.
lesson-uncover-the-hole-task-1 = Очистите ряд, который закрывает дыру. Затем заполните её.
lesson-uncover-the-hole-task-2 = Над этой дырой два ряда. Очистите оба и ничего не кладите над ней.
lesson-uncover-the-hole-task-3 = Докопайтесь до серых рядов и очистите два из них.

lesson-wall-and-back-name = До стены и назад
lesson-wall-and-back-idea = Чтобы встать недалеко от стены, доведите фигуру до стены и тапните один раз назад. Это два нажатия вместо трёх, и столбцы считать не нужно.
lesson-wall-and-back-task-1 = Держите «Влево» до стены, затем один раз нажмите «Вправо».
lesson-wall-and-back-task-2 = То же справа. Второму квадрату близко: хватит двух тапов.
lesson-wall-and-back-task-3 = Выбирайте для каждой фигуры: тапы или до стены и назад.

language-name = Русский

name-space = Пробел
name-right-shift = Правый Shift
name-right-ctrl = Правый Ctrl
name-classic = классика
name-modern = современные
name-console = консоль
name-arcade = аркада
name-league = лига
name-vista = пейзаж
name-plain = простой
name-neon = неон
name-gloss = глянец
name-tile = плитка
name-none = нет
name-standard = обычные
name-chip = чиптюн
name-dawn = рассвет
name-dusk = закат
name-ember = зарево
name-frost = иней
name-night = ночь
name-pine = сосны
name-grid-aqua = голубая сетка
name-grid-lime = зелёная сетка
name-grid-rose = розовая сетка
