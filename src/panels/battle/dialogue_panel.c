#include <string.h>

#include "base/utf8.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"

enum { PANEL_HEIGHT = 440, FIGURE_SIZE = 200, BUTTON_HEIGHT = 38, BYTES_PER_SECOND = 110 };

/* The team that has the speaker's fighter. If several do, the player's comes first. */
static Team team_of(const Battlefield *field, const char *speaker) {
    const Scenario *scenario = field->scenario;
    Id fighter = rules_find(scenario->rules, SECTION_FIGHTERS, speaker);
    Team team = fighter == NONE ? TEAM_ENEMY : TEAM_PLAYER;
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        for (int slot = 0; slot < placement->member_count && placement->boss == NONE; slot++) {
            if (placement->members[slot].fighter != fighter) {
                continue;
            }
            if (placement->team == TEAM_PLAYER) {
                return TEAM_PLAYER;
            }
            team = placement->team;
        }
    }
    return team;
}

/* The piece that the speaker is a member of, or NONE. */
static int piece_of(const Battlefield *field, const char *speaker) {
    const Battle *battle = battlefield_battle(field);
    for (int i = 0; i < battle->piece_count; i++) {
        const Squad *squad = &battle->pieces[i].squad;
        for (int slot = 0; slot < squad->count && piece_is_present(&battle->pieces[i]); slot++) {
            const Fighter *fighter =
                member_fighter(battlefield_rules(field), &squad->members[slot]);
            if (text_equal_any_case(fighter->label.id, speaker)) {
                return i;
            }
        }
    }
    return NONE;
}

/* The speaker's figure, if it has one, and its name, cut off the top of `room`. */
static void speaker_heading(Battlefield *field, Rect *room, const char *speaker) {
    Ui *ui = field->ui;
    int piece = piece_of(field, speaker);
    Team team = team_of(field, speaker);
    if (piece != NONE && battlefield_battle(field)->pieces[piece].team == TEAM_PLAYER) {
        team = TEAM_PLAYER; /* it may have been recruited */
    }
    Figure figure;
    if (figure_of_id(battlefield_rules(field), speaker, team, &figure)) {
        Rect place = cut_top(room, FIGURE_SIZE + UI_GAP, UI_GAP);
        ui_rounded(ui, place, 7, pixel_with_alpha(team_colour(team, SHADE_DARK), 170));
        figure.faces_left = true;
        figure_draw(ui, field->app->art, rect_centred(place, FIGURE_SIZE, FIGURE_SIZE), figure);
    }
    const Fighter *body = rules_find_body(battlefield_rules(field), speaker);
    ui_label_cut(ui, rect_inset(cut_top(room, 28, HUD_GAP), HUD_GAP, 0),
                 tr(ui, body ? body->label.name : speaker), style_sized(STYLE_HEADING, 21));
}

/* Returns whether all of the text is showing. */
static bool type_out(Battlefield *field, Rect room, const char *text, TextStyle style) {
    size_t length = strlen(text);
    field->page_seconds += ui_elapsed(field->ui);
    double typed = field->page_seconds * BYTES_PER_SECOND;
    bool whole = typed >= (double)length || field->app->settings.reduced_motion;
    ui_prose_partly(field->ui, room, text, style,
                    whole ? length : utf8_whole_length(text, (size_t)typed));
    if (!whole) {
        ui_animate(field->ui);
    }
    return whole;
}

/* Marks the speaker on the board, and as its line begins, brings it into view. */
static void look_at_speaker(Battlefield *field, const char *speaker) {
    int piece = piece_of(field, speaker);
    Camera *camera = &field->camera;
    if (piece == NONE) {
        return;
    }
    Area area = piece_area(&battlefield_battle(field)->pieces[piece]);
    DrawContext draw = battlefield_draw_context(field);
    cursor_draw(&draw, area, COLOUR_GOLD);
    if (field->page_seconds > 0 || camera_shows(camera, area)) {
        return;
    }
    if (!field->looked_away) {
        field->looked_away = true;
        field->looked_from = camera->gliding ? (Spot){(float)camera->goal_x, (float)camera->goal_y}
                                             : (Spot){(float)camera->x, (float)camera->y};
    }
    battlefield_reveal(field, area);
    ui_animate(field->ui);
}

static void look_back(Battlefield *field) {
    if (field->looked_away) {
        field->looked_away = false;
        camera_go_to(&field->camera, field->looked_from.x, field->looked_from.y,
                     field->app->settings.reduced_motion);
    }
}

static void turn_to(Battlefield *field, Speech speech, int line, int page) {
    field->page_seconds = 0;
    field->line = line;
    field->page = page;
    audio_play(field->app->audio, SOUND_PAGE);
    if (line >= speech.count) {
        field->line = 0;
        stage_resume(field->stage);
        look_back(field);
    }
}

bool dialogue_panel(Battlefield *field, Rect column) {
    Ui *ui = field->ui;
    if (stage_dialogue(field->stage) == NONE) {
        return false;
    }
    Speech speech = stage_speech(field->stage);
    const Line *line = &speech.lines[field->line];
    look_at_speaker(field, line->speaker);
    Rect place = cut_top(&column, PANEL_HEIGHT, PANEL_GAP);
    aid_panels(field, column);
    ui_modal_begin(ui, "battle.dialogue");
    Rect room = sidebar_panel(ui, &place, place.height);
    speaker_heading(field, &room, line->speaker);
    bool next =
        ui_touch(ui, "battle.dialogue.next", ui_screen(ui), TOUCH_NO_RING | TOUCH_SILENT).clicked;
    ui_default_focus(ui, "battle.dialogue.next");
    Rect foot = cut_bottom(&room, BUTTON_HEIGHT, HUD_GAP);
    Button skip = {.label = tr(ui, "Skip"), .back = true};
    bool skipped = ui_button(ui, "battle.dialogue.skip", cut_left(&foot, 110, UI_GAP), skip);
    Rect arrow = cut_right(&foot, 24, UI_GAP);
    ui_label(ui, foot, ui_format(ui, "%d / %d", field->line + 1, speech.count),
             style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    room = rect_inset(room, HUD_GAP, 0);
    TextStyle style = style_sized(STYLE_PROSE, 18);
    ProsePage page = ui_prose_page(ui, room, tr(ui, line->text), style, field->page);
    bool whole = type_out(field, room, page.text, style);
    if (whole) {
        ui_icon(ui, arrow, "arrow-down");
    }
    next |= ui_shortcut(ui, SHORTCUT_SKIP);
    ui_modal_end(ui);
    if (skipped || (next && whole && page.is_last)) {
        turn_to(field, speech, skipped ? speech.count : field->line + 1, 0);
    } else if (next && whole) {
        turn_to(field, speech, field->line, field->page + 1);
    } else if (next) {
        field->page_seconds = INT16_MAX;
    }
    return true;
}
