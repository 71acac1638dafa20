#include "combat/damage.h"
#include "panels/battle/panels.h"
#include "panels/hud.h"
#include "view/text/describe.h"

static void ailments(Battlefield *field, const Squad *squad, Rect *row) {
    Ui *ui = field->ui;
    Status status = squad_lead(squad)->status;
    if (status != STATUS_NONE) {
        Wording words = describe_status(ui_catalogue(ui), status);
        hud_pill(ui, row,
                 (Pill){ui_format(ui, "status-%s", status_ids[status]),
                        tr(ui, status_names[status]), ui_format(ui, "%s", words.text),
                        COLOUR_WARNING});
    }
    if (squad->stance.confusion > 0) {
        hud_pill(ui, row,
                 (Pill){"status-confusion", tr(ui, "Confused"),
                        tr(ui, "One time in three it hits itself instead. A switch clears this."),
                        COLOUR_WARNING});
    }
    if (squad->stance.staggered) {
        hud_pill(ui, row,
                 (Pill){"star", tr(ui, "Staggered"),
                        tr(ui, "It takes 50% more damage until its next turn."), COLOUR_GOLD});
    }
}

static void ranks(Battlefield *field, const Squad *squad, Rect *row) {
    Ui *ui = field->ui;
    for (int stat = 0; stat < RANKED_STATS; stat++) {
        int rank = (int)squad->stance.ranks[stat];
        if (rank == 0) {
            continue;
        }
        int percent = stat_ranked(100, rank);
        hud_pill(ui, row,
                 (Pill){rank > 0 ? "rank-up" : "rank-down",
                        ui_format(ui, "%s %+d", tr(ui, stat_names[stat]), rank),
                        tr(ui,
                           "This stat is at {percent}%. A switch clears it, and it fades after a "
                           "turn with no clash.",
                           ARGS(INT_ARG("percent", percent))),
                        rank > 0 ? COLOUR_GOOD : COLOUR_BAD});
    }
}

static void turn_state(Battlefield *field, const Piece *piece, Rect *row) {
    Ui *ui = field->ui;
    if (piece->squad.stance.guarding) {
        hud_pill(ui, row,
                 (Pill){"shield", tr(ui, "Guarding"),
                        tr(ui, lead_bends(&piece->squad, BEND_LONG_GUARD)
                                   ? N_("Its guard stops every blow until its next turn.")
                                   : N_("It blocks the first blow before its next turn.")),
                        COLOUR_BLUE_LIGHT});
    }
    if (piece->flags & PIECE_REACTED) {
        hud_pill(ui, row,
                 (Pill){"swords", tr(ui, "Reaction spent"),
                        tr(ui, "It cannot strike back or switch until its next turn."),
                        COLOUR_MUTED});
    }
    if ((piece->flags & (PIECE_REACTED | PIECE_REACTED_ONCE)) == PIECE_REACTED_ONCE) {
        hud_pill(ui, row,
                 (Pill){"swords", tr(ui, "One reaction left"),
                        tr(ui, "It has reacted, and may react once more before its next turn."),
                        COLOUR_GOLD});
    }
    if (piece->team != TEAM_PLAYER && piece->posture == POSTURE_HOLD) {
        hud_pill(ui, row,
                 (Pill){"wait", tr(ui, "Holding"),
                        tr(ui, "It stays put until a foe comes within its reach."), COLOUR_MUTED});
    }
    if (piece->team != TEAM_PLAYER && piece->posture == POSTURE_GUARD) {
        hud_pill(ui, row,
                 (Pill){"flag", tr(ui, "On sentry"), tr(ui, "It fights only from its post."),
                        COLOUR_MUTED});
    }
    if (piece->placement == field->scenario->objective.ward) {
        hud_pill(ui, row,
                 (Pill){"crown", tr(ui, "Ward"), tr(ui, "If this squad falls, the battle is lost."),
                        COLOUR_GOLD});
    }
}

/* What an entrance, a tercet, a trait or a boss has done to it. */
static void bindings(Battlefield *field, const Piece *piece, Rect *row) {
    static const struct {
        PieceFlag flag;
        Pill pill;
    } kinds[] = {
        {PIECE_COWED,
         {"switch", N_("No free switch"), N_("In its next turn, a switch spends its action."),
          COLOUR_BAD}},
        {PIECE_ROOTED, {"lock", N_("Rooted"), N_("It cannot walk in its next turn."), COLOUR_BAD}},
        {PIECE_LURES,
         {"eye", N_("Lures"), N_("It takes the next blow that is aimed at a friend beside it."),
          COLOUR_BLUE_LIGHT}},
        {PIECE_LEAPS,
         {"gait-wing", N_("Leaps"), N_("Its next walk passes over foes, and every step costs 1."),
          COLOUR_GOOD}},
        {PIECE_WITHDRAWS,
         {"gait-foot", N_("May walk"), N_("It has acted, and may still take a short walk."),
          COLOUR_GOOD}},
        {PIECE_ENCORE,
         {"talent", N_("Encore!"), N_("Its next action does not end its turn."), COLOUR_GOLD}},
    };
    Ui *ui = field->ui;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Pill pill = kinds[i].pill;
        if (piece->flags & kinds[i].flag) {
            hud_pill(ui, row,
                     (Pill){pill.icon, tr(ui, pill.text), tr(ui, pill.tooltip), pill.colour});
        }
    }
}

/* An objective or a hint may call a squad by the name that its map gives it. */
static void own_name(Battlefield *field, const Piece *piece, Rect *row) {
    bool is_named = piece->team != TEAM_PLAYER && piece->placement != PLACEMENT_SUMMONED &&
                    *field->scenario->placements[piece->placement].name;
    if (is_named) {
        const char *name = tr(field->ui, field->scenario->placements[piece->placement].name);
        hud_pill(field->ui, row,
                 (Pill){"squad", name, tr(field->ui, "The name of this squad."), COLOUR_GOLD});
    }
}

static void wading(Battlefield *field, const Piece *piece, Rect *row) {
    Ui *ui = field->ui;
    if (!piece_can_stand(field->scenario, battlefield_battle(field), piece, piece->squad.lead)) {
        hud_pill(
            ui, row,
            (Pill){"gait-fin", tr(ui, "Wading"),
                   tr(ui, "Its lead cannot stand on this tile, and walks only one step a turn."),
                   COLOUR_BAD});
    }
}

void condition_pills(Battlefield *field, const Piece *piece, Rect *row) {
    own_name(field, piece, row);
    wading(field, piece, row);
    bindings(field, piece, row);
    ailments(field, &piece->squad, row);
    ranks(field, &piece->squad, row);
    turn_state(field, piece, row);
}
