#include "content/user/catalogue.h"

#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "content/user/po_file.h"

enum { FIRST_CAPACITY = 256 };

typedef struct CatalogueEntry {
    const char *english; /* null in an empty slot */
    const char *translation;
} CatalogueEntry;

static CatalogueEntry *slot_for(const Catalogue *catalogue, const char *english) {
    int at = hash_below(hash_text(0, english), catalogue->capacity);
    while (catalogue->slots[at].english && !text_equal(catalogue->slots[at].english, english)) {
        at = (at + 1) % catalogue->capacity;
    }
    return &catalogue->slots[at];
}

static void grow(Catalogue *catalogue) {
    CatalogueEntry *old = catalogue->slots;
    int old_capacity = catalogue->capacity;
    catalogue->capacity = max_int(FIRST_CAPACITY, 2 * old_capacity);
    catalogue->slots = memory_alloc((size_t)catalogue->capacity, sizeof *old);
    for (int i = 0; i < old_capacity; i++) {
        if (old[i].english) {
            *slot_for(catalogue, old[i].english) = old[i];
        }
    }
    free(old);
}

static void add_entry(void *context, const char *english, const char *translation) {
    Catalogue *catalogue = context;
    if (2 * catalogue->count >= catalogue->capacity) {
        grow(catalogue);
    }
    CatalogueEntry *slot = slot_for(catalogue, english);
    if (!slot->english) {
        slot->english = arena_copy_text(&catalogue->arena, english);
        catalogue->count++;
    }
    slot->translation = arena_copy_text(&catalogue->arena, translation);
}

bool catalogue_parse(Catalogue *catalogue, const char *text, Error *error) {
    return po_read(text, add_entry, catalogue, error);
}

static bool add_file(Catalogue *catalogue, const char *path, Error *error) {
    Buffer text;
    if (!file_read(path, FILE_MIB_MAX, &text, error)) {
        return false;
    }
    /* Text that is not Unicode is left as it is, to be read in the charset of its header. */
    bool is_text = utf8_convert(&text, "UTF-8", error) || strlen(text.data) == text.size;
    bool ok = is_text && catalogue_parse(catalogue, text.data, error);
    buffer_free(&text);
    return ok || error_prefix_text(error, path);
}

static bool add_files(Catalogue *catalogue, const char *folder, const char *ending, Error *error) {
    NameList names = {0};
    bool ok = !folder_exists(folder) || folder_list(folder, ending, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        ok = add_file(catalogue, path_join(folder, names.items[i]).text, error);
    }
    name_list_free(&names);
    return ok;
}

bool catalogue_add_folder(Catalogue *catalogue, const char *folder, const char *language,
                          Error *error) {
    char ending[32];
    text_format(ending, sizeof ending, ".%s.po", language);
    Path main_file = path_join(folder, ending + 1);
    return (!file_exists(main_file.text) || add_file(catalogue, main_file.text, error)) &&
           add_files(catalogue, folder, ending, error) &&
           add_files(catalogue, path_join(folder, language).text, ".po", error);
}

const char *catalogue_translate(const Catalogue *catalogue, const char *english) {
    const char *translation =
        catalogue->count > 0 ? slot_for(catalogue, english)->translation : NULL;
    return translation ? translation : english;
}

void catalogue_free(Catalogue *catalogue) {
    arena_free(&catalogue->arena);
    free(catalogue->slots);
    *catalogue = (Catalogue){0};
}
