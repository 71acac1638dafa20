#include "screens/saves/save_picture.h"

#include "base/file.h"
#include "base/hash.h"
#include "content/saves/save.h"
#include "view/map/minimap.h"

/* The map at the picture's width, cut to the rows around the first piece. */
static Image paint_battlefield(App *app, const LoadedBattle *battle) {
    const Battle *now = &battle->history.now;
    MapSource source = map_source_of(&battle->scenario);
    Image map = thumbnail_paint(app->art, &source, now, SAVE_PICTURE_WIDTH, 2 * SAVE_PICTURE_WIDTH);
    int spare = map.height - SAVE_PICTURE_HEIGHT;
    int focus = now->pieces[0].at.y * map.height / source.grid->height;
    int top = spare > 0 ? clamp_int(focus - SAVE_PICTURE_HEIGHT / 2, 0, spare) : spare / 2;
    Image picture = image_crop(&map, (map.width - SAVE_PICTURE_WIDTH) / 2, top, SAVE_PICTURE_WIDTH,
                               SAVE_PICTURE_HEIGHT);
    image_free(&map);
    return picture;
}

static void pose_squad(const Rules *rules, const Progress *progress, SavePicture *picture) {
    picture->scene = progress->step >= STEP_ENDING     ? "art/scenes/ending.svg"
                     : progress->step <= STEP_PROLOGUE ? "art/scenes/journey.svg"
                                                       : "art/scenes/camp.svg";
    const Lineup *lineup = &progress->party.squads[0];
    picture->squad_count = lineup->count;
    for (int slot = 0; slot < lineup->count; slot++) {
        const Hero *hero = &progress->party.heroes[lineup->heroes[slot]];
        picture->squad[slot] = figure_of_fighter(hero_fighter(rules, hero), TEAM_PLAYER);
    }
}

SavePicture save_picture_make(App *app, const char *path) {
    SavePicture picture = {.key = hash_text(file_changed_at(path), path)};
    Save save;
    Error ignored;
    if (!save_read_without_undo(&save, path, app->rules, &ignored)) {
        return picture;
    }
    if (save.battle) {
        picture.battlefield = paint_battlefield(app, save.battle);
    } else {
        pose_squad(app->rules, &save.campaign.progress, &picture);
    }
    save_free(&save);
    return picture;
}

void save_picture_draw(App *app, Rect rect, const SavePicture *picture) {
    Ui *ui = app->ui;
    ui_fill(ui, rect_inset(rect, -1, -1), COLOUR_EDGE);
    if (picture->battlefield.pixels) {
        ui_image(ui, rect, picture->key, &picture->battlefield);
    } else if (picture->scene) {
        ui_picture_cover(ui, rect, picture->scene);
    } else {
        ui_icon_faded(ui, rect_centred(rect, rect.height / 2, rect.height / 2), "save",
                      UINT8_MAX / 2);
    }
    static const int places[SQUAD_SIZE] = {0, -1, 1};
    int size = rect.height * 3 / 4;
    Rect middle = rect_centred(cut_bottom(&rect, size, 0), size, size);
    for (int slot = picture->squad_count - 1; slot >= 0; slot--) {
        figure_draw(ui, app->art, rect_moved(middle, places[slot] * size * 2 / 3, 0),
                    picture->squad[slot]);
    }
}

void save_picture_free(SavePicture *picture) {
    image_free(&picture->battlefield);
}
