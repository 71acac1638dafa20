/* Translations, read straight from gettext's .po files, so that no locale has to be installed. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

/* All zeros is an empty catalogue, which leaves everything in English. */
typedef struct Catalogue {
    Arena arena;
    struct CatalogueEntry *slots;
    int capacity;
    int count;
} Catalogue;

/* Adds the entries of a .po text, as po_read gives them. They replace those already there. */
bool catalogue_parse(Catalogue *catalogue, const char *text, Error *error);
/* Adds a folder's LANGUAGE.po and *.LANGUAGE.po, and LANGUAGE/NAME.po; it may have none. */
bool catalogue_add_folder(Catalogue *catalogue, const char *folder, const char *language,
                          Error *error);
/* `english` itself where there is no translation. */
const char *catalogue_translate(const Catalogue *catalogue, const char *english);
void catalogue_free(Catalogue *catalogue);
