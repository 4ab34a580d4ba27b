"""Updraft: bright and quick, in G major, at 139.9 beats a minute."""

from . import drums
from .danger import danger
from .instruments import bell, brass, pad, pluck, round_bass, saw_bass, square_lead
from .mixer import Layers, Mixer, layers
from .score import Score

STEP_SAMPLES = 3430

INTRO = """
    Gadd9   | B4 D5 - G5:3 -:2
    Cadd9   | C5 E5 - G5:3 -:2
    Am7     | C5 E5 - A5:3 G5:2
    Dsus D  | D5:6 -:2
"""
OPENING = """
    Gadd9   | B4 D5 - G5:2 D5 A5:2
    D/F#    | A5 F#5:2 D5:3 - D5
    Em7     | B4 E5 - G5:2 E5 B5:2
    Cadd9   | C6 B5 G5 E5:3 -:2
    Am7     | C5 E5 - A5:2 G5 E5:2
"""
QUESTION = """
    Bm7     | F#5:2 A5 D5:3 B4 D5
    Cadd9   | E5:2 G5 E5:2 D5 C5 B4
    Dsus D  | A4:3 D5:3 -:2
"""
ANSWER = """
    Bm7 E7  | F#5:2 A5 B5:3 G#5:2
    Am7 D   | C6:2 B5 A5:2 D5 F#5 A5
    G       | G5:5 -:3
"""
CLIMB = """
    Am7     | A4 A4 C5 E5:3 -:2
    Bm7     | B4 B4 D5 F#5:3 -:2
    Cadd9   | C5 C5 E5 G5:3 E5 G5
    Dsus D  | A5:6 G5 A5
"""
FLIGHT = """
    Cmaj7   | B5:5 A5 G5:2
    D       | A5:3 F#5:3 D5:2
    Bm7     | A5:5 G5 F#5:2
    Em7     | G5:3 E5:3 B4:2
    Am7     | C5:2 E5 G5:3 A5:2
    G/B     | B5:3 D6:3 B5:2
"""
TURN = """
    F6      | C6:3 A5:3 F5:2
    Dsus D  | G5:4 F#5:2 A5:2
"""
SUMMIT = """
    Ebmaj7 F6 | Bb5:3 G5 A5:2 C6:2
    G         | B5:6 -:2
"""
DRIFT = """
    Em7     | G4:3 B4:3 F#5:2
    Cmaj7   | E5:6 -:2
    G/B     | G4:3 D5:3 A5:2
    D       | F#5:6 -:2
    Em7     | B4:3 E5:3 B5:2
    Cmaj7   | G5:6 E5:2
    Am7     | C5:3 E5:3 G5:2
    Dsus D  | A5:4 F#5:2 D5:2
"""
SCORE = Score(
    INTRO,
    OPENING + QUESTION,
    OPENING + ANSWER,
    CLIMB,
    FLIGHT + TURN,
    FLIGHT + SUMMIT,
    DRIFT,
    OPENING + ANSWER,
)
intro, theme, repeat, climb, flight, summit, drift, reprise = SCORE.sections
THEMES = (theme, repeat, reprise)
CHORUSES = (flight, summit)


def base() -> Mixer:
    mixer = Mixer(SCORE, STEP_SAMPLES, hall_seconds=1.8)

    lead = mixer.track(0.72, echo=0.28, reverb=0.28)
    lead.tune(square_lead, *THEMES, climb)
    lead.second_voice(square_lead, reprise)
    horns = mixer.track(0.74, echo=0.28, reverb=0.35)
    horns.tune(brass, *CHORUSES)
    horns.second_voice(square_lead, summit)
    mixer.track(0.47, pan=0.2, echo=0.5, reverb=0.45).tune(bell, intro, drift)
    mixer.track(0.11, pan=0.4, echo=0.4, reverb=0.4).tune(
        bell, repeat, reprise, octave=1
    )

    strings = mixer.track(0.21, pan=0.25, reverb=0.65)
    strings.sustain(pad, *THEMES, gain=0.6)
    strings.sustain(pad, intro, climb, *CHORUSES, drift, gain=1)
    strings.pump(0.5, *THEMES, climb, *CHORUSES)

    stabs = mixer.track(0.19, pan=-0.4, echo=0.25, reverb=0.25)
    stabs.chords(pluck, "X-.x-.X- ..x-.x-.", intro, *THEMES)
    stabs.chords(pluck, "..X-", climb, *CHORUSES)
    stabs.arpeggio(pluck, "1-2-3-4- 3-2-4-2-", drift)

    bass = mixer.track(0.7)
    bass.bass(round_bass, "1------- 1-------", intro, drift)
    bass.bass(round_bass, "1--1--8- 1-.1-.5-", *THEMES)
    bass.bass(round_bass, "1-1-", climb)
    bass.bass(round_bass, "1-8-", *CHORUSES)

    kit = mixer.track(1, reverb=0.1)
    kit.drum(drums.KICK, 0.62, "X.......", *THEMES)
    kit.drum(drums.KICK, 0.62, "X...", climb, *CHORUSES)
    kit.drum(drums.CLAP, 0.55, "....X...", repeat, *CHORUSES, reprise)
    kit.drum(drums.SHAKER, 0.28, "..X.", intro, *THEMES, climb, *CHORUSES)
    kit.swell_into(0.2, theme, flight, reprise)
    return mixer


def level() -> Mixer:
    mixer = Mixer(SCORE, STEP_SAMPLES, hall_seconds=1)
    full = (*THEMES, climb, *CHORUSES)

    kit = mixer.track(1, reverb=0.1)
    kit.drum(drums.KICK, 0.75, "x...X...", intro, *THEMES)
    kit.drum(drums.KICK, 0.75, "x...", climb, *CHORUSES)
    kit.drum(drums.KICK, 0.75, "X.....x. ..X.....", drift)
    kit.drum(drums.SNARE, 0.8, "....X... ....X... ....X..o ....X..o", *full, drift)
    kit.drum(drums.HAT, 0.36, "xoXo", intro, *THEMES, climb, drift)
    kit.drum(drums.OPEN_HAT, 0.28, "..X.", *CHORUSES)
    kit.fill(drums.SNARE, 0.65, "o.o..ooo xxxx.XXX", intro, climb, drift)
    kit.fill(drums.HIGH_TOM, 0.5, "........ ..Xx....", *THEMES, *CHORUSES)
    kit.fill(drums.LOW_TOM, 0.5, "........ .....xXx", *THEMES, *CHORUSES)
    kit.open_with(drums.CRASH, 0.25, theme, *CHORUSES, reprise)

    arpeggio = mixer.track(0.24, echo=0.35, reverb=0.2)
    arpeggio.arpeggio(pluck, "1234 6432", intro, *THEMES)
    arpeggio.arpeggio(pluck, "1235 2346 3457 4568", climb, drift)
    arpeggio.arpeggio(pluck, "7536 4253", *CHORUSES)
    mixer.track(0.2).bass(saw_bass, "..8. .8.8", *THEMES, drift)
    return mixer


def make() -> Layers:
    return layers(base(), level(), danger("D", STEP_SAMPLES))
