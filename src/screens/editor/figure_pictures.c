#include "screens/editor/figure_pictures.h"

#include <string.h>

#include "screens/editor/picture_import.h"

/* A slot is an Attitude, or this. */
enum { SLOT_PORTRAIT = ATTITUDE_COUNT, SLOT_COUNT };
enum {
    FIGURE_SIDE = 150,
    CHOOSE_HEIGHT = 40,
    CAPTION_HEIGHT = 18,
    CLEAR_SIDE = 20,
    PLUS_SIDE = 20
};

static const char *const slot_labels[] = {
    [ATTITUDE_STANDING] = N_("Figure"), [ATTITUDE_WINDUP] = N_("Readying"),
    [ATTITUDE_STRIKE] = N_("Striking"), [ATTITUDE_HURT] = N_("Being hit"),
    [ATTITUDE_CHEER] = N_("Cheering"),  [SLOT_PORTRAIT] = N_("Portrait"),
};
KIND_CHECK(slot_labels, SLOT_COUNT);

static Figure figure_of_entry(const RuleForm *form) {
    const Rules *rules = &form->book->project->rules;
    Id id = rules_find(rules, form->entry.section, form->entry.id);
    Figure figure = form->entry.section == SECTION_BOSSES
                        ? figure_of_boss(&rules->bosses[id], TEAM_ENEMY)
                        : figure_of_fighter(&rules->fighters[id], TEAM_PLAYER);
    figure.faces_left = false;
    return figure;
}

/* Within art/. */
static Path slot_folder(Figure figure, int slot) {
    const char *kind = figure.boss ? "bosses" : "fighters";
    return slot == SLOT_PORTRAIT       ? path_from("portraits")
           : slot == ATTITUDE_STANDING ? path_from(kind)
                                       : path_join(kind, attitude_folders[slot]);
}

static Path slot_path(Figure figure, int slot) {
    return path_join("art", slot_folder(figure, slot).text);
}

/* `source` is null to leave the slot empty. A new figure keeps only the project's own poses. */
static void replace_picture(TabContext *context, RuleForm *form, int slot, const char *source) {
    Figure figure = figure_of_entry(form);
    const char *project = context->project->folder.text;
    Path name = picture_new_name(slot_path(figure, ATTITUDE_STANDING).text, form->entry.id);
    for (int i = 0; i < SLOT_COUNT; i++) {
        Path folder = slot_path(figure, i);
        Path old = picture_on_search_path(folder.text, figure.art);
        bool is_kept =
            old.text[0] && (slot != ATTITUDE_STANDING || strstr(old.text, project) == old.text);
        const char *copied = i == slot ? source : is_kept ? old.text : NULL;
        if (copied && !picture_import(context, copied, folder.text, name.text)) {
            return;
        }
    }
    rule_form_set_key(form, rule_form_entry(form).json, "art", json_string(name.text), NULL);
}

static DrawingUse slot_use(const RuleForm *form, int slot) {
    return slot == SLOT_PORTRAIT                   ? DRAWING_WHOLE
           : form->entry.section == SECTION_BOSSES ? DRAWING_BOSS
                                                   : DRAWING_FIGHTER;
}

static void slot_button(TabContext *context, RuleForm *form, const char *id, Rect rect, int slot,
                        Button button) {
    Path file;
    if (ui_button(context->ui, id, rect, button)) {
        picture_ask(context, id, slot_use(form, slot));
    } else if (picture_answer(context, id, &file)) {
        replace_picture(context, form, slot, file.text);
    }
}

static bool has_picture(Art *art, Figure figure, int slot) {
    return art_drawing(art, slot_folder(figure, slot).text, figure.art) != NULL;
}

static void draw_slot(App *app, Rect rect, Figure figure, int slot) {
    Ui *ui = app->ui;
    if (!has_picture(app->art, figure, slot)) {
        ui_icon_faded(ui, rect_centred(rect, PLUS_SIDE, PLUS_SIDE), "plus", 110);
    } else if (slot == SLOT_PORTRAIT) {
        figure_draw_portrait(ui, app->art, rect_inset(rect, 4, 4), figure);
    } else {
        figure.attitude = slot;
        ui_push_clip(ui, rect);
        figure_draw(ui, app->art, rect_inset(rect, UI_GAP, UI_GAP), figure);
        ui_pop_clip(ui);
    }
}

static void show_slot(TabContext *context, RuleForm *form, Rect rect, int slot) {
    Ui *ui = context->ui;
    Art *art = context->app->art;
    Figure figure = figure_of_entry(form);
    const char *name = slot == SLOT_PORTRAIT ? "portrait" : attitude_folders[slot];
    Rect caption = cut_bottom(&rect, CAPTION_HEIGHT, 0);
    bool is_filled = has_picture(art, figure, slot);
    Button button = {.dark = true,
                     .tooltip = slot == SLOT_PORTRAIT
                                    ? tr(ui, "Optional: a face for dialogue and panels.")
                                    : tr(ui, "Optional: the figure in this pose.")};
    if (!has_picture(art, figure, ATTITUDE_STANDING)) {
        button.refusal = tr(ui, "Choose the figure's picture first.");
    }
    slot_button(context, form, ui_format(ui, "rules.picture.%s", name), rect, slot, button);
    draw_slot(context->app, rect, figure, slot);
    bool clears = is_filled && ui_button(ui, ui_format(ui, "rules.picture.%s.clear", name),
                                         (Rect){rect_right(rect) - CLEAR_SIDE, rect.y - CLEAR_SIDE,
                                                CLEAR_SIDE, CLEAR_SIDE},
                                         (Button){.icon = "close", .tooltip = tr(ui, "Remove")});
    ui_label(ui, caption, tr(ui, slot_labels[slot]), style_centred(STYLE_CAPTION));
    if (clears) {
        replace_picture(context, form, slot, NULL);
    }
}

static const Error *find_fault(Art *art, Figure figure) {
    const Error *fault = NULL;
    for (int slot = 0; slot < SLOT_COUNT && !fault; slot++) {
        fault = art_fault(art, slot_folder(figure, slot).text, figure.art);
    }
    return fault;
}

void figure_pictures_show(TabContext *context, RuleForm *form, Rect *room) {
    Ui *ui = context->ui;
    Art *art = context->app->art;
    Figure figure = figure_of_entry(form);
    Rect top = cut_top(room, FIGURE_SIDE, CLEAR_SIDE + 2);
    Rect stage = cut_left(&top, FIGURE_SIDE, UI_PADDING);
    ui_rounded(ui, stage, 10, pixel_with_alpha(team_colour(figure.team, SHADE_DARK), 200));
    figure_draw(ui, art, rect_inset(stage, 4, 4), figure);
    slot_button(context, form, "rules.picture", cut_top(&top, CHOOSE_HEIGHT, UI_GAP),
                ATTITUDE_STANDING,
                (Button){tr(ui, "Choose a picture"), "folder",
                         .gold = !has_picture(art, figure, ATTITUDE_STANDING)});
    ui_prose(ui, top,
             tr(ui, "Or drop a PNG or SVG on the window. Any size will do. It should face right."),
             STYLE_NOTE);
    int side = min_int(room->width, FIGURE_SIDE * 3) / (SLOT_COUNT - 1);
    Rect row = cut_top(room, side - EDITOR_GAP + CAPTION_HEIGHT, UI_GAP);
    for (int slot = ATTITUDE_STANDING + 1; slot < SLOT_COUNT; slot++) {
        show_slot(context, form, cut_left(&row, side - EDITOR_GAP, EDITOR_GAP + 1), slot);
    }
    const Error *fault = find_fault(art, figure);
    if (fault) {
        const char *text = tr(ui, "A picture cannot be drawn: {cause}",
                              ARGS(TEXT_ARG("cause", tr_error(ui, fault))));
        TextStyle style = style_coloured(STYLE_NOTE, COLOUR_BAD);
        ui_prose(ui, cut_top(room, ui_prose_height(ui, room->width, text, style), UI_GAP), text,
                 style);
    }
}

void figure_pictures_take_drop(TabContext *context, RuleForm *form) {
    Path file;
    if (picture_dropped(context, slot_use(form, ATTITUDE_STANDING), &file)) {
        replace_picture(context, form, ATTITUDE_STANDING, file.text);
    }
}
