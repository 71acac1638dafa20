#include "view/art/art.h"

#include <stdio.h>
#include <string.h>

#include "base/data.h"
#include "base/hash.h"
#include "board/team.h"
#include "paint/finish.h"
#include "platform/picture.h"
#include "platform/svg_limits.h"
#include "ui/theme.h"
#include "view/art/look_read.h"
#include "view/art/sheets.h"

enum { DRAWING_MIB_MAX = 2, PROP_PIXELS_MAX = 2 << 20 };

typedef struct KnownDrawing {
    uint64_t key;
    Drawing *drawing; /* null if there is no such file */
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
    FigureBudget figure_budget;
    Sheets sheets;
};

Pixel team_colour(int team, Shade shade) {
    static const Pixel ramps[][SHADE_COUNT] = {
        [TEAM_PLAYER] = {COLOUR_BLUE_LIGHT, COLOUR_BLUE, COLOUR_BLUE_DARK},
        [TEAM_ENEMY] = {COLOUR_RED_LIGHT, COLOUR_RED, COLOUR_RED_DARK},
        [TEAM_ALLY] = {0xffa4f0b4, 0xff22b070, 0xff146c4c},
        [TEAM_RIVAL] = {0xffffe890, 0xffe8b020, 0xff946410},
    };
    KIND_CHECK(ramps, TEAMS_MAX);
    static const Pixel nobodys[SHADE_COUNT] = {0xffd8a8f0, 0xff8e58c0, 0xff5c3488};
    return (team == NONE ? nobodys : ramps[team])[shade];
}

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

void art_close(Art *art) {
    if (!art) {
        return;
    }
    for (int i = 0; art->prop_caches && i < art->settings.count; i++) {
        prop_cache_clear(&art->prop_caches[i]);
        free(art->prop_caches[i].images.items);
    }
    for (int i = 0; i < art->drawings.count; i++) {
        Drawing *drawing = art->drawings.items[i].drawing;
        free(drawing ? (char *)drawing->svg : NULL);
        free(drawing);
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

/* Reads the numbers of the first attribute that starts with `opening`; false if any is missing. */
static bool read_numbers(const char *svg, const char *opening, float *numbers, int count) {
    const char *text = strstr(svg, opening);
    if (!text) {
        return false;
    }
    text += strlen(opening);
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        text += strspn(text, "\"' ,");
        numbers[i] = strtof(text, &end);
        if (end == text || !isfinite(numbers[i])) {
            return false;
        }
        text = end;
    }
    return true;
}

static Drawing *drawing_create(const char *svg, bool is_of_mod) {
    Drawing *drawing = memory_alloc(1, sizeof *drawing);
    *drawing = (Drawing){memory_copy_text(svg), {0.52F, 0.34F}, 0.24F, .is_of_mod = is_of_mod};
    float box[4];
    float face[3];
    if (!read_numbers(svg, "viewBox=", box, 4) || box[2] <= 0) {
        return drawing;
    }
    drawing->side = box[2];
    if (read_numbers(svg, "data-face=", face, 3)) {
        drawing->face = (Spot){clamp_float((face[0] - box[0]) / box[2], 0, 1),
                               clamp_float((face[1] - box[1]) / box[2], 0, 1)};
        drawing->face_radius = clamp_float(face[2] / box[2], 0.1F, 0.5F);
    }
    return drawing;
}

/* A mod's drawing that cannot be used gives way to the game's. */
static Drawing *read_drawing(const char *folder, const char *name) {
    if (strpbrk(name, "/\\")) {
        return NULL;
    }
    Path file;
    text_format(file.text, sizeof file.text, "art/%s/%s.svg", folder, name);
    NameList paths = data_find_all(file.text);
    Drawing *drawing = NULL;
    for (int i = paths.count - 1; i >= 0 && !drawing; i--) {
        Buffer text = {0};
        Error error;
        bool is_of_mod = !text_equal(paths.items[i], data_game_path(file.text).text);
        if (file_read_text(paths.items[i], DRAWING_MIB_MAX, &text, &error) &&
            (svg_check_limits(buffer_text(&text), SVG_FITTED, &error) ||
             error_prefix_text(&error, paths.items[i]))) {
            drawing = drawing_create(buffer_text(&text), is_of_mod);
        } else {
            fprintf(stderr, "%s\n", error.text);
        }
        buffer_free(&text);
    }
    name_list_free(&paths);
    return drawing;
}

const Drawing *art_drawing(Art *art, const char *folder, const char *name) {
    uint64_t key = hash_text(hash_text(0, folder), name);
    for (int i = 0; i < art->drawings.count; i++) {
        if (art->drawings.items[i].key == key) {
            return art->drawings.items[i].drawing;
        }
    }
    Drawing *drawing = read_drawing(folder, name);
    ARRAY_PUSH(&art->drawings, (KnownDrawing){key, drawing});
    return drawing;
}

/* A drawing marks the team's cloth with #0000f1, #0000f2 and #0000f3, from light to dark. */
static void apply_team_colours(char *svg, int team) {
    static const char marker[] = "#0000";
    for (char *at = strstr(svg, marker); at; at = strstr(at + 1, marker)) {
        const char *rest = at + sizeof marker - 1;
        if ((rest[0] == 'f' || rest[0] == 'F') && rest[1] >= '1' && rest[1] < '1' + SHADE_COUNT) {
            char colour[sizeof "#rrggbb"];
            text_format(colour, sizeof colour, "#%06x",
                        team_colour(team, rest[1] - '1') & 0xffffffU);
            memcpy(at, colour, sizeof colour - 1);
        }
    }
}

Image drawing_paint(const Drawing *drawing, int size, int team) {
    if (!drawing) {
        return (Image){0};
    }
    char *svg = memory_copy_text(drawing->svg);
    apply_team_colours(svg, team);
    Image drawn = {0};
    Error error;
    bool ok = picture_from_svg(svg, size, size, &drawn, &error);
    free(svg);
    if (!ok) {
        return (Image){0};
    }
    Image square = image_crop(&drawn, (drawn.width - size) / 2, drawn.height - size, size, size);
    image_free(&drawn);
    return square;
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
