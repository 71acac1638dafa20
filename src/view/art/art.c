#include "view/art/art.h"

#include <stdio.h>
#include <string.h>

#include "base/data.h"
#include "base/hash.h"
#include "paint/finish.h"
#include "platform/picture.h"
#include "view/art/look_read.h"
#include "view/art/sheets.h"

enum { PROP_PIXELS_MAX = 2 << 20 };

typedef struct KnownDrawing {
    uint64_t key;
    Drawing *drawing; /* null if there is no such file */
    Error *fault;     /* or null */
} KnownDrawing;

typedef struct PropImage {
    int art;
    int size;
    Pixel tint;
    Image image;
} PropImage;

/* The props of one setting, at the sizes used lately. */
typedef struct PropCache {
    Art *art;
    const Setting *setting;
    ARRAY(PropImage) images;
    int pixels;
} PropCache;

struct Art {
    SettingList settings;
    PropCache *prop_caches; /* one for each setting */
    ARRAY(KnownDrawing) drawings;
    int drawings_reported;
    FigureBudget figure_budget;
    Sheets sheets;
};

Art *art_open(Error *error) {
    Art *art = memory_alloc(1, sizeof *art);
    if (!look_read(&art->settings, error)) {
        art_close(art);
        return NULL;
    }
    art->prop_caches = memory_alloc((size_t)art->settings.count, sizeof *art->prop_caches);
    for (int i = 0; i < art->settings.count; i++) {
        art->prop_caches[i] = (PropCache){.art = art, .setting = &art->settings.items[i]};
    }
    return art;
}

static void prop_cache_clear(PropCache *cache) {
    for (int i = 0; i < cache->images.count; i++) {
        image_free(&cache->images.items[i].image);
    }
    cache->images.count = 0;
    cache->pixels = 0;
}

void art_forget_drawings(Art *art) {
    for (int i = 0; art->prop_caches && i < art->settings.count; i++) {
        prop_cache_clear(&art->prop_caches[i]);
    }
    for (int i = 0; i < art->drawings.count; i++) {
        drawing_free(art->drawings.items[i].drawing);
        free(art->drawings.items[i].fault);
    }
    art->drawings.count = 0;
    art->drawings_reported = 0;
}

void art_close(Art *art) {
    if (!art) {
        return;
    }
    art_forget_drawings(art);
    for (int i = 0; art->prop_caches && i < art->settings.count; i++) {
        free(art->prop_caches[i].images.items);
    }
    sheets_free(&art->sheets);
    free(art->drawings.items);
    free(art->prop_caches);
    free(art->settings.items);
    free(art);
}

FigureBudget *art_figure_budget(Art *art) {
    return &art->figure_budget;
}

Sheets *art_sheets(Art *art) {
    return &art->sheets;
}

const Setting *art_setting(const Art *art, const char *id) {
    for (int i = 0; id && i < art->settings.count; i++) {
        if (text_equal_any_case(art->settings.items[i].id, id)) {
            return &art->settings.items[i];
        }
    }
    return &art->settings.items[0];
}

static DrawingUse use_of_folder(const char *folder) {
    return strstr(folder, "fighters") == folder ? DRAWING_FIGHTER
           : strstr(folder, "bosses") == folder ? DRAWING_BOSS
                                                : DRAWING_WHOLE;
}

/* Counted by the art folders, since a layer need not have each of their subfolders. */
static int layer_of(const char *path) {
    NameList folders = data_find_all("art");
    int layer = 0;
    for (int i = 0; i < folders.count; i++) {
        layer = strstr(path, folders.items[i]) == path ? i : layer;
    }
    name_list_free(&folders);
    return layer;
}

/* A mod's drawing that cannot be used gives way to the one beneath it. */
static void read_drawing(KnownDrawing *known, const char *folder, const char *name) {
    Path relative = path_join("art", folder);
    Path games = data_game_path(relative.text);
    NameList folders = data_find_all(relative.text);
    for (int i = folders.count - 1; i >= 0 && !known->drawing; i--) {
        Path path = picture_in_folder(folders.items[i], name);
        bool is_games = text_equal(folders.items[i], games.text);
        Error fault = {0};
        if (path.text[0]) {
            known->drawing = drawing_read(path.text, use_of_folder(folder), is_games, &fault);
        }
        if (known->drawing) {
            known->drawing->layer = is_games ? 0 : layer_of(path.text);
        }
        if (fault.text[0] && !known->fault) {
            fprintf(stderr, "%s\n", fault.text);
            known->fault = memory_alloc(1, sizeof fault);
            *known->fault = fault;
        }
    }
    name_list_free(&folders);
}

static const KnownDrawing *know_drawing(Art *art, const char *folder, const char *name) {
    uint64_t key = hash_text(hash_text(0, folder), name);
    for (int i = 0; i < art->drawings.count; i++) {
        if (art->drawings.items[i].key == key) {
            return &art->drawings.items[i];
        }
    }
    KnownDrawing known = {.key = key};
    if (name[0] && !strpbrk(name, "/\\")) {
        read_drawing(&known, folder, name);
    }
    ARRAY_PUSH(&art->drawings, known);
    return &art->drawings.items[art->drawings.count - 1];
}

const Drawing *art_drawing(Art *art, const char *folder, const char *name) {
    return know_drawing(art, folder, name)->drawing;
}

const Error *art_fault(Art *art, const char *folder, const char *name) {
    return know_drawing(art, folder, name)->fault;
}

const Error *art_next_fault(Art *art) {
    const Error *fault = NULL;
    while (!fault && art->drawings_reported < art->drawings.count) {
        fault = art->drawings.items[art->drawings_reported++].fault;
    }
    return fault;
}

static Image paint_prop(const PropCache *cache, int art, int size, Pixel tint) {
    const char *name = cache->setting->arts[art];
    char own[2 * LOOK_NAME_SIZE];
    text_format(own, sizeof own, "%s-%s", name, cache->setting->id);
    const Drawing *drawing = art_drawing(cache->art, "props", own);
    drawing = drawing ? drawing : art_drawing(cache->art, "props", name);
    Image image = drawing_paint(drawing, size, NONE);
    finish_tint(&image, tint);
    return image;
}

static const Image *find_prop(void *context, int art, int size, Pixel tint) {
    PropCache *cache = context;
    for (int i = cache->images.count - 1; i >= 0; i--) {
        const PropImage *kept = &cache->images.items[i];
        if (kept->art == art && kept->size == size && kept->tint == tint) {
            return &kept->image;
        }
    }
    if (cache->pixels > PROP_PIXELS_MAX) {
        prop_cache_clear(cache);
    }
    cache->pixels += size * size;
    ARRAY_PUSH(&cache->images, (PropImage){art, size, tint, paint_prop(cache, art, size, tint)});
    return &cache->images.items[cache->images.count - 1].image;
}

PropSource art_props(Art *art, const Setting *setting) {
    return (PropSource){find_prop, &art->prop_caches[setting - art->settings.items]};
}
