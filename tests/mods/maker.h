/* Zips and mods, made for a test. */
#pragma once

#include "app/app_mods.h"
#include "support/driver.h"

#define ZIP_LINK "link to "

typedef struct ZipItem {
    const char *name; /* stored byte for byte */
    const char *text; /* one that starts with ZIP_LINK makes a symbolic link */
} ZipItem;

/* In the scratch folder. The items end with one that has no name. */
Path zip_make(const char *name, const ZipItem *items);
#define ZIP(name, ...) zip_make((name), (const ZipItem[]){__VA_ARGS__, {0}})

/* A pack of that name that sets Tindra's HP. */
Path pack_with_hp(const char *name, const char *version, int hp);
int tindra_hp(const Driver *driver);
Path example_pack(void);
/* Every file and folder below one in the scratch folder, hidden ones too, a line each. */
const char *tree_of(const char *folder);

/* The title screen, unpainted. */
void title_open(Driver *driver);
/* Drops the pack on the title screen, and comes back there. */
void install(Driver *driver, Path pack);
