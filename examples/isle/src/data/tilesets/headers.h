const struct Tileset gTileset_Isle =
{
    .isSecondary = FALSE,
    .tiles = gTilesetTiles_Isle,
    .palettes = gTilesetPalettes_Isle,
    .metatiles = gMetatiles_Isle,
    .metatileAttributes = gMetatileAttributes_Isle,
};
