const u16 gMetatiles_Isle[] = INCBIN_U16("data/tilesets/primary/isle/metatiles.bin");
const u16 gMetatileAttributes_Isle[] = INCBIN_U16("data/tilesets/primary/isle/metatile_attributes.bin");
