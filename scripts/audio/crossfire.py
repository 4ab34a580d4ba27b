"""Crossfire: dark and driving, in D minor, at 128 beats a minute."""

from . import drums
from .danger import danger
from .instruments import bell, brass, pad, pluck, round_bass, saw_bass, square_lead
from .mixer import Layers, Mixer, layers
from .score import Score

STEP_SAMPLES = 3750

INTRO = """
    Dm       | D5:1.5 D5:1.5 A4:3 -:2
    Dm       | -:8
    Bbmaj7   | D5:1.5 D5:1.5 F5:3 -:2
    Asus A   | E5:6 -:2
"""
OPENING = """
    Dm       | D5:1.5 D5:1.5 A4 F5:2 E5 C5
    Dm       | D5:3 A4:3 -:2
    Bb       | D5:1.5 D5:1.5 Bb4 G5:2 F5 E5
    Bb C     | F5:3 D5 E5:2 -:2
    Gm       | G5:1.5 G5:1.5 D5 Bb5:2 A5 G5
    Dm/F     | A5:1.5 F5:1.5 D5:3 E5 F5
"""
QUESTION = """
    Em7b5    | G5:3 E5 D5:2 Bb4:2
    Asus A   | D5:4 C#5:2 -:2
"""
ANSWER = """
    Em7b5 A7 | G5:1.5 Bb5:1.5 G5 E5:2 C#5:2
    Dm       | D5:6 -:2
"""
RALLY = """
    Bbmaj7   | F5:4 - D5 F5 A5
    C        | G5:4 E5:2 C5:2
    Am7      | E5:4 - C5 E5 G5
    Dm       | F5:4 D5:2 A4:2
    Gm7      | Bb4:2 D5:2 G5:3 A5
    Bb6      | Bb5:3 A5 G5:2 F5:2
    Asus     | E5:3 D5 E5:2 A5:2
    A        | A5:4 E5:2 C#5:2
"""
LULL = """
    Dm       | A4:3 D5:3 E5:2
    Dm/C     | F5:6 -:2
    G/B      | G4:3 D5:3 E5:2
    Bbmaj7   | D5:6 -:2
    F/A      | A4:3 C5:3 G5:2
    Gm7      | F5:6 D5:2
    Em7b5    | Bb4:3 D5:3 G5:2
    Asus A   | E5:6 -:2
"""
CHARGE = """
    Gm       | G4:1.5 G4:1.5 Bb4 D5:2 -:2
    F/A      | A4:1.5 A4:1.5 C5 F5:2 -:2
    Bb6      | Bb4:1.5 Bb4:1.5 D5 G5:2 F5 G5
    Asus A   | A5:4 G5 F5 E5 C#5
"""
SCORE = Score(
    INTRO, OPENING + QUESTION, OPENING + ANSWER, RALLY, LULL, CHARGE, OPENING + ANSWER
)
intro, theme, repeat, rally, lull, charge, reprise = SCORE.sections
THEMES = (theme, repeat, reprise)
DRIVEN = (*THEMES, rally, charge)


def base() -> Mixer:
    mixer = Mixer(SCORE, STEP_SAMPLES, hall_seconds=2.2)

    horns = mixer.track(0.85, echo=0.3, reverb=0.3)
    horns.tune(brass, theme, octave=-1)
    horns.tune(brass, repeat, charge, reprise)
    horns.second_voice(square_lead, reprise)
    lead = mixer.track(0.62, echo=0.35, reverb=0.35)
    lead.tune(square_lead, rally)
    lead.second_voice(brass, rally)
    mixer.track(0.42, pan=0.2, echo=0.55, reverb=0.5).tune(bell, intro, lull)
    mixer.track(0.2, pan=0.3, echo=0.4, reverb=0.4).tune(bell, theme)

    strings = mixer.track(0.22, pan=0.25, reverb=0.7)
    strings.sustain(pad, theme, gain=0.5)
    strings.sustain(pad, intro, repeat, lull, reprise, gain=0.8)
    strings.sustain(pad, rally, charge, gain=1)
    strings.pump(0.65, intro, *DRIVEN)

    ostinato = mixer.track(0.24, pan=-0.4, echo=0.35, reverb=0.2)
    ostinato.arpeggio(pluck, "4-13-12- 4-13-12-", intro, repeat, lull, reprise)
    stabs = mixer.track(0.17, pan=-0.4, echo=0.3, reverb=0.2)
    stabs.chords(pluck, "X-.x-.X-", rally, charge)

    bass = mixer.track(0.64)
    bass.bass(saw_bass, "1-1-", intro, charge)
    bass.bass(saw_bass, "1-11 1-11 1-11 1-81", *THEMES)
    bass.bass(saw_bass, "1-8-", rally)
    bass.pump(0.5, *DRIVEN)
    mixer.track(0.55).bass(round_bass, "1------- --------", lull)

    kit = mixer.track(1, reverb=0.1)
    kit.drum(drums.KICK, 0.75, "X...", *DRIVEN)
    kit.drum(drums.CLAP, 0.55, "....X...", repeat, rally, reprise)
    kit.drum(drums.HAT, 0.28, "..X.", intro, *DRIVEN)
    kit.swell_into(0.22, theme, rally, reprise)
    return mixer


def level() -> Mixer:
    mixer = Mixer(SCORE, STEP_SAMPLES, hall_seconds=1.2)

    kit = mixer.track(1, reverb=0.12)
    kit.drum(drums.KICK, 0.75, "x...x... x...x... x...x... x...x.X.", *DRIVEN)
    kit.drum(drums.KICK, 0.75, "X...", intro)
    kit.drum(drums.KICK, 0.75, "X.....x. ..x.....", lull)
    kit.drum(drums.SNARE, 0.85, "....X...", *DRIVEN)
    kit.drum(drums.SNARE, 0.85, "........ X.......", lull)
    kit.drum(drums.HAT, 0.36, "xoXo", intro, *THEMES, lull, charge)
    kit.drum(drums.OPEN_HAT, 0.28, "..X.", rally, reprise)
    kit.drum(drums.LOW_TOM, 0.5, "...x..X. ...x..x.", intro, repeat, charge, reprise)
    kit.fill(drums.SNARE, 0.65, "o.o..ooo xxxx.XXX", intro, charge)
    kit.fill(drums.HIGH_TOM, 0.5, "........ .xX..xXx", *THEMES, rally, lull)
    kit.open_with(drums.CRASH, 0.25, theme, rally, reprise)

    arpeggio = mixer.track(0.24, echo=0.35, reverb=0.2)
    arpeggio.arpeggio(pluck, "5316 3153", intro, *THEMES)
    arpeggio.arpeggio(pluck, "1357 6432", rally, lull, charge)
    mixer.track(0.22).bass(saw_bass, ".8.8 .8.5", rally, lull, charge)
    return mixer


def make() -> Layers:
    return layers(base(), level(), danger("A", STEP_SAMPLES))
