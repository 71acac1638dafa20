#include "board/trigger_watch.h"
#include "match/review.h"
#include "panels/battle/stars_panel.h"
#include "panels/hud.h"
#include "screens/battle/dialogs.h"

enum {
    DIALOG_WIDTH = 660,
    DIALOG_HEIGHT = 410,
    FIGURE_SIZE = 124,
    FIGURES_MAX = 5,
    RAYS_HEIGHT = 256,
    LOOT_ROW = 30,
    BUTTON_HEIGHT = 44
};

static Team winner_of(const Battle *battle) {
    return battle->outcome == OUTCOME_PLAYER_WON ? TEAM_PLAYER : TEAM_ENEMY;
}

static bool computer_won(const Match *match) {
    return match->seats[winner_of(match_battle(match))].kind == SEAT_COMPUTER;
}

static const char *verdict(const Match *match, Pixel *colour) {
    Team winner = winner_of(match_battle(match));
    if (match_lone_person(match) == NONE) {
        *colour = winner == TEAM_PLAYER ? COLOUR_BLUE_LIGHT : COLOUR_RED_LIGHT;
        return winner == TEAM_PLAYER ? N_("Blue wins") : N_("Red wins");
    }
    *colour = computer_won(match) ? COLOUR_BAD : COLOUR_GOLD;
    return computer_won(match) ? N_("Defeat") : N_("Victory");
}

static const char *triggers_reason(const Scenario *scenario, const Battle *battle, bool won) {
    for (int i = 0; i < scenario->trigger_count; i++) {
        const TriggerAction *ending =
            trigger_action(&scenario->triggers[i], won ? DO_WIN : DO_LOSE);
        if (battle->fired & trigger_bit(i) && ending && ending->reason) {
            return ending->reason;
        }
    }
    return won ? N_("The task is done.") : N_("The task has failed.");
}

static const char *reason(const Match *match) {
    static const char *const objectives[] = {
        [OBJECTIVE_ROUT] = N_("The field is won."),
        [OBJECTIVE_BOSS] = N_("The boss has fallen."),
        [OBJECTIVE_SEIZE] = N_("The flag is taken."),
        [OBJECTIVE_SURVIVE] = N_("The line held to the last round."),
        [OBJECTIVE_ESCAPE] = N_("Every standing squad got away."),
        [OBJECTIVE_PROTECT] = N_("The ward is safe."),
        [OBJECTIVE_BEACONS] = N_("The beacons have decided it."),
    };
    KIND_CHECK(objectives, OBJECTIVE_COUNT);
    const Battle *battle = match_battle(match);
    bool won = winner_of(battle) == TEAM_PLAYER;
    bool lost = match_lone_person(match) == (int)!winner_of(battle);
    switch ((OutcomeReason)battle->reason) {
    case REASON_ROUT:
        return lost ? N_("Your last squad has fallen.") : objectives[OBJECTIVE_ROUT];
    case REASON_WARD_FELL:
        return N_("The ward has fallen.");
    case REASON_TRIGGER:
        return triggers_reason(match_scenario(match), battle, won);
    case REASON_ROUND_LIMIT:
        if (battle_objective(match_scenario(match), battle)->kind == OBJECTIVE_BEACONS) {
            return N_("The last round has passed, and the points decide it.");
        }
        return won ? objectives[OBJECTIVE_SURVIVE] : N_("The last round has passed.");
    case REASON_OBJECTIVE:
        break;
    }
    return objectives[battle_objective(match_scenario(match), battle)->kind];
}

/* A sunrise behind the winners, which fades out before it reaches the edges. */
static void draw_rays(Ui *ui, Rect rect) {
    enum { RAYS = 11, LENGTH = 400 };
    const char *rays = "";
    for (int i = 0; i < RAYS; i++) {
        double from = (i + 0.25) * M_PI / RAYS;
        double to = (i + 0.75) * M_PI / RAYS;
        rays = ui_format(ui, "%sM316 256L%d %dL%d %dZ", rays, 316 + (int)(LENGTH * cos(from)),
                         256 - (int)(LENGTH * sin(from)), 316 + (int)(LENGTH * cos(to)),
                         256 - (int)(LENGTH * sin(to)));
    }
    ui_svg(ui, rect,
           ui_format(ui,
                     "<svg viewBox='0 0 632 256'><defs><radialGradient id='g' cx='316' cy='256' "
                     "r='290' gradientUnits='userSpaceOnUse'><stop offset='0' stop-color='#ffd05a' "
                     "stop-opacity='.75'/><stop offset='1' stop-color='#ff8636' stop-opacity='0'/>"
                     "</radialGradient></defs><path fill='url(#g)' d='%s'/></svg>",
                     rays));
}

/* A squad that was sent away, or that only waited to be talked to, took no side. */
static bool celebrates(const Battlefield *field, const Piece *piece) {
    const Battle *battle = battlefield_battle(field);
    return battle_is_won_by(battle, piece->team) && piece->presence != PRESENCE_REMOVED &&
           !piece_is_bystander(field->scenario, battle, piece);
}

/* Draws the winners who still stand: the leads first, then their reserves. */
static void winners(Battlefield *field, Rect row) {
    const Battle *battle = battlefield_battle(field);
    Figure figures[FIGURES_MAX];
    int count = 0;
    for (int i = 0; i < SQUAD_SIZE * battle->piece_count && count < FIGURES_MAX; i++) {
        const Piece *piece = &battle->pieces[i % battle->piece_count];
        int behind = i / battle->piece_count;
        const Member *member =
            &piece->squad.members[(piece->squad.lead + behind) % piece->squad.count];
        if (celebrates(field, piece) && behind < piece->squad.count && member->hp > 0) {
            figures[count++] = figure_of_member(battlefield_rules(field), member, piece->team);
        }
    }
    row = rect_centred(row, count * FIGURE_SIZE, FIGURE_SIZE);
    for (int i = 0; i < count; i++) {
        figures[i].attitude = ATTITUDE_CHEER;
        figure_draw(field->ui, field->app->art, rect_column(row, i, count, 0), figures[i]);
    }
}

static int fallen_of(const Battle *battle, bool foes) {
    int fallen = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        bool counts = foes ? piece_opposes(battle, piece, TEAM_PLAYER) : piece->team == TEAM_PLAYER;
        for (int slot = 0; counts && slot < piece->squad.count; slot++) {
            fallen += piece->squad.members[slot].hp == 0;
        }
    }
    return fallen;
}

/* Each side's points, in the order of their turns: "12 : 9". */
static const char *score_text(Ui *ui, const Battle *battle) {
    const char *text = ui_format(ui, "%d", battle_score(battle, TEAM_PLAYER));
    for (Team team = TEAM_PLAYER + 1; team < battle->team_count; team++) {
        if (battle_scoring_team(battle, team) == team) {
            text = ui_format(ui, "%s : %d", text, battle_score(battle, team));
        }
    }
    return text;
}

static void tallies(Ui *ui, const Match *match, Rect row) {
    const Battle *battle = match_battle(match);
    bool own = match_lone_person(match) == TEAM_PLAYER;
    const char *captions[] = {tr(ui, "ROUNDS"), tr(ui, "CLASHES"),
                              own ? tr(ui, "FOES FELLED") : tr(ui, "RED FALLEN"),
                              own ? tr(ui, "FIGHTERS LOST") : tr(ui, "BLUE FALLEN")};
    int values[] = {battle->round, battle->clash_count, fallen_of(battle, true),
                    fallen_of(battle, false)};
    if (battle_objective(match_scenario(match), battle)->kind == OBJECTIVE_BEACONS) {
        hud_figure(ui, cut_left(&row, row.width / 4, UI_GAP), tr(ui, "BEACONS"),
                   score_text(ui, battle), NULL, COLOUR_GOLD);
    }
    for (int i = 0; i < COUNT_OF(values); i++) {
        hud_figure(ui, rect_column(row, i, COUNT_OF(values), UI_GAP), captions[i],
                   ui_format(ui, "%d", values[i]), NULL, 0);
    }
}

static void loot_row(Battlefield *field, Rect row, const Loot *loot) {
    Ui *ui = field->ui;
    const char *source = tr(ui, "Gained in this battle.");
    if (loot->gold > 0) {
        const char *gold = tr(ui, "{gold} gold", ARGS(INT_ARG("gold", loot->gold)));
        hud_pill(ui, &row, (Pill){"coin", gold, source, COLOUR_GOLD});
    }
    for (int i = 0; i < loot->item_count; i++) {
        const Label *label = &battlefield_rules(field)->items[loot->items[i]].label;
        hud_pill(
            ui, &row,
            (Pill){ui_format(ui, "item-%s", label->id), tr(ui, label->name), source, COLOUR_TEXT});
    }
    for (int i = 0; i < loot->recruit_count; i++) {
        const Label *label = &battlefield_rules(field)->fighters[loot->recruits[i].fighter].label;
        hud_pill(ui, &row, (Pill){"squad", tr(ui, label->name), source, COLOUR_BLUE_LIGHT});
    }
}

static IntentKind buttons(Ui *ui, const Match *match, Rect row) {
    const char *refusal = history_undo_refusal(match_history(match));
    Button undo = {.label = tr(ui, "Undo"),
                   .icon = "undo",
                   .refusal = refusal ? tr(ui, refusal) : NULL,
                   .shortcut = SHORTCUT_UNDO};
    bool may_repeat = match_stands_alone(match);
    bool retries = may_repeat && computer_won(match);
    int count = may_repeat ? 4 : 3;
    bool undone = ui_button(ui, "result.undo", rect_column(row, 0, count, UI_GAP), undo);
    Button review = {.label = tr(ui, "Review"),
                     .icon = "scales",
                     .tooltip = tr(ui, "Shows the turns that swung the battle."),
                     .disabled = !match_has_turn_to_review(match)};
    if (ui_button(ui, "result.review", rect_column(row, 1, count, UI_GAP), review)) {
        return INTENT_REVIEW;
    }
    bool again = may_repeat && ui_button(ui, "result.again", rect_column(row, 2, count, UI_GAP),
                                         (Button){.label = tr(ui, "Play again"), .gold = retries});
    bool done = ui_button(
        ui, "result.continue", rect_column(row, count - 1, count, UI_GAP),
        (Button){.label = retries ? tr(ui, "Leave") : tr(ui, "Continue"), .gold = !retries});
    ui_default_focus(ui, retries ? "result.again" : "result.continue");
    return undone ? INTENT_UNDO : again ? INTENT_RESTART : done ? INTENT_LEAVE : INTENT_NONE;
}

IntentKind result_dialog(Battlefield *field, const Match *match) {
    Ui *ui = field->ui;
    const Battle *battle = match_battle(match);
    Loot loot = battle_loot(match_scenario(match), battle);
    int loot_height = loot.gold + loot.item_count + loot.recruit_count > 0 ? LOOT_ROW + UI_GAP : 0;
    int height = DIALOG_HEIGHT + loot_height + stars_result_height(field->scenario);
    Rect room = ui_dialog_begin(ui, "result", DIALOG_WIDTH, height, NULL);
    Pixel colour;
    const char *title = tr(ui, verdict(match, &colour));
    if (!computer_won(match)) {
        draw_rays(ui, (Rect){room.x, room.y, room.width, RAYS_HEIGHT});
    }
    ui_label(ui, cut_top(&room, 64, 0), title, STYLE(FACE_NAME, 46, colour, ALIGN_CENTRE));
    ui_label(ui, cut_top(&room, 26, UI_GAP), tr(ui, reason(match)),
             style_centred(style_sized(STYLE_PROSE, 16)));
    Rect bottom = cut_bottom(&room, BUTTON_HEIGHT, UI_PADDING);
    if (loot_height > 0) {
        loot_row(field, cut_bottom(&room, LOOT_ROW, UI_GAP), &loot);
    }
    tallies(ui, match, cut_bottom(&room, 56, UI_GAP));
    stars_on_result(field, &room);
    winners(field, room);
    IntentKind intent = buttons(ui, match, bottom);
    ui_dialog_end(ui);
    return intent;
}
