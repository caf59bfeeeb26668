"""The game's colours. A ramp runs from a cool dark to a warm light; a tone is an index into it."""

from types import MappingProxyType

Colour = tuple[int, int, int]
Ramp = tuple[Colour, ...]


def _ramp(codes: str) -> Ramp:
    return tuple((rgb[0], rgb[1], rgb[2]) for rgb in map(bytes.fromhex, codes.split()))


INK: Colour = (16, 10, 24)
WHITE: Colour = (255, 255, 255)
RIM: Colour = (255, 250, 232)  # round what a player steers, and nothing else

# Tones 0-3 of a theme's ramp belong to the back wall, 4-7 to solid walls, 8-9 to their caps.
CELLAR = _ramp("120b19 1b1121 26182a 332033 453042 5b4251 735760 937470 bd9c88 e8cba2")
CISTERN = _ramp("071019 0b1a24 10242e 163139 2c4854 42646e 5a8088 7aa0a0 9cc0b0 c4e0c4")
QUARRY = _ramp("0e0d15 15141d 1d1b26 292530 4a3e36 6a5842 8a7452 aa9468 d2ba82 f4e4a8")
FOUNDRY = _ramp("0e0b0f 171315 201a1c 2d2424 37343a 48464c 5e5b5f 7d7774 b8987a f0c898")
SANCTUM = _ramp("0c0820 140d2e 1d133c 29194c 402c6e 58428e 7058a6 907ac2 cf9a38 ffe08a")
BANKED_FIRE = _ramp("1c0f11 341416 4e1e18 6a2e1a")
OLD_GILT = _ramp("2c1c40 402c3c 584038")

# The air beyond a theme's windows, from the nearest silhouette to the brightest mist.
MOONLIT_HAZE = _ramp("1d1e38 252946 2d3454 364062 404c6e 4a597c 566788 667896")
WET_HAZE = _ramp("12283c 173349 1d3f57 244b65 2c5872 36667f 44768c 58899b")
DUSTY_HAZE = _ramp("24252b 2d3135 363e40 404b4a 4a5854 56665e 647468 758474")
EMBER_HAZE = _ramp("261c20 312224 3c2928 48312c 553a30 634534 735139 855f40")
INCENSE_HAZE = _ramp("291c40 332248 3e2950 493158 553a60 624467 71506e 825f76")
DAWN = _ramp("2c2050 45306a 684080 96508a c8648a ec8482 faa878 ffcc84 ffe9a4 fffbe0")

# The views above a horizon. Each mixes a cool ramp with a warm one of the same length.
OSSUARY = _ramp("0d0b1c 15122b 1e1a3c 29244e 353061 433f75 545289 696a9e 8588b6 a8aed0")
MOONBEAM = _ramp("0b1020 121a32 1a2545 233259 2e416e 3c5384 4e689a 6682b0 8aa4c8 bccfe4")
DAY_SKY = _ramp("1e2c4c 283e66 305182 39659e 4878ae 5c8aba 749cc4 90b0d0 b0c6dc d4e0ea")
SUNLIT_ROCK = _ramp("30262e 463640 5a464c 705856 866a60 9a7e6c ae947c c2aa90 d4c2a8 e6dac4")
GROTTO = _ramp("041214 061a1c 092425 0d302f 113d39 174c45 205e53 317665 52987e 94ccac")
LAMPLIGHT = _ramp("101610 162016 1e2c1c 283a24 344a2c 425a36 567042 728a54 a0ac70 dcdca0")
SMOG = _ramp("120a12 1c0f19 281420 361a26 45222c 562b32 68373a 7e4744 965c50 b47a62")
FURNACE_GLOW = _ramp("180a0c 261012 361617 481e1b 5c2820 723426 8c442a ac5c30 d0803e eaac60")
NIGHT_SKY = _ramp("070820 0c0f30 141944 1e2558 2b346e 3c4684 525c9a 6e78b0 949cca c8ceea")
MOON_ROSE = _ramp("100822 1a0f32 261844 342456 463268 5e447a 7c5a8c a0769e c496b2 e4c2ce")

BRICK = _ramp("3f1424 6e2029 9e3430 c44f38 e0764a f5a56b")
WOOD = _ramp("33191c 573023 80492b a96b36 cf9450 ecc07a")
GOLD = _ramp("5c2e1c 9c5a1e d8921f f7c63c ffe982 fffbe0")
STEEL = _ramp("161a2e 272f4d 3e4d70 5e7396 8aa3bf bdd3e2 f0faff")
PALE = _ramp("4a4054 766a78 a0949a c4b9b2 e0d7c6 f7f1de")
DIRT = _ramp("24141a 3a2220 52322a 6b4532 875c3e a67c52")
CLAY = _ramp("301412 562618 7c3e20 a05a2a bf7c3c e0a860")
PLATE = _ramp("1a181e 3c3e46 666a70 949a9c bac2c0 dce4de fafff6")
COPPER = _ramp("24100e 4c2018 7c3820 b0582c dc8444 f4b470 ffe4b0")
SPENT_WOOD = _ramp("1a141c 261e26 33292e 403436 4c403e 584c48")
TARNISH = _ramp("221e28 36323c 48444c 5a565c 68646a 767278")
DEEP_WATER = _ramp("0a1c4a 0f3270 16549c 2a86c8 58c0e8 a8ecf8 ffffff")
HEMP = _ramp("2a1618 6b4532 9a7244 c49c5c e2c488 f7ecc8")
MOSS = _ramp("14332c 1f5435 3a7d3a 6aa844 a8d45c")
WATER = _ramp("10306a 17509a 2279c4 3fa9e0 86dcf2 e0fbff")
SKIN = _ramp("9c4f43 d98a64 f7bc8c ffdfb8")
RED = _ramp("5a1230 a01c38 e03440 ff6e5a")
JADE = _ramp("0c2e2e 14544a 1f8264 3cb482 86e0ac e0fbe4")
SANDSTONE = _ramp("2e1c1e 5a3c32 8a6446 b48e5e d8b880 f4e2b0")
GRANITE = _ramp("1e1c2c 3c3a50 626278 8c8c9c b8b6bc e4e0d8")
LIMESTONE = _ramp("261e30 4e4458 7e727e aca09e d6cbba f7f1de")
PORCELAIN = _ramp("5e7396 8aa3bf bdd3e2 e6f0f4 ffffff")
SOOT = _ramp("0f0e0d 1c1a18 2c2926 5a5650 989288")
CHARCOAL = _ramp("120b08 24150c 3e2412")
GREY = _ramp("9a9aa4 c0c0c6 e2e2e4 ffffff")
FIRE = (RED[1], RED[2], BRICK[4], GOLD[3], GOLD[4], GOLD[5])
BLAZE = (RED[0], RED[1], BRICK[3], BRICK[4], *GOLD[3:], WHITE)
SMOKE = (CELLAR[1], CELLAR[3], *PALE[:2])
VIOLET = _ramp("3c1a6e 6e34b4 a460e8 d8a4ff")
BRASS = (WOOD[0], *GOLD)
CRIMSON = (BRICK[0], *RED, SKIN[2])
LASER = (RED[1], *_ramp("ff2e6c ff8cb0"), WHITE)

# The characters of sprites drawn as text, dark to light within each ramp. A dot is transparent.
LEGEND = MappingProxyType({
    letter: colour
    for letters, ramp in (
        ("o#", (INK, WHITE)),
        ("abcdef", WOOD),
        ("ABCDEF", GOLD),
        ("0123456", STEEL),
        ("ghijkl", PALE),
        ("GHIJK", MOSS),
        ("pqrR", RED),
        ("stuv", SKIN),
        ("UVWXYZ", WATER),
        ("LMNOPQ", BRICK),
    )
    for letter, colour in zip(letters, ramp, strict=True)
})
