#include <string.h>

#include "base/utf8.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"

enum { PANEL_HEIGHT = 440, FIGURE_SIZE = 200, BUTTON_HEIGHT = 38, BYTES_PER_SECOND = 110 };

typedef struct Speaker {
    const char *id;
    int piece; /* NONE unless it is on the board */
    Team team;
} Speaker;

/* Several squads may have the same fighter. The likeliest has just been brought by the trigger, or
 * else is on the side that set it off, is on the board, and has that fighter in the lead. */
static int likelihood(const Battlefield *field, int placement, int slot) {
    enum { LEADS = 1, IS_PRESENT = 2, IS_FRIEND = 4, HAS_ARRIVED = 8 };
    const Battle *battle = battlefield_battle(field);
    const Placement *squad = &field->scenario->placements[placement];
    int trigger = stage_dialogue(field->stage);
    int index = battle_piece_placed(battle, placement);
    const Piece *piece = index == NONE ? NULL : &battle->pieces[index];
    Team team = piece ? piece->team : squad->team;
    int score = teams_are_hostile(&battle->alliances, team, field->scenario->triggers[trigger].team)
                    ? 0
                    : IS_FRIEND;
    if (piece && piece_is_present(piece)) {
        score += IS_PRESENT + (piece->squad.lead == slot ? LEADS : 0) +
                 (squad->trigger == trigger ? HAS_ARRIVED : 0);
    }
    return score;
}

static Speaker find_speaker(const Battlefield *field, const char *id) {
    const Scenario *scenario = field->scenario;
    const Battle *battle = battlefield_battle(field);
    bool is_fighter = rules_find(scenario->rules, SECTION_FIGHTERS, id) != NONE;
    Speaker best = {id, NONE, is_fighter ? TEAM_PLAYER : TEAM_ENEMY};
    int most = -1;
    for (int i = 0; i < scenario->placement_count * SQUAD_SIZE; i++) {
        const Placement *squad = &scenario->placements[i / SQUAD_SIZE];
        int slot = i % SQUAD_SIZE;
        if (slot >= (squad->boss == NONE ? squad->member_count : 1) ||
            !text_equal_any_case(placement_fighter(scenario->rules, squad, slot)->label.id, id)) {
            continue;
        }
        int score = likelihood(field, i / SQUAD_SIZE, slot);
        if (score > most) {
            most = score;
            int piece = battle_piece_placed(battle, i / SQUAD_SIZE);
            best.team = piece == NONE ? squad->team : battle->pieces[piece].team;
            best.piece = piece != NONE && piece_is_present(&battle->pieces[piece]) ? piece : NONE;
        }
    }
    return best;
}

/* The speaker's figure, if it has one, and its name, cut off the top of `room`. */
static void speaker_heading(Battlefield *field, Rect *room, Speaker speaker) {
    Ui *ui = field->ui;
    Figure figure;
    if (figure_of_id(battlefield_rules(field), speaker.id, speaker.team, &figure)) {
        Rect place = cut_top(room, FIGURE_SIZE + UI_GAP, UI_GAP);
        ui_rounded(ui, place, 7, pixel_with_alpha(team_colour(speaker.team, SHADE_DARK), 170));
        figure.faces_left = true;
        figure_draw(ui, field->app->art, rect_centred(place, FIGURE_SIZE, FIGURE_SIZE), figure);
    }
    const Fighter *body = rules_find_body(battlefield_rules(field), speaker.id);
    ui_label_cut(ui, rect_inset(cut_top(room, 28, HUD_GAP), HUD_GAP, 0),
                 tr(ui, body ? body->label.name : speaker.id), style_sized(STYLE_HEADING, 21));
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
static void look_at_speaker(Battlefield *field, int piece) {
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
    Speaker speaker = find_speaker(field, line->speaker);
    look_at_speaker(field, speaker.piece);
    Rect place = cut_top(&column, PANEL_HEIGHT, PANEL_GAP);
    aid_panels(field, column);
    ui_modal_begin(ui, "battle.dialogue");
    Rect room = sidebar_panel(ui, &place, place.height);
    speaker_heading(field, &room, speaker);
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
