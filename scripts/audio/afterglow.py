"""Afterglow: mellow, in F major, at 100 beats a minute."""

from . import drums
from .danger import danger
from .instruments import bell, electric_piano, flute, pad, pluck, round_bass
from .mixer import Layers, Mixer, layers
from .score import Score

STEP_SAMPLES = 4800

INTRO = """
    Fadd9       | -:2 C5:2 G5:4
    Bbmaj7      | -:2 D5:2 A5:4
    Gm7         | -:2 Bb4:2 F5:2 D5:2
    Csus C      | C5:6 -:2
"""
OPENING = """
    Fadd9       | A4 C5 G5:3 F5 C5:2
    Am7         | E5:3 D5 C5:2 A4:2
    Bbmaj7      | Bb4 D5 A5:3 G5 D5:2
    Csus C      | F5:3 G5 E5:3 -
"""
QUESTION = """
    Dm7         | D5 F5 A5:3 G5 F5:2
    Am7         | E5:2 G5 C5:3 - C5
    Gm7         | D5:3 F5 D5:2 Bb4 A4
    Csus C      | G4:6 -:2
"""
ANSWER = """
    Dm7         | D5 F5 C6:3 A5 F5:2
    Bbmaj7 Bbm6 | A5:2 F5:2 G5:2 Db5:2
    F/C C7      | C5:2 A5:2 G5:3 E5
    Fadd9       | F5:6 -:2
"""
MIDDLE = """
    Bbmaj7      | -:2 F5 F5 F5 E5 D5:2
    C/Bb        | E5:3 C5 G4:4
    Am7         | -:2 E5 E5 E5 D5 C5:2
    D7          | D5:3 A4 F#4:2 A4:2
    Gm7         | Bb4:3 D5 F5:2 G5:2
    Am7         | E5:3 C5 E5:2 G5:2
    Bbmaj7      | A5:3 F5 D5:2 F5:2
    Csus C      | G5:7 -
"""
BRIDGE = """
    Dbmaj7      | F4 Ab4 Eb5:3 Db5 Ab4:2
    Eb6         | C5:3 Bb4 G4:4
    Dbmaj7      | Ab4 C5 F5:3 Eb5 C5:2
    Csus C      | F5:4 E5:2 C5:2
"""
SCORE = Score(
    INTRO, OPENING + QUESTION, OPENING + ANSWER, MIDDLE, BRIDGE, OPENING + ANSWER
)
intro, theme, repeat, middle, bridge, reprise = SCORE.sections


def base() -> Mixer:
    mixer = Mixer(SCORE, STEP_SAMPLES, hall_seconds=2.6)

    lead = mixer.track(0.56, echo=0.3, reverb=0.35)
    lead.tune(flute, theme, repeat, reprise)
    lead.second_voice(electric_piano, reprise)
    mixer.track(0.7, echo=0.3, reverb=0.35).tune(electric_piano, middle)
    mixer.track(0.55, pan=0.2, echo=0.5, reverb=0.5).tune(bell, intro, bridge)
    mixer.track(0.13, pan=0.4, echo=0.4, reverb=0.5).tune(
        bell, middle, reprise, octave=1
    )

    strings = mixer.track(0.2, pan=0.2, reverb=0.7)
    strings.sustain(pad, theme, repeat, gain=0.7)
    strings.sustain(pad, intro, middle, bridge, reprise, gain=1)

    piano = mixer.track(0.21, pan=-0.4, reverb=0.35)
    piano.chords(electric_piano, "X-----x- ..x---..", theme, repeat, reprise)
    piano.arpeggio(electric_piano, "1-3-2-4- 3-2-4-3-", intro, bridge)

    harp = mixer.track(0.26, pan=-0.3, echo=0.4, reverb=0.3)
    harp.arpeggio(pluck, "1-2-3-4- 2-3-4-3-", middle)
    harp.arpeggio(pluck, "..3...4. ..2.4.3.", repeat)

    bass = mixer.track(0.7)
    bass.bass(round_bass, "1------- 1-------", intro, bridge)
    bass.bass(round_bass, "1-----1- 1---..5-", theme, repeat, middle, reprise)

    kit = mixer.track(1, reverb=0.12)
    kit.drum(drums.KICK, 0.6, "X....... x.......", theme, repeat, middle, reprise)
    kit.drum(drums.RIM, 0.45, "....X...", repeat, middle, reprise)
    kit.drum(drums.SHAKER, 0.26, "o.X.", theme, repeat, middle, reprise)
    kit.swell_into(0.16, theme, middle, reprise)
    return mixer


def level() -> Mixer:
    mixer = Mixer(SCORE, STEP_SAMPLES, hall_seconds=1.2)
    full = (theme, repeat, middle, reprise)

    kit = mixer.track(1, reverb=0.1)
    kit.drum(drums.KICK, 0.8, "x.....x. x.X..... x.....x. x.X....o", *SCORE.sections)
    kit.drum(drums.SNARE, 0.85, "....X... ....X... ....X..o .o..X...", *full)
    kit.drum(drums.RIM, 0.5, "....X...", intro, bridge)
    kit.drum(drums.HAT, 0.35, "X.x.X.xo", *SCORE.sections)
    kit.drum(drums.OPEN_HAT, 0.2, "........ ......X.", middle, reprise)
    kit.fill(drums.HIGH_TOM, 0.5, "........ ...X.x..", *SCORE.sections)
    kit.fill(drums.LOW_TOM, 0.5, "........ ......Xx", *SCORE.sections)
    kit.open_with(drums.CRASH, 0.22, theme, middle, reprise)

    arpeggio = mixer.track(0.24, echo=0.4, reverb=0.2)
    arpeggio.arpeggio(pluck, "1342 3424", intro, theme, repeat, reprise)
    arpeggio.arpeggio(pluck, "5364 7463", middle, bridge)
    return mixer


def make() -> Layers:
    return layers(base(), level(), danger("C", STEP_SAMPLES))
