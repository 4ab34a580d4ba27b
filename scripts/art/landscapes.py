"""The colours of each mountain background, and where its parts stand."""

from dataclasses import dataclass, field, replace

from .canvas import HEIGHT, TALL, WIDE, WIDTH, Canvas
from .colour import Point
from .sky import Aurora, Constellation


@dataclass(frozen=True)
class Scenery:
    seed: int
    sky: str  # Four colours, from the top to the horizon.
    ridges: str  # Four colours, from far to near.
    lights: str  # The colours of the sun, the haze and the rim.
    far_summits: list[Point]
    near_summits: list[Point]
    constellation: Constellation | None
    clouds: list[Point]
    sun: Point = (0.79 * WIDTH, 0.31 * HEIGHT)
    sun_radius: float = 118
    canvas: Canvas = WIDE
    horizon: float = 530
    hills: float = 805  # The height at which the wooded hills begin.
    stars: int = 170
    starry_share: float = 0.6  # Of the sky, from its top.
    heading_share: float = 0.45  # Of its width, from the left, where words stand in place of stars.
    halo: float = 0.42  # The opacity of the light around the sun.
    has_disc: bool = True  # Without one, the sun is only a glow.
    has_tall_disc: bool = True  # On a phone, a match and a review have words there.
    sunlit_width: float = 760  # How far to each side the sun lights the horizon and the peaks.
    gloom: float = 0.3  # How much darker they are beyond that, where words stand on them.
    mist: float = 0.46  # How much the sun lights the foot of the far peaks.
    edge_light: float = 1  # Along the sunward skyline of the far peaks.
    near_steepness: float = 1
    shore: int | None = None  # The height at which a lake begins.
    snow: float = 0.85
    shaded_snow: float = 0  # The share of it that shows far from the sun.
    aurora: Aurora | None = None
    birds: list[Point] = field(default_factory=list)
    most_light: float = 1  # The luminance that the peaks are kept under, where words stand on them.
    woods: float = 0.1  # How thickly the hills are wooded, from about -1 to 1.


SCENERIES = {
    "dusk": Scenery(
        seed=3,
        sky="#120f3d #4a2379 #d4507e #ffb877",
        ridges="#8d4590 #57307c #2f1d58 #130e2e",
        lights="#fff0c2 #f58a8a #ffb877",
        far_summits=[(150, 400), (560, 420), (915, 378), (1280, 470), (1540, 425), (1730, 322)],
        near_summits=[(290, 570), (745, 560), (1400, 600), (1860, 530)],
        constellation=None,
        clouds=[(770, 345), (1790, 270)],
        sun=(0.685 * WIDTH, 0.36 * HEIGHT),
        sun_radius=134,
        horizon=560,
        hills=850,
        birds=[(1345, 330), (1380, 312), (1388, 352)],
        mist=0.25,
        edge_light=0.6,
    ),
    "ember": Scenery(
        seed=11,
        sky="#150c30 #53184f #d23f52 #ffa653",
        ridges="#8c2f5a #591f4e #32153d #140a22",
        lights="#ffe9b0 #f4705c #ffa653",
        far_summits=[(105, 580), (380, 560), (1560, 590), (1800, 560)],
        # The two tall ones stand behind a lone field's figures, so that the game need not dim the sunset there.
        near_summits=[(175, 690), (585, 478), (1345, 560), (1745, 684)],
        constellation=Constellation("L", (985, 320), -14),
        clouds=[],
        birds=[(1040, 468), (1072, 452), (1078, 488)],
        near_steepness=1.5,
        shore=776,
        gloom=0.12,
        mist=0.4,
        heading_share=0.92,
        stars=260,
        edge_light=0,
        sun=(0.5 * WIDTH, 0.615 * HEIGHT),
        sun_radius=140,
        horizon=760,
        hills=915,
        halo=0.3,
        snow=0,
        woods=-0.75,
        has_tall_disc=False,
    ),
    "dawn": Scenery(
        seed=5,
        sky="#081d42 #12527a #45a5a5 #ffe0a0",
        ridges="#2f7d92 #1b5675 #103552 #07172d",
        lights="#fffbe0 #a5dcc0 #8ff0e0",
        far_summits=[(20, 390), (400, 335), (690, 385), (930, 395), (1200, 300), (1470, 372), (1830, 280)],
        near_summits=[(170, 525), (560, 495), (930, 560), (1290, 590), (1740, 495)],
        constellation=None,
        clouds=[],
        horizon=570,
        sun=(0.79 * WIDTH, 0.285 * HEIGHT),
        sunlit_width=600,
        gloom=0.75,
        mist=0,
        edge_light=0.5,
        birds=[(1540, 270), (1575, 250), (1572, 294)],
        woods=-0.4,
    ),
    "night": Scenery(
        seed=8,
        sky="#060920 #101b4d #23408a #5583c8",
        ridges="#243c7e #182a61 #101b45 #070b22",
        lights="#eaf2ff #4a72ba #8fb8ff",
        far_summits=[(250, 320), (620, 405), (960, 370), (1210, 470), (1570, 405), (1850, 400)],
        near_summits=[(60, 510), (470, 540), (860, 550), (1380, 565), (1760, 520)],
        constellation=Constellation("T", (105, 335), 12),
        clouds=[],
        sun=(0.9 * WIDTH, 0.2 * HEIGHT),
        sun_radius=80,
        stars=130,
        starry_share=0.14,
        woods=-0.55,
        has_disc=False,
        has_tall_disc=False,
        snow=0,
        edge_light=0,
    ),
    "pine": Scenery(
        seed=21,
        sky="#061a30 #0b4152 #23877a #c4eba0",
        ridges="#22746f #155359 #0d3843 #061b27",
        lights="#f6ffd8 #7fcf9f #9af0b8",
        far_summits=[(110, 470), (420, 470), (670, 450), (900, 490), (1190, 480), (1530, 450), (1850, 400)],
        near_summits=[(160, 640), (560, 620), (960, 600), (1330, 620), (1660, 560)],
        constellation=Constellation("Z", (700, 75), 14),
        clouds=[(330, 345)],
        sun=(0.39 * WIDTH, 0.275 * HEIGHT),  # Any higher, and the game would dim it for the text there.
        sun_radius=84,
        halo=0.2,
        horizon=560,
        woods=-0.2,
        snow=0.6,
        shaded_snow=0.8,
        aurora=Aurora((800, 200), (1650, 110), 0.45),
    ),
    "frost": Scenery(
        seed=14,
        sky="#1a1b3a #3d4474 #8688b8 #ecd5e0",
        ridges="#686ba0 #484b7e #2c2e59 #14152e",
        lights="#ffffff #c2b8da #d8dcff",
        far_summits=[(90, 350), (400, 265), (720, 370), (1020, 310), (1240, 340), (1500, 420), (1830, 300)],
        near_summits=[(220, 505), (640, 520), (1140, 560), (1500, 540), (1830, 495)],
        constellation=Constellation("T", (1050, 125), 160),
        clouds=[(1400, 280), (760, 230), (1790, 185)],
        sun_radius=112,
        snow=0.9,
        shaded_snow=1,
    ),
}


def upright(scenery: Scenery) -> Scenery:
    """The same scene for a phone. Its sun stands above the well, and its peaks behind the words there."""
    foothills = [(-10, 430), (330, 470), (790, 470)]
    return replace(
        scenery,
        canvas=TALL,
        far_summits=[(-30, 222), (105, 200), (235, 222), (385, 204), (560, 212), (738, 178), *foothills],
        near_summits=[(-20, 690), (170, 760), (450, 740), (745, 700)],
        constellation=None,
        clouds=[],
        sun=(540, 152),
        sun_radius=68,
        horizon=290,
        hills=990,
        stars=70,
        starry_share=0.55,
        halo=0.26 if scenery.has_tall_disc else 0,
        has_disc=scenery.has_tall_disc,
        woods=-0.45,
        snow=0,
        edge_light=0,
        gloom=0.3,
        mist=0.28,
        near_steepness=1,
        shore=None,
        heading_share=0.45,
        aurora=None,
        birds=[],
        most_light=0.17,
    )
